"""The positions that a game has passed through."""

from collections.abc import Sequence
from dataclasses import dataclass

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


class Timeline:
    def __init__(self, start: State) -> None:
        self.start = start
        self.steps: list[Step] = []

    @property
    def state(self) -> State:
        return self.state_after(len(self.steps))

    def state_after(self, moves: int) -> State:
        return self.steps[moves - 1].after if moves else self.start

    def since_last_move_of(self, seat: int) -> tuple[Step, ...]:
        first = len(self.steps)
        while first and self.steps[first - 1].seat != seat:
            first -= 1
        return tuple(self.steps[first:])
