"""A picture whose parts can be pointed at, by mouse or with the arrow keys."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing, area_of, unit
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.geometry import Point, Rect, Shape
from santa_maria_burgundy.ui.base.pieces import TOP, Glow, Group, Piece

_DIRECTIONS: dict[int, complex] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1j,
    Qt.Key.Key_Down: 1j,
}


class Canvas(Drawing):
    pressed = Signal(int)
    swept = Signal(int)
    """The pointer has come to this part with its button down."""
    walked = Signal(int)
    """An arrow key leads to this part."""
    hovered = Signal(int)

    def __init__(self, name: str, shape: Shape) -> None:
        super().__init__(self._pieces, 100, grows=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._shape, self._look = shape, Group(1, 1, ())
        self._parts: Sequence[Rect] = ()
        self._under_pointer: int | None = None
        self.part = 0

    def show_look(self, look: Group, parts: Sequence[Rect], part: int) -> None:
        """The parts are measured in the look's own box."""
        self._look, self._parts, self.part = look, parts, part
        self.update()

    def place_of(self, part: int) -> Rect:
        box, rect = self._box(), self._parts[part]
        x, y, w, h = (length * box.w / self._look.w for length in rect)
        return Rect(box.x + x, box.y + y, w, h)

    def _box(self) -> Rect:
        return area_of(self).inset(8).fit(self._look.w, self._look.h)

    def _pieces(self, area: Rect) -> Iterator[Piece]:
        yield Piece(self._look, self._box())
        if len(self._parts) > 1:
            yield Piece(Glow(self._shape, theme.FOCUS, 2), self.place_of(self.part), TOP)

    def _part_at(self, event: QMouseEvent) -> int | None:
        point = Point(event.position().x() / unit(self), event.position().y() / unit(self))
        parts = range(len(self._parts))
        return next((at for at in parts if self.place_of(at).holds(point, self._shape)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        part = self._under_pointer = self._part_at(event)
        if part is not None and event.button() == Qt.MouseButton.LeftButton:
            self.pressed.emit(part)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._under_pointer = self._under_pointer, self._part_at(event)
        if self._under_pointer not in (None, before):
            held = event.buttons() & Qt.MouseButton.LeftButton
            (self.swept if held else self.hovered).emit(self._under_pointer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._parts and event.key() in _DIRECTIONS:
            self.walked.emit(self._next_towards(_DIRECTIONS[event.key()]))
        elif self._parts and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.pressed.emit(self.part)
        else:
            super().keyPressEvent(event)

    def _next_towards(self, direction: complex) -> int:
        """Left and right go through all parts in their order, so that none is out of reach."""
        if direction.real:
            return (self.part + int(direction.real)) % len(self._parts)
        here = self._parts[self.part]
        ahead = (
            at for at, rect in enumerate(self._parts) if (rect.cy - here.cy) * direction.imag > 1
        )
        return min(ahead, key=lambda at: here.distance(self._parts[at]), default=self.part)
