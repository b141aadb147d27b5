"""Steps through a game that has been played. Nothing is decided, and nothing is saved."""

from PySide6.QtCore import QObject, QTimer

from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import joined
from santa_maria_burgundy.ui.model.controller import GameController

_STEP_MS = 1300
_QUICKEST_PACE = 0.3


class ReplayController(GameController):
    """Undo and redo move by one real decision, with the forced steps that follow it."""

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(record, parent)
        self._ticker = QTimer(self)
        self._ticker.timeout.connect(self._step_on)

    @property
    def finished(self) -> bool:
        return not self.stack.canRedo()

    @property
    def playing(self) -> bool:
        return self._ticker.isActive()

    def close(self) -> None:
        self._ticker.stop()

    def can_undo(self) -> bool:
        return self.stack.canUndo()

    def can_redo(self) -> bool:
        return self.stack.canRedo()

    def undo(self) -> None:
        index = self.stack.index() - 1
        while index > 0 and self._is_forced(index):
            index -= 1
        self.go_to(index)

    def redo(self) -> None:
        self._ticker.stop()
        self._step_on()

    def go_to(self, moves: int) -> None:
        self._ticker.stop()
        self.stack.setIndex(moves)
        self.changed.emit(None)

    def play_or_pause(self) -> None:
        if self.playing:
            self._ticker.stop()
        else:
            self.stack.setIndex(0 if self.finished else self.stack.index())
            self._ticker.start(round(_STEP_MS * max(self.pace, _QUICKEST_PACE)))
        self.changed.emit(None)

    def _is_forced(self, index: int) -> bool:
        return self._step(index).before.automatic() is not None

    def _step_on(self) -> None:
        if self.finished:
            return
        first = self.stack.index()
        self.stack.redo()
        while self.stack.canRedo() and self._is_forced(self.stack.index()):
            self.stack.redo()
        if not self.stack.canRedo():
            self._ticker.stop()
        self.changed.emit(joined(self.timeline.steps[first:]))

    def _plan_ahead(self) -> None:
        """Nobody is ever asked to move."""
