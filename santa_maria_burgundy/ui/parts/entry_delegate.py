"""Draws an entry of the log: a sentence with pictures in it, and then each deal on a lozenge."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.painting import bleed, picture
from santa_maria_burgundy.ui.base.pieces import ARROW, Look
from santa_maria_burgundy.ui.base.rows import Index
from santa_maria_burgundy.ui.model.frontend import Pictured
from santa_maria_burgundy.ui.model.log import ENTRY_ROLE, Entry
from santa_maria_burgundy.ui.parts.log_delegate import paint_highlight

_ROW, _ICON, _PAD = 1.3, 1.16, 0.22
"""In heights of a line of text."""
_MOST_LAYOUTS = 2000
_LOZENGE = QColor(255, 255, 255, 26)


class _Layout(NamedTuple):
    parts: list[tuple[str | Look, QRectF]]
    lozenges: list[QRectF]
    height: int


def _pieces_of(words: str) -> Iterator[str]:
    """Cut wherever the language lets a line break."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, words)
    units, start = words.encode("utf-16-le"), 0  # Qt counts in these.
    while (stop := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * stop].decode("utf-16-le")
        start = stop


class _Flow:
    """Sets words and pictures in rows."""

    def __init__(self, metrics: QFontMetricsF, left: float, right: float) -> None:
        self._metrics, self._left, self._right = metrics, left, right
        self._row, self._pad = metrics.height() * _ROW, metrics.height() * _PAD
        self._x, self._y = left, self._pad / 2
        self.parts: list[tuple[str | Look, QRectF]] = []
        self.lozenges: list[QRectF] = []

    @property
    def height(self) -> int:
        return round(self._y + self._row + self._pad)

    def sentence(self, parts: Pictured) -> None:
        """A picture stays in the row of the word that follows it."""
        run: list[str | Look] = []
        for part in parts:
            for piece in _pieces_of(part) if isinstance(part, str) else [part]:
                run.append(piece)
                if isinstance(piece, str):
                    self._set(run)
                    run = []
        self._set(run)

    def deal(self, parts: Pictured) -> None:
        """It is broken only if no row could hold it."""
        self._x += self._pad
        self._make_room(sum(map(self._width, parts)) + 2 * self._pad)
        first = len(self.parts)
        self._x += self._pad
        self.sentence(parts)
        self._x += self._pad
        rows: dict[float, QRectF] = {}
        for _, rect in self.parts[first:]:
            rows[rect.y()] = rows.get(rect.y(), rect).united(rect)
        self.lozenges += [row.adjusted(-self._pad, 0.5, self._pad, -0.5) for row in rows.values()]

    def _width(self, part: str | Look) -> float:
        if isinstance(part, str):
            return self._metrics.horizontalAdvance(part)
        return self._metrics.height() * (0.8 if part == ARROW else _ICON) + self._pad

    def _make_room(self, width: float) -> None:
        if self._x + width > self._right and self._x > self._left + 2 * self._pad:
            self._x, self._y = self._left, self._y + self._row + 1

    def _set(self, run: list[str | Look]) -> None:
        self._make_room(sum(map(self._width, run)))
        for part in run:
            if isinstance(part, str) and self._width(part) > self._right - self._left:
                part = self._metrics.elidedText(
                    part, Qt.TextElideMode.ElideMiddle, self._right - self._x
                )
            self.parts.append((part, QRectF(self._x, self._y, self._width(part), self._row)))
            self._x += self._width(part)


class EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self._layouts: dict[tuple[str, int, int], tuple[Entry, _Layout]] = {}

    def _layout(self, entry: Entry) -> _Layout:
        line, width = self._view.fontMetrics().height(), self._view.viewport().width()
        known = self._layouts.get(key := (entry.text, width, line))
        if known is None or (known[0].opening, known[0].deals) != (entry.opening, entry.deals):
            if len(self._layouts) > _MOST_LAYOUTS:
                self._layouts.clear()
            flow = _Flow(QFontMetricsF(self._view.font()), line * (1 + 2 * _PAD), width - 2)
            flow.sentence(entry.opening)
            for deal in entry.deals:
                flow.deal(deal)
            known = self._layouts[key] = entry, _Layout(flow.parts, flow.lozenges, flow.height)
        return known[1]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._view.viewport().width(), self._layout(index.data(ENTRY_ROLE)).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        layout, metrics = self._layout(index.data(ENTRY_ROLE)), self._view.fontMetrics()
        line = metrics.height()
        paint_highlight(painter, option)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        sight = QRectF(self._view.viewport().rect().translated(-option.rect.topLeft()))
        slack = line * (_ROW - _ICON) / 2

        def whole(rect: QRectF) -> bool:
            """A row that the edge of the list would cut is left out."""
            return sight.top() - slack <= rect.top() and rect.bottom() <= sight.bottom() + slack

        shield = index.data(Qt.ItemDataRole.DecorationRole)
        if shield is not None and whole(layout.parts[0][1]):
            top = round(line * (_PAD + _ROW - 1) / 2)
            shield.paint(painter, QRect(round(line * _PAD), top, line, line))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_LOZENGE)
        for lozenge in layout.lozenges:
            if whole(lozenge.adjusted(0, -0.5, 0, 0.5)):
                painter.drawRoundedRect(lozenge, line / 3, line / 3)
        painter.setFont(self._view.font())
        painter.setPen(QColor(index.data(Qt.ItemDataRole.ForegroundRole) or theme.TEXT))
        for part, rect in (each for each in layout.parts if whole(each[1])):
            if isinstance(part, str):
                baseline = rect.center().y() + metrics.capHeight() / 2
                painter.drawText(QPointF(rect.x(), baseline), part)
            else:
                self._paint_picture(painter, part, rect.center(), rect.width() - line * _PAD)
        painter.restore()

    def _paint_picture(self, painter: QPainter, look: Look, middle: QPointF, side: float) -> None:
        density = self._view.devicePixelRatioF()
        pixels = round(side * density)
        pixmap = picture(look, pixels, pixels, density)
        whole = (pixels + 2 * bleed(density)) / density
        corner = (middle - QPointF(whole, whole) / 2).toPoint()
        painter.drawPixmap(QRectF(corner.x(), corner.y(), whole, whole), pixmap, pixmap.rect())
