"""What is malformed in a Burgundy draft, and what the rules could never lead to."""

from collections.abc import Collection, Iterator
from typing import Final

from santa_maria_burgundy.burgundy import goods, scoring
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy
from santa_maria_burgundy.burgundy.edition import HIGHEST_TARGET
from santa_maria_burgundy.burgundy.expansions import castle_link, heraldry
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES
from santa_maria_burgundy.burgundy.solo_target import LOWEST_TARGET
from santa_maria_burgundy.burgundy.tiles import (
    BUILDING,
    COLOURS,
    NO_COLOUR,
    TILES,
)
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.play.luck.burgundy import BurgundyLuck
from santa_maria_burgundy.play.positions.burgundy.draft import (
    LARGE,
    SMALL,
    TILES_BY_NAME,
    BurgundyDraft,
    Estate,
    shared_out,
)
from santa_maria_burgundy.play.positions.burgundy.drawn_parts import may_have_held
from santa_maria_burgundy.play.positions.composer import (
    MOST_MONEY,
    Fault,
    check_length,
    check_names,
    check_points,
    check_range,
)

REASONS_IN_PLAY: Final = scoring.REASONS[: scoring.REASONS.index(scoring.KNOWLEDGE)]


def check_shape(
    draft: BurgundyDraft, luck: BurgundyLuck, tiles: Collection[str], reasons: Collection[str]
) -> None:
    """`tiles` and `reasons` are those of this game."""
    seats = luck.setup.seats
    check_names("phase", [draft.phase.upper()], tuple(PHASE_LETTERS))
    check_range("round", [draft.round], 1, ROUNDS_PER_PHASE)
    check_range("to_move", [draft.to_move], 0, seats - 1)
    for key in ("turn_order", "next_turn_order"):
        if sorted(getattr(draft, key)) != list(range(seats)):
            with at_place(key):
                raise BadInput("it must list each seat once, counting from 0")
    check_range("white_die", [draft.white_die], 1, 6)
    check_length("coming_goods", draft.coming_goods, ROUNDS_PER_PHASE - draft.round)
    check_range("coming_goods", draft.coming_goods, 1, 6)
    check_length("depots", draft.depots, 6)
    for depot, names in enumerate(draft.all_depots):
        place = f"depots[{depot - 1}]" if depot else "black_depot"
        bags = luck.depot_bags(depot, draft.phase_index)
        check_length(place, names, len(bags))
        for slot, (name, bag) in enumerate(zip(names, bags, strict=True)):
            fitting = dict.fromkeys(tile.name for tile in luck.tile_bags[bag])
            check_names(f"{place}[{slot}]", [name], fitting)
    check_length("quays", draft.quays, 6)
    check_range("quays", [kind for quay in draft.quays for kind in quay], 1, 6)
    check_length("seats", draft.seats, seats)
    for seat, estate in enumerate(draft.seats):
        with at_place(f"seats[{seat}]"):
            _check_estate(estate, tiles, reasons, seats == 1)
    with at_place("solo"):
        _check_solo(draft, seats == 1)


def _check_estate(
    estate: Estate, tiles: Collection[str], reasons: Collection[str], alone: bool
) -> None:
    check_length("duchy", estate.duchy, CELLS)
    check_length("dice", estate.dice, 2)
    for key in ("duchy", "storage"):
        check_names(key, getattr(estate, key), tiles)
    for key in ("dice", "goods", "sold"):
        check_range(key, getattr(estate, key), 1, 6)
    for key in ("silver", "workers"):
        check_range(key, [getattr(estate, key)], 0, MOST_MONEY)
    check_names("bonuses", estate.bonuses, COLOURS)
    check_names("bonuses", estate.bonuses.values(), (LARGE, SMALL))
    check_points(estate.points, reasons, castle_link.REASON)
    if alone and (estate.points or estate.bonuses):
        raise BadInput("the solo game has neither points nor bonus tiles")


def _check_solo(draft: BurgundyDraft, alone: bool) -> None:
    if (draft.solo is not None) != alone:
        raise BadInput("the solo game needs this key, and no other game has it")
    if draft.solo is not None:
        check_range("target", [draft.solo.target], LOWEST_TARGET, HIGHEST_TARGET)
        check_range("counter", [draft.solo.counter], 0, HIGHEST_TARGET)
        if removed := draft.solo.removed:
            check_names("removed.tile", [removed.tile], [tile.name for tile in TILES])
            check_range("removed.depot", [removed.depot], 1, 6)


def full_colours(estate: Estate, duchy: Duchy) -> list[str]:
    cells = zip(COLOURS, duchy.colour_cells, strict=True)
    return [name for name, own in cells if all(estate.duchy[cell] for cell in own)]


def broken_rules(draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
    for seat, (estate, duchy) in enumerate(zip(draft.seats, duchies, strict=True)):
        for error, cell in _misplaced(draft, estate, duchy):
            yield Fault(error, seat, cell)
        if len(estate.storage) > STORAGE_SPACES and heraldry.ENDLESS_STORAGE not in estate.shields:
            yield Fault(BadInput("the storage holds at most three tiles"), seat)
        if len({*estate.goods}) > goods.HOLD_TYPES and draft.solo is None:
            yield Fault(BadInput("the hold takes at most three types of goods"), seat)
    if draft.solo is None:
        yield from _unearned_bonuses(draft, duchies)
        tracks = [draft.seats[seat].track for seat in draft.next_turn_order]
        if tracks != sorted(tracks, reverse=True):
            yield Fault(BadInput("whoever has placed more ships comes earlier in the next round"))
    elif draft.solo.counter >= draft.solo.target:
        yield Fault(BadInput("the counter must be below the target"))
    elif all(draft.seats[0].duchy):
        yield Fault(BadInput("the board is full, so the game is over"))


def _misplaced(
    draft: BurgundyDraft, estate: Estate, duchy: Duchy
) -> Iterator[tuple[BadInput, int | None]]:
    placed = {cell: TILES_BY_NAME[name] for cell, name in enumerate(estate.duchy) if name}
    filled = estate.filled
    castles = (cell for cell, tile in placed.items() if tile.name == "castle")
    realms = [bits.flood(1 << cell, filled, duchy.neighbours) for cell in castles]
    if not realms:
        yield BadInput("a duchy starts with a castle"), None
    realm, built = max(realms, key=bits.count, default=filled), set()
    if may_have_held(draft, estate, heraldry.PLACE_ANYWHERE):
        realm = filled
    teachers = draft.seats if may_have_held(draft, estate, heraldry.BORROW_KNOWLEDGE) else [estate]
    may_repeat = any("k1" in each.duchy for each in teachers)
    for cell, tile in placed.items():
        if tile.colour not in (NO_COLOUR, duchy.colours[cell]):
            yield BadInput("{tile} lies on a space of another colour", tile=tile), cell
        elif not realm >> cell & 1:
            yield BadInput("{tile} is not joined to the first castle", tile=tile), cell
        elif (tile, duchy.region_of[cell]) in built and not may_repeat:
            yield BadInput("{tile} stands twice in one city", tile=tile), cell
        if tile.colour == BUILDING:
            built.add((tile, duchy.region_of[cell]))


def bonuses_due(draft: BurgundyDraft, duchies: list[Duchy]) -> list[dict[str, str]]:
    """Each seat's bonus tiles, as like those that it has as the rules allow."""
    full = list(map(full_colours, draft.seats, duchies))
    due: list[dict[str, str]] = [{} for _ in full]
    for colour in COLOURS:
        held = [estate.bonuses.get(colour) for estate in draft.seats]
        for bonuses, size in zip(
            due, shared_out(held, [colour in each for each in full]), strict=True
        ):
            bonuses |= {colour: size} if size else {}
    return due


def _unearned_bonuses(draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
    pairs = list(zip(draft.seats, bonuses_due(draft, duchies), strict=True))
    for colour in COLOURS:
        if any(estate.bonuses.get(colour) != due.get(colour) for estate, due in pairs):
            error = BadInput(
                "the {colour} bonus tiles belong to the first two who fill that colour",
                colour=colour,
            )
            yield Fault(error)
