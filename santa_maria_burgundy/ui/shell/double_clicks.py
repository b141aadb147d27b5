"""Keeps a double click on a button from also pressing what the button brings up in its place."""

from collections import deque

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget


class DoubleClickGuard(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        # A window gets both presses of a double click, and then the double click itself.
        self._pressed: deque[QWidget | None] = deque([None], maxlen=2)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            self._pressed.append(QApplication.widgetAt(event.globalPosition().toPoint()))
        doubled = event.type() == QEvent.Type.MouseButtonDblClick
        return doubled and self._pressed[0] is not self._pressed[-1]
