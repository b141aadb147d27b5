"""One record a game, rewritten after every move, and kept in a folder of its own once over."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record, branched
from santa_maria_burgundy.storage.files import (
    OutOfReach,
    in_file,
    read_json,
    system_cause,
    unused_path,
)
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.records import (
    opening_json,
    read_record,
    record_from_json,
    write_record,
)


@dataclass(frozen=True)
class SavedGame:
    """A file with either its record, or the reason why it cannot be opened."""

    path: Path
    record: Record | None = None
    error: BadInput | None = None


def games_dir() -> Path:
    return data_dir() / "games"


def finished_dir() -> Path:
    return data_dir() / "finished"


def finished_names() -> set[str]:
    try:
        return set(os.listdir(finished_dir()))  # noqa: PTH208 - Paths take ten times as long.
    except OSError:
        return set()


def finished_path(record: Record) -> Path:
    return finished_dir() / save_path(record).name


def save_path(record: Record) -> Path:
    name = record.meta.id
    if not re.fullmatch("[0-9a-f]{32}", name):  # An id from a file could be any text.
        name = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:32]
    return games_dir() / f"{record.game.id}-{name}.json"


def is_saved(record: Record) -> bool:
    return any(map(os.path.lexists, (finished_path(record), save_path(record))))


def saved_paths() -> list[Path]:
    """Every file in the games folder, most recently written first."""
    dated = []
    with suppress(OSError):
        for path in games_dir().glob("*.[jJ][sS][oO][nN]"):
            with suppress(OSError):  # Another window may just have removed it.
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def autosave(record: Record, finished: bool) -> None:
    """A finished game leaves the games folder, which so stays quick to list.

    It is written first and then moved, so that no crash leaves it both finished and unfinished.
    A recorded game comes back in the same way, once a correction has taken it before its end.
    """
    if record.meta.recorded and os.path.lexists(finished_path(record)):
        _bring_back(record)
    write_record(record, save_path(record), finished)
    if finished:
        try:
            finished_dir().mkdir(exist_ok=True)
            save_path(record).replace(finished_path(record))
        except OSError:  # As when the folder is a link to another disk.
            write_record(record, finished_path(record), finished)
            with suppress(OSError):
                save_path(record).unlink()


def _bring_back(record: Record) -> None:
    try:
        games_dir().mkdir(exist_ok=True)
        shutil.move(finished_path(record), save_path(record))
    except OSError as error:
        raise BadInput(
            "{file}: cannot be written: {cause}",
            file=str(finished_path(record)),
            cause=system_cause(error),
        ) from None


def unfinished_games() -> list[SavedGame]:
    """The games to resume and the files that cannot be opened, newest first."""
    return list(read_unfinished())


def read_unfinished(wanted: Callable[[Json], bool] = lambda _: True) -> Iterator[SavedGame]:
    """Each is read when its turn comes, and replayed only if its JSON is `wanted`.

    A finished game found among them is moved to the others, without a replay if it is marked so.
    """
    for path in saved_paths():
        try:
            data = read_json(path)
            if not wanted(data):
                continue
            with in_file(path):
                record = None if _marked_finished(data) else record_from_json(data)
        except BadInput as error:
            yield SavedGame(path, error=error)
            continue
        if record is None or record.conceded or record.unchecked_state().over:
            _move_to_finished(path)
        else:
            yield SavedGame(path, record)


def solo_attempts(game_id: str) -> list[Record]:
    """The unfinished games that are played alone or as a challenge, newest first."""

    def wanted(data: Json) -> bool:
        meta, seats = data.get("meta"), data.get("seats")
        challenge = isinstance(meta, dict) and "challenge" in meta
        # What is typed in another way than the program writes is judged once it has been read.
        return challenge or not (isinstance(seats, list) and len(seats) > 1)

    found = (saved.record for saved in read_unfinished(wanted))
    return [record for record in found if record and record.game.id == game_id]


def safe_to_autosave(record: Record) -> Record:
    """An opened record, under a new id if autosaving it would lose moves or marks that it lacks.

    An old copy of a game has the same id as the autosave, which may have been played further,
    or with help.
    """
    with suppress(OutOfReach):  # The autosaver asks again before it writes.
        if not continues_its_saves(record):
            return branched(record)
    return record


def continues_its_saves(record: Record) -> bool:
    """Raises `OutOfReach` if that cannot be told just now."""
    return all(_continues(record, path) for path in (save_path(record), finished_path(record)))


def _continues(record: Record, path: Path) -> bool:
    if not os.path.lexists(path):
        return True
    try:
        saved = read_record(path)
    except OutOfReach:
        raise
    except BadInput:
        return False
    marks, own = saved.meta, record.meta
    kept = {*marks.resigned} <= {*own.resigned} and {*marks.assisted} <= {*own.assisted}
    if not kept or (marks.repeated and not own.repeated):
        return False
    return (
        record.moves[: len(saved.moves)] == saved.moves
        and opening_json(record) == opening_json(saved)
        and [(s.name, s.bot) for s in record.seats] == [(s.name, s.bot) for s in saved.seats]
        and {*saved.variations} <= {*record.variations}
        and {*saved.notes} <= {*record.notes}
    )


def _move_to_finished(path: Path) -> None:
    target = finished_dir() / path.name
    with data_lock(), suppress(OSError):
        target.parent.mkdir(exist_ok=True)
        path.rename(unused_path(target, "copy") if os.path.lexists(target) else target)


def _marked_finished(data: Json) -> bool:
    meta = data.get("meta")
    return isinstance(meta, dict) and meta.get("finished") is True
