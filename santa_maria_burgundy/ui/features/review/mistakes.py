"""A review's mistakes, a line each."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, Qt

from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.base.sprites import icon


class MistakeLine(NamedTuple):
    position: int
    words: str
    mark: Sprite


class MistakeModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[MistakeLine] = []

    def follow(self, lines: list[MistakeLine]) -> None:
        if lines != self.lines:
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return icon(line.mark)
        return line.words if role == Qt.ItemDataRole.DisplayRole else None
