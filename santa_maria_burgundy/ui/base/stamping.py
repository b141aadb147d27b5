"""Draws pieces on a widget one by one from the cache, so that a small change repaints cheaply."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.lettering import within_room
from santa_maria_burgundy.ui.base.painting import bleed, picture
from santa_maria_burgundy.ui.base.pieces import Blank, Piece


def in_units(rect: QRect, unit: float) -> Rect:
    return Rect(rect.x() / unit, rect.y() / unit, rect.width() / unit, rect.height() / unit)


def stamp(painter: QPainter, pieces: Iterable[Piece], unit: float) -> None:
    """`unit` is the pixels to a unit. Where it is small, words grow as far as they have room."""
    density = painter.device().devicePixelRatioF()
    scale = unit * density
    margin, grown = bleed(scale), within_room(pieces, theme.text_size() / min(unit, 1))
    painter.save()
    for piece in sorted(grown, key=lambda piece: piece.level):
        x, y, width, height = (round(side * scale) for side in piece.rect)
        if width > 0 and height > 0 and not isinstance(piece.look, Blank):
            pixmap = picture(piece.look, width, height, scale)
            sides = (x - margin, y - margin, pixmap.width(), pixmap.height())
            painter.setOpacity(piece.opacity)
            painter.drawPixmap(QRectF(*(s / density for s in sides)), pixmap, QRectF(pixmap.rect()))
    painter.restore()
