"""The hand-written bot, and the one that plays with the net."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.bot import PlanningBot
from santa_maria_burgundy.ai.learning.bots import Level, NetBot
from santa_maria_burgundy.ai.learning.lookahead import Depth
from santa_maria_burgundy.ai.santa_maria.future import Future
from santa_maria_burgundy.ai.santa_maria.planner import Planner, until_shipment
from santa_maria_burgundy.ai.santa_maria.tree import has_retired
from santa_maria_burgundy.ai.santa_maria.year_search import YearSearch
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria.state import SantaMariaState

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge

POSITION_BUDGET: Final = 2000

_MOST_FUTURES: Final = 3
_MID_TURN_SHARE: Final = 3
"""A turn that goes on after a reveal gets this many times less for its rest."""
_FIRST_IMPRESSION: Final = 0.2
"""The say of a plan's own value against that of the turns searched after it."""


class NormalBot(PlanningBot):
    """Plays the turn after which the rest of its year goes best."""

    def __init__(self, budget: int = POSITION_BUDGET) -> None:
        self.budget = budget
        """Positions to spend on looking past the turn. With none, it plans one turn at a time."""

    def plan(self, state: State, rng: Rng) -> list[Move]:
        return list(self.ranked_plans(state)[0].moves)

    def ranked_plans(self, state: State) -> list[Plan]:
        assert isinstance(state, SantaMariaState)
        return Planner(state).ranked_plans(self.budget)


class YearBot(NetBot):
    """Searches its next turns of the year. It heeds no `reply_width` and no `trust`."""

    def __init__(self, level: Level) -> None:
        super().__init__("santa-maria", level)

    def searched(self, judge: Judge, state: State, rng: Rng) -> list[Plan]:
        plans: dict[tuple[Move, ...], Plan] = {}
        for plan in super().searched(judge, state, rng):
            known = until_shipment(plan)
            plans.setdefault(known.moves, known)
        return list(plans.values())

    def deepened(
        self, judge: Judge, state: State, plans: list[Plan], depth: Depth, rng: Rng
    ) -> list[Plan]:
        """After each future the plans that trail too far are dropped, and ever less is too far."""
        assert isinstance(state, SantaMariaState)
        running = _contenders(state, plans, depth)
        if len(running) < 2:
            return plans
        budget = depth.positions // (_MID_TURN_SHARE if state.acted else 1)
        search, first = YearSearch(judge, state, depth), running[0].path[-1]
        expected, (level,) = judge.scores(first), search.values([first])
        sums = dict.fromkeys(running, 0.0)
        gaps: dict[Plan, float] = {}
        start = judge.positions

        def worth(value: float) -> float:
            scores = list(expected)
            scores[state.mover] += value - level
            return judge.worth(first, scores, state.mover)

        for futures in range(1, _MOST_FUTURES + 1):
            reached = search.reached(Future(state, partial(rival_plan, judge), rng), running)
            values = {}
            for plan, value in zip(running, reached, strict=True):
                sums[plan] += worth(value)
                searched = sums[plan] / futures
                values[plan] = searched + _FIRST_IMPRESSION * (plan.value - searched)
            gaps |= {plan: max(values.values()) - value for plan, value in values.items()}
            running = [plan for plan in running if gaps[plan] <= depth.reach / futures**0.5]
            spent = judge.positions - start
            if len(running) == 1 or spent + spent / futures / 2 >= budget:
                break
        # The search knows its futures, so only the differences between its values are believed.
        top, widest = plans[0].value, max(gaps.values())
        ranked = [Plan(p.moves, top - gaps[p], p.path) for p in sorted(gaps, key=gaps.__getitem__)]
        rest = [plan for plan in plans if plan not in gaps]
        return ranked + [Plan(p.moves, min(p.value, top - widest), p.path) for p in rest]


def rival_plan(judge: Judge, state: State) -> Plan:
    """By margin, or the search would count on a die that a rival takes only to deny it."""
    return judge.best_plans(state, 1, 4)[0]


def _contenders(state: SantaMariaState, plans: list[Plan], depth: Depth) -> list[Plan]:
    """The best few that differ before a reveal, or none if there is nothing to search."""
    distinct: dict[tuple[Move, ...], Plan] = {}
    for plan in plans:
        if len(distinct) < depth.plans and plan.value >= plans[0].value - depth.reach:
            distinct.setdefault(until_shipment(plan).moves, plan)
    close = list(distinct.values())
    if state.setting_up and state.seats > 1:
        return []
    return [] if all(has_retired(plan.path[-1], state.mover) for plan in close) else close
