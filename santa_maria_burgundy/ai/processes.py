"""Long work for the command line, spread over processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final, TypeVar

from santa_maria_burgundy.core.errors import BadInput

Task = TypeVar("Task")
Result = TypeVar("Result")
_MOST_ON_WINDOWS: Final = 61


def spread(work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int) -> Iterator[Result]:
    """The results in the tasks' order. One job needs no other process."""
    if min(jobs, len(tasks)) <= 1:
        yield from map(work, tasks)
        return
    pool = new_pool(min(jobs, len(tasks)))
    try:
        yield from pool.map(work, tasks)
    except BrokenProcessPool:
        raise BadInput("a process died during a game; a bot may have ended it") from None
    finally:
        pool.shutdown(cancel_futures=True)


def new_pool(jobs: int) -> ProcessPoolExecutor:
    jobs = min(jobs, _MOST_ON_WINDOWS) if os.name == "nt" else jobs
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    """Make the worker end quietly on Ctrl+C, and never outlive its parent."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
