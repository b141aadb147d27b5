"""Challenge files: those that ship, and a player's own.

A challenge is read as the record of its starting position, with its goals in `meta.challenge`.
"""

import os
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import AfterValidator, Field

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.play.record import BUILT_IN_BOTS, Record
from santa_maria_burgundy.storage.files import in_file, read_table, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.layout import readable_json
from santa_maria_burgundy.storage.record_schema import FORMAT, Format, Header, bot_name
from santa_maria_burgundy.storage.records import (
    digest,
    opening_json,
    record_from_json,
    record_to_json,
    refuse_newer,
)
from santa_maria_burgundy.storage.saves import SavedGame
from santa_maria_burgundy.storage.schema import Integer, Schema, shown, validated
from santa_maria_burgundy.storage.solo.challenge_schema import (
    ChallengeEntry,
    Terms,
    challenge_from,
    challenge_to_json,
)

CHALLENGE_FORMAT: Final = 2
_OWN: Final = "own-"


class _Seat(Schema):
    name: str = ""
    board: str | None = None
    layout: dict[str, Any] | None = None
    bot: Annotated[str, AfterValidator(bot_name)] | None = None


class ChallengeFile(Terms, Header, Format):
    options: dict[str, Any] = Field(default_factory=dict)
    seats: list[_Seat] = Field(default_factory=lambda: [_Seat()])
    components: Any = None
    seed: Integer | None = None
    deal: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    moves: list[str] = Field(default_factory=list)


def read_challenge(path: Path, challenge_id: str = "") -> Record:
    """Without an id it gets one from its contents, so that medals follow the very same task."""
    data = read_table(path)
    with in_file(path):
        refuse_newer(data, CHALLENGE_FORMAT)
        record = _opening(validated(ChallengeFile, data))
    assert record.meta.challenge is not None
    named = replace(record.meta.challenge, id=challenge_id or _OWN + task_of(record))
    return replace(record, meta=replace(record.meta, challenge=named))


def task_of(record: Record) -> str:
    """Equal for a challenge and all attempts at it: its set-up, deal, start, bots and goals."""
    challenge = record.meta.challenge
    assert challenge is not None
    terms = challenge_to_json(replace(challenge, id="", title="", description="", order=0))
    start = [move.notation for move in record.moves[: challenge.start]]
    return digest([opening_json(record), start, terms])


def shipped_challenges(game: Game) -> list[Record]:
    """Easiest first. The id of each is its file's name."""
    paths = sorted(resource("challenges", game.id).glob("*.toml"))
    return sorted((read_challenge(path, path.stem) for path in paths), key=_order)


def own_challenges(game: Game) -> list[SavedGame]:
    """Easiest first, and then any that can no longer be read."""
    found, broken = [], []
    for path in sorted(_own_dir(game).glob("*.json")):
        try:
            found.append(SavedGame(path, read_challenge(path)))
        except BadInput as error:
            broken.append(SavedGame(path, error=error))
    return sorted(found, key=lambda own: _order(own.record)) + broken


def adopt_challenge(path: Path) -> Record:
    """Keep a copy of a player's file, so that it stays listed wherever the original goes."""
    record = read_challenge(path)
    assert record.meta.challenge is not None
    copy = _own_dir(record.game) / f"{record.meta.challenge.id}.json"
    if os.path.realpath(copy) != os.path.realpath(path):
        write_text(copy, readable_json(read_table(path)))
    return record


def keep_challenge(start: Record, terms: Json) -> str:
    """Make a challenge of one's own from a position and the keys of `Terms`. Returns its id."""
    data = {key: value for key, value in record_to_json(start).items() if key != "meta"} | terms
    challenge = _OWN + task_of(_opening(validated(ChallengeFile, data)))
    write_text(_own_dir(start.game) / f"{challenge}.json", readable_json(data))
    return challenge


def _own_dir(game: Game) -> Path:
    return data_dir() / "challenges" / game.id


def _order(record: Record | None) -> tuple[int, str]:
    assert record is not None and record.meta.challenge is not None
    return record.meta.challenge.order, record.meta.challenge.title


def _opening(typed: ChallengeFile) -> Record:
    if typed.seed is None and typed.deal is None:
        raise BadInput("a challenge needs a 'seed' or a 'deal'")
    for index, seat in enumerate(typed.seats):
        if seat.bot not in (None, *BUILT_IN_BOTS):
            with at_place(f"seats[{index}].bot"):
                raise BadInput(
                    "{name} is none of {names}",
                    name=shown(seat.bot),
                    names=", ".join(BUILT_IN_BOTS),
                )
    terms = {key: getattr(typed, key) for key in Terms.model_fields}
    record = record_from_json(typed.model_dump(exclude=set(terms)) | {"format": FORMAT})
    if record.unknown:
        with at_place("deal"):
            raise BadInput("a challenge needs the whole deal")
    state = record.state()
    if state.over:
        raise BadInput("the moves end the game, which leaves nothing to play")
    bots = [seat.bot for seat in record.seats]
    entry = ChallengeEntry(id=_OWN, bots=bots, start=len(record.moves), **terms)
    challenge = challenge_from(entry, record.game, state)
    return replace(record, meta=replace(record.meta, challenge=challenge))


def next_challenge(record: Record) -> str | None:
    """The id of the one after this record's on the ladder."""
    if record.meta.challenge is None:
        return None
    own = (each.record for each in own_challenges(record.game) if each.record)
    openings = (*shipped_challenges(record.game), *own)
    ids = [each.meta.challenge.id for each in openings if each.meta.challenge]
    return dict(pairwise(ids)).get(record.meta.challenge.id)
