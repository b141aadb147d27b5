"""Reading and writing the game record."""

import hashlib
import json
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.game import Board, Components, Game, Option, OptionValue, Setup
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.play.luck.slots import luck_of
from santa_maria_burgundy.play.record import Backlog, Handover, Meta, Owner, Record, Seat
from santa_maria_burgundy.storage.deals import deal_to_json
from santa_maria_burgundy.storage.files import in_file, read_json, write_text
from santa_maria_burgundy.storage.game_files import Json, files_of
from santa_maria_burgundy.storage.layout import readable_json
from santa_maria_burgundy.storage.positions import origin_from_json
from santa_maria_burgundy.storage.record_schema import (
    FORMAT,
    Format,
    Header,
    MetaEntry,
    RecordFile,
    SeatEntry,
)
from santa_maria_burgundy.storage.schema import plain_keys, validated
from santa_maria_burgundy.storage.setups import built_in
from santa_maria_burgundy.storage.solo.challenge_schema import challenge_from, challenge_to_json
from santa_maria_burgundy.storage.variations import (
    check_position,
    notes_from,
    refuse_too_many,
    replayed,
    variation_from,
    variations_to_json,
)


def read_record(path: Path, moves: int | None = None) -> Record:
    """A record with its deal and all its moves checked, then cut to its first `moves` if given."""
    data = read_json(path)
    with in_file(path):
        record = record_from_json(data)
        check_position(moves or 0, len(record.moves))
    cut = record.with_moves(record.moves[:moves])
    if len(cut.moves) < len(record.moves):
        cut = replace(cut, meta=replace(cut.meta, backlog=None))
    if len(cut.moves) < record.given_moves:  # The challenge has not begun yet.
        return replace(cut, meta=replace(cut.meta, challenge=None))
    return cut


def write_record(record: Record, path: Path, finished: bool | None = None) -> None:
    """Replace the file atomically. `record.meta` is written as it is: the caller sets `updated`.

    `meta.finished` is worked out from the moves, by a quick unchecked replay. Pass `finished=True`
    only for a game that has ended in another way, such as by resignation.
    """
    data = record_to_json(record, finished)
    with in_file(path):  # Never write what could not be read back.
        refuse_too_many(validated(RecordFile, data))
    write_text(path, readable_json(data))


def record_to_json(record: Record, finished: bool | None = None) -> Json:
    files, setup, meta = files_of(record.game), record.setup, record.meta
    data: Json = {
        "format": _format_of(record),
        "game": record.game.id,
        "rules": setup.rules,
        "meta": {
            "id": meta.id,
            "created": _date_to_json(meta.created),
            "updated": _date_to_json(meta.updated),
            "mode": meta.mode,
            "assisted": list(meta.assisted),
            "resigned": list(meta.resigned),
            "finished": record.unchecked_state().over if finished is None else finished,
        },
        "options": {
            option.name: _option_to_json(setup.options[option.name])
            for option in _written_options(record)
        },
        "seats": [_seat_to_json(record, seat) for seat in range(setup.seats)],
    }
    optional = {
        "turn_seconds": [list(turns) for turns in meta.turn_seconds],
        "profile": meta.profile and asdict(meta.profile),
        "repeated": meta.repeated,
        "challenge": meta.challenge and challenge_to_json(meta.challenge),
        "daily": meta.daily and meta.daily.isoformat(),
        "code": meta.code,
        "recorded": meta.recorded,
        "backlog": meta.backlog and {"after": meta.backlog.after, "moves": [*meta.backlog.moves]},
    }
    data["meta"] |= {key: value for key, value in optional.items() if value}
    if setup.components is not None:
        data["components"] = files.components_to_json(setup.components)
    if record.seed is not None:
        data["seed"] = record.seed
    data["deal"] = deal_to_json(record)
    if record.origin is not None:
        data["position"] = record.origin.text
    data["moves"] = [move.notation for move in record.moves]
    return data | variations_to_json(record)


def _format_of(record: Record) -> int:
    """The oldest format that has every key written, so that earlier releases read all they can."""
    needs = [option.file_format for option in _written_options(record)]
    annotated = record.variations or record.notes
    entered = record.meta.recorded or record.meta.backlog or record.unknown or record.origin
    if annotated or entered or any(seat.generation or seat.handovers for seat in record.seats):
        needs.append(2)
    return max(needs, default=1)


def _option_to_json(value: OptionValue) -> object:
    return list(value) if isinstance(value, tuple) else value


def _written_options(record: Record) -> list[Option]:
    """One that format 1 lacks is left out while it is at its default."""
    return [
        option
        for option in record.game.all_options
        if option.file_format == 1 or record.setup.options[option.name] != option.choices[0]
    ]


def opening_json(record: Record) -> Json:
    """The set-up and the deal alone: what two games share if they start alike."""
    setup = record.game.oldest_alike(record.setup)
    data = record_to_json(replace(record, setup=setup), finished=False)
    boards = [(seat.get("board"), seat.get("layout")) for seat in data["seats"]]
    # An option at its default is left out, so that a new option leaves old games as they were.
    defaults = {option.name: option.choices[0] for option in record.game.all_options}
    options = {name: value for name, value in data["options"].items() if value != defaults[name]}
    same = {key: data.get(key) for key in ("game", "components", "deal")}
    if setup.rules > 1:  # Likewise.
        same["rules"] = setup.rules
    if record.origin is not None:
        same["position"] = record.origin.text
    return same | {"boards": boards, "options": options}


def digest(value: object) -> str:
    """A short name for a JSON value, the same in every process."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]


def record_from_json(data: object) -> Record:
    refuse_newer(data, FORMAT)
    typed = validated(RecordFile, data)
    game = get_game(typed.game)
    with at_place("components"):
        components = _components(game, typed.components)
    boards = []
    for index, seat in enumerate(typed.seats):
        with at_place(f"seats[{index}].{'board' if seat.layout is None else 'layout'}"):
            boards.append(_board(game, seat, components))
    setup = game.setup(boards, plain_keys(typed.options), components, typed.rules)
    opening = _opening(game, setup, typed)
    meta = _meta(typed.meta, setup.seats)
    moves = replayed(opening.state(), typed.moves, awaited=opening.awaited)
    seats = tuple(_seat(seat, index, len(moves)) for index, seat in enumerate(typed.seats))
    if (entry := typed.meta.challenge) is not None:
        with at_place("meta.challenge"):
            if entry.start > len(moves):
                raise BadInput("the record lacks moves of the starting position")
            meta = replace(meta, challenge=challenge_from(entry, game, opening.state()))
    if meta.backlog is not None and meta.backlog.after > len(moves):
        meta = replace(meta, backlog=replace(meta.backlog, after=len(moves)))
    record = replace(opening, seats=seats, seed=typed.seed, moves=moves, meta=meta)
    refuse_too_many(typed)
    variations = []
    for index, variation in enumerate(typed.variations):
        with at_place(f"variations[{index}]"):
            variations.append(variation_from(variation, record))
    return replace(record, variations=tuple(variations), notes=notes_from(typed.notes, len(moves)))


def _date_to_json(date: datetime) -> str:
    return date.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _player_to_json(player: Seat) -> Json:
    data = {"name": player.name, "bot": player.bot, "generation": player.generation}
    return {key: value for key, value in data.items() if value is not None}


def _seat_to_json(record: Record, index: int) -> Json:
    seat, board = record.seats[index], record.setup.boards[index]
    data = _player_to_json(seat)
    if seat.handovers:
        data["handovers"] = [
            {"move": each.move, "from": _player_to_json(each.giver)} for each in seat.handovers
        ]
    if board is not None:
        layout = files_of(record.game).board_to_json(board)
        data["board"] = board.name
        data["layout"] = {key: value for key, value in layout.items() if key != "name"}
    return data


def refuse_newer(data: object, known_format: int) -> None:
    if not isinstance(data, dict):
        return
    table = plain_keys(data)
    if "format" in table:
        found = validated(Format, {"format": table["format"]}).format
        if found > known_format:
            raise BadInput(
                "format {found} is newer than this program reads ({known}); update the program",
                found=found,
                known=known_format,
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


def _seat(entry: SeatEntry, index: int, moves: int) -> Seat:
    numbers = [each.move for each in entry.handovers]
    if numbers != sorted(set(numbers)):
        raise BadInput("the move numbers must rise").within(
            "{place}", place=f"seats[{index}].handovers"
        )
    handovers = (Handover(each.move, Seat(**each.giver.model_dump())) for each in entry.handovers)
    # Someone who deletes a record's last moves should not have to mend these too.
    return Seat(entry.name, entry.bot, entry.generation, tuple(handovers)).after(moves)


def _opening(game: Game, setup: Setup, typed: RecordFile) -> Record:
    """The deal and the position to start from, in a record with nothing else."""
    luck, known = luck_of(game, setup), None
    if typed.deal is not None:
        with at_place("deal"):
            known = files_of(game).luck_from_json(typed.deal, luck)
        deal, unknown = luck.stand_in(known)
    elif typed.seed is not None:
        deal, unknown = game.deal(setup, typed.seed), frozenset()
    else:
        raise BadInput("a record needs a 'deal' or a 'seed'")
    record = Record(game, setup, (), deal, unknown=unknown)
    if typed.position is None:
        return record
    with at_place("position"):
        return origin_from_json(typed.position, record, deal_is_given=known is not None)


def _meta(entry: MetaEntry, seats: int) -> Meta:
    owner = None if entry.profile is None else Owner(**entry.profile.model_dump())
    named = {"assisted": entry.assisted, "resigned": entry.resigned}
    for key, listed in (named | {"profile.seat": [owner.seat] if owner else []}).items():
        for seat in listed:
            if not 0 <= seat < seats:
                raise BadInput(
                    "there is no seat {seat}; they are 0 to {last}", seat=seat, last=seats - 1
                ).within("{place}", place=f"meta.{key}")
    return Meta(
        entry.id,
        entry.created,
        entry.updated,
        entry.mode,
        tuple(entry.assisted),
        tuple(entry.resigned),
        tuple(tuple(turns) for turns in entry.turn_seconds),
        owner,
        entry.repeated,
        daily=entry.daily,
        code=entry.code,
        recorded=entry.recorded,
        backlog=Backlog(kept.after, tuple(kept.moves)) if (kept := entry.backlog) else None,
    )
