"""The positions of one game, as a tree that grows from its start."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakValueDictionary

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State


@dataclass(frozen=True, eq=False)
class Step:
    """One move between two snapshots, which nobody changes."""

    before: State
    move: Move
    events: tuple[Event, ...]
    after: State

    @property
    def seat(self) -> int:
        return self.before.mover


def take_step(before: State, move: Move) -> Step:
    after = before.clone()
    return Step(before, move, tuple(after.apply(move)), after)


def joined(steps: Sequence[Step]) -> Step:
    """Several moves of one gesture, to be shown as one."""
    events = tuple(event for step in steps for event in step.events)
    return Step(steps[0].before, steps[-1].move, events, steps[-1].after)


class Position:
    """The same moves always lead to the same object. A branch lives as long as its tip is held."""

    def __init__(
        self, state: State, parent: Position | None = None, step: Step | None = None
    ) -> None:
        self.state, self.parent, self._step = state, parent, step
        self.depth: int = 0 if parent is None else parent.depth + 1
        """How many moves lead here."""
        self._children: WeakValueDictionary[Move, Position] = WeakValueDictionary()

    @cached_property
    def forced(self) -> Move | None:
        """The move that plays itself here, because there is no real choice."""
        return self.state.automatic()

    def after(self, moves: Iterable[Move]) -> Position:
        """Raises `IllegalMove`."""
        position = self
        for move in moves:
            if (child := position._children.get(move)) is None:
                step = take_step(position.state, move)
                child = position._children[move] = Position(step.after, position, step)
            position = child
        return position

    def line(self) -> list[Position]:
        """From the start to here, so that each position stands at the index of its depth."""
        positions = [self]
        while (parent := positions[-1].parent) is not None:
            positions.append(parent)
        return positions[::-1]

    def steps(self) -> list[Step]:
        return [each._step for each in self.line() if each._step is not None]

    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps())

    def follows(self, other: Position) -> bool:
        """Whether `other` is this position, or one on the way to it."""
        return other.depth <= self.depth and self.line()[other.depth] is other
