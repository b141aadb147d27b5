"""The window's end of the bots' process. In a thread, a bot would freeze painting."""

import multiprocessing
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from PySide6.QtCore import QObject, QTimer, Signal

from santa_maria_burgundy.ai import worker
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.records import record_to_json

_POLL_MS = 8
_PATIENCE_MS = 60_000


class BotProcess(QObject):
    """One question at a time. A cancelled one dies with its process, so no answer comes late."""

    answered = Signal(list)
    progressed = Signal(float)
    judged = Signal(object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._ready = False
        self._unsent: object = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._check)
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(self._fail)

    @property
    def thinking(self) -> bool:
        return self._poll.isActive()

    def warm_up(self) -> None:
        if self.process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self.process = context.Process(target=worker.serve, args=(theirs,), daemon=True)
            self.process.start()
            theirs.close()

    def ask(self, record: Record, question: worker.Question) -> None:
        """For a bot's moves by its name, or for whatever else `worker.serve` answers."""
        self.cancel()
        self.warm_up()
        self._unsent = (record_to_json(record, finished=False), question)
        self._poll.start()
        self.patience.start()

    def cancel(self) -> None:
        if self.thinking and self._unsent is None:
            self.stop()
        self._stop_waiting()

    def stop(self) -> None:
        self._stop_waiting()
        if self.process is not None and self._pipe is not None:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process, self._pipe, self._ready = None, None, False

    def _stop_waiting(self) -> None:
        self._unsent = None
        self._poll.stop()
        self.patience.stop()

    def _check(self) -> None:
        assert self._pipe is not None
        try:
            # Sending to a process that is still starting could block.
            if self._ready and self._unsent is not None:
                self._pipe.send(self._unsent)
                self._unsent = None
            message = self._pipe.recv() if self._pipe.poll() else None
        except (EOFError, OSError):
            self._fail()
            return
        if message == worker.READY:
            self._ready = True
        elif isinstance(message, float):
            self.patience.start()
            self.progressed.emit(message)
        elif isinstance(message, Verdict):
            self.patience.start()
            self.judged.emit(message)
        elif message is not None:
            self._stop_waiting()
            self.answered.emit(message)

    def _fail(self) -> None:
        self.stop()
        self.failed.emit()
