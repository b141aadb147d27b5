"""Games that a bot has played on a player's deal, kept apart from the player's own."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.records import digest, opening_json, read_record, write_record


def kept_game(opening: Record) -> Record | None:
    """That opening played to its end. A file that is damaged is as good as none."""
    with suppress(BadInput):
        record = read_record(_path(opening))
        if _path(record) == _path(opening) and record.state().over:
            return replace(opening, moves=record.moves)
    return None


def keep_game(record: Record) -> None:
    with suppress(BadInput):  # It can be played again.
        write_record(record, _path(record))


def _path(record: Record) -> Path:
    bots = [seat.bot for seat in record.seats]
    # The first generation is left out, so that the games that it has played keep their names.
    later = [(seat.bot, seat.generation) for seat in record.seats if seat.played_generation != 1]
    name = digest([opening_json(record), bots, *later])
    return data_dir() / "bot-games" / f"{record.game.id}-{name}.json"
