"""Why the best plan beats the played one, in up to three sentences.

Each game lists the true differences between the two plans. The look-ahead then picks those that
pay: points that the played plan only scores a turn later explain nothing.
"""

from collections import defaultdict
from collections.abc import Iterable

from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.storage.record import Record
from santa_maria_burgundy.ui.frontend import Frontend, get_frontend
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.review.reasons_facts import RIVALS, Contrast, Fact, follow
from santa_maria_burgundy.ui.seat_names import seat_names

MOST_SENTENCES = 3
_UNBACKED_SHARE = 0.3
"""What is left of a fact's weight when the look-ahead shows no trace of it."""
_MINOR_SHARE = 0.25
"""A fact this much lighter than the first is not worth a sentence."""
_LEAST_TREND = 0.25
"""The share of the loss that a ledger reason must hold to be named."""


def reasons(record: Record, verdict: Verdict) -> list[str]:
    """One to three sentences, weightiest first; none if the best plan was played."""
    if verdict.best == verdict.played:
        return []
    before, frontend = record.state(verdict.index), get_frontend(record.game.id)
    best, played = follow(before, verdict.best), follow(before, verdict.played)
    contrast = Contrast(before, best, played, seat_names(record))
    facts = _chosen(frontend.differences(contrast), verdict)
    texts = [fact.text for fact in facts]
    explained = sum(_backed_weight(fact, verdict) for fact in facts) >= verdict.loss
    ahead = _trend(contrast, verdict, frontend)
    if _sacrifice(contrast) > 1:
        ahead = _concession(contrast, verdict, frontend)
    elif texts and (explained or (not ahead and len(texts) > 1)):
        return texts
    return [*texts[: MOST_SENTENCES - 1], ahead or _diffuse(contrast, verdict, frontend)]


def without_repeats(sentences: list[str]) -> list[str]:
    """Several sentences with the better plan as their subject become a list that names it once."""
    subject, possessive = tr("The better plan"), tr("The better plan’s")
    listed = [s for s in sentences if s.startswith(subject) and not s.startswith(possessive)]
    if len(listed) < 2:
        return sentences
    entries = (f"• {sentence.removeprefix(subject).lstrip()}" for sentence in listed)
    return [tr("The better plan:"), *entries, *(s for s in sentences if s not in listed)]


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


def _concession(contrast: Contrast[State], verdict: Verdict, frontend: Frontend) -> str:
    if not frontend.scores_points(contrast.before):
        return tr(
            "The move played fills {count} more spaces at once, but loses by it later.",
            count=_sacrifice(contrast),
        )
    if gains := _gains(verdict, frontend):
        return tr(
            "The move played scores {count} more points at once, but some turns on the better "
            "plan is ahead by about {gains}.",
            count=_sacrifice(contrast),
            gains=gains,
        )
    return tr(
        "The move played scores {count} more points at once, but with what follows it comes out "
        "about {points} worse.",
        count=_sacrifice(contrast),
        points=_points(verdict.loss),
    )


def _trend(contrast: Contrast[State], verdict: Verdict, frontend: Frontend) -> str:
    """Where the look-ahead finds the loss, if anywhere in particular."""
    if not frontend.scores_points(contrast.before):
        return ""
    gains, gifted = _gains(verdict, frontend), min(verdict.rivals_later, verdict.loss)
    if contrast.rivals and gifted >= max(1.0, verdict.loss / 2):
        if len(contrast.rivals) == 1:
            return tr(
                "Much of the difference lies in what follows: the move played lets {name} gain "
                "about {points}.",
                name=contrast.names[contrast.rivals[0]],
                points=_points(gifted),
            )
        return tr(
            "Much of the difference lies in what follows: the move played lets the rivals gain "
            "about {points} each.",
            points=_points(gifted),
        )
    if gains:
        return tr("Some turns on, the better plan is ahead by about {gains}.", gains=gains)
    return ""


def _diffuse(contrast: Contrast[State], verdict: Verdict, frontend: Frontend) -> str:
    if not frontend.scores_points(contrast.before):
        return tr(
            "The difference lies in what follows: on average, the result is {loss} lower after "
            "the move played.",
            loss=f"{verdict.loss:.1f}",
        )
    return tr(
        "The difference of about {points} lies in what follows, and in no one kind of scoring.",
        points=_points(verdict.loss),
    )


def _gains(verdict: Verdict, frontend: Frontend) -> str:
    """The one or two ledger reasons that gain most, with their points."""
    sums: dict[str, float] = defaultdict(float)
    for reason, gain in verdict.later.items():
        sums[frontend.counted_with(reason)] += gain
    largest = sorted(sums.items(), key=lambda entry: -entry[1])[:2]
    return listing(
        [
            tr("{points} in “{reason}”", points=_points(gain), reason=frontend.reason_name(reason))
            for reason, gain in largest
            if gain >= max(1.0, _LEAST_TREND * verdict.loss)
        ]
    )


def _points(estimate: float) -> str:
    count = max(round(estimate), 1)
    return tr("1 point") if count == 1 else tr("{count} points", count=count)
