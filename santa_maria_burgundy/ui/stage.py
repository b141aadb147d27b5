"""The frame of the main window: one screen at a time, styled for the window's size."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from santa_maria_burgundy.ui import theme
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.kit.pieces import Sprite
from santa_maria_burgundy.ui.kit.sprites import icon

_BASE_WIDTH, _BASE_HEIGHT = 1366, 768
_RESTYLE_MS = 60


class Stage(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self._palette = theme.WINE
        self._style: tuple[theme.Palette, float] | None = None
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        self.setWindowTitle(tr("Santa Maria & Burgundy"))
        self.setWindowIcon(icon(Sprite("common/app-icon")))
        self.setMinimumSize(1200, 660)
        self.resize(_BASE_WIDTH, _BASE_HEIGHT)
        self._restyle_timer = QTimer(self, singleShot=True, interval=_RESTYLE_MS)
        self._restyle_timer.timeout.connect(self.restyle)

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    def show_at(self, saved_geometry: str) -> None:
        geometry = QByteArray.fromBase64(saved_geometry.encode())
        room = self.screen().availableSize()
        if not self.restoreGeometry(geometry) and room.height() < _BASE_HEIGHT + 60:
            self.showMaximized()
        else:
            self.show()

    def restyle(self) -> None:
        """Widgets grow with the window, as the table does."""
        scale = max(0.9, round(min(self.width() / _BASE_WIDTH, self.height() / _BASE_HEIGHT), 1))
        if self._style != (self._palette, scale):
            self._style = (self._palette, scale)
            self.setStyleSheet(theme.style_sheet(self._palette, scale))

    def _action(
        self, name: str, act: Callable[[], object], keys: QKeySequence.StandardKey | None = None
    ) -> QAction:
        action = QAction(name, self)
        if keys is not None:
            action.setShortcuts(keys)
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _raise(self, screen: QWidget, palette: theme.Palette) -> None:
        self._palette = palette
        self.restyle()
        self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        screen.setFocus()

    def _discard(self, screen: QWidget) -> None:
        self._screens.removeWidget(screen)
        screen.deleteLater()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ self.windowState().WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle_timer.start()
