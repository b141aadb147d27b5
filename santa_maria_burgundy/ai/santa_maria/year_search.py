"""Compares plans by a beam search of the rest of the seat's year, in several sampled futures."""

from typing import Final

from santa_maria_burgundy.ai.learning.adapter import Values
from santa_maria_burgundy.ai.santa_maria.future import Future
from santa_maria_burgundy.ai.santa_maria.tree import has_retired, spiteful_values, turn_plans
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_LOWEST: Final = -1e9


class _Node:
    def __init__(self, state: State, value: float, origins: int, turns: int) -> None:
        assert isinstance(state, SantaMariaState)
        self.state: Final[SantaMariaState] = state
        self.value: Final = value
        self.origins = origins
        """Bit n is set if plan n leads here."""
        self.turns: Final = turns
        """How often the rivals have moved since the root."""


def year_values(future: Future, plans: list[Plan], judge: Values, beam: int) -> list[float]:
    """The best value at the seat's retirement that each plan leads to.

    The best `beam` positions go on after each turn, and so does the best that each plan has.
    """
    seat = future.seat
    seats = plans[0].path[-1].seats
    spite = 1.0 / (seats - 1) if seats > 1 else 0.0
    best = [_LOWEST] * len(plans)
    ends = [plan.path[-1] for plan in plans]
    values = spiteful_values(ends, seat, judge, spite)
    layer = [_Node(end, values[index], 1 << index, 0) for index, end in enumerate(ends)]
    while layer:
        going_on: list[_Node] = []
        served = 0
        for node in sorted(layer, key=_value, reverse=True):
            if has_retired(node.state, seat):
                for index in bits.cells_in(node.origins):
                    best[index] = max(best[index], node.value)
            elif len(going_on) < beam or node.origins & ~served:
                going_on.append(node)
                served |= node.origins
        children: dict[object, _Node] = {}
        for node in going_on:
            state = future.revealed(node.state)
            turns = node.turns
            if not state.acted:
                future.let_rivals_move(state, turns)
                turns += 1
            for plan in turn_plans(state, judge, 1, spite)[: beam + 1]:
                key = plan.path[-1].fingerprint()
                if key in children:
                    children[key].origins |= node.origins
                else:
                    children[key] = _Node(plan.path[-1], plan.value, node.origins, turns)
        layer = list(children.values())
    return best


def _value(node: _Node) -> float:
    return node.value
