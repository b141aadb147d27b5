"""Whether a profile has played a deal before, in any other saved game, finished or not."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from santa_maria_burgundy.ai.worker import Request
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.files import read_json
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.history.results import deal_digest, profile_of
from santa_maria_burgundy.storage.records import digest, record_from_json
from santa_maria_burgundy.storage.saves import finished_dir, finished_names, save_path, saved_paths

MOST_READ_AT_ONCE: Final = 300
"""Of the finished games that the index lacks. With more, `DealSearch` reads them instead."""


def deal_was_seen(record: Record) -> bool:
    """As far as can be told without holding up the window."""
    deal, profile, names = deal_digest(record), profile_of(record), finished_names()
    paths = [path for path in saved_paths() if path != save_path(record)]
    if names:
        with closing(History()) as history:
            if any(result.file in names for result in history.with_deal(deal, profile)):
                return True
    if len(unindexed := _unindexed(names)) <= MOST_READ_AT_ONCE:
        paths += [finished_dir() / name for name in unindexed]
    return any(_holds(path, deal, profile) for path in paths)


def index_is_far_behind() -> bool:
    """Whether `deal_was_seen` leaves games unread, as when many have just been copied in."""
    names = finished_names()
    return len(names) > MOST_READ_AT_ONCE and len(_unindexed(names)) > MOST_READ_AT_ONCE


@dataclass(frozen=True)
class DealSearch(Request[bool, None]):
    """Reads all the finished games that the index lacks."""

    record: Record

    def answer(self, report: Callable[[None], None]) -> bool:
        deal, profile = deal_digest(self.record), profile_of(self.record)
        others = _unindexed(finished_names()) - {save_path(self.record).name}
        for count, name in enumerate(others):
            if not count % MOST_READ_AT_ONCE:
                report(None)
            if _holds(finished_dir() / name, deal, profile):
                return True
        return False


def _unindexed(names: set[str]) -> set[str]:
    with closing(History()) as history:
        return names and names - history.files()


def _holds(path: Path, deal: str, profile: str) -> bool:
    try:
        data = read_json(path)
        return digest(data.get("deal")) == deal and profile_of(record_from_json(data)) == profile
    except BadInput:
        return False
