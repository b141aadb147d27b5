"""The shape of a record file. What the values mean is checked in `records`."""

import uuid
from datetime import UTC, date, datetime
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from santa_maria_burgundy.play.record import (
    LONGEST_NOTE,
    MOST_MOVES,
    MOST_NOTES,
    MOST_VARIATIONS,
    now,
)
from santa_maria_burgundy.storage.schema import (
    Id,
    Integer,
    Name,
    Schema,
    Text,
    plain,
    plain_if_text,
)
from santa_maria_burgundy.storage.solo.challenge_schema import ChallengeEntry

FORMAT: Final = 2
"""The newest. A file is written in the oldest format that has all its keys."""
MOST_SEATS: Final = 16
"""Each game has its own, lower limit; this one only keeps a huge list from being worked through."""

_EARLIEST: Final = datetime(1970, 1, 2, tzinfo=UTC)
_LATEST: Final = datetime(3000, 1, 1, tzinfo=UTC)


def _in_utc(time: datetime) -> datetime:
    aware = time if time.tzinfo else time.replace(tzinfo=UTC)
    if not _EARLIEST <= aware < _LATEST:  # Windows cannot show other dates in local time.
        raise ValueError("the year is out of range")
    return aware.astimezone(UTC)


def bot_name(name: str) -> str | None:
    """Letter case matters only in `module:Class`."""
    return (name.strip() if ":" in name else plain(name)) or None


def _plain_option(value: object) -> object:
    return list(map(plain_if_text, value)) if isinstance(value, list) else plain_if_text(value)


Date = Annotated[datetime, AfterValidator(_in_utc)]
Revision = Annotated[Integer, Field(ge=1)]


MoveCount = Annotated[Integer, Field(ge=0, le=MOST_MOVES)]


class PlayerEntry(Schema):
    name: Name
    bot: Annotated[Name, AfterValidator(bot_name)] | None = None
    generation: Revision | None = None


class HandoverEntry(Schema):
    move: MoveCount
    giver: PlayerEntry = Field(alias="from")


class SeatEntry(PlayerEntry):
    board: Name | None = None
    layout: dict[str, Any] | None = None
    handovers: list[HandoverEntry] = Field(default_factory=list, max_length=MOST_MOVES)


class NoteEntry(Schema):
    after: MoveCount
    text: Text = Field(max_length=LONGEST_NOTE)


class RollEntry(Schema):
    after: MoveCount
    seed: Integer


class VariationEntry(Schema):
    after: MoveCount
    moves: list[Name] = Field(min_length=1, max_length=MOST_MOVES)
    rolls: list[RollEntry] = Field(default_factory=list, max_length=MOST_MOVES)
    notes: list[NoteEntry] = Field(default_factory=list, max_length=MOST_NOTES)


class OwnerEntry(Schema):
    id: Name
    name: Name = ""
    seat: Integer = 0


class BacklogEntry(Schema):
    after: MoveCount
    moves: list[Name] = Field(min_length=1, max_length=MOST_MOVES)


class MetaEntry(Schema):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex, min_length=1)
    created: Date = Field(default_factory=now)
    updated: Date = Field(default_factory=now)
    mode: Annotated[Literal["practice", "strict"], BeforeValidator(plain_if_text)] = "practice"
    assisted: list[Integer] = Field(default_factory=list)
    resigned: list[Integer] = Field(default_factory=list)
    finished: bool = False
    turn_seconds: list[list[Annotated[float, Field(ge=0, le=10**9)]]] = Field(default_factory=list)
    profile: OwnerEntry | None = None
    repeated: bool = False
    challenge: ChallengeEntry | None = None
    daily: date | None = None
    code: Name = ""
    recorded: bool = False
    backlog: BacklogEntry | None = None


class Format(Schema):
    format: Revision


class Header(Schema):
    """Read before the rest, since a newer file may hold keys that this release does not know."""

    game: Id
    rules: Revision = 1


class RecordFile(Format, Header):
    options: dict[str, Annotated[Any, BeforeValidator(_plain_option)]] = Field(default_factory=dict)
    seats: list[SeatEntry] = Field(max_length=MOST_SEATS)
    components: Any = None
    seed: Integer | None = None
    deal: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    moves: list[Name] = Field(default_factory=list, max_length=MOST_MOVES)
    variations: list[VariationEntry] = Field(default_factory=list, max_length=MOST_VARIATIONS)
    notes: list[NoteEntry] = Field(default_factory=list, max_length=MOST_NOTES)
    meta: MetaEntry = Field(default_factory=MetaEntry)
