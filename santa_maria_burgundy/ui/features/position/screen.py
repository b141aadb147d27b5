"""The position editor: the table with its palette, the numbers, and what is impossible."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from santa_maria_burgundy.play.positions.composer import Fault
from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Keys,
    column,
    frame,
    key_sequences,
    push_button,
    row,
    scrolling,
    tell,
    text,
    tool_icon,
)
from santa_maria_burgundy.ui.features.position.challenge_dialog import ChallengeDialog
from santa_maria_burgundy.ui.features.position.form import FieldForm
from santa_maria_burgundy.ui.features.position.model import DraftModel
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.parts.header import Header


class PositionScreen(QWidget):
    left = Signal()
    analysis_wanted = Signal()
    game_wanted = Signal()
    challenge_kept = Signal(str)

    def __init__(self, model: DraftModel, window_actions: list[QAction], pace: float) -> None:
        super().__init__()
        self.model = model
        model.setParent(self)
        self.scene = TableScene(model, self)
        self.scene.animator.pace = pace
        self.first_focus = self.view = TableView(self.scene)
        keys = QKeySequence.StandardKey
        self.undo = self._action(tr("Undo"), "undo", model.stack.undo, keys.Undo)
        self.redo = self._action(tr("Redo"), "redo", model.stack.redo, keys.Redo, "Ctrl+Y")
        menu = QMenu(self)
        menu.addActions(window_actions)
        self.header = Header(menu, self.undo, self.redo)
        self.header.leave.setText(tr("Back"))
        self.header.leave.clicked.connect(self._ask_to_leave)
        layout = column(self.header, row(self.view, self._panel(), gap=0), gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.scene.hand.refused.connect(
            self.header.show_refusal, Qt.ConnectionType.QueuedConnection
        )
        self.scene.hand.board_wanted.connect(model.look_at_board)
        model.changed.connect(self._follow)
        self._follow()

    def _action(self, name: str, picture: str, act: Callable[[], Any], *keys: Keys) -> QAction:
        action = QAction(tool_icon(picture), name, self)
        action.setShortcuts(key_sequences(*keys))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _panel(self) -> QWidget:
        model = self.model
        self.table_form = FieldForm(model, lambda bench: bench.table_fields())
        self.seat_form = FieldForm(model, lambda bench: bench.seat_fields())
        self.seat = Chooser(tr("The board to set up"), dict(enumerate(map(short, model.names))))
        self.seat.activated.connect(model.look_at_board)
        heading = text(self.seat.accessibleName(), "section")
        for widget in (heading, self.seat) if len(model.names) == 1 else ():
            widget.hide()
        self.problems = text(role="warning", wrap=True)
        numbers = QWidget()
        numbers.setProperty("role", "numbers")
        parts = (self.table_form, heading, self.seat, self.seat_form, STRETCH)
        numbers.setLayout(column(*parts, gap=5))
        self.play = push_button(tr("Play on"), self.game_wanted.emit, "primary")
        self.analyse = push_button(tr("Analyse"), self.analysis_wanted.emit, "compact")
        self.challenge = push_button(tr("Save as a challenge…"), self._ask_for_goals, "compact")
        self._problem_area = scrolling(self.problems, tr("What is impossible"))
        self._problem_area.setProperty("role", "problems")
        ways = row(self.analyse, self.challenge, gap=6)
        contents = column(
            scrolling(numbers, tr("Numbers")), self._problem_area, ways, self.play, gap=6, margin=8
        )
        contents.setStretch(0, 1)
        panel = frame(contents, "coach")
        panel.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        return panel

    def _follow(self) -> None:
        model, header = self.model, self.header
        problems = "\n".join(map(self._worded, model.faults))
        if problems != self.problems.text():
            announce(self.problems, problems)
        self.problems.setText(problems)
        self._problem_area.setVisible(bool(problems))
        for button in (self.play, self.analyse, self.challenge):
            button.setEnabled(not problems)
        self.seat.choose(model.seat)
        header.clear_refusal()
        header.progress.setText(model.frontend.progress(model.state))
        header.show_prompt(*model.presenter.prompt())
        # The stack tells its state only after the command that has brought us here.
        QTimer.singleShot(0, self, self._follow_stack)

    def _follow_stack(self) -> None:
        self.undo.setEnabled(self.model.stack.canUndo())
        self.redo.setEnabled(self.model.stack.canRedo())
        self.header.show_order(self.model.presenter.turn_order(), self.model.state.mover)

    def _worded(self, fault: Fault) -> str:
        cause = explain(fault.error)
        if fault.seat is not None and len(self.model.names) > 1:
            return tr("{place}: {cause}", place=self.model.names[fault.seat], cause=sentence(cause))
        return sentence(cause)

    def _ask_for_goals(self) -> None:
        dialog = ChallengeDialog(self.model.record, self.model.seat, self)
        dialog.kept.connect(self.challenge_kept)
        dialog.open()

    def _ask_to_leave(self) -> None:
        if self.model.draft != self.model.composer.captured():
            question = tr("Leave this position? It has not been kept anywhere.")
            tell(self, tr("Set up a position"), question, tr("Leave"), self.left.emit)
        else:
            self.left.emit()
