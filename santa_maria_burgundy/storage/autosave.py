"""Saves the game on the table, but never over what another window has made of it."""

from pathlib import Path

from santa_maria_burgundy.play.record import Record, branched
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.saves import (
    autosave,
    finished_path,
    safe_to_autosave,
    save_path,
)


class Autosaver:
    def __init__(self, opened: Record) -> None:
        self._unchecked: Record | None = opened
        self._known = _contents(opened)

    def save(self, record: Record, finished: bool) -> Record:
        """The record as it was saved: under a new id if its file has changed behind our back."""
        with data_lock():
            if not self._may_replace(record):
                record = branched(record)
            try:
                autosave(record, finished)
            finally:
                self._known |= _contents(record)
        return record

    def _may_replace(self, record: Record) -> bool:
        opened = self._unchecked
        if opened is not None and opened.meta.id == record.meta.id:
            # A fresh try is meant to replace the one that was given up.
            fresh_try = opened.meta.repeated and len(opened.moves) == opened.given_moves
            if not fresh_try and safe_to_autosave(opened) is not opened:
                return False
        self._unchecked = None
        return _contents(record).items() <= self._known.items()


def _contents(record: Record) -> dict[Path, bytes]:
    found = {}
    for path in (save_path(record), finished_path(record)):
        try:
            found[path] = path.read_bytes()
        except OSError:
            continue
    return found
