"""The one judge of a position, from what its player could know.

Hints, reviews, tries, the tutor and the analysis board all ask it for the best plan and for another
plan's gap to that. Each answer depends only on the position and the plans, so they all agree.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from math import inf
from typing import Final

from santa_maria_burgundy.ai.hints import within_limits
from santa_maria_burgundy.ai.learning.bots import net_bot
from santa_maria_burgundy.ai.learning.lookahead import GLANCE
from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.coach.verdict import Verdict, grade_for
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.decisions import first_decision
from santa_maria_burgundy.play.game import GameInProgress

_LEAST_LOSS: Final = 0.5
"""A smaller loss, in points, is within the net's own error."""
_LEAST_STANDARD_ERRORS: Final = 1.4
"""A loss must reach this many standard errors of the playouts. That is about two of the loss
itself, which also averages in the expert's search."""


@dataclass(frozen=True)
class Measure:
    """How much better one plan is than another."""

    gap: float
    error: float
    futures: int
    clear: bool
    """Whether it is beyond doubt that one of the two is better."""


class Examiner:
    """`seed` fixes every sample. `allowed` leaves out the plans that may not be recommended."""

    def __init__(
        self,
        game_id: str,
        state: State,
        seed: int,
        allowed: Callable[[list[Plan]], list[Plan]] = list,
        effort: float = 1.0,
    ) -> None:
        from santa_maria_burgundy.coach.playouts import Playouts  # It loads NumPy.

        self.expert = net_bot(game_id, bot_names(game_id)[-1])
        depth = self.expert.level.depth
        assert depth is not None
        self._depth = replace(depth, positions=round(depth.positions * effort))
        self.game_id, self.allowed, self._seed, self._effort = game_id, allowed, seed, effort
        self.root = state.redealt(Rng(seed, "review"))
        self.judge = self.expert.new_judge(self.root)
        self.playouts = Playouts(game_id, self.judge, self.root, seed)

    @classmethod
    def of(cls, game: GameInProgress, seed: int = 0, effort: float = 1.0) -> "Examiner":
        """For the position on the table. Another `seed` than 0 gives other samples."""
        seed = game.position.depth + (seed << 16)
        return cls(game.record.game.id, game.state, seed, partial(within_limits, game), effort)

    # Plans.

    def plan(self, notations: Sequence[Move | str]) -> Plan:
        """The moves, and the best end to their turn if it goes on."""
        judge, root = self.judge, self.root
        moves = first_decision(root, [root.parse(str(notation)) for notation in notations])
        reached = judge.adapter.foreseen(root, moves)
        if reached.finished:
            return Plan(reached.step, judge.margin(reached.state, root.mover), (reached.state,))
        rest = self._quick_plans(reached.state)[0]
        return Plan(reached.step + rest.moves, rest.value, rest.path)

    def decision(self, plan: Plan) -> tuple[Move, ...]:
        return first_decision(self.root, plan.moves)

    def outcome(self, plan: Plan) -> Hashable:
        """Equal for decisions that differ only in their order."""
        after = self.root.clone()
        for move in self.decision(plan):
            after.advance(move)
        return after.fingerprint()

    def alike(self, plan: Plan, other: Plan) -> bool:
        """Whether two plans are the same decision, or come to the same position."""
        ends = plan.path[-1].fingerprint(), other.path[-1].fingerprint()
        return ends[0] == ends[1] or self.outcome(plan) == self.outcome(other)

    @cached_property
    def shortlist(self) -> list[Plan]:
        """The best few decisions by the quick search."""
        distinct: dict[Hashable, Plan] = {}
        for plan in self.allowed(self._quick_plans(self.root)):
            distinct.setdefault(self.decision(plan), plan)
            if len(distinct) == self._depth.plans:
                break
        return list(distinct.values())

    @cached_property
    def best(self) -> Plan:
        """The expert's choice."""
        rng = Rng(self._seed, "review choice")
        chosen = self.expert.deepened(self.judge, self.root, self.shortlist, self._depth, rng)[0]
        plan = self.plan(chosen.moves)
        return Plan(plan.moves, chosen.value, plan.path)

    def measure(self, better: Plan, other: Plan) -> Measure:
        """The expert's search and plain playouts err in different ways, so the gap is their mean.

        Both use other samples than those that chose the best plan, which would flatter it.
        """
        return self._with_playouts(better, other, self._searched_gap(better, other))

    # Verdicts.

    def screened(self, verdict: Verdict) -> Verdict:
        """Judges by the quick search. If that suspects a loss, the verdict comes back unsettled."""
        played = self.plan(verdict.played)
        others = (plan for plan in self.shortlist if not self.alike(plan, played))
        plans = sorted([played, *islice(others, self._depth.plans - 1)], key=lambda p: -p.value)
        plans = self.expert.deepened(
            self.judge, self.root, plans, GLANCE, Rng(self._seed, "glance")
        )
        loss = plans[0].value - next(plan.value for plan in plans if plan.moves == played.moves)
        if loss < _LEAST_LOSS * self.judge.adapter.point:
            return verdict
        return replace(self._with_loss(verdict, plans[0], loss), settled=False)

    def deepened(self, verdict: Verdict) -> Verdict:
        return self.against(verdict, self.decision(self.best))

    def against(self, verdict: Verdict, best: Sequence[Move | str]) -> Verdict:
        """Measures the played plan against `best`."""
        clean = verdict.without_loss()
        better, played = self.plan(best), self.plan(verdict.played)
        half_a_turn = len(self.decision(played)) > len(verdict.played)
        if self.alike(better, played) or (half_a_turn and self._leads_to(verdict.played, better)):
            return clean
        if (searched := self._searched_gap(better, played)) <= 0:
            return clean
        found = self._with_playouts(better, played, searched)
        if not found.clear:
            return clean
        lost = self._with_loss(clean, better, found.gap)
        contrast = self.playouts.contrast(better, played, found.futures, lost.loss)
        if half_a_turn:  # Its line must go on from the moves that were made.
            rest = tuple(map(str, self.decision(played)[len(verdict.played) :]))
            line = contrast.line
            line = replace(line, moves=rest + line.moves, certain=len(rest) + line.certain)
            contrast = replace(contrast, line=line)
        return replace(lost, error=round(found.error, 2), contrast=contrast)

    def _with_playouts(self, better: Plan, other: Plan, searched: float) -> Measure:
        played = self.playouts.gap(better, other, self._effort)
        gap, agreed = (searched + played.margin) / 2, searched * played.margin > 0
        least = max(_LEAST_STANDARD_ERRORS * played.error, _LEAST_LOSS * self.judge.adapter.point)
        error = played.error if agreed else max(played.error, abs(gap))
        return Measure(gap, error, played.futures, agreed and abs(gap) >= least)

    def _searched_gap(self, better: Plan, other: Plan) -> float:
        depth = replace(self._depth, reach=inf, positions=self._depth.positions // 2)
        pair = sorted((self.plan(better.moves), other), key=lambda plan: -plan.value)
        rng = Rng(self._seed, "review search")
        ranked = self.expert.deepened(self.judge, self.root, pair, depth, rng)
        values = {plan.moves: plan.value for plan in ranked}
        return values[better.moves] - values[other.moves]

    def _with_loss(self, verdict: Verdict, best: Plan, loss: float) -> Verdict:
        loss = round(loss, 2)
        grade = grade_for(loss, self.judge.adapter.point)
        return replace(verdict, best=tuple(map(str, self.decision(best))), loss=loss, grade=grade)

    def _quick_plans(self, state: State) -> list[Plan]:
        level = self.expert.level
        return self.judge.best_plans(state, level.width, level.rescored)

    def _leads_to(self, begun: Sequence[str], plan: Plan) -> bool:
        """Whether the plan's other moves can follow those begun, and come to the same."""
        rest = list(map(str, self.decision(plan)))
        for notation in begun:
            if notation not in rest:
                return False
            rest.remove(notation)
        try:
            return self.alike(plan, self.plan([*begun, *rest]))
        except IllegalMove:
            return False
