"""Shrinks what the style sheet cannot reach, in a window that is below its least size."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QChildEvent, QEvent, QObject, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QGridLayout,
    QHeaderView,
    QLayout,
    QWidget,
)

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.shell.desktop import pull_inside


def _shrink(owner: QObject, name: str, now: Sequence[int], use: Callable[..., object]) -> None:
    """Lengths other than those last set here are new ones, meant for the full size."""
    full, shrunk = owner.property(f"full {name}"), owner.property(f"shrunk {name}")
    if shrunk != list(now):
        full = list(now)
    wanted = [round(length * theme.shrinkage()) if length > 0 else length for length in full]
    if wanted != list(now):
        owner.setProperty(f"full {name}", full)
        owner.setProperty(f"shrunk {name}", wanted)
        use(*wanted)


def _shrink_layout(layout: QLayout) -> None:
    edges = layout.contentsMargins()
    margins = edges.left(), edges.top(), edges.right(), edges.bottom()
    _shrink(layout, "margins", margins, layout.setContentsMargins)
    for inner in layout.children():  # First, as they may inherit the spacing.
        if isinstance(inner, QLayout):
            _shrink_layout(inner)
    if isinstance(layout, QGridLayout | QFormLayout):
        _shrink(layout, "across", [layout.horizontalSpacing()], layout.setHorizontalSpacing)
        _shrink(layout, "down", [layout.verticalSpacing()], layout.setVerticalSpacing)
    else:
        _shrink(layout, "spacing", [layout.spacing()], layout.setSpacing)


def _shrink_widget(widget: QWidget) -> None:
    if isinstance(widget, QHeaderView):
        _shrink(widget, "section", [widget.minimumSectionSize()], widget.setMinimumSectionSize)
    for child in widget.children():
        if isinstance(child, QLayout):
            _shrink_layout(child)


class Shrinker(QObject):
    """Screens and dialogs are built for the full size. At that size, this watches nothing."""

    def follow(self, root: QWidget) -> None:
        """Bring a widget and all in it to the present shrinkage."""
        for widget in (root, *root.findChildren(QWidget)):
            _shrink_widget(widget)
            if theme.shrinkage() < 1:
                widget.installEventFilter(self)
            else:
                widget.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ChildPolished and isinstance(event, QChildEvent):
            if isinstance(child := event.child(), QWidget):
                self.follow(child)
        elif kind == QEvent.Type.LayoutRequest and isinstance(watched, QWidget):
            _shrink_widget(watched)
        elif kind in (QEvent.Type.Show, QEvent.Type.Resize) and isinstance(watched, QDialog):
            QTimer.singleShot(0, watched, partial(pull_inside, watched))
        return False
