"""What the window asks of the coach."""

from collections.abc import Callable
from dataclasses import dataclass

from santa_maria_burgundy.ai.worker import Request
from santa_maria_burgundy.coach.game_review import judge_attempt, screened, settled
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.play.record import Record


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
