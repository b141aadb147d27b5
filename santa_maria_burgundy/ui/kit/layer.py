"""Keeps a scene's items in step with a list of pieces, and animates the difference."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.painting import bleed, picture
from santa_maria_burgundy.ui.base.pieces import TOP, Blank, Look, Piece
from santa_maria_burgundy.ui.kit.motion import FADE_MS, GLIDE_MS, Animator

IN_FLIGHT = TOP + 1


@dataclass(frozen=True)
class Zoom:
    scale: float = 1.0
    """Scene pixels to a table unit."""
    density: float = 1.0
    """Device pixels to a scene pixel."""

    @property
    def growth(self) -> float:
        """How much larger words should be: for the text size, and to make up for a small table."""
        return theme.text_size() / min(self.scale / theme.shrinkage(), 1.0)


class Shown:
    """A piece on the scene. Its item is a plain pixmap, so Qt repaints without calling Python."""

    def __init__(self, piece: Piece, zoom: Zoom) -> None:
        self.piece = piece
        self.rect = piece.rect
        self.z = 0.0
        self._density = zoom.density
        self._pixels = zoom.scale * zoom.density
        self.item = QGraphicsPixmapItem(self.picture_of(piece.look))
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.put(piece.rect, piece.opacity)

    def picture_of(self, look: Look) -> QPixmap:
        """At this piece's size."""
        width, height = (max(1, round(side * self._pixels)) for side in self.piece.rect[2:])
        return picture(look, width, height, self._pixels)

    def turn(self, degrees: float) -> None:
        """About its middle, at the size that it has been put to."""
        middle = self.item.boundingRect().center() * self.item.scale()
        x, y = middle.x(), middle.y()
        self.item.setTransform(QTransform().translate(x, y).rotate(degrees).translate(-x, -y))

    def put(self, rect: Rect, opacity: float) -> None:
        """Whole device pixels keep a piece at rest sharp."""
        self.rect = rect
        factor = rect.w / self.piece.rect.w
        margin = bleed(self._pixels) * factor
        x, y = (round(side * self._pixels - margin) / self._density for side in rect[:2])
        self.item.setPos(x, y)
        self.item.setScale(factor / self._density)
        self.item.setOpacity(opacity)


class Layer:
    def __init__(self, scene: QGraphicsScene, animator: Animator, z: float) -> None:
        self._scene = scene
        self._animator = animator
        self._z = z
        self.zoom = Zoom()
        self.shown: list[Shown] = []

    def show(
        self, pieces: Sequence[Piece], animate: bool = False, dropped: Piece | None = None
    ) -> None:
        """`dropped` is a piece that the player has just let go of: it travels on from there."""
        # By place, since hashing a whole piece would walk through every part of its look.
        unused: dict[Rect, list[Shown]] = defaultdict(list)
        for shown in self.shown:
            unused[shown.piece.rect].append(shown)
        self.shown, arrived = [], []
        for order, piece in enumerate(pieces):
            if isinstance(piece.look, Blank):
                continue
            same = [shown for shown in unused[piece.rect] if shown.piece == piece]
            if same:
                shown = same[0]
                unused[piece.rect].remove(shown)
                shown.piece = piece
            else:
                shown = self.add(piece)
                arrived.append(shown)
            z = self._z + piece.level + order / len(pieces)
            if z != shown.z:
                shown.z = z
                shown.item.setZValue(z)
            self.shown.append(shown)
        left = [shown for group in unused.values() for shown in group]
        if animate:
            self._animate(arrived, left, dropped)
        else:
            for shown in left:
                self.remove(shown)

    def add(self, piece: Piece) -> Shown:
        """Put up a piece that `show` does not manage."""
        shown = Shown(piece, self.zoom)
        shown.z = self._z + piece.level
        shown.item.setZValue(shown.z)
        self._scene.addItem(shown.item)
        return shown

    def holds(self, z: float) -> bool:
        """Whether an item at this height is one of its own."""
        return self._z <= z < self._z + 2 * IN_FLIGHT + 1

    def remove(self, shown: Shown) -> None:
        self._animator.drop(shown)
        self._scene.removeItem(shown.item)

    def send_home(self, shown: Shown, home: Rect) -> None:
        start = shown.rect
        self._animator.run(
            shown,
            FADE_MS,
            lambda share: shown.put(start.towards(home, share), 1.0),
            lambda: self.remove(shown),
        )

    def float_away(self, piece: Piece, end: Rect, delay: float, milliseconds: float) -> None:
        """Show a piece for a moment, drifting to `end`."""
        shown = self.add(piece)

        def step(share: float) -> None:
            shown.put(piece.rect.towards(end, share), min(1.0, share * 60, (1 - share) * 30))

        self._animator.run(shown, milliseconds, step, lambda: self.remove(shown), delay)

    def _animate(self, arrived: list[Shown], left: list[Shown], dropped: Piece | None) -> None:
        pairs = [
            (new, old)
            for new in arrived
            if new.piece.token is not None
            for old in left
            if old.piece.token == new.piece.token
        ]
        for new, old in sorted(pairs, key=lambda pair: pair[0].rect.distance(pair[1].rect)):
            if new in arrived and old in left:
                held = dropped is not None and dropped.key == old.piece.key
                self._glide(new, dropped.rect if dropped and held else old.rect)
                self.remove(old)
                arrived.remove(new)
                left.remove(old)
        for order, new in enumerate(shown for shown in arrived if shown.piece.token is not None):
            self._appear(new, min(order * 18, FADE_MS))
        for old in left:
            if old.piece.token is None:
                self.remove(old)
            else:
                self._vanish(old)

    def _glide(self, shown: Shown, start: Rect) -> None:
        def step(share: float) -> None:
            shown.put(start.towards(shown.piece.rect, share), shown.piece.opacity)
            shown.item.setZValue(shown.z + (IN_FLIGHT if share < 1 else 0))

        if start != shown.piece.rect:
            self._animator.run(shown, GLIDE_MS, step)

    def _appear(self, shown: Shown, delay: float) -> None:
        def step(share: float) -> None:
            shown.put(shown.piece.rect.scaled(1.3 - 0.3 * share), shown.piece.opacity * share)

        self._animator.run(shown, FADE_MS, step, delay=delay)

    def _vanish(self, shown: Shown) -> None:
        start, opacity = shown.rect, shown.piece.opacity
        self._animator.run(
            shown,
            FADE_MS,
            lambda share: shown.put(start.scaled(1 - 0.4 * share), opacity * (1 - share)),
            lambda: self.remove(shown),
        )
