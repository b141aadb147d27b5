"""Lets copies of the program that share a data folder take turns at reading and then writing."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Final

from santa_maria_burgundy.storage.folders import data_dir

_PATIENCE_SECONDS: Final = 3.0


@contextmanager
def data_lock() -> Iterator[None]:
    """Not to be nested. Saving matters more than turns, so it goes on if the lock cannot be had."""
    from filelock import FileLock  # It is slow to load, and the window opens without it.

    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(data_dir() / "lock", timeout=_PATIENCE_SECONDS))
        yield
