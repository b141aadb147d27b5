"""A finished review, kept beside the records. Whatever cannot be used is as good as none."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Final, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from santa_maria_burgundy.ai.levels import strongest_generation
from santa_maria_burgundy.coach.reasons import Case, explain
from santa_maria_burgundy.coach.verdict import GRADES, Verdict, account
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.files import read_json, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.records import digest, opening_json, read_record
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.storage.schema import validated

FORMAT: Final = 2
_MOST_MEGABYTES: Final = 16
"""With four players, the lines of Santa Maria's years can pass the usual limit."""


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]
    solved: frozenset[int]
    """The indexes of the mistakes whose better move the player has since found."""
    generation: int
    """Of the bot whose net and search gave the verdicts."""


class Summary(NamedTuple):
    """What the history shows of a review: the figures of the player's own seat."""

    key: str
    points_lost: float
    mistakes: int
    solved: int


class _ReviewFile(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    format: Literal[1, 2]
    generation: int = 1
    key: str
    seat: int | None
    by_bots: list[int] = []
    """The indexes of the decisions that a bot made in that seat."""
    solved: list[int]
    verdicts: list[Verdict]


def reviews_dir() -> Path:
    return data_dir() / "reviews"


def review_path(record: Record) -> Path:
    return reviews_dir() / save_path(record).name


def review_key(record: Record) -> str:
    """Changes with anything that a review depends on."""
    moves = [move.notation for move in record.moves]
    # A newer bot takes its seat as an old game is opened, which changes no move so far.
    past = (each for seat in record.seats for each in seat.handovers if each.move < len(moves))
    handovers = [[each.move, each.giver.bot] for each in past]
    given = [record.given_moves, _players_seat(record), *handovers]
    return digest([record.meta.id, opening_json(record), moves, given])


def keep_review(record: Record, verdicts: Sequence[Verdict], solved: Collection[int] = ()) -> None:
    """Mistakes that were solved in another window stay solved."""
    with data_lock():
        kept = kept_review(record)
        generation = strongest_generation(record.game.id)
        if kept is not None and kept.verdicts == tuple(verdicts):
            generation = kept.generation
        all_solved = frozenset({*solved, *(kept.solved if kept else ())})
        _write(record, Review(tuple(verdicts), all_solved, generation))


def by_bots(record: Record, verdicts: Sequence[Verdict]) -> list[int]:
    """The indexes of the decisions that a bot made in the player's seat."""
    seat = record.own_seat
    return [v.index for v in verdicts if v.seat == seat and record.player_of(seat, v.index).bot]


def _write(record: Record, review: Review) -> None:
    content = {
        "format": FORMAT,
        "generation": review.generation,
        "key": review_key(record),
        "seat": _players_seat(record),
        "by_bots": by_bots(record, review.verdicts),
        "solved": sorted(review.solved),
        "verdicts": [asdict(verdict) for verdict in review.verdicts],
    }
    sealed = content | {"checksum": digest(content)}
    write_text(
        review_path(record), json.dumps(sealed, separators=(",", ":")) + "\n", _MOST_MEGABYTES
    )


def kept_review(record: Record) -> Review | None:
    found = _read(review_path(record))
    if found is None or found.key != review_key(record) or not _fits(found.verdicts, record):
        return None
    return Review(tuple(found.verdicts), frozenset(found.solved), found.generation)


def summary_of(path: Path) -> Summary | None:
    found = _read(path)
    if found is None or found.seat is None:
        return None
    if not all(0 <= found.seat < len(verdict.luck) for verdict in found.verdicts):
        return None
    own = account(found.verdicts, found.seat, found.by_bots)
    solved = sum(mistake.index in found.solved for mistake in own.mistakes)
    return Summary(found.key, float(own.points_lost), len(own.mistakes), solved)


def review_files(game: Path) -> list[Path]:
    """What goes with a saved game when that is deleted."""
    try:
        return [review_path(read_record(game))]
    except BadInput:
        return [reviews_dir() / game.name]


def _fits(verdicts: Sequence[Verdict], record: Record) -> bool:
    """The checksum shows up damage, but not a file that another program has written."""
    state, done = record.state(0), 0
    for verdict in verdicts:
        if not done <= verdict.index < len(record.moves):
            return False
        for move in record.moves[done : verdict.index]:
            state.advance(move)
        done, trial = verdict.index, state.clone()
        try:
            for notation in verdict.best:
                trial.apply(notation)
        except BadInput:
            return False
        if not (
            verdict.best
            and verdict.played
            and verdict.played == tuple(map(str, record.moves[done : verdict.end]))
            and verdict.seat == state.mover
            and verdict.grade in ("", *GRADES)
            and len(verdict.expected) == len(verdict.luck) == state.seats
        ):
            return False
        if verdict.contrast and not _explains(record.game.id, state, verdict):
            return False
    return True


def _explains(game_id: str, state: State, verdict: Verdict) -> bool:
    contrast = verdict.evidence
    try:
        contrast.better_line.steps(state, verdict.best)
        explain(Case.of(game_id, state, verdict))
    except (BadInput, LookupError):
        return False
    seats_known = all(0 <= sequel.seat < state.seats for sequel in contrast.sequels)
    return seats_known and contrast.by_reason.keys() <= state.breakdown(0).keys()


def _players_seat(record: Record) -> int | None:
    """None if only a bot played it, whose mistakes are not the player's."""
    return record.own_seat if record.had_a_person(record.own_seat) else None


def _read(path: Path) -> _ReviewFile | None:
    with suppress(BadInput):
        content = read_json(path, _MOST_MEGABYTES)
        if content.pop("checksum", None) == digest(content):
            return validated(_ReviewFile, content)
    return None
