"""A plan, played on by the net through replies and sampled futures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.ai.learning.student import play
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge


class Line:
    """A plan and the replies up to the first reveal, which are the same in every future."""

    def __init__(self, judge: Judge, root: State, plan: Plan, width: int) -> None:
        self.plan = plan
        self._judge, self._root = judge, root
        self._moves: list[Move] = []
        state = root.clone()
        while True:
            self._moves += plan.moves[: play(state, plan)]
            self.done = state.over or judge.student.far_enough(root, plan.path[-1])
            """No future can change it."""
            if self.done or state.reveals != root.reveals:
                break
            plan = judge.best_plans(state, width, 4 * width)[0]
        self.foreseen = plan.path[-1]

    def end_in(self, future: State, width: int) -> State:
        """The position to value at the end of the look-ahead. `future` is the root, redealt."""
        if self.done:
            return self.foreseen
        student, state = self._judge.student, future.clone()
        for move in self._moves:
            state.advance(move)
        while True:
            plan = student.plans(state, self._judge, width)[0]
            play(state, plan)
            if state.over or student.far_enough(self._root, plan.path[-1]):
                return plan.path[-1]
