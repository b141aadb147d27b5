"""The games folder: one record a game, rewritten after every move."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.files import in_file, read_json
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.record import Meta, Record
from santa_maria_burgundy.storage.records import read_record, record_from_json, record_to_json


@dataclass(frozen=True)
class SavedGame:
    """A file with either its record, or the reason why it cannot be opened."""

    path: Path
    record: Record | None = None
    error: BadInput | None = None


def games_dir() -> Path:
    return data_dir() / "games"


def save_path(record: Record) -> Path:
    name = record.meta.id
    if not re.fullmatch("[0-9a-f]{32}", name):  # An id from a file could be any text.
        name = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:32]
    return games_dir() / f"{record.game.id}-{name}.json"


def saved_paths() -> list[Path]:
    """Every file in the games folder, most recently written first."""
    dated = []
    with suppress(OSError):
        for path in games_dir().glob("*.json"):
            with suppress(OSError):  # Another window may just have removed it.
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def unfinished_games() -> list[SavedGame]:
    """The games to resume and the files that cannot be opened, newest first.

    Files that `write_record` marked as finished are passed over without being replayed.
    """
    games = []
    for path in saved_paths():
        try:
            data = read_json(path)
            if _marked_finished(data):
                continue
            with in_file(path):
                record = record_from_json(data)
        except BadInput as error:
            games.append(SavedGame(path, error=error))
            continue
        if not record.state().over:
            games.append(SavedGame(path, record))
    return games


def safe_to_autosave(record: Record) -> Record:
    """An opened record, under a new id if autosaving it would overwrite moves that it lacks.

    An old copy of a game has the same id as the autosave, which may have been played further.
    """
    path = save_path(record)
    if not os.path.lexists(path):
        return record
    with suppress(BadInput):
        saved = read_record(path)
        beginning = replace(record, moves=record.moves[: len(saved.moves)], meta=saved.meta)
        if record_to_json(beginning) == record_to_json(saved):
            return record
    return replace(record, meta=replace(record.meta, id=Meta().id))


def deal_was_seen(record: Record) -> bool:
    """Whether a saved game has this record's deal."""
    deal = record_to_json(record)["deal"]
    for path in saved_paths():
        with suppress(BadInput):
            if read_json(path).get("deal") == deal:
                return True
    return False


def _marked_finished(data: Json) -> bool:
    meta = data.get("meta")
    return isinstance(meta, dict) and meta.get("finished") is True
