"""Games that a bot has played on a player's deal, kept apart from the player's own."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import BUILT_IN_BOTS, Meta, Owner, Record, Seat
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.records import digest, opening_json, read_record, write_record


def in_place_of_people(record: Record, bot: str) -> Record:
    """The same opening with the bot in the player's seat, and in any that no built-in bot has."""
    seats = tuple(
        seat if seat.bot in BUILT_IN_BOTS and index != record.own_seat else Seat(seat.name, bot)
        for index, seat in enumerate(record.seats)
    )
    meta = Meta(daily=record.meta.daily, profile=Owner("", "", record.own_seat))
    return replace(record, seats=seats, moves=(), meta=meta)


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
    name = digest([opening_json(record), [seat.bot for seat in record.seats]])
    return data_dir() / "bot-games" / f"{record.game.id}-{name}.json"
