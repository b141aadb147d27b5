"""A beam search of one seat's whole turn, for any game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Protocol

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

Step = tuple[Move, ...]
"""Moves that the search tries as one, such as a sale and the purchase that it pays for."""


class Plan:
    """Moves up to the end of the turn or the first reveal, and the value that they reach."""

    def __init__(self, moves: tuple[Move, ...], value: float, path: tuple[State, ...] = ()) -> None:
        self.moves: Final = moves
        self.value: Final = value
        self.path: Final = path
        """The position that the search valued after each step. None shows anything unrevealed."""

    def __repr__(self) -> str:
        return f"<Plan {self.value:.2f}: {', '.join([str(move) for move in self.moves])}>"


class Branch:
    """A step and the position to value for it."""

    def __init__(self, step: Step, state: State, finished: bool, key: object) -> None:
        self.step: Final = step
        self.state: Final = state
        self.finished: Final = finished
        """The turn is over, or something is about to be revealed."""
        self.key: Final = key
        """Within one search, branches that reach the same position have equal keys."""
        self.value = 0.0
        self.parent: Branch | None = None

    def plan(self) -> Plan:
        moves, path = self.step, [self.state]
        earlier = self.parent
        while earlier is not None and earlier.step:
            moves = earlier.step + moves
            path.append(earlier.state)
            earlier = earlier.parent
        path.reverse()
        return Plan(moves, self.value, tuple(path))


class Tree(Protocol):
    """What the search needs to know of a game. No method may change the state that it is given."""

    def branches(self, state: State) -> list[Branch]:
        """The steps worth trying: at least one, in a fixed order, and none that shows a reveal."""

    def values(self, states: list[State], seat: int) -> list[float]:
        """Each position's worth to the seat in points, counting what is left of its turn."""

    def key(self, state: State) -> object:
        """The key that an unfinished branch to this position has."""


def search_turn(state: State, tree: Tree, width: int, budget: int) -> list[Plan]:
    """Plans for the seat to move, best first, with one move order for each outcome.

    The best `width` unfinished positions go on to the next step. Once `budget` positions have been
    tried only the best one does, so that a plan is always finished. Ties keep the tree's order.
    """
    if state.over:
        return []
    finished: list[Branch] = []
    seen: set[object] = {tree.key(state)}  # Never iterated, so hashing decides nothing.
    beam = [Branch((), state, False, None)]
    passed_over: list[Branch] = []
    tried = 0
    while beam:
        layer: list[Branch] = []
        for rank, parent in enumerate(beam):
            if rank > 0 and tried >= budget:
                passed_over.append(parent)
                continue
            for child in tree.branches(parent.state):
                tried += 1
                known = len(seen)
                seen.add(child.key)
                if len(seen) > known:
                    child.parent = parent
                    layer.append(child)
        unfinished: list[Branch] = []
        if layer:
            values = tree.values([branch.state for branch in layer], state.mover)
            for index, branch in enumerate(layer):
                branch.value = values[index]
                (finished if branch.finished else unfinished).append(branch)
        if not unfinished and not finished:
            # Every step led back to a known position, so the way on is through one passed over.
            unfinished, passed_over = passed_over, []
        unfinished.sort(key=_value, reverse=True)
        beam = unfinished[:width]
        if not finished:
            passed_over += unfinished[width:]
    finished.sort(key=_value, reverse=True)
    return [branch.plan() for branch in finished]


def follow(origin: State, step: Step, unrevealed: Callable[[State, Move], State]) -> Branch:
    """Play a step, or as much of it as comes before the plan must stop. Keys are fingerprints.

    For a move that reveals something, `unrevealed` gives the position to value: one that holds
    what the move is sure to do, and nothing of what it reveals.
    """
    state = origin.clone()
    for index, move in enumerate(step):
        state.advance(move)
        if state.reveals != origin.reveals:
            before = origin.clone()
            for earlier in step[:index]:
                before.advance(earlier)
            key = (move.notation, before.fingerprint())
            return Branch(step[: index + 1], unrevealed(before, move), True, key)
        if state.mover != origin.mover or move.ends_turn or origin.setting_up:
            return Branch(step[: index + 1], state, True, ("", state.fingerprint()))
    return Branch(step, state, False, state.fingerprint())


def _value(branch: Branch) -> float:
    return branch.value
