"""Why the best plan beats the played one, in up to three facts.

Each game lists the true differences between the two plans. The verdict's look-ahead then picks
those that pay: points that the played plan only scores a turn later explain nothing.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from santa_maria_burgundy.coach.facts import RIVALS, Analyst, Fact, PlanPair, play_out
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State

_MOST_FACTS: Final = 3
_UNBACKED_SHARE: Final = 0.3
"""The share of its weight that a fact keeps when the look-ahead shows no trace of it."""
_MINOR_SHARE: Final = 0.25
"""A fact with less than this share of the first one's weight is not worth telling."""
_LEAST_GAIN_SHARE: Final = 0.25
"""The share of the loss that a ledger reason must hold to be named."""

Gains = tuple[tuple[str, float], ...]


def explain(game_id: str, before: State, verdict: Verdict) -> list[Fact]:
    """One to three facts, weightiest first; none if the best plan was played.

    Where the turn itself does not account for the loss, the last fact tells of what follows.
    """
    if verdict.best == verdict.played:
        return []
    analyst: Analyst[State] = game_part("coach", game_id).ANALYST
    plans = PlanPair(before, play_out(before, verdict.best), play_out(before, verdict.played))
    facts = _chosen(analyst.facts(before, plans.best, plans.played), verdict)
    given_up = plans.played.after.score(plans.seat) - plans.best.after.score(plans.seat)
    if plans.rivals or analyst.solo_scores_points:
        gains = _gains(verdict, analyst)
        sacrifice, trend = _sacrifice(given_up, gains, verdict), _trend(plans, gains, verdict)
        diffuse = Fact("diffuse-points", {"estimate": verdict.loss})
    else:
        sacrifice, trend = Fact("gives-up-spaces", {"count": given_up}), None
        diffuse = Fact("diffuse-result", {"loss": verdict.loss})
    if given_up > 1:
        return [*facts[: _MOST_FACTS - 1], sacrifice]
    explained = sum(_backed_weight(fact, verdict) for fact in facts) >= verdict.loss
    if facts and (explained or (trend is None and len(facts) > 1)):
        return facts
    return [*facts[: _MOST_FACTS - 1], trend or diffuse]


def _backed_weight(fact: Fact, verdict: Verdict) -> float:
    if not fact.reasons or not verdict.later:
        return fact.weight
    later = verdict.later | {RIVALS: verdict.rivals_later}
    backing = min(max(sum(later.get(reason, 0.0) for reason in fact.reasons), 0.0), fact.weight)
    return _UNBACKED_SHARE * fact.weight + (1 - _UNBACKED_SHARE) * backing


def _chosen(facts: Iterable[Fact], verdict: Verdict) -> list[Fact]:
    ranked: list[Fact] = []
    for fact in sorted(facts, key=lambda fact: -_backed_weight(fact, verdict)):
        if not any(_repeats(fact, told) for told in ranked):
            ranked.append(fact)
    least = _MINOR_SHARE * _backed_weight(ranked[0], verdict) if ranked else 0.0
    return [fact for fact in ranked[:_MOST_FACTS] if _backed_weight(fact, verdict) >= least]


def _repeats(fact: Fact, told: Fact) -> bool:
    same_topic = fact.topic is not None and fact.topic == told.topic
    return same_topic or (fact.kind, fact.values) == (told.kind, told.values)


def _sacrifice(given_up: int, gains: Gains, verdict: Verdict) -> Fact:
    """Admits that the played plan scores more at once."""
    if gains:
        return Fact("gives-up-points-for-gains", {"count": given_up, "gains": gains})
    return Fact("gives-up-points", {"count": given_up, "estimate": verdict.loss})


def _trend(plans: PlanPair[State], gains: Gains, verdict: Verdict) -> Fact | None:
    """Where the look-ahead finds the loss, if anywhere in particular."""
    gifted = min(verdict.rivals_later, verdict.loss)
    if not plans.rivals or gifted < max(1.0, verdict.loss / 2):
        return Fact("later-gains", {"gains": gains}) if gains else None
    if len(plans.rivals) == 1:
        return Fact("rival-gains", {"rival": plans.rivals[0], "estimate": gifted})
    return Fact("rivals-gain", {"estimate": gifted})


def _gains(verdict: Verdict, analyst: Analyst[State]) -> Gains:
    """The ledger reasons that gain most, two at most, with their points."""
    sums: dict[str, float] = defaultdict(float)
    for reason, gain in verdict.later.items():
        sums[analyst.counted_with.get(reason, reason)] += gain
    largest = sorted(sums.items(), key=lambda entry: -entry[1])[:2]
    least = max(1.0, _LEAST_GAIN_SHARE * verdict.loss)
    return tuple((reason, gain) for reason, gain in largest if gain >= least)
