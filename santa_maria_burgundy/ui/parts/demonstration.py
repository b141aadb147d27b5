"""Plays a plan on a copy of the table, a step at a time. The game itself is not touched."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS, announce
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.lettering import within_room
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.widgets import column, frame, push_button, row, text
from santa_maria_burgundy.ui.kit.advice import PlanStep, plan_marks, plan_steps
from santa_maria_burgundy.ui.kit.clearance import Clearance
from santa_maria_burgundy.ui.kit.hand_show import SHOW_MS, show_gesture
from santa_maria_burgundy.ui.kit.overlay import Overlay
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.explainer import Explainer
from santa_maria_burgundy.ui.model.rehearsal import last_known

_PAUSE_MS = 700
"""For one step's result to settle, before the hand begins the next."""
_STRIDES: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Space: 1,
    **dict.fromkeys(ENTER_KEYS, 1),
}


class Demonstration(Overlay):
    """It runs by itself until the player steps. With no animation it never does."""

    began = Signal()

    def __init__(self, table: TableView) -> None:
        super().__init__(table, 3)
        self.pieces, self.marks, self._hand = self.layers
        self.steps: list[PlanStep] = []
        self.index = 0
        """Of the step that is shown. The one after the last is the result."""
        self.presenter = self.model.presenter
        self._plan: Sequence[Move] = ()
        self._origin = self.presenter.view.state
        self._played = self._running = False
        self._pause, self._onward = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move_hand)
        self._onward.timeout.connect(lambda: self._show(self.index + 1))
        word(self, self.setAccessibleName, lambda: tr("Demonstration"))
        self.title, self.words = text(role="section", wrap=True), text(wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.back = push_button(lambda: tr("Step back"), lambda: self._step(-1), "compact")
        self.next = push_button(lambda: tr("Step on"), lambda: self._step(1), "compact")
        self.done = push_button(lambda: tr("Close"), self.dismiss, "compact")
        buttons = row(self.back, self.next, self.done, gap=6)
        layout = column(self.title, self.words, buttons, gap=4, margin=10)
        layout.setStretch(1, 1)
        self._card = frame(layout)
        self._card.setParent(self)
        self._card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.model.laid_out.connect(self._follow_table)

    def begin(self, plan: Sequence[Move], played: bool) -> None:
        self.began.emit()
        self.table.table_scene.let_go()
        self._plan, self._played, self._origin = plan, played, self.model.presenter.view.state
        self.animator.pace = self.table.table_scene.animator.pace
        self._running = bool(self.animator.pace)
        self._lay_out(0)
        self.setFocus()

    def dismiss(self) -> None:
        self._pause.stop()
        self._onward.stop()
        self.steps = []
        super().dismiss()

    def _follow_table(self) -> None:
        if self.steps and self.model.presenter.view.state is self._origin:
            self._lay_out(self.index)
        elif self.steps:
            self.dismiss()

    def _lay_out(self, index: int) -> None:
        table = self.model.presenter
        steps = plan_steps(table, self._plan)
        self.steps = [step for step in steps if not step.gesture.moves[0].ends_turn] or steps
        if not self.steps:
            self.dismiss()
            return
        self.cover(table.view.area)
        self._card.setGeometry(self.table.pixels(table.side_panel))
        self._show(index, animate=False)

    def _step(self, stride: int) -> None:
        self._running = False
        if 0 <= self.index + stride <= len(self.steps):
            self._show(self.index + stride)

    def _show(self, index: int, animate: bool = True) -> None:
        self.index, count = index, len(self.steps)
        self._onward.stop()
        self._pause.stop()
        self.animator.finish_all()
        marked = self.steps[index : index + 1]
        if marked:
            (step,) = marked
            self.presenter = step.presenter
            title = tr("Demonstration: step {number} of {count}", number=index + 1, count=count)
            explainer = Explainer(self.presenter.view.record)
            lines = explainer.plan_words(self.presenter.view.state, step.gesture.moves)
            words = "\n".join(line[:1].upper() + line[1:] for line in lines)
            if self.animator.pace:
                self._pause.start(round(_PAUSE_MS * self.animator.pace))
        else:
            title, words = tr("Demonstration: the result"), self._conclude()
            last = self.steps[-1].presenter.view.state
            marked = self.steps[-1:] if last_known(last, self.steps[-1].gesture.moves)[1] else []
        growth = self.pieces.zoom.growth
        pieces = within_room(self.presenter.pieces, growth)
        self.pieces.show(pieces, animate)
        room = Clearance(pieces, self.model.area)
        self.marks.show(plan_marks(marked, self.presenter, room, self._played, growth))
        self._say(title, words)

    def _conclude(self) -> str:
        table = self.model.presenter
        state, reveals = last_known(table.view.state, self._plan)
        self.presenter = type(table)(replace(table.view, state=state, playable=False, recent=()))
        if reveals:
            return tr("It stops here, because the last step would reveal something new.")
        return tr("This is how the table would stand. Your game has not changed.")

    def _say(self, title: str, words: str) -> None:
        self.title.setText(title)
        self.words.setText(words)
        self.setAccessibleDescription(f"{title}\n{words}")
        announce(self, self.accessibleDescription())
        self.back.setEnabled(self.index > 0)
        self.next.setEnabled(self.index < len(self.steps))

    def _move_hand(self) -> None:
        show_gesture(self._hand, self.presenter, self.steps[self.index].gesture)
        if self._running:
            self._onward.start(round(SHOW_MS * self.animator.pace))

    def _skip(self) -> None:
        if self.index < len(self.steps):
            self._show(self.index + 1)
        else:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._skip()

    def event(self, event: QEvent) -> bool:
        """A review's own shortcuts would take the arrow keys."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in _STRIDES:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.window().focusWidget()
        if event.key() in ENTER_KEYS and isinstance(focused, QPushButton):
            focused.click()
        elif event.key() in _STRIDES:
            self._step(_STRIDES[event.key()])
        else:
            super().keyPressEvent(event)
