"""Saves the game on the table, but never over what another window has made of it."""

import os
from contextlib import suppress
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record, branched
from santa_maria_burgundy.storage.files import in_file, read_bytes
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.saves import (
    autosave,
    continues_its_saves,
    finished_path,
    save_path,
)


class Autosaver:
    def __init__(self, opened: Record) -> None:
        self._unchecked: Record | None = opened
        """The files are replaced only if they hold nothing that this record lacks."""
        self._known: dict[Path, bytes] | None = None
        """What the files held when last seen. None if they could not be read."""
        self._look(opened)

    def save(self, record: Record, finished: bool) -> Record:
        """The record as it was saved: under a new id if its file has changed behind our back."""
        with data_lock():
            if not self._may_replace(record):
                record = branched(record)
            try:
                autosave(record, finished)
            finally:
                self._look(record)
        return record

    def _look(self, record: Record) -> None:
        known, self._known = self._known or {}, None
        with suppress(BadInput):
            self._known = known | _contents(record)
        if self._known is None:
            self._unchecked = record

    def _may_replace(self, record: Record) -> bool:
        found, opened = _contents(record), self._unchecked
        if opened is not None and opened.meta.id == record.meta.id:
            # A fresh try is meant to replace the one that was given up.
            fresh_try = opened.meta.repeated and len(opened.moves) == opened.given_moves
            if not fresh_try and not continues_its_saves(opened):
                return False
        self._unchecked = None
        return self._known is None or found.items() <= self._known.items()


def _contents(record: Record) -> dict[Path, bytes]:
    """A file that cannot be read is an error: it is not taken for another window's work."""
    found = {}
    for path in filter(os.path.isfile, (save_path(record), finished_path(record))):
        with in_file(path):
            found[path] = read_bytes(path)
    return found
