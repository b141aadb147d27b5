"""Why one plan beats another, in up to three facts.

Each game lists the true differences between the two plans, and the playouts add what follows them.
A fact is told only if the playouts show a gain in the kind of points that it is about.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, islice, takewhile
from typing import Final

from santa_maria_burgundy.ai.learning.adapter import adapter_for
from santa_maria_burgundy.coach.contrast import Contrast
from santa_maria_burgundy.coach.facts import RIVALS, Analyst, Fact, Outcome, analyst_of, play_out
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.tree import Step, rerolled

_MOST_FACTS: Final = 3
_LEAST_SHARE: Final = 0.15
"""A fact must account for this much of the gap to be told."""
_MOST_CLAIM: Final = 2.5
"""A fact can claim so many times its rough weight."""
_UNMEASURED_CLAIM: Final = 0.8
"""Likewise for a fact about means, such as coins or actions, which pay in no one kind of points."""
_ENOUGH_SHARE: Final = 0.5
"""If the facts account for less of the gap, the line is told as well."""
_SECOND_HAND: Final = {"own-deed": 0.6, "only-deed": 0.6, "own-sequel": 0.85}
"""Where two facts claim the same points, the one that says what the deed is good for goes first."""
_LINE_STEPS: Final = 30
NOT_REASONS: Final = ("line", "gives-up-points", "gives-up-spaces")
"""Kinds of fact that are told beside the reasons, and do not account for the gap."""


@dataclass(frozen=True)
class Case:
    """Two plans in one position, and what the playouts say of them."""

    game_id: str
    before: State
    best: Sequence[str]
    played: Sequence[str]
    gap: float
    contrast: Contrast

    @classmethod
    def of(cls, game_id: str, before: State, verdict: Verdict) -> "Case":
        return cls(game_id, before, verdict.best, verdict.played, verdict.loss, verdict.evidence)


def explain(case: Case) -> list[Fact]:
    """The largest share first. Each fact's weight is then its share of the gap, in points."""
    if case.best == case.played or case.gap <= 0:
        return []
    analyst, before = analyst_of(case.game_id), case.before
    best, played = play_out(before, case.best), play_out(before, case.played)
    mirrored = list(analyst.facts(before, played, best))
    facts = [fact for fact in analyst.facts(before, best, played) if _only_here(fact, mirrored)]
    facts = _with_sequels(facts, case, best, analyst)
    point = adapter_for(case.game_id, before).point
    told = _accounted([*_reply(case, analyst), *facts], case.gap / point, case.contrast)
    given_up = played.after.score(before.mover) - best.after.score(before.mover)
    if sum(fact.weight for fact in told) < _ENOUGH_SHARE * case.gap / point:
        return told[: _MOST_FACTS - 1] + list(islice(_line(case, analyst), 1))
    if given_up > 1 and len(told) < _MOST_FACTS:
        kind = "gives-up-points" if point == 1 else "gives-up-spaces"
        return [*told, Fact(kind, {"count": given_up})]
    return told


def merged(shares: dict[str, float], analyst: Analyst[State]) -> dict[str, float]:
    """With each ledger reason that is only the other side of another counted to that."""
    sums: dict[str, float] = defaultdict(float)
    for reason, share in shares.items():
        sums[analyst.counted_with.get(reason, reason)] += share
    return dict(sums)


def _only_here(fact: Fact, mirrored: Iterable[Fact]) -> bool:
    """False if the other plan can claim as much of the same kind, be it in another place."""

    def subject(each: Fact) -> object:
        return each.kind, each.topic

    return not any(subject(f) == subject(fact) and f.weight >= fact.weight for f in mirrored)


def _with_sequels(
    facts: list[Fact], case: Case, best: Outcome[State], analyst: Analyst[State]
) -> list[Fact]:
    """What the better plan does itself is told by the turn's own fact, where there is one."""
    at_once = {deed[:3] for deed in analyst.deeds(case.before, best.events, best.after)}
    for sequel in case.contrast.sequels:
        for found in analyst.sequel_facts(case.before, sequel):
            if found.kind != "own-sequel" or (sequel.seat, sequel.kind, sequel.what) not in at_once:
                facts = [*facts, found]
            elif any(fact.topic == found.topic for fact in facts):
                facts = [_backed(f, found) if f.topic == found.topic else f for f in facts]
            else:
                facts = [*facts, _as_done(found)]
    return facts


def _as_done(sequel: Fact) -> Fact:
    deed, seldom = sequel.values["deed"], sequel.values["seldom"]
    fact = (
        Fact("own-deed", {"deed": deed, "seldom": seldom})
        if seldom
        else Fact("only-deed", {"deed": deed})
    )
    return replace(sequel, kind=fact.kind, values=fact.values)


def _backed(fact: Fact, sequel: Fact) -> Fact:
    return replace(fact, weight=max(fact.weight, sequel.weight))


def _accounted(facts: list[Fact], gap: float, contrast: Contrast) -> list[Fact]:
    """Each fact in turn takes its share out of what is left, so that no point is counted twice."""
    left = defaultdict(float, contrast.own | {RIVALS: sum(contrast.rivals.values())})
    told: list[Fact] = []

    def share(fact: Fact) -> float:
        if fact.reasons:
            measured = sum(left[reason] for reason in fact.reasons)
            return min(measured, _MOST_CLAIM * fact.weight)
        return min(gap - sum(each.weight for each in told), _UNMEASURED_CLAIM * fact.weight)

    while facts and len(told) < _MOST_FACTS:
        fact = max(facts, key=lambda f: (share(f) * _SECOND_HAND.get(f.kind, 1), f.weight))
        if (claimed := share(fact)) < _LEAST_SHARE * gap:
            facts.remove(fact)
            continue
        if fact.reasons:
            left[fact.reasons[0]] -= claimed
        told.append(replace(fact, weight=claimed))
        facts = [each for each in facts if not _repeats(each, fact)]
    return sorted(told, key=lambda fact: -fact.weight)


def _repeats(fact: Fact, told: Fact) -> bool:
    same_topic = fact.topic is not None and fact.topic == told.topic
    return same_topic or (fact.kind, fact.values) == (told.kind, told.values)


def _reply(case: Case, analyst: Analyst[State]) -> Iterator[Fact]:
    """The turn of the rival who gains most, if the better plan spoils it."""
    contrast, mover = case.contrast, case.before.mover
    certain = contrast.line.steps(case.before, case.played)[: contrast.line.certain]
    rivals_first = takewhile(
        lambda s: s.seat != mover, dropwhile(lambda s: s.seat == mover, certain)
    )
    if not (replies := list(rivals_first)):
        return
    rival = max({step.seat for step in replies}, key=contrast.gains.__getitem__)
    reply = [step for step in replies if step.seat == rival]
    better_line = contrast.better_line.steps(case.before, case.best)[: contrast.better_line.certain]
    instead = list(
        takewhile(lambda s: s.seat == rival, dropwhile(lambda s: s.seat != rival, better_line))
    )
    if _spoilt(case, replies[: replies.index(reply[-1]) + 1]) and _beats(reply, instead, analyst):
        weight = contrast.gains[rival] / (case.before.seats - 1)
        yield Fact("reply", {"steps": reply}, 2 * weight, (RIVALS,), "reply")


def _beats(reply: list[Step], other: list[Step], analyst: Analyst[State]) -> bool:
    """Whether it is another turn than the rival has after the better plan, or a richer one."""
    if not other:
        return True
    one, two = (analyst.substance(t[0].before, [step.move for step in t]) for t in (reply, other))
    points, fewer = (turn[-1].after.projected_score(turn[0].seat) for turn in (reply, other))
    return one != two or points > fewer


def _spoilt(case: Case, replies: list[Step]) -> bool:
    """Whether the same moves are illegal after the better plan, or bring the last mover less."""
    line, rival = case.contrast.better_line, replies[-1].seat
    state = rerolled(case.before, case.contrast.line.seed)
    for notation in case.best:
        state.apply(notation)
    try:
        for notation in line.moves[: line.certain]:
            if state.mover == case.before.mover:
                state.apply(notation)
        if state.mover != replies[0].seat:
            return False  # The better plan stops at a reveal, so that nothing can be compared.
        for step in replies:
            state.apply(step.move)
    except IllegalMove:
        return True
    after = replies[-1].after
    return state.score(rival) < after.score(rival) or state.holdings(rival) != after.holdings(rival)


def _line(case: Case, analyst: Analyst[State]) -> Iterator[Fact]:
    """What follows the better plan. Where the game ends first, the points that it ends with."""
    steps = case.contrast.better_line.steps(case.before, case.best)[:_LINE_STEPS]
    if any(not step.move.ends_turn for step in steps):
        yield Fact("line", {"steps": steps})
    elif gains := merged(case.contrast.own, analyst):
        reason = max(gains, key=gains.__getitem__)
        if gains[reason] >= 1:
            yield Fact(
                "more-points", {"estimate": gains[reason], "category": reason}, gains[reason]
            )
