"""The bots that are Burgundy's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.bot import PlanningBot
from santa_maria_burgundy.ai.burgundy.futures import even_futures
from santa_maria_burgundy.ai.burgundy.normal_tree import NormalTree
from santa_maria_burgundy.ai.burgundy.solo_evaluation import SoloEvaluation
from santa_maria_burgundy.ai.burgundy.tree import TurnTree
from santa_maria_burgundy.ai.learning.adapter import Values
from santa_maria_burgundy.ai.learning.bots import Level, NetBot
from santa_maria_burgundy.ai.learning.lookahead import Depth, look_ahead
from santa_maria_burgundy.ai.search import Plan, search_turn
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge

BEAM_WIDTH: Final = 24
POSITION_BUDGET: Final = 1500


class NormalBot(PlanningBot):
    """Plays the whole turn after which it expects the highest final score."""

    def plan(self, state: State, rng: Rng) -> list[Move]:
        return list(self.ranked_plans(state)[0].moves)

    def ranked_plans(self, state: State) -> list[Plan]:
        assert isinstance(state, BurgundyState)
        if isinstance(state, SoloState):
            tree = TurnTree(SoloEvaluation(), False)
            return search_turn(state, tree, BEAM_WIDTH, POSITION_BUDGET)
        return search_turn(state, NormalTree(state), BEAM_WIDTH, POSITION_BUDGET)


class EasyBot(NetBot):
    """Thinks one step at a time, and misjudges each by a little."""

    def __init__(self) -> None:
        super().__init__("burgundy", Level(width=1, rescored=1, noise=5.7))

    def searched(self, judge: Judge, state: State, rng: Rng) -> list[Plan]:
        blurred = _Blurred(judge, self.level.noise * judge.adapter.point, rng)
        plan = judge.adapter.plans(state, blurred, self.level.width)[0]
        return [Plan(plan.moves, judge.margin(plan.path[-1], state.mover))]


class _Blurred:
    def __init__(self, judge: Values, noise: float, rng: Rng) -> None:
        self.encoder = judge.encoder
        self._judge, self._noise, self._rng = judge, noise, rng

    def values(self, states: list[State], seat: int) -> list[float]:
        values = self._judge.values(states, seat)
        return [value + self._noise * (self._rng.fraction() - 0.5) for value in values]


class RoundBot(NetBot):
    """Plays its plans on through the rivals' replies and, given a budget, the next round."""

    def __init__(self, level: Level) -> None:
        super().__init__("burgundy", level)

    def deepened(
        self, judge: Judge, state: State, plans: list[Plan], depth: Depth, rng: Rng
    ) -> list[Plan]:
        return look_ahead(judge, state, plans, depth, rng, even_futures)
