"""Draws a row of words. Qt's own delegate misjudges wrapped text beside an icon, and cuts it."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.rows import Index
from santa_maria_burgundy.ui.model.frontend import SEQUEL

INDENT_ROLE = Qt.ItemDataRole.UserRole + 1
"""By how many steps a row is set in, where a model has branches."""
_PAD = 3
_INDENT_PADS = 3
_MOST_SIZES = 5000
"""Every width that the window passes through would otherwise be kept."""
_WRAPPED = Qt.TextFlag.TextWordWrap


def _pad() -> int:
    return round(_PAD * theme.shrinkage())


def _indent(index: Index) -> int:
    return _INDENT_PADS * _pad() * int(index.data(INDENT_ROLE) or 0)


def paint_highlight(painter: QPainter, option: QStyleOptionViewItem) -> None:
    if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
        painter.fillRect(option.rect, QColor(255, 255, 255, 50))
    elif option.state & QStyle.StateFlag.State_MouseOver:
        painter.fillRect(option.rect, QColor(255, 255, 255, 18))


class LogDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, headed: bool) -> None:
        super().__init__(view)
        self._view, self._headed = view, headed
        self._sizes: dict[tuple[str, int, int], QSize] = {}

    def _text_area(self, row: QRect, index: Index) -> QRect:
        pad, icon = _pad(), self._view.fontMetrics().height()
        if self._headed and index.data(Qt.ItemDataRole.DecorationRole) is None:
            icon = 0
        return row.adjusted(icon + 2 * pad, pad, -pad, -pad)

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
            self._view.viewport().width() - _indent(index),
            index.data(),
        )
        key = (words, width, metrics.height())
        if key not in self._sizes:
            if len(self._sizes) > _MOST_SIZES:
                self._sizes.clear()
            *_, (_, _, last) = self._parts(words, self._text_area(QRect(0, 0, width, 0), index))
            gap = 3 * _pad() if self._headed else _pad()
            self._sizes[key] = QSize(width, last.y() + last.height() + gap)
        return self._sizes[key]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = option.rect
        paint_highlight(painter, option)
        if indent := _indent(index):
            row = row.adjusted(indent, 0, 0, 0)
            painter.fillRect(
                QRect(row.x() - 2, row.y(), 2, row.height()), QColor(255, 255, 255, 70)
            )
        icon, side = index.data(Qt.ItemDataRole.DecorationRole), self._view.fontMetrics().height()
        place = QRect(row.x() + _pad(), row.y() + _pad(), side, side)
        if icon is not None and self._view.viewport().rect().contains(place):
            icon.paint(painter, place)
        colour = index.data(Qt.ItemDataRole.ForegroundRole)
        inks = (colour or theme.TEXT, colour or theme.MUTED)
        if self._headed:
            inks = (colour or theme.GOLD, theme.TEXT)
        parts = self._parts(index.data(), self._text_area(row, index))
        for (part, font, room), ink in zip(parts, inks, strict=False):
            painter.save()
            painter.setClipRect(self._whole_lines(room, font), Qt.ClipOperation.IntersectClip)
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(room, _WRAPPED, part)
            painter.restore()

    def _whole_lines(self, room: QRect, font: QFont) -> QRect:
        """The part of a text's room without the lines that the edges of the list would cut."""
        count = max(round(room.height() / QFontMetrics(font).lineSpacing()), 1)
        edges = [room.y() + round(line * room.height() / count) for line in range(count + 1)]
        seen = [edge for edge in edges if 0 <= edge <= self._view.viewport().height()] or [0]
        return QRect(0, seen[0], self._view.viewport().width(), seen[-1] - seen[0])
