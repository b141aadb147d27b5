"""Compares plans by a beam search of the seat's next turns of the year, in a sampled future."""

from typing import Final

from santa_maria_burgundy.ai.learning.adapter import Values
from santa_maria_burgundy.ai.learning.lookahead import Depth
from santa_maria_burgundy.ai.santa_maria.future import Future
from santa_maria_burgundy.ai.santa_maria.tree import has_retired, spiteful_values, turn_plans
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_LOWEST: Final = -1e9
_POSITIONS_A_BEAM: Final = 1000
_PLANS_A_TURN: Final = 5


class _Node:
    def __init__(self, state: State, value: float, origins: int, turns: int) -> None:
        assert isinstance(state, SantaMariaState)
        self.state: Final[SantaMariaState] = state
        self.value: Final = value
        self.origins = origins
        """Bit n is set if plan n leads here."""
        self.turns: Final = turns
        """How often the rivals have moved since the root."""


class YearSearch:
    """Serves one decision. Its futures often meet the same positions, which it searches once."""

    def __init__(self, judge: Values, root: State, depth: Depth) -> None:
        self._judge: Final = judge
        self._seat: Final[int] = root.mover
        self._spite: Final[float] = 1.0 / (root.seats - 1) if root.seats > 1 else 0.0
        self._beam: Final[int] = depth.positions // _POSITIONS_A_BEAM
        self._width: Final[int] = depth.sample_width
        self._turns: Final[int] = depth.turns
        self._searched: Final[dict[object, list[Plan]]] = {}

    def values(self, states: list[State]) -> list[float]:
        return spiteful_values(states, self._seat, self._judge, self._spite)

    def reached(self, future: Future, plans: list[Plan]) -> list[float]:
        """The best value that each plan leads to, after the turns or at the seat's retirement.

        The best few positions go on after each turn, and so does the best that each plan has.
        """
        best = [_LOWEST] * len(plans)
        ends = [plan.path[-1] for plan in plans]
        values = self.values(ends)
        layer = [_Node(end, values[index], 1 << index, 0) for index, end in enumerate(ends)]
        turns_left = self._turns
        while layer:
            going_on: list[_Node] = []
            served = 0
            for node in sorted(layer, key=_value, reverse=True):
                if not turns_left or has_retired(node.state, self._seat):
                    for index in bits.cells_in(node.origins):
                        best[index] = max(best[index], node.value)
                elif len(going_on) < self._beam or node.origins & ~served:
                    going_on.append(node)
                    served |= node.origins
            layer = self._children(future, going_on)
            turns_left -= 1
        return best

    def _children(self, future: Future, nodes: list[_Node]) -> list[_Node]:
        children: dict[object, _Node] = {}
        for node in nodes:
            state = future.revealed(node.state)
            turns = node.turns
            if not state.acted:
                future.let_rivals_move(state, turns)
                turns += 1
            for plan in self._plans(state):
                key = plan.path[-1].fingerprint()
                if key in children:
                    children[key].origins |= node.origins
                else:
                    children[key] = _Node(plan.path[-1], plan.value, node.origins, turns)
        return list(children.values())

    def _plans(self, state: SantaMariaState) -> list[Plan]:
        key = state.fingerprint()
        plans = self._searched.get(key)
        if plans is None:
            plans = turn_plans(state, self._judge, self._width, self._spite)[:_PLANS_A_TURN]
            self._searched[key] = plans
        return plans


def _value(node: _Node) -> float:
    return node.value
