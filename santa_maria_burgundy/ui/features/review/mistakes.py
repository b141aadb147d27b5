"""A review's mistakes, a line each."""

from typing import NamedTuple

from PySide6.QtCore import Qt

from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.base.sprites import icon


class MistakeLine(NamedTuple):
    number: int
    """Of the decision."""
    words: str
    mark: Sprite


class MistakeModel(RowsModel[MistakeLine]):
    @property
    def lines(self) -> list[MistakeLine]:
        return self._rows

    def follow(self, lines: list[MistakeLine]) -> None:
        self._show(lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return icon(line.mark)
        return line.words if role == Qt.ItemDataRole.DisplayRole else None
