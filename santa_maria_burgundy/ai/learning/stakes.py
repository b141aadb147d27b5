"""Playing for the win: late in a game, a position is worth its chance of winning."""

from collections.abc import Sequence
from typing import Final

from santa_maria_burgundy.ai.learning.chances import win_chances
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.solo_rules import solo_rules

_LATE: Final = 0.8
"""Earlier, the chance of winning is nearly in proportion to the margin."""
_MARGIN_SHARE: Final = 0.1
"""Keeps a bot scoring in a game that is as good as decided."""
_LEAST_SLOPE: Final = 0.01


def is_late(game_id: str, state: State) -> bool:
    return state.seats > 1 and solo_rules(get_game(game_id)).elapsed(state) >= _LATE


class Stakes:
    """Scaled so that, near the scores expected at `root`, a point is worth about 1.

    The searches' thresholds are in points, and so keep their meaning.
    """

    def __init__(self, game_id: str, root: State, expected: Sequence[float]) -> None:
        self._game_id = game_id
        more = [score + (seat == root.mover) for seat, score in enumerate(expected)]
        before, after = (win_chances(game_id, root, each)[root.mover] for each in (expected, more))
        self._points_a_win = (1 - _MARGIN_SHARE) / max(after - before, _LEAST_SLOPE)

    def __call__(self, state: State, expected: Sequence[float], seat: int) -> float:
        chance = win_chances(self._game_id, state, expected)[seat]
        return self._points_a_win * chance + _MARGIN_SHARE * lead(expected, seat)
