"""Gaining and losing shields, and the powers that are written into a player's fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import knowledge, pending, tiles
from santa_maria_burgundy.burgundy.costs import workers_to_turn
from santa_maria_burgundy.burgundy.expansions import events, heraldry
from santa_maria_burgundy.burgundy.expansions.moves import TakeShield
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import NOBODY

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ENDLESS: Final = 999
"""More tiles than the box has."""


def held(player: Player) -> list[int]:
    return bits.cells_in(player.shields)


def has_free_castle(player: Player) -> bool:
    return len(player.tiles(tiles.CASTLE)) > bits.count(player.shields)


def dice_cost(player: Player, depot: int) -> int:
    """The workers that bring both dice to a depot's number."""
    return sum([workers_to_turn(player, die, depot, False) for die in player.dice])


def refresh(state: BurgundyState, player: Player) -> None:
    """Bring the fields that shields 4, 6 and 18 govern into line with the shields held."""
    player.capacity = ENDLESS if player.holds(heraldry.ENDLESS_STORAGE) else STORAGE_SPACES
    if not player.holds(heraldry.BORROW_KNOWLEDGE):
        player.mentor = NOBODY
    borrow(state, player)
    player.touched = ALL_CELLS if player.holds(heraldry.PLACE_ANYWHERE) else 0
    for cell in bits.cells_in(player.filled):
        player.touched |= player.duchy.neighbours[cell]


def borrow(state: BurgundyState, player: Player) -> None:
    own = player.knowledge & ~player.borrowed
    lent = 0 if player.mentor == NOBODY else state.players[player.mentor].knowledge
    player.borrowed = lent & ~(1 << knowledge.ALWAYS_ON_TOP) & ~own
    player.knowledge = own | player.borrowed


def take(state: BurgundyState, player: Player, move: TakeShield) -> None:
    dice: tuple[int, ...] = ()
    if state.pending:
        state.settle()
    else:
        state.charge(player, 0, dice_cost(player, move.depot))
        dice, player.dice = player.dice, ()
    if move.replaced:
        lose(state, player, move.replaced, True)
    state.shields = tuple([tuple([n for n in row if n != move.shield]) for row in state.shields])
    player.shields |= 1 << move.shield
    refresh(state, player)
    state.report(events.ShieldTaken(player.seat, move.shield, move.depot, dice))


def lose(state: BurgundyState, player: Player, shield: int, replaced: bool) -> None:
    player.shields &= ~(1 << shield)
    refresh(state, player)
    state.report(events.ShieldLost(player.seat, shield, replaced))
    for _ in range(len(player.storage) - player.capacity):
        state.owe(pending.DISCARD_ANY)
