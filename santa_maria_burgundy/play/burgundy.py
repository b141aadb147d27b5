"""Burgundy's medals and share codes."""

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
from santa_maria_burgundy.play.solo_rules import CodeWords, Progress, SoloRules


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
    own_conditions = (FILLED, ROUNDS)
    limited_moves = ("take", "place", "sell", "workers", "buy", "discard", "exchange", "points")
    code_words = CodeWords(
        boards=(
            "solo-a",
            "solo-b",
            *(f"2011-{number}" for number in range(1, 10)),
            "2019-2",
            *(f"se-{number}" for number in (4, 8, *range(11, 23))),
        ),
        components=(None,),
        defaults={
            "edition": "2011",
            "tie_break": "fewest-empty",
            "jettison": False,
            "target": 50,
            "first_castle": "free",
        },
        options=(
            ("edition", "2019"),
            ("edition", "special"),
            ("tie_break", "most-empty"),
            ("jettison", True),
            *(("target", target) for target in (45, 46, 47, 48, 49, 51, 52, 53, 54, 55)),
            ("first_castle", "printed"),
        ),
    )

    def measure(self, condition: Condition, state: State, seat: int) -> Progress:
        assert isinstance(state, BurgundyState)
        filled, amount = bits.count(state.players[seat].filled), condition.amount
        if condition.kind == FILLED:
            return Progress(condition, filled, amount, filled >= amount)
        begun = state.round + 1
        late = begun > amount
        return Progress(condition, begun, amount, filled == CELLS and not late, late)

    def rounds_to_win(self, state: State) -> int:
        assert isinstance(state, BurgundyState)
        return state.round + 1 if state.seats == 1 and state.winners() else 0

    def elapsed(self, state: State) -> float:
        assert isinstance(state, BurgundyState)
        return max(state.round, 0) / deal.ROUNDS


RULES = BurgundySolo()
