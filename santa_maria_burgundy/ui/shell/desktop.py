"""Keeps a window within the desktop, whatever its size and scale. All is in logical pixels."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

_LIKELY_FRAME = QMargins(4, 32, 4, 4)
"""Until a window is shown, its frame cannot be measured."""
_LIKELY_PANEL = QMargins(0, 0, 0, 48)
"""Wayland does not tell what its panels take."""
_SETTLE_MS = 150


def room_for(window: QWidget) -> QRect:
    """Where the window's contents may lie, for its frame to be on the desktop too."""
    frame = window.windowHandle().frameMargins() if window.isVisible() else _LIKELY_FRAME
    room = window.screen().availableGeometry() - frame
    return room - _LIKELY_PANEL if QGuiApplication.platformName() == "wayland" else room


def pull_inside(window: QWidget) -> None:
    room, place = room_for(window), window.geometry()
    if not room.contains(place):
        window.setMinimumSize(window.minimumSize().boundedTo(room.size()))
        place.setSize(place.size().boundedTo(room.size()))
        place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
        place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
        window.setGeometry(place)


class DesktopFitter(QObject):
    """Where the desktop is too small for the `least` size, the window may be smaller."""

    def __init__(self, window: QWidget, least: QSize) -> None:
        super().__init__(window)
        self._window, self._least = window, least
        self._room = QRect()
        # A window that is being dragged to another monitor is left alone until it rests.
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.fit)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        for screen in app.screens():
            self._watch(screen)
        window.installEventFilter(self)

    def _watch(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._fit_soon)

    def _fit_soon(self) -> None:
        self._settle.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Show, kinds.Move, kinds.Resize, kinds.DevicePixelRatioChange):
            self._fit_soon()
        return False

    def fit(self) -> None:
        """While the desktop stays the same, the player may push the window over its edge."""
        window, room = self._window, room_for(self._window)
        if room == self._room or room.isEmpty() or window.isFullScreen() or window.isMinimized():
            return
        self._room = room
        fitting = self._least.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        window.setMinimumSize(self._least.boundedTo(fitting))
        if not (window.isMaximized() and window.isVisible()):
            pull_inside(window)
        elif not window.screen().availableGeometry().contains(window.geometry()):
            window.showNormal()  # The former least size kept it from following the desktop.
            pull_inside(window)
            window.showMaximized()
