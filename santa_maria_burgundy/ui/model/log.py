"""The game so far, in plain words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.pieces import shield
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.model.frontend import LogLine, run_together
from santa_maria_burgundy.ui.model.game import GameModel

MOVES_ROLE = Qt.ItemDataRole.UserRole
"""How many moves had been played once the line had happened."""


class LogModel(RowsModel[tuple[int, LogLine]]):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._told: list[Step] = []
        self._written: list[list[tuple[int, LogLine]]] = []
        model.changed.connect(self._follow_game)
        on_rewording(self, self._retell)
        self._follow_game()

    def _follow_game(self) -> None:
        model = self._model
        steps, names = model.game.position.steps(), model.names
        common = min(len(steps), len(self._told))
        while common and steps[common - 1] is not self._told[common - 1]:
            common -= 1
        self._told = steps
        # Only the last lines can change: those that were undone, and the one that is added to.
        while self._written and self._written[-1][-1][0] > common:
            self._written[-1].pop()
            if not self._written[-1]:
                self._written.pop()
        settled = max(len(self._written) - 1, 0)
        for moves, step in enumerate(steps[common:], start=common + 1):
            for line in model.frontend.narrate(step, names):
                if not (line.follows and self._written):
                    self._written.append([])
                self._written[-1].append((moves, line))
        self._show(self._rows[:settled] + [_as_one(group) for group in self._written[settled:]])

    def _retell(self) -> None:
        """In the present language."""
        self._told, self._written = [], []
        self._follow_game()

    def latest(self) -> str:
        return self._rows[-1][1].text if self._rows else ""

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        moves, line = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return line.text
        if role == Qt.ItemDataRole.DecorationRole and line.seat != NOBODY:
            return icon(shield(line.seat))
        if role == Qt.ItemDataRole.ForegroundRole and line.seat == NOBODY:
            return QColor(theme.GOLD)
        return moves if role == MOVES_ROLE else None


def _as_one(group: list[tuple[int, LogLine]]) -> tuple[int, LogLine]:
    moves, last = group[-1]
    return moves, LogLine(run_together([line for _, line in group]), last.seat)
