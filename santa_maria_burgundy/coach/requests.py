"""What the window asks of the coach."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from santa_maria_burgundy.ai.learning.adapter import searching
from santa_maria_burgundy.ai.worker import Request
from santa_maria_burgundy.coach.candidates import Candidate, Ranking
from santa_maria_burgundy.coach.examiner import Examiner
from santa_maria_burgundy.coach.game_review import costly_turn, judge_attempt, screened, settled
from santa_maria_burgundy.coach.rollouts import RolledOut, Rollouts
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.record import Record, Variation


@dataclass(frozen=True)
class Screening(Request[None, Verdict]):
    """The quick verdict on each of these decisions, reported one by one."""

    record: Record
    spans: tuple[range, ...]

    def answer(self, report: Callable[[Verdict], None]) -> None:
        for span in self.spans:
            report(screened(self.record, span))


@dataclass(frozen=True)
class CloserLook(Request[None, Verdict]):
    """Reports a suspect's settled verdict."""

    record: Record
    suspect: Verdict

    def answer(self, report: Callable[[Verdict], None]) -> None:
        report(settled(self.record, self.suspect))


@dataclass(frozen=True)
class Retry(Request[Verdict, None]):
    """The verdict on other moves in place of those that were judged."""

    record: Record
    verdict: Verdict
    moves: tuple[str, ...]

    def answer(self, report: Callable[[None], None]) -> Verdict:
        return judge_attempt(self.record, self.verdict, self.moves)


@dataclass(frozen=True)
class TurnCheck(Request[Verdict | None, None]):
    """The tutor's question: whether these moves, after the first `index`, are a mistake."""

    record: Record
    index: int
    moves: tuple[str, ...]

    def answer(self, report: Callable[[None], None]) -> Verdict | None:
        return costly_turn(self.record, self.index, self.moves)


@dataclass(frozen=True)
class Candidates(Request[None, list[Candidate] | None]):
    """Reports the ranked plans at the end of `path`, again and again as they are refined."""

    gives_way: ClassVar[bool] = True
    record: Record
    path: Variation
    asked: tuple[tuple[Move, ...], ...] = ()

    def answer(self, report: Callable[[list[Candidate] | None], None]) -> None:
        game = _game_at(self.record, self.path)
        with searching():
            examiner = Examiner.of(game)
            examiner.judge.heartbeat = partial(report, None)
            for candidates in Ranking(game, examiner, self.asked).refined():
                report(candidates)


@dataclass(frozen=True)
class DeeperLook(Request[None, list[RolledOut] | None]):
    """Reports how the plans do when they are played to the end, after each future."""

    gives_way: ClassVar[bool] = True
    record: Record
    path: Variation
    plans: tuple[tuple[Move, ...], ...]
    futures: int

    def answer(self, report: Callable[[list[RolledOut] | None], None]) -> None:
        rollouts = Rollouts(self.record.game.id, _game_at(self.record, self.path).state)
        rollouts.judge.heartbeat = partial(report, None)
        for results in rollouts.results(self.plans, self.futures, Rng(0, "deeper")):
            report(results)


@dataclass(frozen=True)
class Preparation(Request[None, None]):
    """Loads the game's net, so that the first real question is answered at once."""

    gives_way: ClassVar[bool] = True
    record: Record

    def answer(self, report: Callable[[None], None]) -> None:
        Examiner(self.record.game.id, self.record.state(0), 0)


def _game_at(record: Record, path: Variation) -> GameInProgress:
    game = GameInProgress(replace(record, variations=()).with_moves(()))
    game.go_to(game.start.after(path.moves, path.rolls))
    return game
