"""Dims the table around what a lesson talks about, and points out a move."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsPathItem

from santa_maria_burgundy.play.lesson import matches
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.painting import outline
from santa_maria_burgundy.ui.base.pieces import PIECE, Arrow, Blank, Key, Piece
from santa_maria_burgundy.ui.kit.advice import plan_steps
from santa_maria_burgundy.ui.kit.hand_show import show_gesture
from santa_maria_burgundy.ui.kit.layer import Layer
from santa_maria_burgundy.ui.kit.marks import glow
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.model.gestures import Gesture
from santa_maria_burgundy.ui.model.presenter import Presenter

_AROUND = "around "
_VEIL_Z, _POINTER_Z = 9.5, 24
"""The veil lies on the pieces, under the hand's marks. The pointer lies on those."""
_VEIL = QColor(8, 9, 14, 140)
_MARGIN = 4
_GHOST = 0.4


def spot_name(key: Key) -> str:
    """As lesson files write it, such as `cell 0 18`."""
    return " ".join(str(getattr(part, "name", part)) for part in key).lower()


def pieces_of(presenter: Presenter, keys: Container[Key | None]) -> list[Piece]:
    return [piece for piece in presenter.pieces if piece.key is not None and piece.key in keys]


def lights(presenter: Presenter, pattern: str) -> list[Piece]:
    """Each spot that the pattern names, or after `around` one box for them all."""
    names = pattern.removeprefix(_AROUND)
    found = pieces_of(presenter, {key for key in presenter.spots if matches(spot_name(key), names)})
    if names == pattern or not found:
        return found
    rects = [spot.rect for spot in found]
    x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
    right, bottom = max(rect.right for rect in rects), max(rect.bottom for rect in rects)
    return [Piece(Blank(), Rect(x, y, right - x, bottom - y))]


def pointer_marks(presenter: Presenter, gesture: Gesture) -> list[Piece]:
    """One arrow. A tile that must be turned also gets a ghost, too faint to be taken for laid."""
    marks = []
    for step in plan_steps(presenter, gesture.moves):
        source, target = step.ends_on(presenter)
        if presenter.footprint(gesture):
            marks += [replace(ghost, opacity=_GHOST) for ghost in step.ghosts()]
        marks += [glow(end, theme.ADVICE, 2) for end in (target, source) if end]
        if source is not None:
            marks.append(_arrow(source.rect, target.rect))
    return marks


def _arrow(source: Rect, target: Rect) -> Piece:
    w, h = abs(target.cx - source.cx), abs(target.cy - source.cy)
    box = Rect.around((source.cx + target.cx) / 2, (source.cy + target.cy) / 2, w + 30, h + 30)
    start, end = (Point(rect.cx - box.x, rect.cy - box.y) for rect in (source, target))
    return Piece(Arrow(start, end, theme.ADVICE), box, PIECE)


class Spotlight:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.pointer = Layer(scene, scene.animator, _POINTER_Z)
        self.veil, self._rim = QGraphicsPathItem(), QGraphicsPathItem()
        self.veil.setPen(Qt.PenStyle.NoPen)
        self.veil.setBrush(_VEIL)
        for item in (self.veil, self._rim):
            item.setZValue(_VEIL_Z)
            item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
            scene.addItem(item)

    def shine_on(self, spots: Iterable[Piece]) -> None:
        """With no spots, the whole table is bright."""
        lit, dark = QPainterPath(), QPainterPath()
        for rect, shape in dict.fromkeys((spot.rect, spot.shape) for spot in spots):
            lit = lit.united(outline(shape, QRectF(*rect.inset(-_MARGIN))))
        scale = self._scene.zoom.scale
        lit = QTransform.fromScale(scale, scale).map(lit)
        if not lit.isEmpty():
            dark.addRect(self._scene.sceneRect())
            dark.addPath(lit)
        self.veil.setPath(dark)
        self._rim.setPen(QPen(QColor(theme.TEXT), 2 * scale))
        self._rim.setPath(lit)

    def point(self, marks: Sequence[Piece]) -> None:
        if self.pointer.zoom != self._scene.zoom:
            self.pointer.show(())
            self.pointer.zoom = self._scene.zoom
        self.pointer.show(marks)

    def demonstrate(self, gesture: Gesture) -> None:
        show_gesture(self.pointer, self._scene.model.presenter, gesture)
