"""A game as it is kept: set-up, seats, deal and moves."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime

from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.game import Deal, Game, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import Challenge

PRACTICE = "practice"
STRICT = "strict"
BUILT_IN_BOTS = ("random", "easy", "normal", "hard", "expert")
"""Those that a challenge or a share code can name. Codes depend on the order: only append."""


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def bot_phrase(bot: str) -> Phrase | str:
    """A player's own bot goes by its name, in every language."""
    return {
        "random": Phrase("Random bot"),
        "easy": Phrase("Easy bot"),
        "normal": Phrase("Normal bot"),
        "hard": Phrase("Hard bot"),
        "expert": Phrase("Expert bot"),
    }.get(bot, bot)


def default_name(bots: Sequence[str | None], index: int) -> Phrase | str:
    """For a seat that has no name. A bot goes by its level, unless another shares that."""
    if (bot := bots[index]) is None:
        return Phrase("Player {number}", number=index + 1)
    return bot_phrase(bot) if bots.count(bot) == 1 else Phrase("Bot {number}", number=index + 1)


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """The bot that plays this seat now, or None for a person."""

    @property
    def nameless(self) -> bool:
        """Whether the name shows nothing, being empty or all spaces and unseen marks."""
        return not any(each.isprintable() and not each.isspace() for each in self.name)


@dataclass(frozen=True)
class Owner:
    """The profile whose history the game belongs to, and the seat that it plays."""

    id: str
    name: str
    seat: int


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
    profile: Owner | None = None
    repeated: bool = False
    """The profile had played this deal before."""
    challenge: Challenge | None = None
    daily: date | None = None
    code: str = ""
    """The share code that the game was started from."""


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

    @property
    def given_moves(self) -> int:
        """How many of the moves were given as a starting position."""
        return 0 if self.meta.challenge is None else self.meta.challenge.start

    @property
    def own_seat(self) -> int:
        """The seat whose result counts. Failing a word in `meta`, the first that a person had."""
        meta = self.meta
        if named := meta.challenge or meta.profile:
            return named.seat
        people = [index for index, seat in enumerate(self.seats) if seat.bot is None]
        return [*people, *meta.resigned, *meta.assisted, 0][0]

    def names(self, word: Callable[[Phrase | str], str] = str) -> list[str]:
        """What to call each seat. `word` puts a default name into the reader's language."""
        bots = [seat.bot for seat in self.seats]
        return [
            word(default_name(bots, index)) if seat.nameless else seat.name
            for index, seat in enumerate(self.seats)
        ]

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

    def unchecked_state(self) -> State:
        """After all the moves, sooner than by `state`: they are taken to be legal."""
        state = self.game.start(self.setup, self.deal)
        for move in self.moves:
            state.advance(move)
        return state


def new_record(game: Game, setup: Setup, seats: Sequence[Seat], seed: int) -> Record:
    return Record(game, setup, tuple(seats), game.deal(setup, seed), seed)
