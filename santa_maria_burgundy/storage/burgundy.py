"""Burgundy's deals and duchies as they stand in files."""

from collections.abc import Sequence, Sized
from typing import Final

from pydantic import Field

from santa_maria_burgundy.burgundy.deal import (
    PHASE_LETTERS,
    PHASES,
    ROUNDS_PER_PHASE,
    START_GOODS,
    full_bags,
)
from santa_maria_burgundy.burgundy.duchy import Duchy, duchy_from_rows
from santa_maria_burgundy.burgundy.goods import GOODS_COPIES
from santa_maria_burgundy.burgundy.islands import Islands, islands_from_cells
from santa_maria_burgundy.burgundy.tiles import (
    BAGS,
    BLACK_BAG,
    BLACK_DEPOT,
    COLOURS,
    TILE_NAMED,
    Tile,
    slot_bags,
)
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components
from santa_maria_burgundy.play.luck.slots import Known, Luck, slots_in
from santa_maria_burgundy.storage.game_files import CodeWords, GameFiles, Json
from santa_maria_burgundy.storage.schema import (
    Face,
    Id,
    Integer,
    Name,
    Schema,
    closest,
    plain_keys,
    shown,
    validated,
)

_MOST_RIVERS: Final = 200


class _BoardFile(Schema):
    name: Name
    rows: list[Id]


class _IslandsFile(Schema):
    name: Name
    cells: list[tuple[Id, float, float]]
    rivers: list[tuple[Integer, Integer]] = Field(max_length=_MOST_RIVERS)


class _Round(Schema):
    white: Face | None
    dice: list[list[Face | None]]


class _Phase(Schema):
    depots: list[list[Id | None]]
    black: list[Id | None]
    goods: list[Face | None]
    rounds: list[_Round]


class _Deal(Schema):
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


def _take_out(tile: Tile, bag: int, bags: list[list[Tile]]) -> Tile:
    if tile in bags[bag]:
        bags[bag].remove(tile)
        return tile
    if tile in BAGS[bag]:
        raise BadInput("{tile} is dealt more often than its bag holds it", tile=tile.name)
    if bag == BLACK_BAG:
        raise BadInput("{tile} is not among the black tiles", tile=tile.name)
    if tile.colour == bag:
        raise BadInput("{tile} comes only from the black depot", tile=tile.name)
    raise BadInput("{tile} lies in a slot for {colour} tiles", tile=tile.name, colour=COLOURS[bag])


def _check_supply(phase: _Phase, index: int, seats: int, bags: list[list[Tile]]) -> None:
    """It also spells each tile's name as the rules do."""
    _expect(phase.depots, 6, "depots")
    _expect(phase.goods, ROUNDS_PER_PHASE, "goods")
    for depot, names in enumerate([phase.black, *phase.depots]):
        slots = slot_bags(depot, seats, index)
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
                    names[slot] = _take_out(tile_named(name), bag, bags).name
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


def _board_name(typed: str) -> str:
    if not typed.strip():
        raise BadInput("the board's name is empty")
    return typed.strip()


class BurgundyFiles(GameFiles):
    board_keys = frozenset(("name", "rows", "cells", "rivers"))
    code_words = CodeWords(
        boards=(
            "solo-a",
            "solo-b",
            *(f"2011-{number}" for number in range(1, 10)),
            "2019-2",
            *(f"se-{number}" for number in (4, 8, *range(11, 23))),
            None,
        ),
        components=(None,),
        defaults={
            "edition": "2011",
            "tie_break": "fewest-empty",
            "jettison": False,
            "target": 50,
            "first_castle": "free",
            "expansions": (),
            "posts": "edition",
            "route_order": "dealt",
            "route_tiles": (),
            "boards": "free",
            "board_groups": (),
            "without_board_8": False,
        },
        options=(
            ("edition", "2019"),
            ("edition", "special"),
            ("tie_break", "most-empty"),
            ("jettison", True),
            *(("target", target) for target in (45, 46, 47, 48, 49, 51, 52, 53, 54, 55)),
            ("first_castle", "printed"),
            *(("expansions", name) for name in ("extra-tiles", "white-castles", "inns")),
            *(("expansions", name) for name in ("castle-link", "border-posts", "shields")),
            ("expansions", "trade-routes"),
            *(("posts", rule) for rule in ("lines", "chain")),
            ("route_order", "chosen"),
            *(("boards", way) for way in ("same", "deal", "random")),
            *(("board_groups", group) for group in ("11-18", "19-22")),
            ("without_board_8", True),
        ),
    )

    open_ended = frozenset(("phases", "rounds"))

    def luck_from_json(self, data: Json, luck: Luck) -> Known:
        typed, seats = validated(_Deal, data), luck.setup.seats
        _expect_per_seat(typed.start_goods, seats, START_GOODS, "start_goods")
        if len(typed.phases) > PHASES:
            _expect(typed.phases, PHASES, "phases")
        bags = full_bags(seats)
        for index, phase in enumerate(typed.phases):
            try:
                _check_supply(phase, index, seats, bags)
                _check_rolls(phase, seats, last=phase is typed.phases[-1])
            except BadInput as error:
                raise error.within("phase {letter}", letter=PHASE_LETTERS[index]) from None
        _check_goods(typed)
        return dict(slots_in(typed.model_dump()))

    def board_to_json(self, board: Board) -> Json:
        assert isinstance(board, Duchy)
        if not isinstance(board, Islands):
            return {"name": board.name, "rows": board.rows()}
        cells = zip(board.spaces(), board.centres, strict=True)
        return {
            "name": board.name,
            "cells": [[space, x, y] for space, (x, y) in cells],
            "rivers": [list(river) for river in board.rivers],
        }

    def board_from_json(self, data: Json, components: Components | None) -> Duchy:
        if plain_keys(data).keys() & {"cells", "rivers"}:
            islands = validated(_IslandsFile, data)
            return islands_from_cells(_board_name(islands.name), islands.cells, islands.rivers)
        typed = validated(_BoardFile, data)
        return duchy_from_rows(_board_name(typed.name), typed.rows)


FILES = BurgundyFiles()
