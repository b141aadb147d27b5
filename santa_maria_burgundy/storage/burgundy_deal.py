"""Reading a Burgundy deal, and refusing one that the box could not give."""

from collections import Counter
from collections.abc import Sequence, Sized
from typing import Annotated

from pydantic import AfterValidator, Field

from santa_maria_burgundy.burgundy.deal import (
    PHASE_LETTERS,
    PHASES,
    ROUNDS_PER_PHASE,
    START_GOODS,
)
from santa_maria_burgundy.burgundy.expansions.hooks import Lot
from santa_maria_burgundy.burgundy.goods import GOODS_COPIES
from santa_maria_burgundy.burgundy.tiles import (
    BLACK_BAG,
    BLACK_DEPOT,
    COLOURS,
    INN,
    INN_BAG,
    TILE_NAMED,
    Tile,
)
from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.play.luck.burgundy import LOTS, BurgundyLuck, is_grouped
from santa_maria_burgundy.play.luck.slots import Known, slot_name, slots_in
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.schema import (
    Face,
    Id,
    Integer,
    Schema,
    closest,
    shown,
    validated,
)


class _Round(Schema):
    white: Face | None
    dice: list[list[Face | None]]


class _Phase(Schema):
    depots: list[list[Id | None]]
    black: list[Id | None]
    goods: list[Face | None]
    rounds: list[_Round]


def _as_sheet(text: str) -> str:
    """Either face may be named first."""
    return "/".join(sorted(text.replace(" ", "").split("/"), key=lambda face: (len(face), face)))


class _Lots(Schema):
    sheets: list[Annotated[Id, AfterValidator(_as_sheet)] | None] | None = None
    boards: list[Id | None] | None = None
    first_castles: list[Integer | None] | None = None
    shields: list[list[Integer | None]] | None = None
    routes: list[list[Integer | None]] | None = None


class _Deal(Schema):
    lots: _Lots = Field(default_factory=_Lots)
    start_goods: list[list[Face | None]]
    phases: list[_Phase]


def _expect(entries: Sized, needed: int, place: str) -> None:
    if len(entries) != needed:
        raise BadInput(
            "{place} needs {needed} entries, not {found}",
            place=place,
            needed=needed,
            found=len(entries),
        )


def _expect_per_seat(lists: Sequence[Sized], seats: int, each: int, key: str) -> None:
    _expect(lists, seats, key)
    for seat, numbers in enumerate(lists):
        _expect(numbers, each, f"{key}[{seat}]")


def tile_named(name: str) -> Tile:
    # "City Hall" and "cow 3" can only mean one thing.
    for spelling in (name, name.replace(" ", "-").replace("_", "-"), name.replace(" ", "")):
        if spelling in TILE_NAMED:
            return TILE_NAMED[spelling]
    if meant := closest(name, TILE_NAMED):
        raise BadInput(
            "there is no tile {name}; did you mean {meant}?", name=shown(name), meant=repr(meant)
        )
    raise BadInput("there is no tile {name}", name=shown(name))


def _take_out(tile: Tile, bag: int, luck: BurgundyLuck, left: list[list[Tile]]) -> Tile:
    if tile in left[bag]:
        left[bag].remove(tile)
        return tile
    if tile in luck.tile_bags[bag]:
        raise BadInput("{tile} is dealt more often than its bag holds it", tile=tile.name)
    if bag == INN_BAG:
        raise BadInput("{tile} lies in the last slot, which takes the phase’s inn", tile=tile.name)
    if not any(tile in each for each in luck.tile_bags):
        raise BadInput("{tile} is not dealt with these expansions and this edition", tile=tile.name)
    if tile is INN:
        raise BadInput("an inn is dealt only to the last slot of the black depot")
    if bag == BLACK_BAG:
        raise BadInput("{tile} is not among the black tiles", tile=tile.name)
    if tile.colour == bag:
        raise BadInput("{tile} comes only from the black depot", tile=tile.name)
    raise BadInput("{tile} lies in a slot for {colour} tiles", tile=tile.name, colour=COLOURS[bag])


def _check_supply(phase: _Phase, index: int, luck: BurgundyLuck, left: list[list[Tile]]) -> None:
    """It also spells each tile's name as the rules do."""
    seats = luck.setup.seats
    _expect(phase.depots, 6, "depots")
    _expect(phase.goods, ROUNDS_PER_PHASE, "goods")
    for depot, names in enumerate([phase.black, *phase.depots]):
        slots = luck.depot_bags(depot, index)
        try:
            if len(names) != len(slots) and seats == 1:
                raise BadInput(
                    "in the solo game it takes {needed} tiles, not {found}",
                    needed=len(slots),
                    found=len(names),
                )
            if len(names) != len(slots):
                raise BadInput(
                    "with {seats} players it takes {needed} tiles, not {found}",
                    seats=seats,
                    needed=len(slots),
                    found=len(names),
                )
            for slot, (name, bag) in enumerate(zip(names, slots, strict=True)):
                if name is not None:
                    names[slot] = _take_out(tile_named(name), bag, luck, left).name
        except BadInput as error:
            if depot == BLACK_DEPOT:
                raise error.within("black depot") from None
            raise error.within("depot {number}", number=depot) from None


def _check_rolls(phase: _Phase, seats: int, last: bool) -> None:
    if not last or len(phase.rounds) > ROUNDS_PER_PHASE:
        _expect(phase.rounds, ROUNDS_PER_PHASE, "rounds")
    for index, entry in enumerate(phase.rounds):
        _expect_per_seat(entry.dice, seats, 2, f"rounds[{index}].dice")


def _check_goods(deal: _Deal) -> None:
    piles = [*deal.start_goods, *(phase.goods for phase in deal.phases)]
    for kind in range(1, 7):
        found = sum(pile.count(kind) for pile in piles)
        if found > GOODS_COPIES:
            raise BadInput(
                "goods of type {kind} are dealt {found} times, but there are only {copies}",
                kind=kind,
                found=found,
                copies=GOODS_COPIES,
            )


def _check_lots(typed: _Lots, luck: BurgundyLuck) -> None:
    for key, entries in typed.model_dump().items():
        lot = luck.lots.get(key)
        if lot is None and entries is not None:
            raise BadInput("{key} are not drawn with these options", key=shown(key))
        if lot is not None and entries is None:
            raise BadInput("{key} is missing", key=shown(key))
        if lot is not None:
            _expect(entries, len(lot.sizes), key)
            for group, size in enumerate(lot.sizes if is_grouped(lot) else ()):
                _expect(entries[group], size, f"{key}[{group}]")
            _check_drawn(lot, dict(slots_in(entries, (key,))))


def _check_drawn(lot: Lot, drawn: Known) -> None:
    left = Counter(lot.pool)
    for slot, piece in drawn.items():
        with at_place(slot_name(slot)):
            if piece not in left:
                names = ", ".join(map(str, left))
                raise BadInput("{name} is none of {names}", name=shown(piece), names=names)
            if not left[piece]:
                raise BadInput("{name} is dealt more often than the box has it", name=shown(piece))
        left[piece] -= not lot.put_back


def known_in(data: Json, luck: BurgundyLuck) -> Known:
    typed, seats = validated(_Deal, data), luck.setup.seats
    with at_place(LOTS):
        _check_lots(typed.lots, luck)
    _expect_per_seat(typed.start_goods, seats, START_GOODS, "start_goods")
    if len(typed.phases) > PHASES:
        _expect(typed.phases, PHASES, "phases")
    left = [list(bag) for bag in luck.tile_bags]
    for index, phase in enumerate(typed.phases):
        try:
            _check_supply(phase, index, luck, left)
            _check_rolls(phase, seats, last=phase is typed.phases[-1])
        except BadInput as error:
            raise error.within("phase {letter}", letter=PHASE_LETTERS[index]) from None
    _check_goods(typed)
    return dict(slots_in(typed.model_dump()))
