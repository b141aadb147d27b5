"""The SVG art, tinted and drawn."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.ui.base.pieces import Sprite

_SHADOW_LAYERS = ((0.0, 1.0), (1.0, 2.0), (-1.0, 2.0), (0.0, 3.2))


@cache
def _renderer(name: str, tint: str) -> QSvgRenderer:
    source = resource("art", f"{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(source.replace(b"currentColor", tint.encode())))


def blank_image(width: int, height: int) -> QImage:
    image = QImage(max(width, 1), max(height, 1), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def proportion(sprite: Sprite) -> float:
    """Width over height."""
    box = _renderer(sprite.name, sprite.tint).viewBoxF()
    return box.width() / box.height()


def draw_sprite(painter: QPainter, sprite: Sprite, area: QRectF, crop: bool = False) -> None:
    """Draw it undistorted: inside the area, or with `crop` covering all of it."""
    ratio = proportion(sprite)
    width = (max if crop else min)(area.width(), area.height() * ratio)
    target = QRectF(0, 0, width, width / ratio)
    target.moveCenter(area.center())
    if sprite.stretch:
        target = area
    if sprite.shadow:
        _draw_shadow(painter, sprite, target)
    _renderer(sprite.name, sprite.tint).render(painter, target)


@cache
def _silhouette(name: str, tint: str) -> QImage:
    image = blank_image(64, 64)
    with QPainter(image) as painter:
        _renderer(name, tint).render(painter, QRectF(image.rect()))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), QColor(0, 0, 0, 40))
    return image


def _draw_shadow(painter: QPainter, sprite: Sprite, target: QRectF) -> None:
    depth = min(1.0, target.width() / 50)
    for dx, dy in _SHADOW_LAYERS:
        shifted = target.translated(dx * depth, dy * depth)
        painter.drawImage(shifted, _silhouette(sprite.name, sprite.tint))


@cache
def icon(sprite: Sprite) -> QIcon:
    result = QIcon()
    for size in (24, 48, 128):
        image = blank_image(size, size)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_sprite(painter, sprite, QRectF(image.rect()))
        pixmap = QPixmap.fromImage(image)
        result.addPixmap(pixmap)
        result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result
