"""The card that closes a phase or a year. It covers the table, so no click can stray onto that."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.painting import label_width, paint, paragraph_height
from santa_maria_burgundy.ui.base.pieces import (
    Align,
    Group,
    Label,
    Panel,
    Paragraph,
    Piece,
    label,
    shield,
)
from santa_maria_burgundy.ui.model.ceremony import Summary

MODIFIER_KEYS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
)

_PAD, _TITLE, _HEADS, _ROW, _FOOT = 26, 66, 36, 44, 40
_NAME_WIDTH = 190
_FADED_INK = "#6b5a4a"


def summary_look(summary: Summary, names: Sequence[str], palette: theme.Palette) -> Group:
    widths = [max(label_width(Label((name,), 15)) + 28, 110) for name in summary.columns]
    box = Rect(0, 0, _NAME_WIDTH + sum(widths) + 2 * _PAD, _TITLE)
    inner = box.inset(_PAD, 0)

    def cells(y: float, height: float) -> list[Rect]:
        starts = [inner.x + _NAME_WIDTH + sum(widths[:index]) for index in range(len(widths))]
        return [Rect(x, y, w, height) for x, w in zip(starts, widths, strict=True)]

    face = [
        Piece(Panel(palette.accent, radius=8), box.inset(7)._replace(h=_TITLE - 7)),
        label(box.moved(0, 4), summary.title, size=30, heading=True),
    ]
    for rect, name in zip(cells(_TITLE + 4, _HEADS), summary.columns, strict=True):
        face.append(label(rect, name, size=15, colour=_FADED_INK))
    y = float(_TITLE + 4 + _HEADS)
    for seat, figures in summary.rows.items():
        line = Rect(inner.x, y, inner.w, _ROW - 4)
        emblem, name_rect = line.inset(6, 5)._replace(w=_NAME_WIDTH - 6).cut_left(30, 6)
        face += [
            Piece(Panel("#22805a28", radius=8), line),
            Piece(shield(seat), emblem, 2),
            label(name_rect, names[seat], size=19, colour=theme.INK, align=Align.LEFT),
        ]
        for rect, figure in zip(cells(y, line.h), figures, strict=True):
            face.append(label(rect, *figure.parts, size=20, colour=theme.INK))
        y += _ROW
    for note in summary.notes:
        words = Paragraph(note, 17, theme.INK)
        face.append(
            Piece(
                words, Rect(inner.x + 4, y + 8, inner.w - 8, paragraph_height(words, inner.w - 8))
            )
        )
        y = face[-1].rect.bottom - 2
    foot = Rect(0, y + 8, box.w, _FOOT)
    face.append(label(foot, how_to_go_on(), size=15, colour=_FADED_INK, bold=False))
    paper = Piece(Panel(palette.paper, "#8a7550", 14, shadow=True), box._replace(h=foot.bottom), 0)
    return Group(box.w, foot.bottom, (paper, *face))


def how_to_go_on() -> str:
    return tr("Click or press any key to go on.")


def _spoken(summary: Summary, names: Sequence[str]) -> str:
    rows = [
        f"{names[seat]}: "
        + listing(
            [f"{name} {each.spoken}" for name, each in zip(summary.columns, figures, strict=True)]
        )
        for seat, figures in summary.rows.items()
    ]
    return "\n".join([*rows, *summary.notes, how_to_go_on()])


class SummaryCard(QWidget):
    dismissed = Signal()
    came_or_went = Signal()

    def __init__(self, view: QWidget, palette: theme.Palette) -> None:
        super().__init__(view)
        self._view, self._palette = view, palette
        self.look = Group(1, 1, ())
        self._pressed = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def present(self, summary: Summary, names: Sequence[str]) -> None:
        """Also to fit it to a new size or language."""
        self.look = summary_look(summary, names, self._palette)
        self.setAccessibleName(summary.title)
        self.setAccessibleDescription(_spoken(summary, names))
        self.setGeometry(self._view.rect())
        self.raise_()
        self.show()
        self.update()
        self.setFocus()
        self.came_or_went.emit()

    def put_away(self) -> None:
        if self.hasFocus():
            self._view.setFocus()
        self._pressed, was_up = False, not self.isHidden()
        self.hide()
        if was_up:
            self.came_or_went.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, room = self.look, Rect(0, 0, self.width(), self.height())
        scale = min(room.w / TABLE_WIDTH, room.h / TABLE_HEIGHT) * 1.1 * theme.text_size()
        card = Rect.around(room.cx, room.cy, look.w * scale, look.h * scale)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(10, 8, 14, 120))
            paint(painter, look, QRectF(*card))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has brought the card up, or has already sent it off."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            self.dismissed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and event.key() not in MODIFIER_KEYS:
            self.dismissed.emit()
