"""The hand-written bot."""

from typing import Final

from santa_maria_burgundy.ai.bot import Bot
from santa_maria_burgundy.ai.santa_maria.planner import Planner
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria.state import SantaMariaState

POSITION_BUDGET: Final = 2000


class NormalBot(Bot):
    """Plays the turn after which the rest of its year goes best."""

    def __init__(self, budget: int = POSITION_BUDGET) -> None:
        self.budget = budget
        """Positions to spend on looking past the turn. With none, it plans one turn at a time."""

    def choose(self, state: State, rng: Rng) -> Move:
        return self.plan(state, rng)[0]

    def plan(self, state: State, rng: Rng) -> list[Move]:
        return list(self.ranked_plans(state)[0].moves)

    def ranked_plans(self, state: State) -> list[Plan]:
        assert isinstance(state, SantaMariaState)
        return Planner(state).ranked_plans(self.budget)
