"""The current profile's results, kept up with the records without holding up the window."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.profiles import Profiles, load_profiles, save_profiles
from santa_maria_burgundy.storage.reviews.files import Summary

_FIRST_SLICE_SECONDS = 0.12
_SLICE_SECONDS = 0.04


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
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._read_on)

    def refresh(self) -> None:
        self.unread, self.errors = self._history.lacking(self._with_reviews), []
        self.to_read, self._fresh_starts = len(self.unread), self._history.fresh_starts
        self._read_on(first=True)

    def close(self) -> None:
        self._next_slice.stop()
        self._history.close()

    def use(self, profiles: Profiles) -> None:
        self.profiles = save_profiles(profiles, self.profiles)
        self._announce()

    def _read_on(self, first: bool = False) -> None:
        seconds = _FIRST_SLICE_SECONDS if first else _SLICE_SECONDS
        self.errors += self._history.add(self.unread, seconds)
        shown = first or not self.unread
        if shown:
            self._everyones = self._history.results()
            self.reviews = self._history.reviews() if self._with_reviews else {}
            self.set_aside += self._history.take_set_aside()
        if self._history.fresh_starts != self._fresh_starts:
            self.refresh()
            return
        if shown:
            self._announce()
        self.progressed.emit()
        if self.unread:
            self._next_slice.start(0)

    def _announce(self) -> None:
        named = {result.profile: result.profile_name for result in self._everyones}
        self.profiles = self.profiles.including(named)
        current = self.profiles.current
        self.results = [result for result in self._everyones if result.profile == current]
        self.changed.emit()
