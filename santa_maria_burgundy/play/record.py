"""A game as it is kept: set-up, seats, deal and moves."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import cached_property
from itertools import starmap
from typing import Any

from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.game import Deal, Game, Setup
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import Challenge
from santa_maria_burgundy.play.luck.slots import Known, Luck, Slot, luck_of
from santa_maria_burgundy.play.tree import Rolls

PRACTICE = "practice"
STRICT = "strict"
MOST_MOVES = 10_000
"""Of a game, and of all its variations together. Only moves that undo each other get near it."""
MOST_VARIATIONS = 500
MOST_NOTES = 200
LONGEST_NOTE = 500
"""With these limits, a record stays within the size that a file may have."""
BUILT_IN_BOTS = ("random", "easy", "normal", "hard", "expert")
"""Those that a challenge or a share code can name. Codes depend on the order: only append."""

Notes = tuple[tuple[int, str], ...]
"""A player's words, each on the position after so many moves."""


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
class Handover:
    move: int
    """How many moves had been played when the seat changed hands."""
    giver: Seat
    """Who had it until then."""


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """The bot that plays this seat now, or None for a person."""
    generation: int | None = None
    """Of a built-in bot. It is None until the bot takes its seat, and in format 1."""
    handovers: tuple[Handover, ...] = ()
    """Oldest first."""

    @property
    def played_generation(self) -> int | None:
        """That of the bot's moves so far. Format 1 names none, as there was only the first."""
        return self.generation or (1 if self.bot in BUILT_IN_BOTS else None)

    @property
    def players(self) -> list[Seat]:
        """All who have had the seat, from the first to the present one."""
        return [*(each.giver for each in self.handovers), replace(self, handovers=())]

    def handed_to(self, player: Seat, move: int) -> Seat:
        giver = self.players[-1]
        if (player.name, player.bot) == (giver.name, giver.bot) and (
            None in (player.generation, giver.generation) or player.generation == giver.generation
        ):
            return replace(self, generation=giver.generation or player.generation)
        return replace(player, handovers=(*self.handovers, Handover(move, giver))).after(move)

    def after(self, moves: int) -> Seat:
        """In the game cut to that many moves, its present player takes over there at the latest."""
        givers: dict[int, Seat] = {}
        for each in self.handovers:
            givers.setdefault(min(each.move, moves), each.giver)
        return replace(self, handovers=tuple(starmap(Handover, givers.items())))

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
class Backlog:
    """Moves that are kept while a slip before them is put right."""

    after: int
    """How many moves had been played when the first of them was due."""
    moves: tuple[str, ...]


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
    recorded: bool = False
    """Its luck is that of a game played elsewhere, and is entered by hand."""
    backlog: Backlog | None = None


@dataclass(frozen=True, eq=False)
class Origin:
    """A position that a game starts from, instead of its set-up."""

    text: dict[str, Any]
    """As it stands in a file."""
    state: State
    """Never changed, so that records can share it."""

    def dealt(self, deal: Deal) -> Origin:
        """With other luck to come."""
        state: Any = self.state.clone()
        state.deal = deal
        return Origin(self.text, state)


@dataclass(frozen=True)
class Variation:
    """Another way that the game might have gone, from the very first move."""

    moves: tuple[Move, ...]
    rolls: Rolls = ()
    notes: Notes = ()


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
    variations: tuple[Variation, ...] = ()
    notes: Notes = ()
    origin: Origin | None = None
    unknown: frozenset[Slot] = frozenset()
    """The slots of the deal that have not been entered. What `deal` has there is made up."""

    @cached_property
    def luck(self) -> Luck:
        return luck_of(self.game, self.setup)

    @property
    def known(self) -> Known:
        values = self.luck.values(self.deal).items()
        return {slot: value for slot, value in values if slot not in self.unknown}

    def with_luck(self, known: Known) -> Record:
        """With those slots of the deal, and all others unknown. The moves are not checked."""
        deal, unknown = self.luck.stand_in(known)
        origin = self.origin and self.origin.dealt(deal)
        return replace(self, deal=deal, unknown=unknown, seed=None, origin=origin)

    def awaited(self, state: State) -> list[Slot]:
        """The unknown luck that has come to light in a position of this game."""
        slots = self.luck.bags if self.unknown else ()
        return [slot for slot in slots if slot in self.unknown and self.luck.has_seen(state, slot)]

    def without_awaited(self) -> Record:
        """Less its last move, if that brings luck to light which has not been entered."""
        waits = self.unknown and self.awaited(self.unchecked_state())
        return self.with_moves(self.moves[:-1]) if waits else self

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
        people = filter(self.had_a_person, range(len(self.seats)))
        return [*people, *meta.assisted, 0][0]

    def had_a_person(self, seat: int) -> bool:
        players = self.seats[seat].players
        return seat in self.meta.resigned or any(player.bot is None for player in players)

    def player_of(self, seat: int, move: int) -> Seat:
        """Who had the seat at the move with that index."""
        held = self.seats[seat]
        if seat in self.meta.resigned and not held.handovers:
            return Seat(held.name)  # Format 1 does not say when the bot took over.
        return held.players[sum(each.move <= move for each in held.handovers)]

    def namesake(self, seat: int) -> Seat:
        """The player whose name the seat bears. Anyone else who has had it only stood in."""
        held = self.seats[seat]
        first = next(each for each in held.players if each.name == held.name)
        return Seat(held.name) if seat in self.meta.resigned else first

    def stand_in(self, seat: int, move: int) -> Seat | None:
        """Who had the seat at that move, unless it was its namesake or, for a bot, another bot."""
        player, own = self.player_of(seat, move), self.namesake(seat)
        return None if (player.name, not player.bot) == (own.name, not own.bot) else player

    def with_seat(self, index: int, seat: Seat) -> Record:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def names(self, word: Callable[[Phrase | str], str] = str) -> list[str]:
        """What to call each seat. `word` puts a default name into the reader's language."""
        bots = [seat.bot for seat in self.seats]
        return [
            word(default_name(bots, index)) if seat.nameless else seat.name
            for index, seat in enumerate(self.seats)
        ]

    def with_bot(self, seat: int, bot: str | None) -> Record:
        """As if that bot, or with None a person, had had the seat from the start."""
        return self.with_seat(seat, Seat(self.seats[seat].name, bot))

    def with_moves(self, moves: Sequence[Move]) -> Record:
        seats = tuple(seat.after(len(moves)) for seat in self.seats)
        notes = tuple(note for note in self.notes if note[0] <= len(moves))
        return replace(self, seats=seats, moves=tuple(moves), notes=notes)

    def as_repeat(self) -> Record:
        """A known deal counts as help, except where trying again is the point."""
        meta = replace(self.meta, repeated=True)
        if not (meta.challenge or meta.daily):
            people = (index for index, seat in enumerate(self.seats) if seat.bot is None)
            meta = replace(meta, assisted=tuple(sorted({*meta.assisted, *people})))
        return replace(self, meta=meta)

    def afresh(self, meta: Meta) -> Record:
        """As a game of its own. Luck that was never entered is now as good as any."""
        return replace(self, meta=meta, variations=(), notes=(), unknown=frozenset())

    def restarted(self) -> Record:
        """The same deal as a new game, with each seat back in the hands that it began in."""
        meta, start = self.meta, self.given_moves
        kept = Meta(mode=meta.mode, challenge=meta.challenge, daily=meta.daily, code=meta.code)
        record = replace(self.afresh(kept), moves=self.moves[:start])
        for seat in range(len(self.seats)):
            bot = meta.challenge.bots[seat] if meta.challenge else self.namesake(seat).bot
            record = record.with_bot(seat, bot if len(self.seats) > 1 else None)
        return record

    def state(self, moves: int | None = None) -> State:
        """The position after the first `moves` moves, or after all of them."""
        state = self.origin.state.clone() if self.origin else self.game.start(self.setup, self.deal)
        for move in self.moves[:moves]:
            state.apply(move)
        return state

    def unchecked_state(self) -> State:
        """After all the moves, sooner than by `state`: they are taken to be legal."""
        state = self.state(0)
        for move in self.moves:
            state.advance(move)
        return state


def deal_of(state: Any) -> Deal:
    """Every game's state has its deal, though their common interface hides it from the bots."""
    deal: Deal = state.deal
    return deal


def new_record(game: Game, setup: Setup, seats: Sequence[Seat], seed: int) -> Record:
    return Record(game, setup, tuple(seats), game.deal(setup, seed), seed)


def branched(record: Record) -> Record:
    """Another try at a game that stays saved as it was."""
    return replace(record, meta=replace(record.meta, id=Meta().id, repeated=True))
