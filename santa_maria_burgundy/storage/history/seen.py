"""Whether a profile has played a deal before."""

import os
from contextlib import closing, suppress
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.files import read_json
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.history.results import deal_digest, profile_of
from santa_maria_burgundy.storage.records import digest, record_from_json
from santa_maria_burgundy.storage.saves import finished_dir, save_path, saved_paths


def deal_was_seen(record: Record) -> bool:
    """In any other saved game, finished or not. Only the files that the index lacks are read."""
    deal, profile = deal_digest(record), profile_of(record)
    paths = [path for path in saved_paths() if path != save_path(record)]
    with suppress(OSError), closing(History()) as history:
        names = set(os.listdir(finished_dir()))  # noqa: PTH208 - Paths take ten times as long.
        if any(result.file in names for result in history.with_deal(deal, profile)):
            return True
        paths += [finished_dir() / name for name in names - history.files()]
    return any(_holds(path, deal, profile) for path in paths)


def _holds(path: Path, deal: str, profile: str) -> bool:
    try:
        data = read_json(path)
        return digest(data.get("deal")) == deal and profile_of(record_from_json(data)) == profile
    except BadInput:
        return False
