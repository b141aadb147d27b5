"""Lets copies of the program that share a data folder take turns at reading and then writing."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Final

from santa_maria_burgundy.storage.folders import data_dir

_PATIENCE_SECONDS: Final = 3.0


@contextmanager
def data_lock() -> Iterator[None]:
    """Not to be nested. Saving matters more than turns, so it goes on if the lock cannot be had.

    SQLite's lock works on every system, and ends with the process that holds it.
    """
    with ExitStack() as held:
        with suppress(OSError, sqlite3.Error):
            data_dir().mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(data_dir() / "lock", _PATIENCE_SECONDS)
            held.enter_context(closing(lock))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield
