"""Plans played far on, on samples that the review does not use.

“Look deeper” plays them to the end of the game, and the review's benchmark trusts them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean, stdev
from typing import Final

from santa_maria_burgundy.ai.learning.adapter import play, searching
from santa_maria_burgundy.ai.learning.bots import net_bot
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

Moves = Sequence[Move | str]

_BLUR_POINTS: Final = 0.5
_CAREFUL_TURNS: Final = 3
"""A rollout searches this many turns with a wide beam, and the rest greedily."""


@dataclass(frozen=True)
class RolledOut:
    """One plan's results, beside those of the first plan in the same futures."""

    games: int
    loss: float
    error: float
    wins: int


class Rollouts:
    """A rollout stops at the game's end, or after `turns`, where the net values what is left."""

    def __init__(self, game_id: str, root: State, turns: float = inf) -> None:
        self.judge = net_bot(game_id, "hard").new_judge(root)
        self._root, self._turns = root, turns

    def plans(self) -> list[Plan]:
        """Every plan that a turn search finishes, good or bad."""
        return self.judge.adapter.plans(self._root, self.judge, 4)

    def losses(self, base: Moves, others: Sequence[Moves], futures: int, rng: Rng) -> list[float]:
        """How much less margin each of the others reaches than `base`, in the same futures."""
        *_, (_, *results) = self.results([base, *others], futures, rng)
        return [each.loss for each in results]

    def results(self, plans: Sequence[Moves], futures: int, rng: Rng) -> Iterator[list[RolledOut]]:
        """The figures so far, after the second future and after each later one."""
        seat, wins = self._root.mover, [0] * len(plans)
        losses: list[list[float]] = [[] for _ in plans]
        with searching():
            for games in range(1, futures + 1):
                future, seed = self._root.redealt(rng), rng.word()
                ends = [self.end(future, moves, seed) for moves in plans]
                margins = [lead(self.judge.scores(end), seat) for end in ends]
                for number, end in enumerate(ends):
                    losses[number].append(margins[0] - margins[number])
                    wins[number] += seat in end.winners()
                if games > 1:
                    yield [
                        RolledOut(games, fmean(lost), stdev(lost) / games**0.5, won)
                        for lost, won in zip(losses, wins, strict=True)
                    ]

    def end(self, future: State, moves: Moves, seed: int) -> State:
        end = state = future.clone()
        for move in moves:
            last = state.parse(str(move))
            state.apply(last)
        turns_played = int(last.ends_turn)
        with self.judge.blurred(_BLUR_POINTS, seed):
            while not state.over and turns_played < self._turns:
                width, rescored = (4, 12) if turns_played <= _CAREFUL_TURNS else (1, 3)
                plan = self.judge.best_plans(state, width, rescored)[0]
                turns_played += plan.moves[play(state, plan) - 1].ends_turn
                end = state if state.over else plan.path[-1]
        return end
