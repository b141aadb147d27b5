"""The review of a record.

A verdict depends on the set-up, the moves, what had been revealed and a challenge's limits. It also
depends on the bots' generation and the coach's own thresholds, and a near tie may fall the other
way on another kind of processor. It never depends on the unrevealed deal or on the time allowed.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from santa_maria_burgundy.ai.learning.adapter import searching
from santa_maria_burgundy.ai.processes import spread
from santa_maria_burgundy.coach.examiner import Examiner
from santa_maria_burgundy.coach.luck import expected_after, luck_of
from santa_maria_burgundy.coach.verdict import BLUNDER, MISTAKE, Verdict, unjudged
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.record import Record


def review(record: Record, jobs: int = 1, on_verdict: Callable[[], object] = int) -> list[Verdict]:
    """The settled verdicts in the order of play. They do not depend on `jobs`."""
    found = []
    for verdict in spread(partial(_judged, record), decisions(record), jobs):
        found.append(verdict)
        on_verdict()
    return found


def screened(record: Record, span: range) -> Verdict:
    """The quick verdict on one of `decisions`, with its luck."""
    examiner = _examiner(record, span.start)
    *earlier, last = moves = record.moves[span.start : span.stop]
    before = record.state(span.start)
    for move in earlier:
        before.apply(move)
    after = before.clone()
    after.apply(last)
    with searching():
        expected, luck = (
            expected_after(examiner.judge, examiner.root, moves, after),
            [0.0] * after.seats,
        )
        if after.reveals != before.reveals:
            luck = luck_of(examiner.judge, before, last, expected, Rng(span.start, "review luck"))
        played = tuple(map(str, moves))
        return examiner.screened(
            unjudged(span.start, before.mover, played, _rounded(expected), _rounded(luck))
        )


def settled(record: Record, verdict: Verdict) -> Verdict:
    """The final verdict, which takes the deep search if the quick one suspected a loss."""
    if verdict.settled:
        return verdict
    with searching():
        return _examiner(record, verdict.index).deepened(verdict)


def judge_attempt(record: Record, verdict: Verdict, moves: Sequence[str]) -> Verdict:
    """Judges another try at a decision against its best plan, on the same samples."""
    with searching():
        attempt = replace(verdict, played=tuple(moves))
        return _examiner(record, verdict.index).against(attempt, verdict.best)


def costly_turn(record: Record, index: int, played: tuple[str, ...]) -> Verdict | None:
    """The verdict on a decision that is about to be made, if it is a mistake or worse."""
    examiner = _examiner(record, index)
    with searching():
        verdict = examiner.screened(unjudged(index, examiner.root.mover, played))
        if verdict.grade:  # A lesser suspicion is seldom a mistake, and is not worth the wait.
            verdict = examiner.deepened(verdict)
    return verdict if verdict.grade in (MISTAKE, BLUNDER) else None


def _judged(record: Record, span: range) -> Verdict:
    return settled(record, screened(record, span))


def _examiner(record: Record, index: int) -> Examiner:
    before = replace(record, variations=()).with_moves(record.moves[:index])
    return Examiner.of(GameInProgress(before))


def _rounded(values: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(value, 2) for value in values)
