"""Two plans, played on through the same sampled futures."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.learning.lines import Line
from santa_maria_burgundy.ai.review.luck import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge

_REPLY_WIDTH: Final = 4
_SAMPLE_WIDTH: Final = 2
_BATCH: Final = 12
_POSITIONS: Final = 40_000
_SHARP: Final = 0.3
"""A standard error, in points, at which sampling stops early."""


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
    seat, limit = root.mover, judge.positions + _POSITIONS
    lines = [Line(judge, root, plan, _REPLY_WIDTH) for plan in (first, second)]
    margins: list[float] = []
    own = 0.0
    points: dict[str, float] = defaultdict(float)
    while True:
        for _ in range(_BATCH):
            future = root.redealt(rng)
            margins.append(0.0)
            for sign, line in zip((1, -1), lines, strict=True):
                end = line.end_in(future, _SAMPLE_WIDTH)
                scores = judge.scores(end)
                margins[-1] += sign * lead(scores, seat)
                own += sign * scores[seat]
                for ledger in (end.breakdown(seat), end.final_points(seat)):
                    for reason, amount in ledger.items():
                        points[reason] += sign * amount
        count, margin = len(margins), fmean(margins)
        error = stdev(margins) / count**0.5
        if error <= _SHARP * judge.student.point or margin < -error or judge.positions >= limit:
            by_reason = {reason: total / count for reason, total in points.items() if total}
            return Gap(margin, error, margin - own / count, by_reason)
