"""How far a plan can be shown being played."""

from collections.abc import Sequence

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State


def last_known(state: State, plan: Sequence[Move]) -> tuple[State, bool]:
    """The position before the turn's end, or before anything is revealed; and whether it is."""
    for move in plan:
        if move.ends_turn:
            break
        after = state.clone()
        after.advance(move)
        if after.reveals != state.reveals:
            return state, True
        state = after
    return state, False
