"""The review of a record.

A verdict depends on the set-up, the moves, what had been revealed and a challenge's limits. It also
depends on the bots' generation and the coach's own thresholds, and a near tie may fall the other
way on another kind of processor. It never depends on the unrevealed deal or on the time allowed.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from santa_maria_burgundy.ai.hints import within_limits
from santa_maria_burgundy.ai.learning.adapter import searching
from santa_maria_burgundy.ai.processes import spread
from santa_maria_burgundy.coach.examiner import Examiner
from santa_maria_burgundy.coach.luck import expected_scores, luck_of
from santa_maria_burgundy.coach.verdict import Verdict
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
    played = tuple(move.notation for move in moves)
    with searching():
        judge = examiner.judge
        if after.reveals == before.reveals:
            expected = judge.scores(after if after.over else examiner.plan(played).path[-1])
            luck = [0.0] * after.seats
        else:
            expected = expected_scores(judge, after)
            luck = luck_of(judge, before, last, expected, Rng(span.start, "review luck"))
        return examiner.screened(
            Verdict(
                span.start,
                before.mover,
                played,
                played,
                0.0,
                "",
                _rounded(expected),
                _rounded(luck),
            )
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


def _judged(record: Record, span: range) -> Verdict:
    return settled(record, screened(record, span))


def _examiner(record: Record, index: int) -> Examiner:
    game = GameInProgress(record.with_moves(record.moves[:index]))
    return Examiner(record.game.id, game.state.clone(), index, partial(within_limits, game))


def _rounded(values: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(value, 2) for value in values)
