"""Why a move is illegal. These only explain: `legal` alone decides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import goods, knowledge, moves, pending
from santa_maria_burgundy.burgundy.costs import worker_cost
from santa_maria_burgundy.burgundy.expansions.moves import ExpansionMove
from santa_maria_burgundy.burgundy.legal import may_buy_now, open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, BUILDING, NO_COLOUR, Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def refusal(state: BurgundyState, move: Move) -> IllegalMove:
    player = state.players[state.mover]
    found: IllegalMove | None = None
    for expansion in state.expansions:
        found = expansion.refusal(state, player, move)
        if found is not None:
            return found
    if isinstance(move, ExpansionMove) and state.owed == pending.NOTHING:
        found = IllegalMove("that move belongs to an expansion or a set-up that this game lacks")
    elif isinstance(move, moves.Action):
        found = _refuse_action(state, player, move)
    elif isinstance(move, (moves.Buy, moves.Fetch)) and state.closing:
        found = IllegalMove("nothing can be bought between phases")
    elif isinstance(move, (moves.Buy, moves.Fetch)) and may_buy_now(state):
        found = _refuse_purchase(state, player, move)
    elif move == moves.END and state.owed == pending.NOTHING:
        found = IllegalMove("both dice must be spent before the turn ends")
    elif isinstance(move, moves.Load) and state.owed in (pending.LOAD, pending.LOAD_OR_JETTISON):
        found = IllegalMove("loading from two depots needs knowledge 5")
    elif state.owed == pending.FIRST_CASTLE and state.edition.starts_in_centre:
        found = IllegalMove("on a beginner board the first castle must go in the centre")
    for expansion in state.expansions:
        found = found or expansion.what_is_owed(state.owed)
    return found if found is not None else _what_is_owed(state.owed)


def _what_is_owed(owed: int) -> IllegalMove:
    if owed == pending.FIRST_CASTLE:
        return IllegalMove("the first castle must go on a castle space")
    if owed == pending.DISCARD:
        return IllegalMove("one of the three older stored tiles must be discarded first")
    if owed in (pending.LOAD, pending.LOAD_OR_JETTISON):
        return IllegalMove("the ship must load from a depot first")
    if owed == pending.KEEP:
        return IllegalMove("one of the goods types that the ship found must be chosen first")
    if owed == pending.CASTLE_ACTION:
        return IllegalMove("the castle's extra action, which needs no die, comes first")
    if owed == pending.WAREHOUSE_SALE:
        return IllegalMove("the warehouse must sell goods, without a die, or be skipped")
    if owed == pending.CARPENTER_TAKE:
        return IllegalMove("the workshop must take a building, without a die, or be skipped")
    if owed == pending.CHURCH_TAKE:
        return IllegalMove(
            "the church must take a mine, knowledge or castle tile, without a die, or be skipped"
        )
    if owed == pending.MARKET_TAKE:
        return IllegalMove("the market must take a ship or animals, without a die, or be skipped")
    if owed == pending.CITY_HALL_PLACE:
        return IllegalMove("the city hall must place a stored tile, without a die, or be skipped")
    if owed == pending.TARGET_ACTION:
        return IllegalMove("the extra action for the target, which needs no die, comes first")
    return IllegalMove("no tile or ship is waiting for that choice")


def _refuse_action(
    state: BurgundyState, player: Player, action: moves.Action
) -> IllegalMove | None:
    if state.owed != pending.NOTHING:
        if action.die != moves.NO_DIE or not _is_granted(state.owed, action):
            return None
    elif not player.dice:
        return IllegalMove("both dice are spent")
    elif action.die == moves.NO_DIE:
        return IllegalMove("this action needs a die")
    elif action.die not in player.dice:
        return IllegalMove("no unspent die shows {face}", face=action.die)
    return refuse_use(state, player, action)


def refuse_use(state: BurgundyState, player: Player, action: moves.Action) -> IllegalMove | None:
    """Why the action cannot be taken by one who has its die."""
    if isinstance(action, moves.Take) and action.tile not in state.depots[action.depot]:
        return IllegalMove("that tile is not in that depot")
    if isinstance(action, moves.Sell) and not goods.count(player.hold, action.goods):
        return IllegalMove("the hold has no goods of type {goods}", goods=action.goods)
    if isinstance(action, moves.Place):
        if action.tile not in player.storage:
            return IllegalMove("that tile is not in storage")
        misplaced = refuse_space(player, action.tile, action.cell)
        if misplaced is not None:
            return misplaced
    if worker_cost(player, action) > player.workers:
        return IllegalMove(
            "too few workers to turn the {face}: {needed} needed, {owned} at hand",
            face=action.die,
            needed=worker_cost(player, action),
            owned=player.workers,
        )
    return None


def _is_granted(owed: int, action: moves.Action) -> bool:
    if pending.grants_any_action(owed):
        return True
    if isinstance(action, moves.Take):
        return pending.TAKE_COLOURS.get(owed, 0) & (1 << action.tile.colour) != 0
    if isinstance(action, moves.Place):
        return owed == pending.CITY_HALL_PLACE
    return isinstance(action, moves.Sell) and owed == pending.WAREHOUSE_SALE


def refuse_space(player: Player, tile: Tile, cell: int) -> IllegalMove | None:
    space = 1 << cell
    if player.filled & space:
        return IllegalMove("that space is already filled")
    if tile.colour != NO_COLOUR and player.duchy.colours[cell] != tile.colour:
        return IllegalMove("a tile must go on a space of its own colour")
    if not player.touched & space:
        if player.duchy.rivers:
            return IllegalMove("a tile must touch one in the duchy, or be joined to one by a river")
        return IllegalMove("a tile must touch one that is already in the duchy")
    for expansion in player.expansions:
        if not expansion.open_cells(player, tile, space):
            return expansion.closed_cell()
    if not open_cells(player, tile) & space:
        return IllegalMove("that city already has a building of this type")
    return None


def _refuse_purchase(
    state: BurgundyState, player: Player, move: moves.Buy | moves.Fetch
) -> IllegalMove:
    wider = player.knows(knowledge.WIDER_PURCHASE)
    if move.tile not in state.depots[move.depot]:
        return IllegalMove("that tile is not in that depot")
    if isinstance(move, moves.Fetch):
        if not (wider and state.edition.k6_fetches_buildings):
            return IllegalMove("fetching needs the Special Edition's knowledge 6")
        if move.tile.colour != BUILDING:
            return IllegalMove("only a building can be fetched")
        if state.fetched:
            return IllegalMove("only one building can be fetched in a turn")
        return IllegalMove("fetching a building takes 2 workers")
    if state.bought:
        return IllegalMove("only one tile can be bought in a turn")
    if move.depot != BLACK_DEPOT and not (wider and state.edition.k6_buys_anywhere):
        return IllegalMove("tiles are bought from the black depot only")
    if move.workers and not (wider and state.edition.k6_pays_with_workers):
        return IllegalMove("paying with workers needs the 2019 edition's knowledge 6")
    if move.workers > player.workers:
        return IllegalMove("there are too few workers to pay with")
    return IllegalMove("a tile costs 2 silver, with {owned} at hand", owned=player.silver)
