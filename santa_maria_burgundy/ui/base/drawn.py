"""Widgets that are laid out from the scene kit's pieces, in units that grow with the window."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.lettering import within_room
from santa_maria_burgundy.ui.base.pieces import Group, Piece
from santa_maria_burgundy.ui.base.rewording import Words, word
from santa_maria_burgundy.ui.base.widgets import paint_look

LayOut = Callable[[Rect], Iterable[Piece]]

_BASE_FONT = 15


def unit(widget: QWidget) -> float:
    """Pixels to a unit. The style sheet scales the font with the window, and all else follows."""
    if theme.shrinkage() < 1:  # Fonts come in whole pixels, too coarse a measure here.
        return theme.SHRUNK_SCALE * theme.shrinkage()
    widget.ensurePolished()
    size = widget.font().pixelSize()
    return size / _BASE_FONT / theme.text_size() if size > 0 else 1.0


def text_unit(widget: QWidget) -> float:
    """For what scrolls, and so has room to grow with the text size too."""
    return unit(widget) * theme.text_size()


def area_of(widget: QWidget) -> Rect:
    return Rect(0, 0, widget.width() / unit(widget), widget.height() / unit(widget))


def paint_pieces(widget: QWidget, lay_out: LayOut) -> None:
    area = area_of(widget)
    paint_look(widget, Group(area.w, area.h, tuple(within_room(lay_out(area), theme.text_size()))))


def _size(widget: QWidget, width: float, height: float) -> QSize:
    return QSize(round(width * unit(widget)), round(height * unit(widget)))


class Drawing(QWidget):
    """It is at least `height` units high, and just that unless it `grows`."""

    def __init__(self, lay_out: LayOut, height: float = 0, grows: bool = False) -> None:
        super().__init__()
        self._lay_out, self._height = lay_out, height
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding, policy.MinimumExpanding if grows else policy.Fixed)

    def sizeHint(self) -> QSize:
        return _size(self, 40, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_pieces(self, self._lay_out)


class DrawnButton(QAbstractButton):
    def __init__(self, name: Words, height: float) -> None:
        super().__init__()
        self._height = height
        word(self, self.setAccessibleName, name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)

    @property
    def outline(self) -> str:
        """The colour that marks it as chosen or pointed at, if it is."""
        if self.isChecked():
            return theme.GOLD
        return theme.TEXT if self.underMouse() or self.hasFocus() else ""

    def lay_out(self, area: Rect) -> Iterable[Piece]:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return _size(self, 40, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_pieces(self, self.lay_out)
