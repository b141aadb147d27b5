"""Has the strongest bot play a game's deal in the player's place, once."""

from PySide6.QtCore import QObject, Signal

from santa_maria_burgundy.ai.requests import WholeGame
from santa_maria_burgundy.ai.seating import in_place_of_people
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.solo.bot_games import keep_game, kept_game
from santa_maria_burgundy.ui.model.bot_process import BotProcess

LEVEL = "expert"


def known_game(record: Record) -> Record | None:
    """The bot's game on this record's deal, if it has played it before."""
    return kept_game(in_place_of_people(record, LEVEL))


class Comparison(QObject):
    changed = Signal()

    def __init__(self, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self._opening = in_place_of_people(record, LEVEL)
        self.game: Record | None = None
        self.share_done = 0.0
        self.failed = False
        self.process = BotProcess(self)
        self.process.failed.connect(self._fail)

    def start(self) -> None:
        if self.game is None and not self.process.thinking:
            self.game, self.failed, self.share_done = kept_game(self._opening), False, 0.0
            if self.game is None:
                self.process.ask(WholeGame(self._opening), self._receive, self._note_progress)
            self.changed.emit()

    def _note_progress(self, share: float) -> None:
        self.share_done = share
        self.changed.emit()

    def _receive(self, moves: list[Move]) -> None:
        self.process.stop()
        self.game = self._opening.with_moves(moves)
        keep_game(self.game)
        self.changed.emit()

    def _fail(self) -> None:
        self.failed = True
        self.changed.emit()
