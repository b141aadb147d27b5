"""Saving that does not give up: what cannot be written is tried again until it can."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from santa_maria_burgundy.core.errors import BadInput

RETRY_MS = 3000


class RetryingWriter(QObject):
    failed = Signal(object)
    """With the `BadInput`. Its own further tries fail silently."""
    recovered = Signal()

    def __init__(self, write: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._write = write
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self._try)

    @property
    def behind(self) -> bool:
        return self._retry.isActive()

    def keep(self) -> None:
        if (error := self._try()) is not None:
            self.failed.emit(error)

    def stop(self) -> None:
        """After one last try, if anything is unwritten."""
        if self.behind:
            self._try()
        self._retry.stop()

    def _try(self) -> BadInput | None:
        was_behind = self.behind
        self._retry.stop()
        try:
            self._write()
        except BadInput as error:
            self._retry.start()
            return error
        if was_behind:
            self.recovered.emit()
        return None
