"""Burgundy as the value net's machinery sees it."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.encoder import BurgundyEncoder, closed_turn, turn_is_closed
from santa_maria_burgundy.ai.burgundy.guide import BurgundyGuide
from santa_maria_burgundy.ai.burgundy.openings import training_game
from santa_maria_burgundy.ai.learning.student import Values
from santa_maria_burgundy.ai.search import Plan, Step, search_turn
from santa_maria_burgundy.burgundy import moves
from santa_maria_burgundy.burgundy.costs import worker_cost
from santa_maria_burgundy.burgundy.deal import ROUNDS
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

_POSITIONS_A_WIDTH: Final = 150
_THOROUGH_WIDTH: Final = 6
"""A narrower search leaves out the steps that are hardly ever best, which are half of all."""
_LAST_TURN_WIDTHS: Final = 3
"""The last turn's plans are valued exactly, so a wider beam is sure to pay there."""


class BurgundyStudent:
    def __init__(self) -> None:
        self.features: Final = columns.FEATURES

    def encoder(self) -> BurgundyEncoder:
        return BurgundyEncoder()

    def plans(self, state: State, judge: Values, width: int) -> list[Plan]:
        assert isinstance(state, BurgundyState)
        if state.round == ROUNDS - 1:
            width *= _LAST_TURN_WIDTHS
        return search_turn(state, _NetGuide(state, judge, width), width, width * _POSITIONS_A_WIDTH)

    def far_enough(self, root: State, reached: State) -> bool:
        """At the end of the next round."""
        assert isinstance(root, BurgundyState) and isinstance(reached, BurgundyState)
        return reached.round > root.round and turn_is_closed(reached)

    def opening(self, rng: Rng) -> State:
        return training_game(rng)


class _NetGuide(BurgundyGuide):
    def __init__(self, root: BurgundyState, judge: Values, width: int) -> None:
        super().__init__(root)
        self._judge: Final = judge
        self._hasty: Final = width < _THOROUGH_WIDTH

    def steps(self, state: State) -> list[Step]:
        assert isinstance(state, BurgundyState)
        steps = super().steps(state)
        if not self._hasty or state.pending:
            return steps
        player = state.players[state.mover]
        return [step for step in steps if _is_usual(player, step)]

    def values(self, states: list[State], seat: int) -> list[float]:
        return self._judge.values(states, seat)

    def unrevealed(self, before: State, move: Move) -> State:
        assert isinstance(before, BurgundyState)
        return closed_turn(before) if move is moves.END else super().unrevealed(before, move)


def _is_usual(player: Player, step: Step) -> bool:
    move, last = step[0], step[-1]
    if isinstance(last, moves.Discard) and open_cells(player, last.tile):
        return False
    if not isinstance(move, moves.Action):
        return True
    cost = worker_cost(player, move)
    if cost == 0:
        return True
    if isinstance(move, moves.Take) and cost > 1 and player.workers < cost + 3:
        return False
    return all(worker_cost(player, _with_die(move, die)) >= cost for die in player.dice)


def _with_die(action: moves.Action, die: int) -> moves.Action:
    if isinstance(action, moves.Take):
        return moves.TAKE[action.tile.index][action.depot][die]
    if isinstance(action, moves.Place):
        return moves.PLACE[action.tile.index][action.cell][die]
    return moves.SELL[action.goods][die] if isinstance(action, moves.Sell) else action
