"""Has the coach judge a record's decisions in other processes, and keeps what it finds."""

from collections.abc import Collection

from PySide6.QtCore import QObject, QThread, Signal

from santa_maria_burgundy.ai.levels import strongest_generation
from santa_maria_burgundy.coach.requests import CloserLook, Screening
from santa_maria_burgundy.coach.verdict import Account, Verdict, own_account
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.reviews.files import keep_review, kept_review
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.writer import RetryingWriter
from santa_maria_burgundy.ui.model.bot_process import BotProcess

_MOST_PROCESSES = 8
_PATIENCE_SECONDS = 300
_SCREENING_SHARE = 0.25
"""Of the progress bar."""


def coach_process(parent: QObject) -> BotProcess:
    return BotProcess(parent, _PATIENCE_SECONDS)


class Analysis(QObject):
    """Every decision is screened, and then the suspects go to whichever process is free."""

    changed = Signal()
    troubled = Signal(str)
    saved = Signal()

    def __init__(
        self, record: Record, spans: list[range], first_seats: Collection[int], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.record, self.spans = record, spans
        self.verdicts: dict[int, Verdict] = {}
        """By the index of a decision's first move."""
        self.solved: set[int] = set()
        self.generation = strongest_generation(record.game.id)
        """Of the bots that gave the verdicts."""
        self._first_seats = first_seats
        self._writer = RetryingWriter(self._write, self)
        self._writer.failed.connect(self._tell_unsaved)
        self._writer.recovered.connect(self.saved)
        self._unscreened: list[Screening] = []
        self._taken: set[int] = set()
        self._most_suspects = 0
        kept, starts = kept_review(record), [span.start for span in self.spans]
        if kept is not None and [verdict.index for verdict in kept.verdicts] == starts:
            self.verdicts = {verdict.index: verdict for verdict in kept.verdicts}
            self.solved, self.generation = set(kept.solved), kept.generation
        cores = min(QThread.idealThreadCount(), _MOST_PROCESSES)
        self.processes = [coach_process(self) for _ in range(cores)]
        for process in self.processes:
            process.failed.connect(self._fail)

    @property
    def running(self) -> bool:
        return any(process.thinking for process in self.processes)

    @property
    def suspects(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts.values() if not verdict.settled]

    @property
    def screened(self) -> bool:
        return len(self.verdicts) == len(self.spans)

    @property
    def complete(self) -> bool:
        return self.screened and not self.suspects

    @property
    def outdated(self) -> bool:
        return self.generation < strongest_generation(self.record.game.id)

    @property
    def share_done(self) -> float:
        if not self.screened:
            return _SCREENING_SHARE * len(self.verdicts) / len(self.spans)
        left = len(self.suspects) / max(self._most_suspects, 1)
        return 1 - (1 - _SCREENING_SHARE) * left

    @property
    def in_order(self) -> list[Verdict]:
        return sorted(self.verdicts.values(), key=lambda verdict: verdict.index)

    def at(self, number: int) -> Verdict | None:
        """On the decision with that number, if it has been screened."""
        return self.verdicts.get(self.spans[number].start) if number < len(self.spans) else None

    def account(self, seat: int) -> Account:
        return own_account(self.record, self.verdicts.values(), seat)

    def start(self) -> None:
        """Also resumes: what has been judged is not judged again."""
        if not self.running:
            spans = tuple(span for span in self.spans if span.start not in self.verdicts)
            shares = min(len(self.processes), len(spans))
            self._unscreened = [
                Screening(self.record, spans[share::shares]) for share in range(shares)
            ]
            self._taken = set()
            self._hand_out()

    def redo(self) -> None:
        """The stored review stays until the new one is complete."""
        self.take_up({}, strongest_generation(self.record.game.id))
        self.start()

    def take_up(self, verdicts: dict[int, Verdict], generation: int) -> None:
        """Go on from earlier work. The verdicts of two generations are never mixed."""
        known = self.verdicts if generation == self.generation else {}
        self.verdicts, self.generation = known | verdicts, generation

    def cancel(self) -> None:
        for process in self.processes:
            process.stop()
        self.changed.emit()

    def note_solved(self, verdict: Verdict) -> None:
        self.solved.add(verdict.index)
        self._keep()
        self.changed.emit()

    def _hand_out(self) -> None:
        for process in self.processes:
            if not process.thinking and (request := self._next_request()) is not None:
                process.ask(request, lambda _: self._hand_out(), self._receive)
        if self.running:
            self.changed.emit()
        else:
            self.cancel()

    def _next_request(self) -> Screening | CloserLook | None:
        if self._unscreened:
            return self._unscreened.pop()
        waiting = [suspect for suspect in self.suspects if suspect.index not in self._taken]
        if not waiting:
            return None
        suspect = max(waiting, key=lambda each: (each.seat in self._first_seats, each.loss))
        self._taken.add(suspect.index)
        return CloserLook(self.record, suspect)

    def _receive(self, verdict: Verdict) -> None:
        self.verdicts[verdict.index] = verdict
        self._most_suspects = max(self._most_suspects, len(self.suspects))
        self._keep()
        self.changed.emit()

    def _keep(self) -> None:
        if self.complete:
            self._writer.keep()

    def _write(self) -> None:
        keep_review(self.record, self.in_order, self.solved)

    def _tell_unsaved(self, error: BadInput) -> None:
        self.troubled.emit(tr("The review could not be saved: {cause}", cause=explain(error)))

    def _fail(self) -> None:
        self.cancel()
        self.troubled.emit(
            tr("The review stopped unexpectedly. “Resume” goes on from what it has found.")
        )
