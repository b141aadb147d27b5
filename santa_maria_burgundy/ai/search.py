"""A beam search of one seat's whole turn, for any game."""

from collections.abc import Hashable
from typing import Final, Protocol

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

Step = tuple[Move, ...]
"""Moves that the search tries as one, such as a sale and the purchase that it pays for."""


class Guide(Protocol):
    """What the search needs to know of a game. No method may change the state that it is given."""

    def steps(self, state: State) -> list[Step]:
        """The steps worth trying, in a fixed order: at least one, and each legal throughout."""

    def values(self, states: list[State], seat: int) -> list[float]:
        """Each position's worth to the seat in points, counting what is left of its turn."""

    def ends_turn(self, move: Move) -> bool:
        """Whether a plan stops after this move even if the same seat is to move again."""

    def unrevealed(self, before: State, move: Move) -> State:
        """The position to value for a move that reveals something.

        It holds what the move is sure to do and nothing of what it reveals. It may be `before`.
        """


class Plan:
    """Moves up to the end of the turn or the first reveal, and the value that they reach."""

    def __init__(self, moves: tuple[Move, ...], value: float, path: tuple[State, ...] = ()) -> None:
        self.moves: Final = moves
        self.value: Final = value
        self.path: Final = path
        """The position that the search valued after each step. None shows anything unrevealed."""

    def __repr__(self) -> str:
        return f"<Plan {self.value:.2f}: {', '.join([str(move) for move in self.moves])}>"


class _Node:
    def __init__(
        self, state: State, moves: tuple[Move, ...], finished: bool, key: Hashable
    ) -> None:
        self.state: Final = state
        self.moves: Final = moves
        self.finished: Final = finished
        self.key: Final = key
        self.value = 0.0
        self.earlier: tuple[State, ...] = ()

    def path(self) -> tuple[State, ...]:
        return (*self.earlier, self.state) if self.moves else ()


def search_turn(state: State, guide: Guide, width: int, budget: int) -> list[Plan]:
    """Plans for the seat to move, best first, with one move order for each outcome.

    The best `width` unfinished positions go on to the next step. Once `budget` positions have been
    tried only the best one does, so that a plan is always finished. Ties keep the guide's order.
    """
    if state.over:
        return []
    plans: list[Plan] = []
    seen: set[Hashable] = {state.fingerprint()}  # Never iterated, so hashing decides nothing.
    beam = [_Node(state, (), False, None)]
    passed_over: list[_Node] = []
    tried = 0
    while beam:
        layer: list[_Node] = []
        for rank, parent in enumerate(beam):
            if rank > 0 and tried >= budget:
                passed_over.append(parent)
                continue
            path = parent.path()
            for step in guide.steps(parent.state):
                tried += 1
                child = _follow(parent, step, guide)
                if child.key not in seen:
                    seen.add(child.key)
                    child.earlier = path
                    layer.append(child)
        _appraise(layer, guide, state.mover)
        plans += [Plan(node.moves, node.value, node.path()) for node in layer if node.finished]
        unfinished = [node for node in layer if not node.finished]
        if not unfinished and not plans:
            # Every step led back to a known position, so the way on is through one passed over.
            unfinished, passed_over = passed_over, []
        unfinished.sort(key=_node_value, reverse=True)
        beam = unfinished[:width]
        passed_over += unfinished[width:]
    plans.sort(key=_plan_value, reverse=True)
    return plans


def _follow(parent: _Node, step: Step, guide: Guide) -> _Node:
    """Play a step, or as much of it as comes before the plan must stop."""
    origin = parent.state
    state = origin.clone()
    for index, move in enumerate(step):
        state.advance(move)
        if state.reveals != origin.reveals:
            before = origin.clone()
            for earlier in step[:index]:
                before.advance(earlier)
            key = (move.notation, before.fingerprint())
            return _Node(
                guide.unrevealed(before, move), parent.moves + step[: index + 1], True, key
            )
        if state.mover != origin.mover or guide.ends_turn(move):
            return _Node(state, parent.moves + step[: index + 1], True, ("", state.fingerprint()))
    return _Node(state, parent.moves + step, False, state.fingerprint())


def _appraise(layer: list[_Node], guide: Guide, seat: int) -> None:
    if layer:
        values = guide.values([node.state for node in layer], seat)
        for node, value in zip(layer, values, strict=True):
            node.value = value


def _node_value(node: _Node) -> float:
    return node.value


def _plan_value(plan: Plan) -> float:
    return plan.value
