"""The facts that speak for one Burgundy plan against another."""

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.coach.burgundy import duchy, solo, storage, turn
from santa_maria_burgundy.coach.burgundy.plans import Plans
from santa_maria_burgundy.coach.facts import Analyst, Fact, Outcome


def _facts(before: BurgundyState, *outcomes: Outcome[BurgundyState]) -> list[Fact]:
    plans = Plans(before, *outcomes)
    if plans.before.round < 0:
        return list(duchy.first_castle(plans))
    found = [fact for part in (duchy, storage, turn, solo) for fact in part.facts(plans)]
    return found if plans.rivals else [solo.discounted(fact) for fact in found]


ANALYST = Analyst(
    _facts,
    counted_with={scoring.UNSOLD_GOODS: scoring.SALES, scoring.PHASE_BONUS: scoring.REGIONS},
    solo_scores_points=False,
)
