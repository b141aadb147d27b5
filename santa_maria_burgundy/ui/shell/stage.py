"""The frame of the main window: one screen at a time, styled for the window's size."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QMainWindow,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS, FocusWatcher
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import Words, reword, word
from santa_maria_burgundy.ui.base.widgets import Keys, key_sequences
from santa_maria_burgundy.ui.shell.desktop import DesktopFitter, pull_inside
from santa_maria_burgundy.ui.shell.memory import fit_picture_cache, return_freed_memory
from santa_maria_burgundy.ui.shell.shrinking import Shrinker

_BASE_WIDTH, _BASE_HEIGHT = 1366, 768
_LEAST = QSize(1200, 660)
"""Only a small desktop makes the window smaller, and then everything in it shrinks."""
_RESTYLE_MS = 60
_TIDY_MS = 300
"""By then, what was shown before a new screen or size has gone."""


class Stage(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self._palette = theme.WINE
        self._style: tuple[theme.Palette, float, float, float] | None = None
        self._shrinker = Shrinker(self)
        self._build_again: Callable[[], object] | None = None
        self.focus = FocusWatcher(self)
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        word(self, self.setWindowTitle, lambda: tr("Santa Maria & Burgundy"))
        self.setMinimumSize(_LEAST)
        self.resize(_BASE_WIDTH, _BASE_HEIGHT)
        self._restyle_timer = QTimer(self, singleShot=True, interval=_RESTYLE_MS)
        self._restyle_timer.timeout.connect(self.restyle)
        self._tidy_timer = QTimer(self, singleShot=True, interval=_TIDY_MS)
        self._tidy_timer.timeout.connect(return_freed_memory)

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    def show_at(self, saved_geometry: str) -> None:
        geometry = QByteArray.fromBase64(saved_geometry.encode())
        room = self.screen().availableSize()
        cramped = room.height() < _BASE_HEIGHT + 60 or room.width() < _BASE_WIDTH
        restored = self.restoreGeometry(geometry)
        DesktopFitter(self, _LEAST).fit()
        self.restyle()
        if cramped and not restored:
            self.showMaximized()
        else:
            self.show()

    def restyle(self) -> None:
        """Widgets grow with the window, as the table does."""
        fit_picture_cache(self)
        self._tidy_timer.start()
        scale = max(0.9, round(min(self.width() / _BASE_WIDTH, self.height() / _BASE_HEIGHT), 1))
        shrinkage = min(1.0, self.width() / _LEAST.width(), self.height() / _LEAST.height())
        if shrinkage < 1:
            scale = theme.SHRUNK_SCALE * shrinkage
        shrunk_anew = shrinkage != (self._style[-1] if self._style else 1)
        theme.use_shrinkage(shrinkage)
        if self._style != (self._palette, scale, theme.text_size(), shrinkage):
            self._style = (self._palette, scale, theme.text_size(), shrinkage)
            self.setStyleSheet(theme.style_sheet(self._palette, scale))
        if shrunk_anew:
            self._shrinker.follow(self)
            for dialog in self.findChildren(QDialog):
                pull_inside(dialog)

    def renew(self) -> None:
        """Follow a new language or text size. A table changes in place, and so loses nothing."""
        self.restyle()
        reword(self)
        self.update()  # Drawn widgets word themselves as they paint.
        if self._build_again is not None:
            self._build_again()

    def _action(self, name: Words, act: Callable[[], object], *keys: Keys) -> QAction:
        action = QAction(self)
        word(action, action.setText, name)
        action.setShortcuts(key_sequences(*keys))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _raise(
        self, screen: QWidget, palette: theme.Palette, build_again: Callable[[], object] | None
    ) -> None:
        self._palette, self._build_again = palette, build_again
        self.restyle()
        self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        # Not by a focus proxy: Tab would keep coming back to it, and miss other controls.
        getattr(screen, "first_focus", screen).setFocus()

    def _discard(self, screen: QWidget) -> None:
        self._screens.removeWidget(screen)
        screen.deleteLater()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ self.windowState().WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside dialogs, Qt presses a button only for Space."""
        focused = self.focusWidget()
        if event.key() in ENTER_KEYS and isinstance(focused, QAbstractButton):
            if isinstance(focused, QToolButton) and focused.menu():
                focused.showMenu()
            elif not event.isAutoRepeat():
                focused.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle_timer.start()
