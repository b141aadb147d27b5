"""Saves the window's settings, and tells the player once if that fails."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.changes import save_changes
from santa_maria_burgundy.storage.settings import Settings, settings_path
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.widgets import tell
from santa_maria_burgundy.ui.base.writer import RetryingWriter

_NOT_CHOSEN = ("last_setup", "window_geometry")
"""These change by themselves, so a failure to save them is worth no message."""


class SettingsWriter(QObject):
    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._saved = self._wanted = settings
        self._told = False
        self._writer = RetryingWriter(self._write, self)
        self._writer.failed.connect(self._tell)

    def keep(self, settings: Settings) -> None:
        self._wanted = settings
        self._writer.keep()

    def _write(self) -> None:
        save_changes(self._saved, self._wanted, settings_path())
        self._saved, self._told = self._wanted, False

    def _tell(self, error: BadInput) -> None:
        changed = [key for key, value in self._wanted if value != getattr(self._saved, key)]
        if not self._told and any(key not in _NOT_CHOSEN for key in changed):
            self._told = True
            words = tr(
                "Your settings apply, but could not be saved. "
                "They will be as soon as that is possible.\n{cause}",
                cause=explain(error),
            )
            tell(QApplication.activeModalWidget() or self._window, tr("Settings"), words)
