"""Two plans, played on through the same sampled futures."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge

_BLUR_POINTS: Final = 1.0
"""Without this noise, one slip of the playouts' narrow search would recur in every future."""
_FUTURES_A_BATCH: Final = 10
_POSITION_BUDGET: Final = 36_000
_ENOUGH_PRECISION: Final = 0.35
"""Sampling stops once the standard error is this many points, or a tenth of the gap."""


@dataclass(frozen=True)
class Gap:
    """How much better the first plan does."""

    margin: float
    error: float
    """The standard error of `margin`."""
    rivals: float
    """The part of `margin` that is the rivals' loss."""
    by_reason: dict[str, float]
    """The mover's extra points at the end of the look-ahead, with final scoring counted in."""


def compare(judge: Judge, root: State, first: Plan, second: Plan, rng: Rng) -> Gap:
    seat, limit = root.mover, judge.positions + _POSITION_BUDGET
    margins: list[float] = []
    own = 0.0
    points: dict[str, float] = defaultdict(float)
    while True:
        for _ in range(_FUTURES_A_BATCH):
            future, seed = root.redealt(rng), rng.word()
            margins.append(0.0)
            for sign, plan in ((1, first), (-1, second)):
                with judge.blurred(_BLUR_POINTS, seed):
                    end = _played_on(judge, future, plan)
                scores = judge.scores(end)
                margins[-1] += sign * lead(scores, seat)
                own += sign * scores[seat]
                for ledger in (end.breakdown(seat), end.final_points(seat)):
                    for reason, amount in ledger.items():
                        points[reason] += sign * amount
        count, margin = len(margins), fmean(margins)
        error = stdev(margins) / count**0.5
        enough = max(_ENOUGH_PRECISION * judge.adapter.point, margin / 10)
        if error <= enough or margin < -error or judge.positions >= limit:
            by_reason = {reason: total / count for reason, total in points.items() if total}
            return Gap(margin, error, margin - own / count, by_reason)


def _played_on(judge: Judge, root: State, plan: Plan) -> State:
    """The position to value at the look-ahead's end. Replies to known dice get the wider beam."""
    state = root.clone()
    while True:
        play(state, plan)
        if state.over or judge.adapter.far_enough(root, plan.path[-1]):
            return plan.path[-1]
        width, rescored = (3, 8) if state.reveals == root.reveals else (2, 3)
        plan = judge.best_plans(state, width, rescored)[0]
