"""The positions of one game, as a tree that grows from its start."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakValueDictionary

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

Rolls = tuple[tuple[int, int], ...]
"""The index of each move before which the unrevealed deal is drawn anew, with the seed for that."""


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


def steps_of(state: State, moves: Iterable[Move | str]) -> list[Step]:
    steps = []
    for move in moves:
        steps.append(take_step(state, state.parse(str(move))))
        state = steps[-1].after
    return steps


def joined(steps: Sequence[Step]) -> Step:
    """Several moves of one gesture, to be shown as one."""
    events = tuple(event for step in steps for event in step.events)
    return Step(steps[0].before, steps[-1].move, events, steps[-1].after)


def rerolled(state: State, seed: int) -> State:
    """A copy with other luck to come. Records keep the seed, so its meaning must never change."""
    return state.redealt(Rng(seed, "variation"))


class Position:
    """The same moves always lead to the same object. A branch lives as long as its tip is held."""

    def __init__(
        self,
        state: State,
        parent: Position | None = None,
        step: Step | None = None,
        seed: int | None = None,
    ) -> None:
        self.state, self.parent, self.step = state, parent, step
        self.seed = seed
        """Set if the move that leads here was played with other luck than its line had."""
        self.depth: int = 0 if parent is None else parent.depth + 1
        """How many moves lead here."""
        self._children: WeakValueDictionary[object, Position] = WeakValueDictionary()

    @cached_property
    def forced(self) -> Move | None:
        """The move that plays itself here, because there is no real choice."""
        return self.state.automatic()

    def after(self, moves: Iterable[Move], rolls: Rolls = ()) -> Position:
        """Raises `IllegalMove`."""
        position, seeds = self, dict(rolls)
        for move in moves:
            seed, state = seeds.get(position.depth), position.state
            if (child := position._children.get((move, seed))) is None:
                step = take_step(state if seed is None else rerolled(state, seed), move)
                child = position._children[move, seed] = Position(step.after, position, step, seed)
            position = child
        return position

    def rolls_for(self, moves: Sequence[Move], seed: int) -> Rolls:
        """Gives these moves other luck, from the first of them that reveals anything."""
        trial = self.state.clone()
        for index, move in enumerate(moves, self.depth):
            trial.apply(move)
            if trial.reveals != self.state.reveals:
                return ((index, seed),)
        return ()

    def line(self) -> list[Position]:
        """From the start to here, so that each position stands at the index of its depth."""
        positions = [self]
        while (parent := positions[-1].parent) is not None:
            positions.append(parent)
        return positions[::-1]

    def steps(self) -> list[Step]:
        return [each.step for each in self.line() if each.step is not None]

    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps())

    def rolls(self) -> Rolls:
        return tuple((each.depth - 1, each.seed) for each in self.line() if each.seed is not None)

    def follows(self, other: Position) -> bool:
        """Whether `other` is this position, or one on the way to it."""
        return other.depth <= self.depth and self.line()[other.depth] is other
