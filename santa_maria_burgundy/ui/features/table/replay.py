"""The table, for watching a game that has been played. Nothing is decided or saved."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Replay
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.widgets import tool_icon
from santa_maria_burgundy.ui.features.table.screen import GameScreen
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.parts.header import action_button

_STEP_MS = 1300
_QUICKEST_PACE = 0.3


class ReplayScreen(GameScreen):
    def __init__(self, record: Record, window_actions: list[QAction]) -> None:
        super().__init__(GameModel(GameInProgress(record, Replay())), window_actions)
        self._ticker = QTimer(self)
        self._ticker.timeout.connect(self._tick)
        for action, name, picture in (
            (self.undo, lambda: tr("Step back"), "chevron-left"),
            (self.redo, lambda: tr("Step on"), "chevron-right"),
        ):
            word(action, action.setText, name)
            action.setIcon(tool_icon(picture))
        first = self._action(lambda: tr("To the start"), "first", "Home")
        last = self._action(lambda: tr("To the end"), "last", "End")
        self._play = self._action(lambda: tr("Play or pause"), "play", "P")
        first.triggered.connect(lambda: self._pause_at(self.game.start))
        last.triggered.connect(lambda: self._pause_at(self.game.end))
        self._play.triggered.connect(self.play_or_pause)
        self.first, self.play, self.last = map(action_button, (first, self._play, last))
        self.header.put_before(self.header.undo, self.first)
        self.header.put_before(self.header.redo, self.play)
        self.header.put_last(self.last)

    @property
    def playing(self) -> bool:
        return self._ticker.isActive()

    def play_or_pause(self) -> None:
        if self.playing:
            self._pause_at(self.game.position)
        else:
            self._ticker.start(round(_STEP_MS * max(self.autoplay.pace, _QUICKEST_PACE)))
            self.model.go_to(self.game.start if self.game.finished else self.game.position)

    def shut_down(self) -> None:
        super().shut_down()
        self._ticker.stop()

    def _pause_at(self, position: Position) -> None:
        self._ticker.stop()
        self.model.go_to(position)

    def _undo(self) -> None:
        self._ticker.stop()
        super()._undo()

    def _redo(self) -> None:
        self._ticker.stop()
        self._step_on()

    def _tick(self) -> None:
        if not self.director.busy:
            self._step_on()

    def _step_on(self) -> None:
        self.model.redo(as_a_move=True)

    def _follow_table(self) -> None:
        super()._follow_table()
        if self.game.finished:
            self._ticker.stop()
        self._play.setIcon(tool_icon("pause" if self.playing else "play"))

    def _can_leave(self) -> bool:
        return True

    def _prompt(self) -> tuple[str, str]:
        if self.model.looked_at is not None:
            return super()._prompt()
        title = tr(
            "{name}’s game: move {number} of {count}",
            name=self.model.names[self.game.record.own_seat],
            number=self.game.position.depth,
            count=self.game.end.depth,
        )
        return title, self.log.latest()
