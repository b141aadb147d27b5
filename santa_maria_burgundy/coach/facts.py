"""Two plans played out side by side, and the facts that a game finds between them."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Generic, NamedTuple, TypeVar

from santa_maria_burgundy.coach.contrast import Sequel
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State

S = TypeVar("S", bound=State, covariant=True)
E = TypeVar("E", bound=Event)

RIVALS: Final = "rivals"
"""A stand-in for a ledger reason, for a fact that pays through what the rivals do not score."""
_TELLING_RATE: Final = 0.4
"""By how much the shares of the playouts must differ for a deed to tell two plans apart."""
_TELLING_OF_RIVALS: Final = 0.55
"""Rivals' deeds are many, and differ more often by chance."""


@dataclass(frozen=True)
class Fact:
    """Something true in the better plan's favour. The window has a sentence for each kind."""

    kind: str
    values: Mapping[str, object]
    """The tiles, seats and amounts that the fact is about."""
    weight: float = 0.0
    """Roughly the points at stake. It limits the share of the gap that the fact can claim."""
    reasons: tuple[str, ...] = ()
    """The ledger reasons under which the gain should show later, if any in particular."""
    topic: object = None
    """Of the facts that share a topic, only the weightiest is told."""


@dataclass(frozen=True)
class Outcome(Generic[S]):
    """A plan played out on a copy, short of the move that passes the turn on."""

    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    after: S
    """The plan's last move may have revealed something, which no fact may depend on."""

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True)
class PlanPair(Generic[S]):
    before: S
    best: Outcome[S]
    played: Outcome[S]

    @property
    def both(self) -> tuple[Outcome[S], Outcome[S]]:
        return self.best, self.played

    @property
    def seat(self) -> int:
        return self.before.mover

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.before.seats) if seat != self.seat]


class Deed(NamedTuple):
    """Something that a seat achieves in a playout."""

    seat: int
    kind: str
    what: tuple[int, ...]
    points: float
    """Roughly what it is worth."""


@dataclass(frozen=True)
class Analyst(Generic[S]):
    """What the coach needs from each game, whose folder offers one as `ANALYST`."""

    facts: Callable[[S, Outcome[S], Outcome[S]], Iterable[Fact]]
    """Given the position, the better plan and the played one, finds all that favours the better."""
    deeds: Callable[[S, Sequence[Event], S], Iterable[Deed]]
    """Given the position, a playout's events and its end."""
    sequel_facts: Callable[[S, Sequel], Iterable[Fact]]
    substance: Callable[[S, Sequence[Move]], Hashable]
    """Equal for two decisions that differ only in detail, such as the die or the exact space."""
    themes: Mapping[str, Collection[str]]
    """The kinds of fact that teach each lesson."""
    interchangeable: Collection[str]
    """The kinds of deed of which one is as good as another, such as two sales."""
    counted_with: Mapping[str, str]
    """Maps a ledger reason that is only the other side of another to that other."""
    replies_are_known: bool
    """Whether the rivals' next turns are few, and can be foreseen quickly."""


def analyst_of(game_id: str) -> Analyst[State]:
    analyst: Analyst[State] = game_part("coach", game_id).ANALYST
    return analyst


def likelier(before: State, sequel: Sequel, deed: Fact) -> Iterator[Fact]:
    """The fact that `deed` follows one plan far more often than the other, if it does."""
    good, worse = sequel.rates
    if abs(good - worse) < (_TELLING_RATE if sequel.seat == before.mover else _TELLING_OF_RIVALS):
        return
    weight = abs(sequel.points[0] - sequel.points[1])
    values = {
        "doer": sequel.seat,
        "deed": deed,
        "often": max(good, worse),
        "seldom": min(good, worse),
    }
    if sequel.seat == before.mover and good > worse:
        yield Fact("own-sequel", values, weight, deed.reasons, deed.topic)
    elif sequel.seat != before.mover and worse > good:
        yield Fact("rival-sequel", values, weight / (before.seats - 1), (RIVALS,), deed.topic)


def play_out(before: State, notations: Sequence[str]) -> Outcome[State]:
    after = before.clone()
    moves, events = [], []
    for notation in notations:
        move = after.parse(notation)
        if move.ends_turn or after.reveals > before.reveals:
            break
        events += after.apply(move)
        moves.append(move)
    return Outcome(tuple(moves), tuple(events), after)
