"""The current profile's results, kept up with the records without holding up the window."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.profiles import Profiles, load_profiles, save_profiles
from santa_maria_burgundy.storage.reviews.files import Summary
from santa_maria_burgundy.storage.saves import finished_names

_FIRST_SLICE_SECONDS = 0.12
_SLICE_SECONDS = 0.04
VERY_MANY = 8000
"""From this many finished games on, merely reading their index would be felt."""

T = TypeVar("T")


class ProfileResults(QObject):
    changed = Signal()
    progressed = Signal()

    def __init__(self, parent: QObject, with_reviews: bool = False) -> None:
        super().__init__(parent)
        self._with_reviews = with_reviews
        self.profiles = load_profiles()
        self.results: list[Result] = []
        """Oldest first."""
        self.reviews: dict[str, Summary] = {}
        """By their `Result.review_key`."""
        self.unread: list[Path] = []
        self.to_read = 0
        self.errors: list[BadInput] = []
        self.set_aside: list[str] = []
        self._everyones: list[Result] = []
        self._history = History()
        self._fresh_starts = 0
        self.very_many = len(finished_names()) >= VERY_MANY
        self.surveying = False
        """Whether the index is being compared with the files, before any result is known."""
        self._thread = ThreadPoolExecutor(1) if self.very_many else None
        self._next: Callable[[], object] = bool
        self._soon = QTimer(self, singleShot=True, interval=10 if self.very_many else 0)
        self._soon.timeout.connect(lambda: self._next())

    def refresh(self) -> None:
        self.surveying, self.errors = True, []
        self._ask(lambda: self._history.lacking(self._with_reviews), self._begin_reading)
        self.progressed.emit()

    def close(self) -> None:
        self._ask(self._history.close, bool)
        self._soon.stop()

    def use(self, profiles: Profiles) -> None:
        self.profiles = save_profiles(profiles, self.profiles)
        self._announce()

    def _ask(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Have the index do some work: at once, or with very many games in its own thread."""
        if self._thread is None:
            then(work())
            return
        job = self._thread.submit(work)
        self._later(lambda: then(job.result()) if job.done() else self._soon.start())

    def _later(self, act: Callable[[], object]) -> None:
        self._next = act
        self._soon.start()

    def _begin_reading(self, lacking: list[Path]) -> None:
        self.unread, self.to_read = lacking, len(lacking)
        self._fresh_starts = self._history.fresh_starts
        self._read_on(first=True)

    def _read_on(self, first: bool = False) -> None:
        self._ask(partial(self._read_slice, self.unread, first), self._show_slice)

    def _read_slice(self, unread: list[Path], first: bool) -> bool:
        """Whether there are results to show, which is after the first slice and the last."""
        self.errors += self._history.add(unread, _FIRST_SLICE_SECONDS if first else _SLICE_SECONDS)
        if first or not unread:
            self._everyones = self._history.results()
            self.reviews = self._history.reviews() if self._with_reviews else {}
            self.set_aside += self._history.take_set_aside()
        return first or not unread

    def _show_slice(self, with_results: bool) -> None:
        if self._history.fresh_starts != self._fresh_starts:
            self.refresh()
            return
        self.surveying = False
        if with_results:
            self._announce()
        self.progressed.emit()
        if self.unread:
            self._later(self._read_on)

    def _announce(self) -> None:
        named = {result.profile: result.profile_name for result in self._everyones}
        self.profiles = self.profiles.including(named)
        current = self.profiles.current
        self.results = [result for result in self._everyones if result.profile == current]
        self.changed.emit()
