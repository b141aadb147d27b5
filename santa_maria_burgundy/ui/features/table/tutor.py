"""Looks at a person's turn before it reveals anything, and speaks up if it loses much."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from santa_maria_burgundy.coach.requests import Preparation, TurnCheck
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.decisions import decisions, ends_decision
from santa_maria_burgundy.play.policies import allows_help
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.widgets import message_box
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.coach_words import amount, grade_name
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.hints import HintModel


class Tutor(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, hints: HintModel, screen: QWidget) -> None:
        super().__init__(screen)
        self._model, self._game, self._hints, self._screen = model, model.game, hints, screen
        self._on = False
        self.held: Sequence[Move] = ()
        """The moves that wait for the verdict."""
        self.process = BotProcess(self)
        self.process.failed.connect(self._fail)
        model.holds_back = self._holds_back
        model.changed.connect(self._let_go)

    def switch(self, on: bool) -> None:
        self._on = on and allows_help(self._game) and not self._game.ended
        if not self._on:
            self.process.stop()
            self._play_on()
        elif self.process.process is None:
            self.process.ask(Preparation(self._game.record), bool)

    def _holds_back(self, moves: Sequence[Move]) -> bool:
        game, seat = self._game, self._game.state.mover
        if not (self._on and game.is_person(seat)):
            return False
        line = game.position.after(moves).line()
        steps = (each.step for each in line[game.position.depth + 1 :] if each.step)
        if not any(ends_decision(step.before, step.move, step.after) for step in steps):
            return False
        record = replace(game.record, variations=()).with_moves(line[-1].moves())
        span = next(span for span in decisions(record) if game.position.depth in span)
        if all(line[index].forced for index in span):
            return False
        # Its silence is help too.
        game.mark_assisted(seat)
        self._model.save()
        played = tuple(map(str, record.moves[span.start : span.stop]))
        self.process.ask(TurnCheck(record, span.start, played), self._receive)
        self.held = moves
        self.changed.emit()
        return True

    def _receive(self, verdict: Verdict | None) -> None:
        if verdict is None:
            self._play_on()
            return
        words = tr(
            "{grade}: this turn loses about {amount} against the best plan. Nothing has been "
            "revealed yet.",
            grade=grade_name(verdict.grade),
            amount=amount(self._game.record, verdict.loss),
        )
        box, roles = message_box(self._screen, tr("Tutor"), words), QMessageBox.ButtonRole
        again = box.addButton(tr("Think again"), roles.RejectRole)
        show = box.addButton(tr("Show me"), roles.HelpRole)
        play_on = box.addButton(tr("Play on"), roles.AcceptRole)
        box.setDefaultButton(again)

        def answer() -> None:
            if box.clickedButton() is play_on:
                self._play_on()
            else:
                self._go_back(verdict, box.clickedButton() is show)

        box.finished.connect(answer)
        box.open()

    def _go_back(self, verdict: Verdict, show: bool) -> None:
        origin = self._game.line[verdict.index]
        self._model.go_to(origin)
        if show:
            self._hints.ask([tuple(map(origin.state.parse, verdict.played))])

    def _play_on(self) -> None:
        if self.held:
            self._model.play_now(self.held)

    def _let_go(self) -> None:
        if self.held:
            self.held = ()
            self.process.cancel()
            self.changed.emit()

    def _fail(self) -> None:
        if self.held:
            self._model.troubled.emit(tr("The tutor could not judge that turn."))
            self._play_on()
