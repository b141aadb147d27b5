"""What a game is given to compare two plans, and what it hands back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

S_co = TypeVar("S_co", bound=State, covariant=True)
E = TypeVar("E", bound=Event)

RIVALS = "rivals"
"""Among a fact's ledger reasons: it pays by what the rivals do not score."""


@dataclass(frozen=True)
class Course(Generic[S_co]):
    """A plan played out on a copy, short of the `end` that passes the turn on."""

    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    after: S_co
    """Its last move may have revealed something, which no fact may depend on."""

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True)
class Contrast(Generic[S_co]):
    before: S_co
    best: Course[S_co]
    played: Course[S_co]
    names: Sequence[str]

    @property
    def seat(self) -> int:
        return self.before.mover

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.before.seats) if seat != self.seat]


@dataclass(frozen=True)
class Fact:
    """One true sentence in the better plan's favour."""

    text: str
    weight: float
    """Roughly the points at stake. It only ranks the facts, and is never shown."""
    reasons: tuple[str, ...] = ()
    """Where in the ledger it should tell, if anywhere in particular."""
    topic: object = None
    """Of the facts that share a topic, only the weightiest is told."""


def follow(before: State, notations: Sequence[str]) -> Course[State]:
    after = before.clone()
    moves, events = [], []
    for notation in notations:
        move = after.parse(notation)
        if move.kind == "end" or after.reveals > before.reveals:
            break
        events += after.apply(move)
        moves.append(move)
    return Course(tuple(moves), tuple(events), after)
