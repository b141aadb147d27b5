"""The facts that speak for one Burgundy plan against another."""

from collections.abc import Iterator

from santa_maria_burgundy.burgundy import actions, pending, scoring
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.coach.burgundy import duchy, expansions, sequels, solo, storage, turn
from santa_maria_burgundy.coach.burgundy.plans import Plans
from santa_maria_burgundy.coach.contrast import Sequel
from santa_maria_burgundy.coach.facts import Analyst, Fact, Outcome

_THEMES = {
    "regions": "nears-region finishes finishes-in-time finishes-early takes-to-finish to-finish "
    "castle-spares-region inn-raises",
    "bonuses": "wins-bonus-race wins-bonus nears-bonus to-win-bonus claims-tile",
    "herds": "herd-scores-again herd-grows-first animals-score takes-for-herd takes-animals",
    "engine": "mine mine-before-payout takes-mine knowledge-scores-at-end knowledge-scores-now "
    "knowledge-at-work takes-knowledge charter",
    "goods": "sells sells-more sells-in-last-round sells-single-tile loads loads-more to-sell",
    "ships": "overtakes overtakes-before-refill takes-ship takes-ship-to-overtake",
    "tiles": "takes takes-castle to-take to-place taken-too-late taken-without-space "
    "taken-out-of-reach surplus-tiles discards discards-other keeps-room "
    "castle-touches more-reach recovers-castle castle-costs-turn",
    "tempo": "places-more fills-more castle-action more-actions unused-effect watchtower "
    "also-buys reaches-target nears-target copies",
    "means": "spends-workers more-workers needless-hiring silver-for-purchase more-silver",
    "rivals": "leaves-tile",
    "shields": "takes-shield keeps-shield shield-at-work drops-shield shield-costs-turn "
    "short-of-tribute names-mentor to-take-shield",
    "posts": "joins-posts nears-posts to-join-posts",
    "route": "route-rewards wastes-route",
}


def _facts(before: BurgundyState, *outcomes: Outcome[BurgundyState]) -> list[Fact]:
    if before.closing:
        outcomes = tuple(_within_the_phase(before, each) for each in outcomes)
    plans = Plans(before, *outcomes)
    if before.round < 0:
        return list(duchy.first_castle(plans)) if before.owed == pending.FIRST_CASTLE else []
    parts = (duchy, storage, turn, solo, expansions)
    found = [fact for part in parts for fact in part.facts(plans)]
    return found if plans.rivals else [solo.discounted(fact) for fact in found]


def _within_the_phase(
    before: BurgundyState, plan: Outcome[BurgundyState]
) -> Outcome[BurgundyState]:
    """Without the income and the new depots that the last decision of a phase leads on to."""
    after = before.clone()
    events = after.events = [event for move in plan.moves[:-1] for event in after.apply(move)]
    actions.decide(after, next(move for move in after.legal_moves() if move == plan.moves[-1]))
    after.events = None
    return Outcome(plan.moves, tuple(events), after)


def _sequel_facts(before: BurgundyState, sequel: Sequel) -> Iterator[Fact]:
    found = sequels.sequel_facts(before, sequel)
    return found if before.seats > 1 else map(solo.discounted, found)


ANALYST = Analyst(
    _facts,
    sequels.deeds,
    _sequel_facts,
    sequels.substance,
    themes={theme: kinds.split() for theme, kinds in _THEMES.items()},
    interchangeable=("region", "sale"),
    counted_with={scoring.UNSOLD_GOODS: scoring.SALES, scoring.PHASE_BONUS: scoring.REGIONS},
    replies_are_known=True,
)
