"""Why the best plan beats the played one, in up to three sentences.

Each game lists the true differences between the two plans. The look-ahead then picks those that
pay: points that the played plan only scores a turn later explain nothing.
"""

from collections.abc import Iterable

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.storage.record import Record
from santa_maria_burgundy.storage.reviews.verdict import Verdict
from santa_maria_burgundy.ui.frontend import Frontend, get_frontend
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.review.reasons_facts import RIVALS, Contrast, Fact, follow

MOST_SENTENCES = 3
_UNBACKED_SHARE = 0.3
"""What is left of a fact's weight when the look-ahead shows no trace of it."""
_MINOR_SHARE = 0.25
"""A fact this much lighter than the first is not worth a sentence."""
_LEAST_TREND = 0.5


def reasons(record: Record, verdict: Verdict) -> list[str]:
    """One to three sentences, weightiest first; none if the best plan was played."""
    if verdict.best == verdict.played:
        return []
    before, frontend = record.state(verdict.index), get_frontend(record.game.id)
    best, played = follow(before, verdict.best), follow(before, verdict.played)
    contrast = Contrast(before, best, played, [seat.name for seat in record.seats])
    facts = _chosen(frontend.differences(contrast), verdict)
    texts = [fact.text for fact in facts]
    explained = sum(_backed_weight(fact, verdict) for fact in facts) >= verdict.loss
    if texts and explained and _sacrifice(contrast) <= 0:
        return texts
    return [*texts[: MOST_SENTENCES - 1], _outlook(contrast, verdict, frontend)]


def _backed_weight(fact: Fact, verdict: Verdict) -> float:
    if not fact.reasons or not verdict.later:
        return fact.weight
    later = verdict.later | {RIVALS: verdict.rivals_later}
    backing = min(max(sum(later.get(reason, 0.0) for reason in fact.reasons), 0.0), fact.weight)
    return _UNBACKED_SHARE * fact.weight + (1 - _UNBACKED_SHARE) * backing


def _chosen(facts: Iterable[Fact], verdict: Verdict) -> list[Fact]:
    topics: dict[object, Fact] = {}
    for fact in sorted(facts, key=lambda fact: -_backed_weight(fact, verdict)):
        topics.setdefault(fact.text if fact.topic is None else fact.topic, fact)
    ranked = list({fact.text: fact for fact in topics.values()}.values())[:MOST_SENTENCES]
    least = _MINOR_SHARE * _backed_weight(ranked[0], verdict) if ranked else 0.0
    return [fact for fact in ranked if _backed_weight(fact, verdict) >= least]


def _sacrifice(contrast: Contrast[State]) -> int:
    """How many more points the played plan scores at once."""
    return contrast.played.after.score(contrast.seat) - contrast.best.after.score(contrast.seat)


def _outlook(contrast: Contrast[State], verdict: Verdict, frontend: Frontend) -> str:
    """Says that the difference lies in what follows, and where."""
    if not frontend.scores_points(contrast.before):
        return tr(
            "Over the rounds that follow, the better plan’s result is about {loss} higher.",
            loss=_figure(verdict.loss),
        )
    gains, sacrifice = listing(_trends(verdict, frontend)), _sacrifice(contrast)
    if sacrifice > 0 and gains:
        return tr(
            "The move played scores {count} more at once, but in the turns that follow the "
            "better plan gains about {gains}.",
            count=sacrifice,
            gains=gains,
        )
    if gains:
        return tr("Looking some turns ahead, the better plan gains about {gains}.", gains=gains)
    return tr(
        "The difference lies in what follows: about {loss} points, spread over the later turns.",
        loss=_figure(verdict.loss),
    )


def _trends(verdict: Verdict, frontend: Frontend) -> list[str]:
    trends = [
        (gain, tr("{gain} in “{reason}”", gain=_figure(gain), reason=frontend.reason_name(reason)))
        for reason, gain in verdict.later.items()
    ]
    denied = verdict.rivals_later
    trends.append((denied, tr("{gain} by holding rivals back", gain=_figure(denied))))
    trends.sort(key=lambda trend: -trend[0])
    return [text for gain, text in trends[:2] if gain >= max(_LEAST_TREND, trends[0][0] / 3)]


def _figure(points: float) -> str:
    return f"{points:.1f}"
