"""Finished games for the history to hold."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

from santa_maria_burgundy.play.record import Meta
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.saves import autosave, finished_path
from tests.ui.records import played_until


def finished(record, day=1, **meta):
    """Played out at random under a new id, and dated that day of a January."""
    meta = {"id": Meta().id, "updated": datetime(2027, 1, day, 12, tzinfo=UTC)} | meta
    record = played_until(record, lambda state: state.over)
    return replace(record, meta=replace(record.meta, **meta))


def keep(record):
    autosave(record, finished=True)
    return finished_path(record)


def indexed():
    """The results as a fresh start of the program finds them, and the databases set aside."""
    with closing(History()) as history:
        while True:
            fresh_starts = history.fresh_starts
            assert history.add(history.lacking()) == []
            results = history.results()
            if history.fresh_starts == fresh_starts:
                return results, history.take_set_aside()
