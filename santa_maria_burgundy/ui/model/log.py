"""The game so far, in plain words."""

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.pieces import shield
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.model.frontend import Frontend, LogLine, run_together

MOVES_ROLE = Qt.ItemDataRole.UserRole
"""How many moves had been played once the line had happened."""


class LogModel(QAbstractListModel):
    def __init__(self, frontend: Frontend, names: list[str]) -> None:
        super().__init__()
        self._frontend = frontend
        self._names = names
        self._told: list[Step] = []
        self._written: list[list[tuple[int, LogLine]]] = []
        self._lines: list[tuple[int, LogLine]] = []

    def follow(self, steps: list[Step]) -> None:
        common = min(len(steps), len(self._told))
        while common and steps[common - 1] is not self._told[common - 1]:
            common -= 1
        self._told = list(steps)
        # Only the last lines can change: those that were undone, and the one that is added to.
        while self._written and self._written[-1][-1][0] > common:
            self._written[-1].pop()
            if not self._written[-1]:
                self._written.pop()
        settled = max(len(self._written) - 1, 0)
        for moves, step in enumerate(steps[common:], start=common + 1):
            for line in self._frontend.narrate(step, self._names):
                if not (line.follows and self._written):
                    self._written.append([])
                self._written[-1].append((moves, line))
        self._show(self._lines[:settled] + [_as_one(group) for group in self._written[settled:]])

    def retell(self, names: list[str]) -> None:
        """In the present language."""
        steps, self._names, self._told, self._written = self._told, names, [], []
        self.follow(steps)

    def latest(self) -> str:
        return self._lines[-1][1].text if self._lines else ""

    def _show(self, lines: list[tuple[int, LogLine]]) -> None:
        kept = min(len(lines), len(self._lines))
        kept = next((row for row in range(kept) if lines[row] != self._lines[row]), kept)
        if kept < len(self._lines):
            self.beginRemoveRows(ROOT, kept, len(self._lines) - 1)
            del self._lines[kept:]
            self.endRemoveRows()
        if kept < len(lines):
            self.beginInsertRows(ROOT, kept, len(lines) - 1)
            self._lines = lines
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        moves, line = self._lines[index.row()]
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
