"""The process in which the window's bots think, and the messages that pass to and from it."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, ClassVar, Generic, TypeVar

Answer = TypeVar("Answer")
News = TypeVar("News")


class Request(ABC, Generic[Answer, News]):
    """A question that knows how to answer itself. It is pickled on its way to the worker."""

    gives_way: ClassVar[bool] = False
    """Whether it reports so often that it can be stopped there, and its process kept."""

    @abstractmethod
    def answer(self, report: Callable[[News], None]) -> Answer:
        """Long work calls `report` on the way, which also shows that it is not stuck.

        A report of None is not sent. It only gives the window the chance to stop the work.
        """


@dataclass(frozen=True)
class Ready:
    """The worker's first message, and its answer to `Stop`."""


@dataclass(frozen=True)
class Stop:
    """The window has lost interest in the request, which may or may not be under way still."""


class _StoppedError(Exception):
    pass


@dataclass(frozen=True)
class Reported:
    news: Any


@dataclass(frozen=True)
class Answered:
    answer: Any


def serve(connection: Connection, log_error: Callable[[Exception, str], object]) -> None:
    """Answer one request after another, until the window hangs up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.

    def report(news: object) -> None:
        if connection.poll():
            raise _StoppedError
        if news is not None:
            connection.send(Reported(news))

    try:
        with suppress(EOFError, ConnectionError):
            connection.send(Ready())
            while True:
                request: Request[object, object] | Stop = connection.recv()
                if isinstance(request, Stop):
                    connection.send(Ready())
                else:
                    with suppress(_StoppedError):
                        connection.send(Answered(request.answer(report)))
    except Exception as error:
        log_error(error, "in a bot")
        raise
