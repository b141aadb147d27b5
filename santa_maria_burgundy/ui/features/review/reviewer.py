"""Brings a review's table and its verdicts together, and has the player's tries judged."""

from PySide6.QtCore import QObject, Signal

from santa_maria_burgundy.coach.requests import Retry
from santa_maria_burgundy.coach.verdict import Verdict, solves
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.policies import Review
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.features.review.analysis import Analysis, coach_process
from santa_maria_burgundy.ui.model.game import GameModel


class Reviewer(QObject):
    changed = Signal()
    """Of what the game's model does not know: the verdicts, and whether the answer is shown."""

    def __init__(self, model: GameModel, review: Review) -> None:
        super().__init__(model)
        self.model, self.review, self.record = model, review, model.game.record
        self.steps = model.game.end.steps()
        self.people = set(filter(self.record.had_a_person, range(len(self.record.seats))))
        self.analysis = Analysis(self.record, review.spans, self.people, self)
        self.analysis.changed.connect(self.changed)
        self.outcome: Verdict | None = None
        """On the try that is complete."""
        self.quizzing = True
        self.answered: set[int] = set()
        self.judge = coach_process(self)
        self.judge.failed.connect(self._fail)
        model.changed.connect(self._judge_attempt)

    @property
    def origin(self) -> State:
        return self.review.origin(self.model.game).state

    @property
    def verdict(self) -> Verdict | None:
        return self.analysis.at(self.review.number)

    @property
    def answer_hidden(self) -> bool:
        verdict = self.verdict
        if verdict is None or not verdict.grade or verdict.index in self.answered:
            return False
        return self.quizzing and not self.record.player_of(verdict.seat, verdict.index).bot

    @property
    def tried_in_vain(self) -> bool:
        return bool(self.outcome and self.verdict and not solves(self.outcome, self.verdict))

    def stop(self) -> None:
        self.analysis.cancel()
        self.judge.stop()

    def go_to(self, number: int, trying: bool = False) -> None:
        self.judge.cancel()
        self.outcome = None
        self.model.go_to(self.review.choose(self.model.game, number, trying))

    def redo(self) -> None:
        self.go_to(self.review.number)  # It ends a try, whose verdict is about to go.
        self.analysis.redo()

    def set_quizzing(self, quizzing: bool) -> None:
        self.quizzing = quizzing
        self.changed.emit()

    def show_answer(self) -> None:
        self.answered.add(self.review.span.start)
        self.go_to(self.review.number)

    def begin_try(self) -> None:
        self.go_to(self.review.number, trying=True)
        self.judge.warm_up()

    def _judge_attempt(self) -> None:
        attempt, verdict = self.review.attempt, self.verdict
        if attempt and verdict and self.outcome is None and not self.judge.thinking:
            self.judge.ask(Retry(self.record, verdict, attempt), self._receive_outcome)

    def _receive_outcome(self, outcome: Verdict) -> None:
        assert self.verdict is not None
        self.outcome = outcome
        if solves(outcome, self.verdict):
            if self.answer_hidden:
                self.analysis.note_solved(self.verdict)
            self.answered.add(outcome.index)
        self.changed.emit()

    def _fail(self) -> None:
        self.go_to(self.review.number)
        self.model.troubled.emit(tr("Your move could not be judged. Please try it again."))
