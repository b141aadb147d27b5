"""Moves through a record by decisions, and lets the player try one again. Nothing is saved."""

from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QObject

from santa_maria_burgundy.ai.worker import Retry
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.decisions import ends_decision
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step, joined, take_step
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.features.review.analysis import Analysis, coach_process
from santa_maria_burgundy.ui.model.controller import AUTOMATIC_PAUSE_MS, GameController


def solves(outcome: Verdict, mistake: Verdict) -> bool:
    return not outcome.grade and outcome.loss < mistake.loss and outcome.played != mistake.played


class ReviewController(GameController):
    """The timeline holds the game up to the chosen decision; the undo stack only holds a try."""

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        self.trying = False
        self.attempt: tuple[str, ...] = ()
        """The moves of a try that is complete."""
        super().__init__(record, parent)
        self.whole = record
        self.steps = tuple(self.timeline.steps)
        self.last_state = self.state
        self.people = {
            seat
            for seat in range(len(record.seats))
            if self.is_person(seat) or seat in record.meta.resigned
        }
        self.analysis = Analysis(record, self.people, self)
        self.analysis.troubled.connect(self.troubled)
        self.analysis.saved.connect(self.saved)
        self.position = len(self.analysis.spans)
        """The number of a decision. The one after the last stands for the whole game."""
        self.outcome: Verdict | None = None
        self.quizzing = True
        self._answered: set[int] = set()
        self.judge = coach_process(self)
        self.judge.judged.connect(self._receive_outcome)
        self.judge.failed.connect(self._fail)
        self._rewind()

    @property
    def finished(self) -> bool:
        """The table never moves on to the score sheet by itself."""
        return False

    @property
    def span(self) -> range:
        """The chosen decision's moves."""
        spans, end = self.analysis.spans, len(self.steps)
        return spans[self.position] if self.position < len(spans) else range(end, end)

    @property
    def origin(self) -> State:
        return self.timeline.state_after(self.span.start)

    @property
    def verdict(self) -> Verdict | None:
        return self.analysis.at(self.position)

    @property
    def answer_hidden(self) -> bool:
        verdict = self.verdict
        if verdict is None or not verdict.grade or verdict.index in self._answered:
            return False
        return self.quizzing and verdict.seat in self.people

    def close(self) -> None:
        self._pause.stop()
        self.analysis.cancel()
        self.judge.stop()

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, len(self.analysis.spans)))
        self._rewind()
        self._commit(None)

    def position_of(self, move: int) -> int:
        """Of the decision that this move belongs to."""
        return max(0, bisect_right([span.start for span in self.analysis.spans], move) - 1)

    def set_quizzing(self, quizzing: bool) -> None:
        self.quizzing = quizzing
        self.changed.emit(None)

    def show_answer(self) -> None:
        self._answered.add(self.span.start)
        self.go_to(self.position)

    def begin_try(self) -> None:
        self._rewind()
        self.trying = True
        self.judge.warm_up()
        self._commit(None)

    def play(self, moves: Sequence[Move]) -> None:
        if self.awaits_person:
            self._extend_try(moves)

    def can_undo(self) -> bool:
        return self.trying and self._last_choice() is not None

    def can_redo(self) -> bool:
        return False

    def undo(self) -> None:
        if self.trying and (index := self._last_choice()) is not None:
            self._jump(index)

    def _last_choice(self) -> int | None:
        earlier = reversed(range(self.stack.index()))
        return next((i for i in earlier if self._step(i).before.automatic() is None), None)

    def _rewind(self) -> None:
        self.judge.cancel()
        self.stack.clear()
        self.timeline.steps[:] = self.steps[: self.span.start]
        self.trying, self.attempt, self.outcome = False, (), None

    def _extend_try(self, moves: Sequence[Move]) -> None:
        shown: list[Step] = []
        for move in moves:
            step = take_step(self.state, move)
            if ends_decision(step.before, move, step.after):
                tried = [each.move for each in self.timeline.steps[self.span.start :]]
                self.trying, self.attempt = False, tuple(map(str, [*tried, move]))
                assert self.verdict is not None
                self.judge.ask(self.whole, Retry(self.verdict, self.attempt))
            if self.trying or move.kind != "end":  # The next turn would only hide this one.
                shown += self._push([move])
            if not self.trying:
                break
        self._commit(joined(shown) if shown else None)

    def _receive_outcome(self, outcome: Verdict) -> None:
        assert self.verdict is not None
        self.outcome = outcome
        if solves(outcome, self.verdict):
            if self.answer_hidden:
                self.analysis.note_solved(self.verdict)
            self._answered.add(outcome.index)
        self.changed.emit(None)

    def _fail(self) -> None:
        self.go_to(self.position)
        self.troubled.emit(tr("Your move could not be judged. Please try it again."))

    def _save(self) -> None:
        """The record stays as it is."""

    def _plan_ahead(self) -> None:
        self._pause.stop()
        forced = self.state.automatic() if self.trying else None
        self.awaits_person = self.trying and forced is None
        if forced is not None:
            self._queue = [forced]
            self._pause.start(round(AUTOMATIC_PAUSE_MS * self.pace))

    def _play_queued(self) -> None:
        self._extend_try(self._queue)
