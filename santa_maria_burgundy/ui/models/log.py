"""The game so far, in plain words."""

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.ui import theme
from santa_maria_burgundy.ui.control.timeline import Step
from santa_maria_burgundy.ui.frontend import Frontend, LogLine
from santa_maria_burgundy.ui.kit.pieces import shield
from santa_maria_burgundy.ui.kit.sprites import icon
from santa_maria_burgundy.ui.models.pieces import ROOT, Index

MOVES_ROLE = Qt.ItemDataRole.UserRole
"""How many moves had been played once the line had happened."""


class LogModel(QAbstractListModel):
    def __init__(self, frontend: Frontend, names: list[str]) -> None:
        super().__init__()
        self._frontend = frontend
        self._names = names
        self._told: list[Step] = []
        self._lines: list[tuple[int, LogLine]] = []

    def follow(self, steps: list[Step]) -> None:
        common = min(len(steps), len(self._told))
        while common and steps[common - 1] is not self._told[common - 1]:
            common -= 1
        kept = sum(moves <= common for moves, _ in self._lines)
        if kept < len(self._lines):
            self.beginRemoveRows(ROOT, kept, len(self._lines) - 1)
            del self._lines[kept:]
            self.endRemoveRows()
        new = [
            (moves, line)
            for moves, step in enumerate(steps[common:], start=common + 1)
            for line in self._frontend.narrate(step, self._names)
        ]
        if new:
            self.beginInsertRows(ROOT, kept, kept + len(new) - 1)
            self._lines += new
            self.endInsertRows()
        self._told = list(steps)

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
