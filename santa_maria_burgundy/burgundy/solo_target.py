"""The solo game's counter of points, and the falling target that it chases."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import pending, scoring
from santa_maria_burgundy.burgundy.events import PointsCounted, TargetReached
from santa_maria_burgundy.burgundy.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.solo_state import SoloState

TARGET_STEP: Final = 5
LOWEST_TARGET: Final = 5


def count(state: SoloState, player: Player, reason: str, points: int) -> None:
    """One scoring.

    More points are on sale only if they would reach the target. Any fewer could as well be bought
    at the scoring that does reach it, for the same price.
    """
    state.counter += points
    if state.events is not None:
        state.events.append(PointsCounted(player.seat, reason, points))
    if state.counter >= state.target:
        _reach(state, player)
    elif player.silver >= state.missing:
        state.owe(pending.BUY_POINTS)


def buy(state: SoloState, player: Player, points: int) -> None:
    state.charge(player, points, 0)
    count(state, player, scoring.SILVER, points)


def next_target(target: int) -> int:
    return max(target - TARGET_STEP, LOWEST_TARGET)


def _reach(state: SoloState, player: Player) -> None:
    lowered = next_target(state.target)
    if state.events is not None:
        state.events.append(TargetReached(player.seat, state.target, -state.missing, lowered))
    state.counter = 0
    state.target = lowered
    state.owe(pending.TARGET_ACTION)
