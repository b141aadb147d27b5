"""The window's end of the bots' process. In a thread, a bot would freeze painting."""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from santa_maria_burgundy.ai import worker
from santa_maria_burgundy.ai.worker import Answer, News, Request
from santa_maria_burgundy.storage.error_log import log_error

_POLL_MS = 8


class BotProcess(QObject):
    """One request at a time, and no answer to a cancelled one.

    That dies with its process, unless it gives way. Then all it says is ignored until it has.
    """

    failed = Signal()

    def __init__(self, parent: QObject, patience_seconds: float = 60) -> None:
        super().__init__(parent)
        self.patience_seconds = patience_seconds
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._ready = self._gives_way = False
        self._unsent: object = None
        self._on_answer: Callable[[Any], object] = bool
        self._on_news: Callable[[Any], object] = bool
        # Silence is counted in polls: the clock runs on while the computer sleeps, and they do not.
        self._silent_polls = 0
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._check)

    @property
    def thinking(self) -> bool:
        return self._poll.isActive()

    def warm_up(self) -> None:
        if self.process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self.process = context.Process(
                target=worker.serve, args=(theirs, log_error), daemon=True
            )
            self.process.start()
            theirs.close()

    def swap(self, other: "BotProcess") -> None:
        """Exchange processes with another that is not thinking either."""
        own = self.process, self._pipe, self._ready
        self.process, self._pipe, self._ready = other.process, other._pipe, other._ready
        other.process, other._pipe, other._ready = own

    def ask(
        self,
        request: Request[Answer, News],
        on_answer: Callable[[Answer], object],
        on_news: Callable[[News], object] = bool,
    ) -> None:
        self.cancel()
        self.warm_up()
        self._unsent, self._on_answer, self._on_news = request, on_answer, on_news
        self._silent_polls, self._gives_way = 0, request.gives_way
        self._poll.start()

    def cancel(self) -> None:
        if self.thinking and self._unsent is None:
            if self._gives_way and self._pipe is not None:
                self._ready = False
                with suppress(OSError):  # The next request will find that the process is gone.
                    self._pipe.send(worker.Stop())
            else:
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
        self._silent_polls = self._silent_polls + 1 if message is None else 0
        match message:
            case worker.Ready():
                self._ready = True
            case worker.Reported(news) if self._ready:
                self._on_news(news)
            case worker.Answered(answer) if self._ready:
                self._stop_waiting()
                self._on_answer(answer)
            case None if self._is_lost():
                self._fail()

    def _is_lost(self) -> bool:
        """On Windows, a process that dies while it starts leaves its pipe open."""
        died = not self._ready and self.process is not None and not self.process.is_alive()
        return died or self._silent_polls * _POLL_MS > 1000 * self.patience_seconds

    def _fail(self) -> None:
        self.stop()
        self.failed.emit()
