"""The table, for watching a game that has been played."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import tool_icon
from santa_maria_burgundy.ui.model.presenter import Presenter
from santa_maria_burgundy.ui.model.replay import ReplayController
from santa_maria_burgundy.ui.parts.table import TableScreen


class ReplayScreen(TableScreen):
    controller: ReplayController
    _controller_class = ReplayController

    def __init__(self, record: Record, window_actions: list[QAction]) -> None:
        self._whole = record
        super().__init__(record, window_actions)
        self._end = self.controller.state
        self.hint.setVisible(False)
        self.header.hint.hide()
        for action, name, picture in (
            (self.undo, lambda: tr("Step back"), "chevron-left"),
            (self.redo, lambda: tr("Step on"), "chevron-right"),
        ):
            word(action, action.setText, name)
            action.setIcon(tool_icon(picture))
        first = self._action(lambda: tr("To the start"), "first", "Home")
        last = self._action(lambda: tr("To the end"), "last", "End")
        self._play = self._action(lambda: tr("Play or pause"), "play", "P")
        first.triggered.connect(lambda: self.controller.go_to(0))
        last.triggered.connect(lambda: self.controller.go_to(len(record.moves)))
        self._play.triggered.connect(self.controller.play_or_pause)
        self.first, self.play, self.last = map(_button, (first, self._play, last))
        self.header.put_before(self.header.undo, self.first)
        self.header.put_before(self.header.redo, self.play)
        self.header.put_before(self.header.hint, self.last)

    @property
    def ending(self) -> tuple[Record, State]:
        return self._whole, self._end

    def offer(self, action: QAction) -> None:
        """As a named button in the header."""
        button = _button(action)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.header.put_before(self.header.leave, button)

    def _seat_menus(self) -> list[QMenu]:
        return []

    def _follow_game(self, step: Step | None) -> None:
        super()._follow_game(step)
        self._last_look.stop()
        self._play.setIcon(tool_icon("pause" if self.controller.playing else "play"))

    def _show_words(self) -> None:
        super()._show_words()
        self.header.leave.show()

    def _prompt(self, presenter: Presenter) -> tuple[str, str]:
        if self._looking_back is not None:
            return super()._prompt(presenter)
        title = tr(
            "{name}’s game: move {number} of {count}",
            name=seat_names(self._whole)[self._whole.own_seat],
            number=len(self.controller.timeline.steps),
            count=len(self._whole.moves),
        )
        return title, self.log.latest()


def _button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    return button
