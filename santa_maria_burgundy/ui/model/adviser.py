"""Fetches a hint, and keeps it for as long as the player follows it."""

from PySide6.QtCore import QObject, Signal

from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.play.record import PRACTICE
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.controller import GameController


class Adviser(QObject):
    changed = Signal()

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._controller = controller
        self.process = BotProcess(self)
        self.process.answered.connect(self._receive)
        self.process.failed.connect(self._fail)
        self.plans: list[Plan] = []
        self.forfeits: list[dict[str, Condition]] = []
        """For each plan, the medals that it would lose by breaking a challenge's limit."""
        self.origin: State = controller.state
        """The position that the plans start from."""
        self._moves_before = 0
        controller.changed.connect(self._follow_game)

    @property
    def allowed(self) -> bool:
        return self._controller.record.meta.mode == PRACTICE

    @property
    def available(self) -> bool:
        return self.allowed and self._controller.awaits_person and not self.process.thinking

    def ask(self) -> None:
        if self.available:
            self.plans, self.origin = [], self._controller.state
            self._moves_before = len(self._controller.timeline.steps)
            self.process.ask(self._controller.record, None)
            self.changed.emit()

    def dismiss(self) -> None:
        self.process.cancel()
        self.plans = []
        self.changed.emit()

    def rest_of(self, plan: Plan) -> tuple[Move, ...]:
        """What is left of a plan; nothing once the player has gone another way."""
        timeline = self._controller.timeline
        if len(timeline.steps) < self._moves_before:
            return ()
        played = tuple(step.move for step in timeline.steps[self._moves_before :])
        on_course = timeline.state_after(self._moves_before) is self.origin
        return (
            plan.moves[len(played) :] if on_course and plan.moves[: len(played)] == played else ()
        )

    def _receive(self, answers: list[tuple[list[str], float]]) -> None:
        parse = self.origin.parse
        self.plans = [Plan(tuple(map(parse, moves)), value) for moves, value in answers]
        self.forfeits = [self._controller.forfeits(plan.moves) for plan in self.plans]
        self._controller.note_help()
        self.changed.emit()

    def _fail(self) -> None:
        self._controller.troubled.emit(tr("The hint could not be worked out. Please ask again."))
        self.changed.emit()

    def _follow_game(self) -> None:
        if self.process.thinking or (self.plans and not any(map(self.rest_of, self.plans))):
            self.dismiss()
