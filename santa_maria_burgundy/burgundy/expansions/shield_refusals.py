"""Why one of the shields' moves is illegal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import goods, moves, pending, refusals
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.expansions import shield_holding as holding
from santa_maria_burgundy.burgundy.expansions.moves import (
    Drop,
    Follow,
    Gather,
    Pay,
    SetDie,
    ShieldClaim,
    TakeShield,
)
from santa_maria_burgundy.burgundy.expansions.shield_moves import claiming_shield, is_ready
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def refusal(state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
    owed = state.owed
    if isinstance(move, TakeShield) and owed in (pending.NOTHING, pending.CASTLE_ACTION):
        return _refuse_take(state, player, move)
    if isinstance(move, Drop) and owed == pending.TRIBUTE:
        return IllegalMove("shield {number} is not held", number=move.shield)
    if isinstance(move, Pay) and owed == pending.TRIBUTE:
        return _refuse_tribute(player, move.workers)
    if isinstance(move, Gather) and owed == pending.GATHER:
        if goods.count(sum(state.depot_goods), move.goods):
            return IllegalMove("the hold has no room for another type of goods")
        return IllegalMove("no depot has goods of type {goods}", goods=move.goods)
    if isinstance(move, Follow):
        return _refuse_follow(state, player, move.seat)
    if isinstance(move, SetDie) and owed == pending.NOTHING:
        return _refuse_die(state, player, move)
    if isinstance(move, ShieldClaim) and owed == pending.SHIELD_CLAIM:
        return _refuse_claim(state, player, move)
    if isinstance(move, moves.Discard) and owed == pending.DISCARD_ANY:
        return IllegalMove("that tile is not in storage")
    return _refuse_untimely(move) if owed == pending.NOTHING else None


def _refuse_untimely(move: Move) -> IllegalMove | None:
    if isinstance(move, (Drop, Pay)):
        return IllegalMove("the tribute is due only at the end of a phase")
    if isinstance(move, Gather):
        return IllegalMove("goods are gathered only with shield 5, after a ship has loaded")
    if isinstance(move, ShieldClaim):
        return IllegalMove("shields 14 and 15 work only at the end of a phase")
    return None


def what_is_owed(owed: int) -> IllegalMove | None:
    if owed == pending.TRIBUTE:
        return IllegalMove("the tribute must be paid first, or the shields dropped")
    if owed == pending.GATHER:
        return IllegalMove("shield 5 must gather one type of goods, or be skipped")
    if owed == pending.SHIELD_CLAIM:
        return IllegalMove("the shield must put a tile from a depot into the duchy, or be skipped")
    if owed == pending.DISCARD_ANY:
        return IllegalMove("the storage must first be brought down to three tiles")
    if owed == pending.NAME_MENTOR:
        return IllegalMove("shield 6 must name another player before the final scoring")
    return None


def _needs(shield: int) -> IllegalMove:
    return IllegalMove("that needs shield {number}", number=shield)


def _refuse_take(state: BurgundyState, player: Player, move: TakeShield) -> IllegalMove:
    if state.pending and not player.holds(heraldry.CASTLE_TAKES_SHIELD):
        return IllegalMove("a castle's action can take a shield only with shield 11")
    if not state.pending and len(player.dice) < 2:
        return IllegalMove("taking a shield takes both dice")
    if move.shield not in state.shields[move.depot]:
        return IllegalMove("that shield is not at that depot")
    if move.replaced and not player.holds(move.replaced):
        return IllegalMove("shield {number} is not held", number=move.replaced)
    if not move.replaced and not holding.has_free_castle(player):
        return IllegalMove("every castle has a shield, so one must be replaced")
    return IllegalMove(
        "too few workers to turn both dice: {needed} needed, {owned} at hand",
        needed=holding.dice_cost(player, move.depot),
        owned=player.workers,
    )


def _refuse_tribute(player: Player, workers: int) -> IllegalMove:
    due = bits.count(player.shields)
    if workers and not player.holds(heraldry.TRIBUTE_IN_WORKERS):
        return _needs(heraldry.TRIBUTE_IN_WORKERS)
    if workers > due:
        return IllegalMove("the tribute is only {due}", due=due)
    if workers > player.workers:
        return IllegalMove("there are too few workers to pay with")
    return IllegalMove(
        "the tribute takes {needed} silver, with {owned} at hand; drop a shield",
        needed=due - workers,
        owned=player.silver,
    )


def _refuse_follow(state: BurgundyState, player: Player, seat: int) -> IllegalMove | None:
    if not player.holds(heraldry.BORROW_KNOWLEDGE):
        return _needs(heraldry.BORROW_KNOWLEDGE)
    if player.mentor != NOBODY:
        return IllegalMove("shield 6 names a player only once")
    if seat == player.seat or seat >= state.seats:
        return IllegalMove("shield 6 must name one of the other players")
    return None


def _refuse_die(state: BurgundyState, player: Player, move: SetDie) -> IllegalMove:
    if not player.holds(heraldry.SET_DIE):
        return _needs(heraldry.SET_DIE)
    if not is_ready(state, player, heraldry.SET_DIE):
        return IllegalMove("shield 16 sets only one die in a turn")
    if move.die not in player.dice:
        return IllegalMove("no unspent die shows {face}", face=move.die)
    return IllegalMove("the die already shows that number")


def _refuse_claim(state: BurgundyState, player: Player, move: ShieldClaim) -> IllegalMove | None:
    shield = claiming_shield(move.depot)
    if not player.holds(shield):
        return _needs(shield)
    if not is_ready(state, player, shield):
        return IllegalMove("shield {number} works only once in a phase", number=shield)
    if move.tile not in state.depots[move.depot]:
        return IllegalMove("that tile is not in that depot")
    return refusals.refuse_space(player, move.tile, move.cell)
