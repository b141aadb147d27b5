"""Carrying out a legal move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import cargo, knowledge, moves, pending, rounds
from santa_maria_burgundy.burgundy.costs import FETCH_WORKERS, TILE_PRICE, worker_cost
from santa_maria_burgundy.burgundy.events import TileDiscarded, TileStored
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED, Tile
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def play(state: BurgundyState, move: Move) -> None:
    decide(state, move)
    if state.closing:
        rounds.close_phase(state)


def decide(state: BurgundyState, move: Move) -> None:
    """Play the move, but between phases do not pass on to the next player or phase."""
    player = state.players[state.mover]
    for expansion in state.expansions:
        if expansion.play(state, player, move):
            break
    else:
        _play_base_move(state, player, move)
    for expansion in state.expansions:
        expansion.move_played(state, player)


def _play_base_move(state: BurgundyState, player: Player, move: Move) -> None:
    if isinstance(move, moves.Action):
        _act(state, player, move)
    elif move is moves.END:
        rounds.end_turn(state)
    elif isinstance(move, moves.Buy):
        state.bought = True
        state.charge(player, TILE_PRICE - move.workers, move.workers)
        _store(state, player, move.tile, move.depot)
    elif isinstance(move, moves.Fetch):
        state.fetched = True
        state.charge(player, 0, FETCH_WORKERS)
        _store(state, player, move.tile, move.depot)
    elif isinstance(move, moves.Jettison):
        cargo.jettison(state, player, move.goods)
    else:
        _answer(state, player, move)


def _act(state: BurgundyState, player: Player, action: moves.Action) -> None:
    if action.die == moves.NO_DIE:
        for expansion in state.expansions:
            expansion.granted_action(state, player, action)
        state.settle()
    else:
        dice = player.dice
        player.dice = dice[1:] if dice[0] == action.die else dice[:1]
        state.charge(player, 0, worker_cost(player, action))
    if isinstance(action, moves.Take):
        _store(state, player, action.tile, action.depot)
    elif isinstance(action, moves.Place):
        player.storage = _without(player.storage, action.tile)
        state.place(player, action.tile, action.cell)
    elif isinstance(action, moves.Sell):
        cargo.sell(state, player, action.goods)
    else:
        silver = 1 if player.knows(knowledge.HIRE_GIVES_SILVER) else 0
        state.give(player, silver, 4 if player.knows(knowledge.HIRE_FOUR) else 2)


def _answer(state: BurgundyState, player: Player, move: Move) -> None:
    """Settle the pending decision. `skip` does nothing else."""
    state.settle()
    if isinstance(move, moves.Discard):
        player.storage = _without(player.storage, move.tile)
        if state.events is not None:
            state.events.append(TileDiscarded(player.seat, move.tile))
    elif isinstance(move, moves.Load):
        state.load(player, move.depots)
    elif isinstance(move, moves.Keep):
        cargo.keep(state, player, move.goods)
    elif isinstance(move, moves.Start):
        _found_duchy(state, player, move.cell)


def begin_set_up(state: BurgundyState) -> None:
    """Ask the mover for all that is chosen before the first round."""
    state.owe(pending.FIRST_CASTLE)
    for expansion in state.expansions:
        expansion.seat_sets_up(state, state.players[state.mover])


def _found_duchy(state: BurgundyState, player: Player, cell: int) -> None:
    state.lay(player, TILE_NAMED["castle"], cell)
    if player.seat + 1 < state.seats:
        state.mover += 1
        begin_set_up(state)
    else:
        rounds.begin_round(state)


def _store(state: BurgundyState, player: Player, tile: Tile, depot: int) -> None:
    take_from_depot(state, tile, depot)
    add_to_storage(state, player, tile)
    if state.events is not None:
        state.events.append(TileStored(player.seat, tile, depot))


def take_from_depot(state: BurgundyState, tile: Tile, depot: int) -> None:
    depots = list(state.depots)
    depots[depot] = _without(depots[depot], tile)
    state.depots = tuple(depots)


def add_to_storage(state: BurgundyState, player: Player, tile: Tile) -> None:
    player.storage = (*player.storage, tile)
    if len(player.storage) > player.capacity:
        state.owe(pending.DISCARD)


def _without(tiles: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    slot = 0
    while tiles[slot] is not tile:
        slot += 1
    return tiles[:slot] + tiles[slot + 1 :]
