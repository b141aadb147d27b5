"""What a reveal was worth beyond those that could have come instead."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge

_SAMPLES: Final = 24
_BEAM_WIDTH: Final = 2


def expected_after(judge: Judge, root: State, moves: Sequence[Move], after: State) -> list[float]:
    """Each seat's expected final score once a decision has led from `root` to `after`."""
    if after.over or after.reveals != root.reveals:
        return expected_scores(judge, after)
    reached = judge.adapter.foreseen(root, tuple(moves))
    return judge.scores(reached.state) if reached.finished else expected_scores(judge, after)


def expected_scores(judge: Judge, state: State) -> list[float]:
    """Each seat plays a quick turn first, since dice are worth what can be done with them."""
    reached, state, reveals = state, state.clone(), state.reveals
    for _ in range(state.seats):
        if state.over or state.reveals != reveals:
            break
        plan = judge.adapter.plans(state, judge, _BEAM_WIDTH)[0]
        play(state, plan)
        reached = plan.path[-1]
    return judge.scores(reached)


def luck_of(
    judge: Judge, before: State, move: Move, real: Sequence[float], rng: Rng
) -> list[float]:
    """Each seat's luck in points of margin. `real` is `expected_scores` after the real reveal."""
    samples = []
    for _ in range(_SAMPLES):
        other = before.redealt(rng)
        other.apply(move)
        samples.append(expected_scores(judge, other))
    gains = [score - fmean(usual) for score, *usual in zip(real, *samples, strict=True)]
    return [lead(gains, seat) for seat in range(len(gains))]
