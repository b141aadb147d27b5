"""Turns a look into pixels, once for each size."""

from functools import lru_cache
from itertools import count

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
)

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Shape
from santa_maria_burgundy.ui.base.pieces import (
    Align,
    Arrow,
    Glow,
    Group,
    Label,
    Look,
    Panel,
    Paragraph,
    Patch,
    Sprite,
    Stroke,
)
from santa_maria_burgundy.ui.base.sprites import blank_image, draw_sprite, proportion

BLEED = 9
"""Table units of room around each picture, for its shadow or halo."""

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
_CORNERS = {
    Shape.HEX: ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
    Shape.ELL: ((0, 0), (0.5, 0), (0.5, 0.5), (1, 0.5), (1, 1), (0, 1)),
}
_serial = count()


@lru_cache(maxsize=3000)
def _cache_key(look: Look, width: int, height: int, scale: float) -> str:
    return f"look-{next(_serial)}"


def bleed(scale: float) -> int:
    return round(BLEED * scale)


def picture(look: Look, width: int, height: int, scale: float) -> QPixmap:
    """The look at a size in device pixels, `scale` to a table unit, with `bleed` all round."""
    key = _cache_key(look, width, height, scale)
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        margin = bleed(scale)
        image = blank_image(width + 2 * margin, height + 2 * margin)
        with QPainter(image) as painter:
            painter.translate(margin, margin)
            painter.scale(scale, scale)
            paint(painter, look, QRectF(0, 0, width / scale, height / scale))
        pixmap = QPixmap.fromImage(image)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def paint(painter: QPainter, look: Look, area: QRectF) -> None:
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    match look:
        case Sprite():
            draw_sprite(painter, look, area)
        case Label():
            _paint_label(painter, look, area)
        case Paragraph():
            painter.setFont(theme.font(look.size, look.bold))
            painter.setPen(QColor(look.colour))
            painter.drawText(area, _WRAPPED, look.text)
        case Panel():
            _paint_panel(painter, look, area)
        case Glow():
            _paint_glow(painter, look, area)
        case Arrow():
            _paint_arrow(painter, look, area)
        case Stroke():
            _paint_stroke(painter, look, area)
        case Patch():
            _paint_patch(painter, look, area)
        case Group():
            _paint_group(painter, look, area)
    painter.restore()


def paragraph_height(paragraph: Paragraph, width: float) -> float:
    metrics = QFontMetricsF(theme.font(paragraph.size, paragraph.bold))
    return metrics.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, paragraph.text).height()


def label_width(label: Label) -> float:
    return sum(_part_widths(label)) + _gap(label) * (len(label.parts) - 1) + 2 * _padding(label)


def _gap(label: Label) -> float:
    return label.size * 0.2


def _padding(label: Label) -> float:
    return label.size * 0.45 if label.pill else 0


def _part_widths(label: Label) -> list[float]:
    metrics = QFontMetricsF(theme.font(label.size, label.bold, label.heading))
    return [
        metrics.horizontalAdvance(part)
        if isinstance(part, str)
        else label.size * label.icon * proportion(part)
        for part in label.parts
    ]


def _paint_label(painter: QPainter, label: Label, area: QRectF) -> None:
    """What is too long is cut short if it is only words, and otherwise shrunk."""
    painter.setFont(theme.font(label.size, label.bold, label.heading))
    metrics = QFontMetricsF(theme.font(label.size, label.bold, label.heading))
    parts, widths, width = label.parts, _part_widths(label), label_width(label)
    if width > area.width() + 1 and len(parts) == 1 and isinstance(parts[0], str):
        room = area.width() - 2 * _padding(label)
        parts = (metrics.elidedText(parts[0], Qt.TextElideMode.ElideRight, room),)
        width = area.width()
    factor = min(1.0, area.width() / width) if width else 1.0
    slack = area.width() - width * factor
    start = {Align.LEFT: 0, Align.CENTRE: slack / 2, Align.RIGHT: slack}[label.align]
    painter.translate(area.left() + start, area.center().y())
    painter.scale(factor, factor)
    if label.pill:
        height = area.height()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(label.pill))
        painter.drawRoundedRect(QRectF(0, -height / 2, width, height), height / 2, height / 2)
    x, icon = _padding(label), label.size * label.icon
    for part, advance in zip(parts, widths, strict=True):
        if isinstance(part, str):
            painter.setPen(QColor(label.colour))
            painter.drawText(QPointF(x, metrics.capHeight() / 2), part)
        else:
            draw_sprite(painter, part, QRectF(x, -icon / 2, advance, icon))
        x += advance + _gap(label)


def _paint_panel(painter: QPainter, panel: Panel, area: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    if panel.shadow:
        painter.setBrush(QColor(0, 0, 0, 26))
        for spread in range(1, 6):
            outer = area.adjusted(-spread, 2 - spread, spread, 2 + spread)
            painter.drawRoundedRect(outer, panel.radius + spread, panel.radius + spread)
    if panel.backdrop:
        painter.setBrush(_backdrop_brush(painter, panel.backdrop, area))
        painter.drawRoundedRect(area, panel.radius, panel.radius)
    painter.setBrush(QColor(panel.fill) if panel.fill else QBrush())
    if panel.border:
        painter.setPen(QPen(QColor(panel.border), 1.5))
    painter.drawRoundedRect(area, panel.radius, panel.radius)


def _backdrop_brush(painter: QPainter, name: str, area: QRectF) -> QBrush:
    """A brush, unlike a clip path, gives the rounded corners smooth edges."""
    scale = painter.deviceTransform().m11()
    image = blank_image(round(area.width() * scale) + 1, round(area.height() * scale) + 1)
    with QPainter(image) as inner:
        inner.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_sprite(inner, Sprite(name), QRectF(image.rect()), crop=True)
    brush = QBrush(image)
    brush.setTransform(brush.transform().translate(area.x(), area.y()).scale(1 / scale, 1 / scale))
    return brush


def outline(shape: Shape, area: QRectF) -> QPainterPath:
    path = QPainterPath()
    if corners := _CORNERS.get(shape):
        points = [QPointF(x * area.width(), y * area.height()) for x, y in corners]
        path.addPolygon(QPolygonF(points).translated(area.topLeft()))
        path.closeSubpath()
    elif shape is Shape.ROUND:
        path.addEllipse(area)
    else:
        path.addRoundedRect(area, 7, 7)
    return path


def _paint_glow(painter: QPainter, glow: Glow, area: QRectF) -> None:
    path = outline(glow.shape, area)
    colour = QColor(glow.colour)
    if not glow.strength:
        painter.fillPath(path, colour)
        return

    def stroke(width: float, ink: QColor) -> None:
        pen = QPen(ink, width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)

    faint = QColor(colour)
    faint.setAlpha(20 + 8 * glow.strength)
    for width in range(5, 4 + 4 * glow.strength, 3):
        stroke(width, faint)
    if glow.strength > 2:
        painter.fillPath(path, faint)
    line = 1.2 + 0.9 * glow.strength
    stroke(line + 1.8, QColor(20, 14, 10, 170))
    stroke(line, colour)


def _paint_arrow(painter: QPainter, arrow: Arrow, area: QRectF) -> None:
    line = QLineF(QPointF(*arrow.start), QPointF(*arrow.end)).translated(area.topLeft())
    tip = line.length() - 8
    upper = [(0, 1.5), (tip - 20, 4), (tip - 22, 11), (tip, 0)]
    outline = [*upper, *((x, -y) for x, y in reversed(upper))]
    painter.translate(line.p1())
    painter.rotate(-line.angle())
    painter.setPen(QPen(QColor(16, 20, 28, 220), 1.5))
    painter.setBrush(QColor(arrow.colour))
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in outline]))


def _paint_stroke(painter: QPainter, stroke: Stroke, area: QRectF) -> None:
    pen = QPen(QColor(stroke.colour), stroke.width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    line = QPolygonF([QPointF(*point) for point in stroke.points])
    painter.drawPolyline(line.translated(area.topLeft()))


def _paint_patch(painter: QPainter, patch: Patch, area: QRectF) -> None:
    pen = QPen(QColor(patch.border), patch.width) if patch.border else QPen(Qt.PenStyle.NoPen)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(patch.fill) if patch.fill else QBrush())
    corners = QPolygonF([QPointF(*point) for point in patch.points])
    painter.drawPolygon(corners.translated(area.topLeft()))


def _paint_group(painter: QPainter, group: Group, area: QRectF) -> None:
    factor = min(area.width() / group.w, area.height() / group.h)
    painter.translate(area.center())
    painter.scale(factor, factor)
    painter.translate(-group.w / 2, -group.h / 2)
    opacity = painter.opacity()
    for piece in sorted(group.pieces, key=lambda piece: piece.level):
        painter.setOpacity(opacity * piece.opacity)
        paint(painter, piece.look, QRectF(*piece.rect))
