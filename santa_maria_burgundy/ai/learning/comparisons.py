"""What a look-ahead finds out about one turn's plans, kept for the net to learn.

The plans are played on through the same deal, so most of their luck cancels. Their differences are
far less noisy than a game's result, and they are all that a choice depends on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.learning.judge import Judge
from santa_maria_burgundy.ai.learning.net import Floats, Rows
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

PLANS: Final = 8
"""So many plans are compared at a time."""
WIDTH: Final = 6
RESCORED: Final = 32
"""The search that finds them is nearly `hard`'s, so that they are the plans that `hard` weighs."""
_SURE_PLANS: Final = 3
_DRAWN_FROM: Final = 20
_MOST_TURNS_A_SEAT: Final = 2


@dataclass(frozen=True)
class Comparisons:
    """By group and plan. A group is the ends of one turn's plans, as one seat sees them."""

    ends: Rows
    targets: Floats
    """What the net should add to each baseline, give or take the luck that the group shares."""

    @classmethod
    def joined(cls, parts: Sequence["Comparisons"]) -> "Comparisons":
        return cls(
            np.concatenate([part.ends for part in parts]),
            np.concatenate([part.targets for part in parts]),
        )


def compared(judge: Judge, root: State, plans: list[Plan], rng: Rng) -> Comparisons:
    """Of `PLANS` or more ranked plans, the best few and some of the next."""
    chosen = [*plans[:_SURE_PLANS], *rng.shuffled(plans[_SURE_PLANS:_DRAWN_FROM])][:PLANS]
    ends = [plan.path[-1] for plan in chosen]
    reached = [_played_on(judge, root, plan) for plan in chosen]
    rows, targets = [], []
    for seat in range(root.seats):
        encoded, baselines = judge.encoded(ends, seat)
        rows.append(encoded)
        targets.append(np.subtract(judge.values(reached, seat), baselines))
    return Comparisons(np.array(rows), np.array(targets, np.float32))


def _played_on(judge: Judge, root: State, plan: Plan) -> State:
    state, turns = root.clone(), 0
    while True:
        turns += plan.moves[play(state, plan) - 1].ends_turn
        if state.over:
            return state
        if turns > _MOST_TURNS_A_SEAT * root.seats or judge.adapter.far_enough(root, plan.path[-1]):
            return plan.path[-1]
        plan = judge.best_plans(state, 2, 6)[0]
