"""Judges what was played in one position, from what its player could know."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from math import inf
from typing import Final

from santa_maria_burgundy.ai.learning.bots import NetBot
from santa_maria_burgundy.ai.levels import bot_names, make_bot
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.coach.comparison import compare
from santa_maria_burgundy.coach.verdict import Verdict, grade_for
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.decisions import first_decision

_LEAST_LOSS: Final = 0.5
"""A smaller loss, in points, is within the net's own error."""
_LEAST_STANDARD_ERRORS: Final = 1.4
"""A loss must reach this many standard errors of the playouts. That is about two of the loss
itself, which also averages in the expert's search."""


class Examiner:
    """`seed` fixes every sample. `allowed` leaves out the plans that may not be recommended."""

    def __init__(
        self,
        game_id: str,
        state: State,
        seed: int,
        allowed: Callable[[list[Plan]], list[Plan]] = list,
    ) -> None:
        expert = make_bot(game_id, bot_names(game_id)[-1])
        assert isinstance(expert, NetBot) and expert.level.depth is not None
        self._depth = expert.level.depth
        self._expert, self._seed, self._allowed = expert, seed, allowed
        self._root = state.redealt(Rng(seed, "review"))
        self.judge = expert.new_judge(self._root)

    def plan(self, notations: Sequence[str]) -> Plan:
        """The moves, and the best end to their turn if it goes on."""
        judge, root = self.judge, self._root
        moves = first_decision(root, [root.parse(notation) for notation in notations])
        reached = judge.adapter.foreseen(root, moves)
        if reached.finished:
            return Plan(reached.step, judge.margin(reached.state, root.mover), (reached.state,))
        rest = self._quick_plans(reached.state)[0]
        return Plan(reached.step + rest.moves, rest.value, rest.path)

    def screened(self, verdict: Verdict) -> Verdict:
        """Judges by the quick search. If that suspects a loss, the verdict comes back unsettled."""
        played = self.plan(verdict.played)
        plans = self._expert.answered(self.judge, self._root, self._shortlist(played))
        best = plans[0]
        loss = best.value - next(plan.value for plan in plans if plan.moves == played.moves)
        if loss < _LEAST_LOSS * self.judge.adapter.point:
            return verdict
        return replace(self._with_loss(verdict, best, loss), settled=False)

    def deepened(self, verdict: Verdict) -> Verdict:
        """The expert chooses, with the played plan among its own; fresh samples measure the gap."""
        plans, rng = self._shortlist(self.plan(verdict.played)), Rng(self._seed, "review choice")
        best = self._expert.deepened(self.judge, self._root, plans, self._depth, rng)[0]
        return self.against(verdict, self._first_decision(best))

    def against(self, verdict: Verdict, best: Sequence[str]) -> Verdict:
        """Measures the played plan against `best`.

        The expert's search and plain playouts err in different ways, so the loss is their mean.
        """
        clean = replace(
            verdict,
            best=verdict.played,
            loss=0.0,
            grade="",
            later={},
            rivals_later=0.0,
            settled=True,
        )
        better, played = self.plan(best), self.plan(verdict.played)
        half_a_turn = self._first_decision(played) != verdict.played
        if self._alike(better, played) or (half_a_turn and self._leads_to(verdict.played, better)):
            return clean
        searched = self._searched_gap(better, played)
        if searched <= 0:
            return clean
        gap = compare(self.judge, self._root, better, played, Rng(self._seed, "review gap"))
        loss = (searched + gap.margin) / 2
        if gap.margin <= 0 or loss < max(
            _LEAST_STANDARD_ERRORS * gap.error, _LEAST_LOSS * self.judge.adapter.point
        ):
            return clean
        lost = self._with_loss(clean, better, loss)
        later = {reason: round(points, 2) for reason, points in gap.by_reason.items()}
        return replace(lost, later=later, rivals_later=round(gap.rivals * loss / gap.margin, 2))

    def _searched_gap(self, better: Plan, played: Plan) -> float:
        depth = replace(self._depth, reach=inf, positions=self._depth.positions // 2)
        pair = sorted((better, played), key=lambda plan: -plan.value)
        rng = Rng(self._seed, "review search")
        ranked = self._expert.deepened(self.judge, self._root, pair, depth, rng)
        values = {plan.moves: plan.value for plan in ranked}
        return values[better.moves] - values[played.moves]

    def _with_loss(self, verdict: Verdict, best: Plan, loss: float) -> Verdict:
        loss = round(loss, 2)
        grade = grade_for(loss, self.judge.adapter.point)
        return replace(verdict, best=self._first_decision(best), loss=loss, grade=grade)

    def _shortlist(self, played: Plan) -> list[Plan]:
        """The played plan and the best few others, ranked by the quick search."""
        others = self._allowed(self._quick_plans(self._root))
        differing = (plan for plan in others if not self._alike(plan, played))
        plans = [played, *islice(differing, self._depth.plans - 1)]
        return sorted(plans, key=lambda plan: -plan.value)

    def _quick_plans(self, state: State) -> list[Plan]:
        level = self._expert.level
        return self.judge.best_plans(state, level.width, level.rescored)

    def _first_decision(self, plan: Plan) -> tuple[str, ...]:
        return tuple(move.notation for move in first_decision(self._root, plan.moves))

    def _alike(self, plan: Plan, played: Plan) -> bool:
        """Whether two plans are the same decision, or come to the same position."""
        return (
            self._first_decision(plan) == self._first_decision(played)
            or plan.path[-1].fingerprint() == played.path[-1].fingerprint()
        )

    def _leads_to(self, begun: Sequence[str], plan: Plan) -> bool:
        """Whether the plan's other moves can follow those begun, and come to the same."""
        rest = list(self._first_decision(plan))
        for notation in begun:
            if notation not in rest:
                return False
            rest.remove(notation)
        try:
            return self._alike(plan, self.plan([*begun, *rest]))
        except IllegalMove:
            return False
