"""The levels that play with a game's shipped net. NumPy is loaded only when one first thinks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.bot import PlanningBot
from santa_maria_burgundy.ai.learning.adapter import Adapter, adapter_for, searching
from santa_maria_burgundy.ai.learning.lookahead import Depth, look_ahead
from santa_maria_burgundy.ai.learning.stakes import Stakes, is_late
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge
    from santa_maria_burgundy.ai.learning.net import Net

_FIRST_MOVES: Final = 6
"""Plans are kept for at least so many first moves, so that a hint has alternatives to show."""


@dataclass(frozen=True)
class Level:
    width: int
    """The beam of the turn search."""
    rescored: int
    """How many of its best plans are compared by margin."""
    noise: float = 0.0
    """Each plan is misjudged by up to so many points, and so no worse a plan is chosen."""
    depth: Depth | None = None
    plays_to_win: bool = False
    """Late in a game it weighs chances of winning instead of points. Its hints do not."""


class NetBot(PlanningBot):
    def __init__(self, game_id: str, level: Level) -> None:
        self.game_id = game_id
        self.level = level

    def new_judge(self, state: State) -> Judge:
        """A judge with the shipped net, for the positions of this one game."""
        from santa_maria_burgundy.ai.learning.judge import Judge

        adapter = adapter_for(self.game_id, state)
        return Judge(adapter, _shipped_net(adapter))

    def plan(self, state: State, rng: Rng) -> list[Move]:
        if not (self.level.plays_to_win and is_late(self.game_id, state)):
            return list(self.margin_plans(state, rng)[0].moves)
        judge = self.new_judge(state)
        judge.worth = Stakes(self.game_id, state, judge.scores(state))
        with searching():
            return list(self.searched(judge, state, rng)[0].moves)

    def margin_plans(self, state: State, rng: Rng) -> list[Plan]:
        """Best first, each valued by the final margin that it expects."""
        with searching():
            return self.searched(self.new_judge(state), state, rng)

    def searched(self, judge: Judge, state: State, rng: Rng) -> list[Plan]:
        level = self.level
        plans = judge.best_plans(state, level.width, level.rescored, _FIRST_MOVES)
        if level.noise:
            plans = [Plan(p.moves, p.value + level.noise * (rng.fraction() - 0.5)) for p in plans]
            return sorted(plans, key=lambda plan: -plan.value)
        return self.deepened(judge, state, plans, level.depth, rng) if level.depth else plans

    def deepened(
        self, judge: Judge, state: State, plans: list[Plan], depth: Depth, rng: Rng
    ) -> list[Plan]:
        """A game may look ahead in its own way."""
        return look_ahead(judge, state, plans, depth, rng)


def net_bot(game_id: str, level: str) -> NetBot:
    bot = game_part("ai", game_id).BOTS[level]()
    assert isinstance(bot, NetBot)
    return bot


@cache
def _shipped_net(adapter: Adapter) -> Net:
    from santa_maria_burgundy.ai.learning.net import read_net

    return read_net(resource("nets", f"{adapter.name}.npz"), adapter)
