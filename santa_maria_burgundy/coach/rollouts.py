"""Plans played far on, on samples that the review does not use. Its benchmark trusts them."""

from collections.abc import Sequence
from typing import Final

from santa_maria_burgundy.ai.learning.adapter import play, searching
from santa_maria_burgundy.ai.learning.bots import NetBot
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

Moves = Sequence[Move | str]

_BLUR_POINTS: Final = 0.5
_CAREFUL_TURNS: Final = 3
"""A rollout searches this many turns with a wide beam, and the rest greedily."""


class Rollouts:
    """A rollout stops at the game's end, or after `turns`, where the net values what is left."""

    def __init__(self, game_id: str, root: State, turns: int) -> None:
        bot = make_bot(game_id, "hard")
        assert isinstance(bot, NetBot)
        self._judge, self._root, self._turns = bot.new_judge(root), root, turns

    def plans(self) -> list[Plan]:
        """Every plan that a turn search finishes, good or bad."""
        return self._judge.adapter.plans(self._root, self._judge, 4)

    def losses(self, base: Moves, others: Sequence[Moves], futures: int, rng: Rng) -> list[float]:
        """How much less margin each of the others reaches than `base`, in the same futures."""
        sums = [0.0] * len(others)
        with searching():
            for _ in range(futures):
                future, seed = self._root.redealt(rng), rng.word()
                base_margin = self._margin(future, base, seed)
                for index, moves in enumerate(others):
                    sums[index] += base_margin - self._margin(future, moves, seed)
        return [total / futures for total in sums]

    def _margin(self, future: State, moves: Moves, seed: int) -> float:
        end = state = future.clone()
        for move in moves:
            last = state.parse(str(move))
            state.apply(last)
        turns_played = int(last.ends_turn)
        with self._judge.blurred(_BLUR_POINTS, seed):
            while not state.over and turns_played < self._turns:
                width, rescored = (4, 12) if turns_played <= _CAREFUL_TURNS else (1, 3)
                plan = self._judge.best_plans(state, width, rescored)[0]
                turns_played += plan.moves[play(state, plan) - 1].ends_turn
                end = state if state.over else plan.path[-1]
        return lead(self._judge.scores(end), future.mover)
