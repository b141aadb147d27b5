"""Writes the game on the table to the disk after every change."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.record import now
from santa_maria_burgundy.storage.autosave import Autosaver
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.writer import RetryingWriter


class Autosave(QObject):
    troubled = Signal(str)

    def __init__(self, game: GameInProgress) -> None:
        super().__init__()
        self._game, self._file = game, Autosaver(game.record)
        self.unsaved = False
        self.writer = RetryingWriter(self._write, self)
        self.writer.failed.connect(self._tell_unsaved)

    def save(self) -> None:
        self._game.meta = replace(self._game.meta, updated=now())
        self.save_undated()

    def save_undated(self) -> None:
        """For variations and notes, which do not make a game any more recent."""
        game = self._game
        self.unsaved, own_id = True, game.meta.id
        self.writer.keep()
        if game.meta.id != own_id:
            self.troubled.emit(
                tr(
                    "This game has also been played on in another window. "
                    "From here on, this one is saved as a game of its own."
                )
            )

    def _write(self) -> None:
        self._game.meta = self._file.save(self._game.record, self._game.ended).meta
        self.unsaved = False

    def _tell_unsaved(self, error: BadInput) -> None:
        words = tr(
            "The game could not be saved: {cause}. You can play on, and it is saved as soon as "
            "that is possible.",
            cause=explain(error),
        )
        self.troubled.emit(words)
