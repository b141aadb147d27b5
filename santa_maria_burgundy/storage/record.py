"""A game as it is kept: set-up, seats, deal and moves."""

from __future__ import annotations

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from santa_maria_burgundy.core.game import Deal, Game, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

PRACTICE = "practice"
STRICT = "strict"


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """The bot that plays this seat now, or None for a person."""


@dataclass(frozen=True)
class Meta:
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    mode: str = PRACTICE
    assisted: tuple[int, ...] = ()
    """The seats that undid past new information, had help or had seen the deal before."""
    resigned: tuple[int, ...] = ()
    turn_seconds: tuple[tuple[float, ...], ...] = ()
    """For each seat of an arena game, how long each of its turns took."""


@dataclass(frozen=True)
class Record:
    game: Game
    setup: Setup
    seats: tuple[Seat, ...]
    deal: Deal
    seed: int | None = None
    """The seed that the deal came from, if it came from one."""
    moves: tuple[Move, ...] = ()
    meta: Meta = field(default_factory=Meta)

    @property
    def conceded(self) -> bool:
        """Whether resignations have ended the game: one seat is left, or only bots are."""
        left = [seat for index, seat in enumerate(self.seats) if index not in self.meta.resigned]
        return bool(self.meta.resigned) and (len(left) < 2 or all(seat.bot for seat in left))

    def with_bot(self, seat: int, bot: str | None) -> Record:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], bot=bot)
        return replace(self, seats=tuple(seats))

    def state(self, moves: int | None = None) -> State:
        """The position after the first `moves` moves, or after all of them."""
        state = self.game.start(self.setup, self.deal)
        for move in self.moves[:moves]:
            state.apply(move)
        return state


def new_record(game: Game, setup: Setup, seats: Sequence[Seat], seed: int) -> Record:
    return Record(game, setup, tuple(seats), game.deal(setup, seed), seed)
