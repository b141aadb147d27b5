"""The moves that shields bring: which are legal, and what they do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import actions, cargo, goods, legal, moves, pending
from santa_maria_burgundy.burgundy.deal import ROUNDS
from santa_maria_burgundy.burgundy.expansions import events, heraldry
from santa_maria_burgundy.burgundy.expansions import shield_holding as holding
from santa_maria_burgundy.burgundy.expansions.moves import (
    NO_SHIELD,
    Drop,
    Follow,
    Gather,
    Pay,
    SetDie,
    ShieldClaim,
    TakeShield,
    take_shield,
)
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

TRIBUTE_PAID: Final = 1
"""In `state.used`."""
CLAIMING: Final = (heraldry.CLAIM_NUMBERED, heraldry.CLAIM_BLACK)


def is_ready(state: BurgundyState, player: Player, shield: int) -> bool:
    """Whether the player holds a shield that works once a turn or phase, and has yet to use it."""
    return player.holds(shield) and not state.used >> shield & 1


def may_name_mentor(player: Player) -> bool:
    return player.holds(heraldry.BORROW_KNOWLEDGE) and player.mentor == NOBODY


def claiming_shield(depot: int) -> int:
    return heraldry.CLAIM_BLACK if depot == BLACK_DEPOT else heraldry.CLAIM_NUMBERED


def claims(state: BurgundyState, player: Player) -> list[Move]:
    found: list[Move] = []
    for depot in range(7):
        if is_ready(state, player, claiming_shield(depot)):
            for tile in legal.distinct(state.depots[depot]):
                cells = bits.cells_in(legal.open_cells(player, tile))
                found += [ShieldClaim(tile, depot, cell) for cell in cells]
    return found


def add_moves(found: list[Move], state: BurgundyState, player: Player) -> None:
    owed = state.owed
    if owed == pending.NOTHING:
        if len(player.dice) == 2:
            _add_takes(found, state, player, True)
        if is_ready(state, player, heraldry.SET_DIE):
            for die in sorted(set(player.dice)):
                found += [SetDie(die, face) for face in range(1, 7) if face != die]
    elif owed == pending.CASTLE_ACTION and player.holds(heraldry.CASTLE_TAKES_SHIELD):
        _add_takes(found, state, player, False)
    elif owed == pending.TRIBUTE:
        _add_tribute(found, player)
    elif owed == pending.GATHER:
        found += [Gather(kind) for kind in _gatherable(state, player)]
        found.append(moves.SKIP)
    elif owed == pending.SHIELD_CLAIM:
        found += claims(state, player)
        found.append(moves.SKIP)
    elif owed == pending.DISCARD_ANY:
        found += [moves.DISCARD[tile.index] for tile in legal.distinct(player.storage)]
    if may_name_mentor(player):
        in_own_turn = pending.is_pause(owed) and not state.closing
        if in_own_turn or owed in (pending.TRIBUTE, pending.NAME_MENTOR):
            found += [Follow(seat) for seat in range(state.seats) if seat != player.seat]


def _add_takes(found: list[Move], state: BurgundyState, player: Player, with_dice: bool) -> None:
    places = ([NO_SHIELD] if holding.has_free_castle(player) else []) + holding.held(player)
    for depot in range(1, 7):
        if not with_dice or holding.dice_cost(player, depot) <= player.workers:
            for shield in state.shields[depot]:
                found += [take_shield(shield, depot, replaced) for replaced in places]


def _add_tribute(found: list[Move], player: Player) -> None:
    due = bits.count(player.shields)
    most_workers = min(due, player.workers) if player.holds(heraldry.TRIBUTE_IN_WORKERS) else 0
    found += [Pay(workers) for workers in range(max(due - player.silver, 0), most_workers + 1)]
    found += [Drop(shield) for shield in holding.held(player)]


def _gatherable(state: BurgundyState, player: Player) -> list[int]:
    held = goods.kinds(player.hold)
    lying = goods.kinds(sum(state.depot_goods))
    return [kind for kind in lying if kind in held or len(held) < goods.HOLD_TYPES]


def play(state: BurgundyState, player: Player, move: Move) -> bool:
    if isinstance(move, TakeShield):
        holding.take(state, player, move)
    elif isinstance(move, Drop):
        holding.lose(state, player, move.shield, False)
    elif isinstance(move, Pay):
        _pay(state, player, move.workers)
    elif isinstance(move, Gather):
        state.settle()
        state.report(events.ShieldUsed(player.seat, heraldry.GATHER_GOODS))
        cargo.gather(state, player, move.goods)
    elif isinstance(move, Follow):
        _follow(state, player, move.seat)
    elif isinstance(move, SetDie):
        dice = list(player.dice)
        dice[dice.index(move.die)] = move.face
        player.dice = tuple(dice)
        state.used |= 1 << heraldry.SET_DIE
        state.report(events.DieSet(player.seat, move.die, move.face))
    elif isinstance(move, ShieldClaim):
        _claim(state, player, move)
    elif move is moves.SKIP and state.owed == pending.SHIELD_CLAIM:
        state.settle()
        for shield in CLAIMING:
            state.used |= 1 << shield
    else:
        return False
    return True


def _pay(state: BurgundyState, player: Player, workers: int) -> None:
    state.settle()
    state.used |= TRIBUTE_PAID
    state.report(events.TributePaid(player.seat, tuple(holding.held(player))))
    state.charge(player, bits.count(player.shields) - workers, workers)
    if state.round == ROUNDS - 1 and may_name_mentor(player):
        state.owe(pending.NAME_MENTOR)


def _follow(state: BurgundyState, player: Player, seat: int) -> None:
    if state.owed == pending.NAME_MENTOR:
        state.settle()
    player.mentor = seat
    holding.borrow(state, player)
    state.report(events.MentorNamed(player.seat, seat))


def _claim(state: BurgundyState, player: Player, move: ShieldClaim) -> None:
    shield = claiming_shield(move.depot)
    state.settle()
    state.used |= 1 << shield
    actions.take_from_depot(state, move.tile, move.depot)
    state.report(events.TileSeized(player.seat, shield, move.tile, move.depot))
    state.place(player, move.tile, move.cell)
