"""What goes on the undo stack."""

from PySide6.QtGui import QUndoCommand

from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.tree import Position


class PlayMove(QUndoCommand):
    """It goes between two snapshots, so no move needs an inverse. It holds no widget or item."""

    def __init__(self, game: GameInProgress, position: Position) -> None:
        super().__init__()
        self._game, self._position = game, position

    def redo(self) -> None:
        self._game.go_to(self._position)

    def undo(self) -> None:
        assert self._position.parent is not None
        self._game.go_to(self._position.parent)
