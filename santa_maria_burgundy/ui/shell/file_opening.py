"""On macOS, a file opened from the Finder comes as an event, and not as an argument."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class FileOpener:
    """A file that comes before there is a window waits for it."""

    def __init__(self) -> None:
        self._waiting: Path | None = None
        self._open: Callable[[Path], object] | None = None

    def take(self, path: Path) -> None:
        self._waiting = path
        QTimer.singleShot(0, self._pass_on)

    def open_with(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        self._pass_on()

    def _pass_on(self) -> None:
        if self._open is not None and self._waiting is not None:
            path, self._waiting = self._waiting, None
            self._open(path)


class Application(QApplication):
    """An event filter would put Python in the way of every widget's every event."""

    def __init__(self, arguments: list[str]) -> None:
        self.files = FileOpener()
        super().__init__(arguments)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.files.take(Path(event.file()))
            return True
        return super().event(event)
