"""The one generator of legal moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import goods, knowledge, moves, pending
from santa_maria_burgundy.burgundy.costs import (
    FETCH_WORKERS,
    TILE_PRICE,
    placing_is_eased,
    workers_to_turn,
)
from santa_maria_burgundy.burgundy.duchy import CENTRE
from santa_maria_burgundy.burgundy.moves import NO_DIE
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.tiles import (
    BLACK_DEPOT,
    BUILDING,
    CASTLE,
    COLOURS,
    NO_COLOUR,
    Tile,
)
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def legal_moves(state: BurgundyState) -> list[Move]:
    found: list[Move] = []
    if state.over:
        return found
    player = state.players[state.mover]
    owed = state.owed
    if owed == pending.NOTHING:
        dice = player.dice
        for index in range(len(dice)):
            if index == 0 or dice[index] != dice[0]:
                add_actions(found, state, player, dice[index])
        if not dice:
            found.append(moves.END)
    else:
        _add_answers(found, state, player, owed)
    if may_buy_now(state):
        _add_purchases(found, state, player)
    for expansion in state.expansions:
        expansion.add_moves(found, state, player)
    return found


def may_buy_now(state: BurgundyState) -> bool:
    owed = state.owed
    if owed == pending.NOTHING:
        return True
    return pending.precedes_action(owed) and state.edition.buy_during_action and not state.closing


def open_cells(player: Player, tile: Tile) -> int:
    """Where the tile may go, die numbers aside."""
    cells = player.touched & ~player.filled
    for expansion in player.expansions:
        cells = expansion.open_cells(player, tile, cells)
    if tile.colour == NO_COLOUR:
        return cells
    cells &= player.duchy.colour_masks[tile.colour]
    if tile.colour == BUILDING and not player.knows(knowledge.REPEAT_BUILDINGS):
        cells &= ~player.cities_with[tile.variety]
    return cells


def goods_on_offer(state: BurgundyState) -> list[int]:
    """The types still lying in the depots that a ship is loading from."""
    pile = 0
    for depot in state.loading:
        pile += state.depot_goods[depot]
    return goods.kinds(pile)


def first_castles(state: BurgundyState, player: Player) -> list[int]:
    """The spaces that the first castle may go on."""
    cells = [CENTRE] if state.edition.starts_in_centre else player.duchy.colour_cells[CASTLE]
    for expansion in state.expansions:
        cells = expansion.first_castles(state, player, cells)
    return cells


def _add_answers(found: list[Move], state: BurgundyState, player: Player, owed: int) -> None:
    if owed == pending.FIRST_CASTLE:
        found += [moves.START[cell] for cell in first_castles(state, player)]
    elif owed == pending.DISCARD:
        for slot in range(STORAGE_SPACES):
            if not _repeats(player.storage, slot):
                found.append(moves.DISCARD[player.storage[slot].index])
    elif owed == pending.LOAD or owed == pending.LOAD_OR_JETTISON:
        found += moves.LOAD[1:]
        if player.knows(knowledge.LOAD_TWO_DEPOTS):
            found += moves.LOAD_PAIR[1:]
        if owed == pending.LOAD_OR_JETTISON:
            found += [moves.JETTISON[kind] for kind in goods.kinds(player.hold)]
    elif owed == pending.KEEP:
        found += [moves.KEEP[kind] for kind in goods_on_offer(state)]
    elif pending.grants_any_action(owed):
        add_actions(found, state, player, NO_DIE)
    else:
        if owed == pending.WAREHOUSE_SALE:
            _add_sales(found, player, NO_DIE)
        elif owed == pending.CITY_HALL_PLACE:
            _add_placements(found, player, NO_DIE)
        elif owed in pending.TAKE_COLOURS:
            _add_takes(found, state, player, NO_DIE, pending.TAKE_COLOURS[owed])
        else:
            return  # An expansion has the answers.
        found.append(moves.SKIP)


def add_actions(found: list[Move], state: BurgundyState, player: Player, die: int) -> None:
    _add_takes(found, state, player, die, pending.ALL_COLOURS)
    _add_placements(found, player, die)
    _add_sales(found, player, die)
    found.append(moves.HIRE[die])


def _add_takes(
    found: list[Move], state: BurgundyState, player: Player, die: int, colours: int
) -> None:
    eased = player.knows(knowledge.FREE_STEP_TAKE)
    for depot in range(1, 7):
        if workers_to_turn(player, die, depot, eased) <= player.workers:
            tiles = state.depots[depot]
            for slot in range(len(tiles)):
                tile = tiles[slot]
                if colours & (1 << tile.colour) and not _repeats(tiles, slot):
                    found.append(moves.TAKE[tile.index][depot][die])


def _add_placements(found: list[Move], player: Player, die: int) -> None:
    for slot in range(len(player.storage)):
        tile = player.storage[slot]
        cells = open_cells(player, tile)
        if not cells or _repeats(player.storage, slot):
            continue
        if tile.colour == NO_COLOUR:
            for colour in range(len(COLOURS)):
                _add_spaces(found, player, tile, colour, cells, die)
        else:
            _add_spaces(found, player, tile, tile.colour, cells, die)


def _add_spaces(
    found: list[Move], player: Player, tile: Tile, colour: int, cells: int, die: int
) -> None:
    duchy = player.duchy
    eased = placing_is_eased(player, colour)
    for cell in duchy.colour_cells[colour]:
        if (
            cells & (1 << cell)
            and workers_to_turn(player, die, duchy.numbers[cell], eased) <= player.workers
        ):
            found.append(moves.PLACE[tile.index][cell][die])


def _add_sales(found: list[Move], player: Player, die: int) -> None:
    for kind in range(1, 7):
        if (
            goods.count(player.hold, kind)
            and workers_to_turn(player, die, kind, False) <= player.workers
        ):
            found.append(moves.SELL[kind][die])


def _add_purchases(found: list[Move], state: BurgundyState, player: Player) -> None:
    edition = state.edition
    wider = player.knows(knowledge.WIDER_PURCHASE)
    if not state.bought:
        last_depot = 6 if wider and edition.k6_buys_anywhere else BLACK_DEPOT
        most_workers = TILE_PRICE if wider and edition.k6_pays_with_workers else 0
        for workers in range(min(most_workers, player.workers) + 1):
            if player.silver >= TILE_PRICE - workers:
                for depot in range(last_depot + 1):
                    for tile in distinct(state.depots[depot]):
                        found.append(moves.BUY[tile.index][depot][workers])
    may_fetch = wider and edition.k6_fetches_buildings and not state.fetched
    if may_fetch and player.workers >= FETCH_WORKERS:
        for depot in range(1, 7):
            for tile in distinct(state.depots[depot]):
                if tile.colour == BUILDING:
                    found.append(moves.FETCH[tile.index][depot])


def distinct(tiles: tuple[Tile, ...]) -> list[Tile]:
    return [tiles[slot] for slot in range(len(tiles)) if not _repeats(tiles, slot)]


def _repeats(tiles: tuple[Tile, ...], slot: int) -> bool:
    return any(tiles[earlier] is tiles[slot] for earlier in range(slot))
