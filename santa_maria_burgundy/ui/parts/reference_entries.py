"""The reference's list of entries: its model, and a card for each."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import text_unit
from santa_maria_burgundy.ui.base.painting import bleed, paint, picture
from santa_maria_burgundy.ui.base.pieces import Align, Label, Look, Panel
from santa_maria_burgundy.ui.base.rows import Index
from santa_maria_burgundy.ui.model.topics import Found

_ROOT = QModelIndex()
_PAD, _GAP, _TITLE = 12, 8, 26
_PICTURE_WIDTH, _PICTURE_HEIGHT = 96, 68


class EntryModel(QAbstractListModel):
    found: Sequence[Found] = ()
    query = ""

    def show(self, found: Sequence[Found], query: str = "") -> None:
        self.beginResetModel()
        self.found, self.query = found, query
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.found)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.found[index.row()].entry
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return entry.title
        return entry.rule if role == Qt.ItemDataRole.AccessibleDescriptionRole else None


class EntryDelegate(QStyledItemDelegate):
    """Lays a card out in the kit's units, and scales it with the window."""

    def __init__(self, view: QListView, model: EntryModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self.palette = theme.WINE

    def _width(self) -> float:
        """It leaves room for the scroll bar, so that its coming and going moves nothing."""
        return self._view.width() / text_unit(self._view) - 2 * _GAP

    def _left(self, found: Found) -> float:
        return _PAD + (6 if found.entry.picture is None else _PICTURE_WIDTH + _PAD)

    def _text(self, words: str, font: QFont, width: float) -> QTextLayout:
        """Plain text, wrapped, with what was searched for marked."""
        layout = QTextLayout(words.replace("\n", "\N{LINE SEPARATOR}"), font)
        layout.setFormats(_marks(words, self._model.query))
        layout.beginLayout()
        top = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top))
            top += line.height() + 2
        layout.endLayout()
        return layout

    def _rule(self, found: Found) -> QTextLayout:
        width = self._width() - self._left(found) - _PAD
        return self._text(found.entry.rule, theme.font(15), width)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        found = self._model.found[index.row()]
        height = _TITLE + self._rule(found).boundingRect().height()
        if found.entry.picture is not None:
            height = max(height, _PICTURE_HEIGHT - 6)
        return QSize(1, round((height + 2 * _PAD + _GAP) * text_unit(self._view)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        found, scale = self._model.found[index.row()], text_unit(self._view)
        card = QRectF(1, 1, self._width(), option.rect.height() / scale - _GAP)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        border = theme.GOLD if focused else self.palette.raised
        paint(painter, Panel(self.palette.panel, border, 12), card)
        if found.entry.picture is not None:
            top = (card.height() - _PICTURE_HEIGHT) / 2 + 1
            self._paint_picture(painter, found.entry.picture, QPointF(_PAD, top))
        left, rule = self._left(found), self._rule(found)
        top = (card.height() - _TITLE - rule.boundingRect().height()) / 2
        line = QRectF(left, top, card.width() - left - _PAD, _TITLE)
        if found.topic:
            paint(painter, Label((found.topic,), 13, theme.MUTED, Align.RIGHT, bold=False), line)
        painter.setPen(QColor(theme.GOLD))
        title = self._text(found.entry.title, theme.font(18, heading=True), line.width())
        title.draw(painter, line.topLeft())
        painter.setPen(QColor(theme.TEXT))
        rule.draw(painter, line.bottomLeft())
        painter.restore()

    def _paint_picture(self, painter: QPainter, look: Look, corner: QPointF) -> None:
        density = text_unit(self._view) * self._view.devicePixelRatioF()
        width, height = round(_PICTURE_WIDTH * density), round(_PICTURE_HEIGHT * density)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        pixmap, rim = picture(look, width, height, density), bleed(density) / density
        area = QRectF(corner.x(), corner.y(), _PICTURE_WIDTH, _PICTURE_HEIGHT)
        painter.drawPixmap(area.adjusted(-rim, -rim, rim, rim), pixmap, QRectF(pixmap.rect()))


def _marks(words: str, query: str) -> list[QTextLayout.FormatRange]:
    style = QTextCharFormat()
    style.setBackground(QColor(theme.GOLD))
    style.setForeground(QColor(theme.INK))
    marks = []
    for part in query.split():
        for match in re.finditer(re.escape(part), words, re.IGNORECASE):
            mark = QTextLayout.FormatRange()
            mark.start, mark.length, mark.format = match.start(), len(match.group()), style
            marks.append(mark)
    return marks
