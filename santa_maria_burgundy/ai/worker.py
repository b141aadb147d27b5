"""The process in which the window's bots think, and the messages that pass to and from it."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

Answer = TypeVar("Answer")
News = TypeVar("News")


class Request(ABC, Generic[Answer, News]):
    """A question that knows how to answer itself. It is pickled on its way to the worker."""

    @abstractmethod
    def answer(self, report: Callable[[News], None]) -> Answer:
        """Long work calls `report` on the way, which also shows that it is not stuck."""


@dataclass(frozen=True)
class Ready:
    """The worker's first message."""


@dataclass(frozen=True)
class Reported:
    news: Any


@dataclass(frozen=True)
class Answered:
    answer: Any


def serve(connection: Connection, log_error: Callable[[Exception, str], object]) -> None:
    """Answer one request after another, until the window hangs up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.
    try:
        with suppress(EOFError, ConnectionError):
            connection.send(Ready())
            while True:
                request: Request[object, object] = connection.recv()
                answer = request.answer(lambda news: connection.send(Reported(news)))
                connection.send(Answered(answer))
    except Exception as error:
        log_error(error, "in a bot")
        raise
