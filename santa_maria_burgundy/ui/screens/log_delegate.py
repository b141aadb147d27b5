"""Draws a line of the log. Qt's own delegate misjudges wrapped text beside an icon, and cuts it."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from santa_maria_burgundy.ui import theme
from santa_maria_burgundy.ui.models.pieces import Index

_PAD = 3
_MOST_SIZES = 5000
"""Every width that the window passes through would otherwise be kept."""
_WRAPPED = Qt.TextFlag.TextWordWrap


class LogDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self._sizes: dict[tuple[str, int, int], QSize] = {}

    def _text_area(self, row: QRect) -> QRect:
        return row.adjusted(self._view.fontMetrics().height() + 2 * _PAD, _PAD, -_PAD, -_PAD)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics, width, words = (
            self._view.fontMetrics(),
            self._view.viewport().width(),
            index.data(),
        )
        key = (words, width, metrics.height())
        if key not in self._sizes:
            if len(self._sizes) > _MOST_SIZES:
                self._sizes.clear()
            text = metrics.boundingRect(self._text_area(QRect(0, 0, width, 0)), _WRAPPED, words)
            self._sizes[key] = QSize(width, text.height() + 2 * _PAD)
        return self._sizes[key]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = option.rect
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(row, QColor(255, 255, 255, 50))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(row, QColor(255, 255, 255, 18))
        icon, side = index.data(Qt.ItemDataRole.DecorationRole), self._view.fontMetrics().height()
        if icon is not None:
            icon.paint(painter, QRect(row.x() + _PAD, row.y() + _PAD, side, side))
        painter.setFont(self._view.font())
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole) or QColor(theme.TEXT))
        painter.drawText(self._text_area(row), _WRAPPED, index.data())
