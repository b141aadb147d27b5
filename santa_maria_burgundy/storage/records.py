"""Reading and writing the game record."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Deal, Game, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.storage.files import in_file, read_json, write_text
from santa_maria_burgundy.storage.game_files import Json, files_of
from santa_maria_burgundy.storage.layout import readable_json
from santa_maria_burgundy.storage.record import Meta, Record, Seat
from santa_maria_burgundy.storage.record_schema import (
    FORMAT,
    Format,
    Header,
    MetaEntry,
    RecordFile,
    SeatEntry,
)
from santa_maria_burgundy.storage.schema import plain, plain_keys, shown, validated
from santa_maria_burgundy.storage.setups import built_in


def read_record(path: Path, moves: int | None = None) -> Record:
    """A record with its deal and all its moves checked, then cut to its first `moves` if given."""
    data = read_json(path)
    with in_file(path):
        record = record_from_json(data)
        if moves is not None and not 0 <= moves <= len(record.moves):
            raise BadInput(
                "there is no position after {moves} moves: the record has {count}",
                moves=moves,
                count=len(record.moves),
            )
    return replace(record, moves=record.moves[:moves])


def write_record(record: Record, path: Path, finished: bool | None = None) -> None:
    """Replace the file atomically. `record.meta` is written as it is: the caller sets `updated`.

    `meta.finished` is worked out from the moves, by a quick unchecked replay. Pass `finished=True`
    only for a game that has ended in another way, such as by resignation.
    """
    write_text(path, readable_json(record_to_json(record, finished)))


def record_to_json(record: Record, finished: bool | None = None) -> Json:
    files, setup, meta = files_of(record.game), record.setup, record.meta
    data: Json = {
        "format": FORMAT,
        "game": record.game.id,
        "rules": record.game.rules_revision,
        "meta": {
            "id": meta.id,
            "created": _date_to_json(meta.created),
            "updated": _date_to_json(meta.updated),
            "mode": meta.mode,
            "assisted": list(meta.assisted),
            "resigned": list(meta.resigned),
            "finished": _is_over(record) if finished is None else finished,
        },
        "options": dict(setup.options),
        "seats": [_seat_to_json(record, seat) for seat in range(setup.seats)],
    }
    if meta.turn_seconds:
        data["meta"]["turn_seconds"] = [list(turns) for turns in meta.turn_seconds]
    if setup.components is not None:
        data["components"] = files.components_to_json(setup.components)
    if record.seed is not None:
        data["seed"] = record.seed
    data["deal"] = files.deal_to_json(record.deal, setup)
    data["moves"] = [move.notation for move in record.moves]
    return data


def record_from_json(data: object) -> Record:
    _refuse_newer(data)
    typed = validated(RecordFile, data)
    game = get_game(typed.game)
    with _at("components"):
        components = _components(game, typed.components)
    boards = []
    for index, seat in enumerate(typed.seats):
        with _at(f"seats[{index}].{'board' if seat.layout is None else 'layout'}"):
            boards.append(_board(game, seat, components))
    setup = game.setup(boards, plain_keys(typed.options), components)
    deal = _deal(game, setup, typed)
    meta = _meta(typed.meta, setup.seats)
    seats = tuple(Seat(seat.name, seat.bot) for seat in typed.seats)
    moves = _replay(game.start(setup, deal), typed.moves)
    return Record(game, setup, seats, deal, typed.seed, moves, meta)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise error.within("{place}", place=place) from None


def _date_to_json(date: datetime) -> str:
    return date.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _is_over(record: Record) -> bool:
    state = record.state(0)
    for move in record.moves:
        state.advance(move)
    return state.over


def _seat_to_json(record: Record, index: int) -> Json:
    seat, board = record.seats[index], record.setup.boards[index]
    data: Json = {"name": seat.name}
    if seat.bot is not None:
        data["bot"] = seat.bot
    if board is not None:
        layout = files_of(record.game).board_to_json(board)
        data["board"] = board.name
        data["layout"] = {key: value for key, value in layout.items() if key != "name"}
    return data


def _refuse_newer(data: object) -> None:
    if not isinstance(data, dict):
        return
    table = plain_keys(data)
    if "format" in table:
        found = validated(Format, {"format": table["format"]}).format
        if found > FORMAT:
            raise BadInput(
                "format {found} is newer than this program reads ({known}); update the program",
                found=found,
                known=FORMAT,
            )
    if "game" in table:
        header = validated(Header, {key: table[key] for key in ("game", "rules") if key in table})
        known = get_game(header.game).rules_revision
        if header.rules > known:
            raise BadInput(
                "rules revision {found} is newer than this program's ({known}); update the program",
                found=header.rules,
                known=known,
            )


def _components(game: Game, entry: object) -> Components | None:
    files = files_of(game)
    if entry is None:
        return None
    if not files.components_keys:
        raise BadInput("{game} has no component sets", game=game.id)
    if isinstance(entry, dict):
        return files.components_from_json(entry)
    return built_in(files.built_in_components(), str(entry))


def _board(game: Game, seat: SeatEntry, components: Components | None) -> Board | None:
    if seat.layout is not None:
        name = {} if seat.board is None else {"name": seat.board}
        return files_of(game).board_from_json(seat.layout | name, components)
    return None if seat.board is None else built_in(game.boards(components), seat.board)


def _deal(game: Game, setup: Setup, typed: RecordFile) -> Deal:
    if typed.deal is not None:
        with _at("deal"):
            return files_of(game).deal_from_json(typed.deal, setup)
    if typed.seed is None:
        raise BadInput("a record needs a 'deal' or a 'seed'")
    return game.deal(setup, typed.seed)


def _meta(entry: MetaEntry, seats: int) -> Meta:
    for key, listed in (("assisted", entry.assisted), ("resigned", entry.resigned)):
        for seat in listed:
            if not 0 <= seat < seats:
                raise BadInput(
                    "there is no seat {seat}; they are 0 to {last}", seat=seat, last=seats - 1
                ).within("{place}", place=f"meta.{key}")
    assisted, resigned = tuple(entry.assisted), tuple(entry.resigned)
    times = tuple(tuple(turns) for turns in entry.turn_seconds)
    return Meta(entry.id, entry.created, entry.updated, entry.mode, assisted, resigned, times)


def _replay(state: State, notations: list[str]) -> tuple[Move, ...]:
    moves = []
    for number, text in enumerate(notations, start=1):
        try:
            move = state.parse(plain(text))
            state.apply(move)
        except BadInput as error:
            raise error.within("move {number} ({text})", number=number, text=shown(text)) from None
        moves.append(move)
    return tuple(moves)
