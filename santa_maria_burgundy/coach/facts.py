"""Two plans played out side by side, and the facts that a game finds between them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

S = TypeVar("S", bound=State, covariant=True)
E = TypeVar("E", bound=Event)

RIVALS: Final = "rivals"
"""A stand-in for a ledger reason, for a fact that pays through what the rivals do not score."""


@dataclass(frozen=True)
class Fact:
    """Something true in the better plan's favour. The window has a sentence for each kind."""

    kind: str
    values: Mapping[str, object]
    """The tiles, seats and amounts that the fact is about."""
    weight: float = 0.0
    """Roughly the points at stake. The weight only ranks the facts, and is never shown."""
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


@dataclass(frozen=True)
class Analyst(Generic[S]):
    """What the coach needs from each game, whose folder offers one as `ANALYST`."""

    facts: Callable[[S, Outcome[S], Outcome[S]], Iterable[Fact]]
    """Given the position, the better plan and the played one, finds all that favours the better."""
    counted_with: Mapping[str, str]
    """Maps a ledger reason that is only the other side of another to that other."""
    solo_scores_points: bool = True
    """False if the result of the solo game counts spaces instead."""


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
