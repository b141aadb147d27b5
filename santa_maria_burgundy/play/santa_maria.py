"""Santa Maria's medals and achievements."""

from types import MappingProxyType

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import (
    ACHIEVEMENT,
    BRONZE,
    GOLD,
    SCORE,
    SILVER,
    Condition,
    Goal,
)
from santa_maria_burgundy.play.solo_rules import Fulfilment, SoloRules
from santa_maria_burgundy.santa_maria.achievements import achievements
from santa_maria_burgundy.santa_maria.components import YEARS
from santa_maria_burgundy.santa_maria.deal import DICE_PER_SEAT
from santa_maria_burgundy.santa_maria.scoring import SOLO_WIN
from santa_maria_burgundy.santa_maria.state import SantaMariaState


class SantaMariaSolo(SoloRules):
    winning_score = SOLO_WIN
    # The rulebook's own three totals: the win, Democracy and Utopia.
    official_goals = (
        Goal(BRONZE, (Condition(SCORE, SOLO_WIN),)),
        Goal(SILVER, (Condition(SCORE, 120),)),
        Goal(GOLD, (Condition(SCORE, 150),)),
    )
    achievements = ("communism", "capitalism", "theocracy", "capracracy", "democracy", "utopia")
    own_conditions = MappingProxyType({ACHIEVEMENT: 0})
    limited_moves = ("expand", "line", "activate", "ship", "trade", "monk", "sell", "buy")

    def measure(self, condition: Condition, state: State, seat: int) -> Fulfilment:
        assert isinstance(state, SantaMariaState)
        (found,) = (each for each in achievements(state, seat) if each.name == condition.subject)
        return Fulfilment(condition, found.progress, found.goal, found.reached)

    def elapsed(self, state: State) -> float:
        assert isinstance(state, SantaMariaState)
        dice = DICE_PER_SEAT * state.seats
        taken = 0 if state.setting_up else dice - len(state.white)
        return (state.year - 1 + taken / (dice + 1)) / YEARS


RULES = SantaMariaSolo()
