"""Draws a line of the log. Qt's own delegate misjudges wrapped text beside an icon, and cuts it."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.rows import Index
from santa_maria_burgundy.ui.model.frontend import SEQUEL

_PAD = 3
_MOST_SIZES = 5000
"""Every width that the window passes through would otherwise be kept."""
_WRAPPED = Qt.TextFlag.TextWordWrap


def _pad() -> int:
    return round(_PAD * theme.shrinkage())


class LogDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, headed: bool) -> None:
        super().__init__(view)
        self._view, self._headed = view, headed
        self._sizes: dict[tuple[str, int, int], QSize] = {}

    def _text_area(self, row: QRect) -> QRect:
        pad = _pad()
        return row.adjusted(self._view.fontMetrics().height() + 2 * pad, pad, -pad, -pad)

    def _parts(self, words: str, area: QRect) -> Iterator[tuple[str, QFont, QRect]]:
        """A heading and its text, or else an action and what came of it, with fonts and places."""
        top = area.y()
        for index, part in enumerate(words.split("\n" if self._headed else SEQUEL, 1)):
            font = QFont(self._view.font())
            font.setBold(self._headed and index == 0)
            room = QRect(area.x(), top, area.width(), 0)
            room.setHeight(QFontMetrics(font).boundingRect(room, _WRAPPED, part).height())
            yield part, font, room
            top += room.height()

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
            *_, (_, _, last) = self._parts(words, self._text_area(QRect(0, 0, width, 0)))
            gap = 3 * _pad() if self._headed else _pad()
            self._sizes[key] = QSize(width, last.y() + last.height() + gap)
        return self._sizes[key]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = option.rect
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(row, QColor(255, 255, 255, 50))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(row, QColor(255, 255, 255, 18))
        icon, side = index.data(Qt.ItemDataRole.DecorationRole), self._view.fontMetrics().height()
        if icon is not None:
            icon.paint(painter, QRect(row.x() + _pad(), row.y() + _pad(), side, side))
        colour = index.data(Qt.ItemDataRole.ForegroundRole)
        inks = (theme.GOLD, theme.TEXT) if self._headed else (theme.TEXT, theme.MUTED)
        parts = self._parts(index.data(), self._text_area(row))
        for (part, font, room), ink in zip(parts, inks, strict=False):
            painter.setFont(font)
            painter.setPen(colour or QColor(ink))
            painter.drawText(room, _WRAPPED, part)
