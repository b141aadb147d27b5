"""Burgundy's medals and solo game."""

from types import MappingProxyType

from santa_maria_burgundy.burgundy import deal
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import (
    BRONZE,
    FILLED,
    GOLD,
    ROUNDS,
    SILVER,
    Condition,
    Goal,
)
from santa_maria_burgundy.play.solo_rules import Fulfilment, SoloRules


class BurgundySolo(SoloRules):
    winning_score = CELLS
    official_goals = (
        Goal(BRONZE, (Condition(FILLED, 29),)),
        Goal(SILVER, (Condition(FILLED, 33),)),
        Goal(GOLD, (Condition(FILLED, CELLS),)),
    )
    boards = ("solo-a", "solo-b")
    handicap = "target"
    daily_options = (("edition", "2011"), ("target", 50))
    own_conditions = MappingProxyType({FILLED: CELLS, ROUNDS: deal.ROUNDS})
    limited_moves = ("take", "place", "sell", "workers", "buy", "discard", "exchange", "points")

    def measure(self, condition: Condition, state: State, seat: int) -> Fulfilment:
        assert isinstance(state, BurgundyState)
        filled, amount = bits.count(state.players[seat].filled), condition.amount
        if condition.kind == FILLED:
            return Fulfilment(condition, filled, amount, filled >= amount)
        begun = state.round + 1
        late = begun > amount
        return Fulfilment(condition, begun, amount, filled == CELLS and not late, late)

    def rounds_to_win(self, state: State) -> int:
        assert isinstance(state, BurgundyState)
        return state.round + 1 if state.seats == 1 and state.winners() else 0

    def elapsed(self, state: State) -> float:
        assert isinstance(state, BurgundyState)
        return max(state.round, 0) / deal.ROUNDS


RULES = BurgundySolo()
