"""A list model that tells its views only of the rows that differ."""

from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Row = TypeVar("Row")


class RowsModel(QAbstractListModel, Generic[Row]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def _identity(self, row: Row) -> Hashable:
        """Rows of the same identity are one row, whose data may have changed."""
        return row

    def _show(self, rows: Sequence[Row]) -> None:
        before, after = ([*map(self._identity, each)] for each in (self._rows, rows))
        edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        # When an edit's turn comes, all rows before `start` are already the new ones.
        for kind, old_start, old_stop, start, stop in edits:
            if kind == "equal":
                for number in range(start, stop):
                    if self._rows[number] != rows[number]:
                        self._rows[number] = rows[number]
                        self.dataChanged.emit(self.index(number), self.index(number))
                continue
            if gone := old_stop - old_start:
                self.beginRemoveRows(ROOT, start, start + gone - 1)
                del self._rows[start : start + gone]
                self.endRemoveRows()
            if stop > start:
                self.beginInsertRows(ROOT, start, stop - 1)
                self._rows[start:start] = rows[start:stop]
                self.endInsertRows()
