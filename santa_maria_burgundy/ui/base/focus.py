"""Makes the keyboard's focus easy to see, and tells screen readers of news."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QWindow,
)
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from santa_maria_burgundy.ui.base import theme

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_REACH = 8


def announce(widget: QWidget, words: str) -> None:
    if words:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class FocusRing(QWidget):
    """It lies inside the focused widget, and so moves and scrolls with it."""

    def __init__(self, focused: QWidget) -> None:
        super().__init__(focused)
        self._focused = focused
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        focused.installEventFilter(self)
        self._fit()
        self.show()

    def _fit(self) -> None:
        whole = self._focused.rect()
        self.setGeometry(whole)
        # Or every change in the middle of the table would repaint the ring.
        self.setMask(QRegion(whole) - QRegion(whole.adjusted(_REACH, _REACH, -_REACH, -_REACH)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """Light beside dark shows on any ground."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, inset, width in ((theme.INK, 2.5, 1.5), (theme.FOCUS, 1.0, 2.0)):
                painter.setPen(QPen(QColor(colour), width))
                area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(area, 7 - inset, 7 - inset)


class FocusWatcher(QObject):
    """Rings the focus of a window and its dialogs, from the first key until the next click."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.by_keys = False
        self._ring: FocusRing | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            return False  # People who play by mouse use it too.
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            by_keys = event.type() == QEvent.Type.KeyPress
            if by_keys != self.by_keys:
                self.by_keys = by_keys
                self._follow()
        return False

    def _follow(self) -> None:
        if self._ring is not None and isValid(self._ring):
            self._ring.hide()
            self._ring.deleteLater()
        focused = QApplication.focusWidget()
        self._ring = FocusRing(focused) if self.by_keys and focused else None
