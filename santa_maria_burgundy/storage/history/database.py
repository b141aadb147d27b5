"""The SQLite index of the finished games and their reviews. It holds nothing that files do not."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, TypeVar

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.storage.files import in_file, set_aside
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.history.results import result_of, result_path
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.reviews.files import Summary, reviews_dir, summary_of
from santa_maria_burgundy.storage.saves import finished_dir
from santa_maria_burgundy.storage.schema import encodable

T = TypeVar("T")

VERSION: Final = 4
"""Raise it when the tables, or what a result means, change: an older index is then rebuilt."""

_SCHEMA: Final = f"""
BEGIN IMMEDIATE;
DROP TABLE IF EXISTS results;
CREATE TABLE results (
    file BLOB PRIMARY KEY, profile TEXT, profile_name TEXT, game TEXT, deal TEXT, played INTEGER,
    board TEXT, challenge TEXT, title TEXT, daily TEXT, code TEXT, score INTEGER, rounds INTEGER,
    won INTEGER, resigned INTEGER, medal TEXT, assisted INTEGER, repeated INTEGER,
    recorded INTEGER, from_position INTEGER, pieces TEXT, pieces_key TEXT, expansions TEXT,
    review_key TEXT, achievements TEXT, rivals TEXT, generations TEXT, stamp TEXT,
    checksum INTEGER
);
DROP TABLE IF EXISTS reviews;
CREATE TABLE reviews (
    file BLOB PRIMARY KEY, key TEXT, points_lost REAL, mistakes INTEGER, solved INTEGER,
    stamp TEXT, checksum INTEGER
);
CREATE TABLE IF NOT EXISTS untold (set_aside TEXT);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_INSERT: Final = (
    f"INSERT OR REPLACE INTO results VALUES ({', '.join('?' * (len(Result._fields) + 2))})"
)
_INSERT_REVIEW: Final = "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)"
_UNUSABLE: Final = Summary("", 0.0, 0, 0)
"""Stands for a review that fits no game, so that its file is not read again."""
_OUT_OF_REACH: Final = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
)
_LOCK_SECONDS: Final = 1.0


def database_path() -> Path:
    return data_dir() / "history.sqlite3"


class History:
    """No method fails. A damaged or newer file is set aside for an empty one, and one that is
    out of reach gives way to an index in memory. Either way every record is then `lacking`."""

    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self.fresh_starts = 0
        """Grows whenever what the index held is lost."""

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def lacking(self, reviews: bool = True) -> list[Path]:
        """The reviews and then the records that are new or changed, latest last.

        Forgets those that are gone.
        """

        def compare(db: sqlite3.Connection) -> list[Path]:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("damaged")
            first = _lacking(db, "reviews", reviews_dir()) if reviews else []
            return first + _lacking(db, "results", finished_dir())

        return self._run(compare)

    def add(self, paths: list[Path], seconds: float = float("inf")) -> list[BadInput]:
        """Take files off the end of the list for about that long. Tells of unreadable records."""
        rows: list[tuple[object, ...]] = []
        reviews: list[tuple[object, ...]] = []
        errors: list[BadInput] = []
        deadline = time.monotonic() + seconds
        while paths and (not (rows or reviews or errors) or time.monotonic() < deadline):
            path = paths.pop()
            try:
                stamp = _stamp(path.stat())
                if path.parent == reviews_dir():
                    reviews.append(_review_row(path, summary_of(path) or _UNUSABLE, stamp))
                    continue
                record = read_record(path)
                with in_file(path):
                    rows.append(_row(result_of(record, path.name), stamp))
            except BadInput as error:
                errors.append(error)
            except OSError:  # Another window has just deleted it.
                continue
        self._run(lambda db: db.executemany(_INSERT, rows).executemany(_INSERT_REVIEW, reviews))
        return errors

    def note(self, results: list[Result]) -> None:
        """Index records whose results are already known."""
        rows = [_row(result, _stamp(result_path(result).stat())) for result in results]
        self._run(lambda db: db.executemany(_INSERT, rows))

    def note_reviews(self, summaries: dict[Path, Summary]) -> None:
        """Likewise for reviews."""
        rows = [_review_row(path, each, _stamp(path.stat())) for path, each in summaries.items()]
        self._run(lambda db: db.executemany(_INSERT_REVIEW, rows))

    def results(self) -> list[Result]:
        """Of all profiles, oldest first."""
        query = "SELECT * FROM results ORDER BY played, stamp"
        return self._run(lambda db: [_result(row) for row in db.execute(query)])

    def reviews(self) -> dict[str, Summary]:
        """By their `Result.review_key`."""
        query = "SELECT * FROM reviews"
        return self._run(
            lambda db: {row[1]: Summary._make(_checked(row)[1:-2]) for row in db.execute(query)}
        )

    def files(self) -> set[str]:
        query = "SELECT CAST(file AS BLOB) FROM results WHERE file NOT NULL"
        return self._run(lambda db: {os.fsdecode(file) for (file,) in db.execute(query)})

    def with_deal(self, deal: str, profile: str) -> list[Result]:
        query = "SELECT * FROM results WHERE deal = ? AND profile = ?"
        return self._run(lambda db: [_result(row) for row in db.execute(query, (deal, profile))])

    def take_set_aside(self) -> list[str]:
        """The names given to unusable databases since the player was last told."""

        def take(db: sqlite3.Connection) -> list[str]:
            names = [str(name) for (name,) in db.execute("SELECT set_aside FROM untold")]
            if names:
                db.execute("DELETE FROM untold")
            return names

        return self._run(take)

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with self._open() as db:
                return work(db)
        except (sqlite3.DatabaseError, OSError, UnicodeError) as error:
            self.close()
            self.fresh_starts += 1
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            damaged = not (self._in_memory or isinstance(error, OSError) or code in _OUT_OF_REACH)
        if damaged and (kept := set_aside(database_path(), "damaged")) is not None:
            with suppress(sqlite3.DatabaseError, OSError), self._open() as db:
                db.execute("INSERT INTO untold VALUES (?)", (kept.name,))
                return work(db)
            self.close()
        self._in_memory = True
        with self._open() as db:
            return work(db)

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if not self._in_memory:
                data_dir().mkdir(parents=True, exist_ok=True)
            place = ":memory:" if self._in_memory else database_path()
            self._connection = sqlite3.connect(place, timeout=_LOCK_SECONDS)
            if _is_older(self._connection):
                with data_lock():  # Or two windows could each drop what the other has just added.
                    if _is_older(self._connection):
                        self._connection.executescript(_SCHEMA)
        return self._connection


def _is_older(db: sqlite3.Connection) -> bool:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise sqlite3.DatabaseError("newer")
    return bool(version < VERSION)


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns:020}/{status.st_size}"


def _lacking(db: sqlite3.Connection, table: str, folder: Path) -> list[Path]:
    stamps = _stamps(folder)
    rows = db.execute(f"SELECT file, stamp FROM {table}").fetchall()
    stale = [(file,) for file, stamp in rows if stamps.get(file) != stamp]
    db.executemany(f"DELETE FROM {table} WHERE file = ?", stale)
    known = {file for file, stamp in rows if stamps.get(file) == stamp}
    files = sorted(stamps.keys() - known, key=stamps.__getitem__)
    return [folder / os.fsdecode(file) for file in files]


def _stamps(folder: Path) -> dict[bytes, str]:
    stamps = {}
    with suppress(OSError), os.scandir(os.fsencode(folder)) as entries:
        for entry in entries:
            if entry.name.lower().endswith(b".json"):
                with suppress(OSError):
                    stamps[entry.name] = _stamp(entry.stat())
    return stamps


def _checksum(values: tuple[object, ...]) -> int:
    """SQLite notices a broken structure, but not a changed value."""
    return zlib.crc32(ascii(values).encode())


def _as_stored(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    return encodable(value) if isinstance(value, str) else value


def _row(result: Result, stamp: str) -> tuple[object, ...]:
    values = (
        os.fsencode(result.file),
        *map(_as_stored, result[1:-3]),
        " ".join(result.achievements),
        json.dumps(result.rivals),
        json.dumps(result.generations),
        stamp,
    )
    return (*values, _checksum(values))


def _review_row(path: Path, summary: Summary, stamp: str) -> tuple[object, ...]:
    values = (os.fsencode(path.name), *map(_as_stored, summary), stamp)
    return (*values, _checksum(values))


def _checked(row: tuple[Any, ...]) -> tuple[Any, ...]:
    if _checksum(row[:-1]) != row[-1]:
        raise sqlite3.DatabaseError("damaged")
    return row


def _result(row: tuple[Any, ...]) -> Result:
    file, *plain, achievements, rivals, generations, _, _ = _checked(row)
    lists = tuple(achievements.split()), _as_tuples(rivals), _as_tuples(generations)
    return Result._make((os.fsdecode(file), *plain, *lists))


@lru_cache(maxsize=1024)
def _as_tuples(text: str) -> tuple[Any, ...]:
    return tuple(tuple(each) if isinstance(each, list) else each for each in json.loads(text))
