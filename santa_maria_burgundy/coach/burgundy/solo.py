"""What one plan of Burgundy's solo game does better than another."""

from collections.abc import Iterator
from dataclasses import replace

from santa_maria_burgundy.burgundy import events
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.coach.burgundy.plans import Plans, fact
from santa_maria_burgundy.coach.facts import Fact


def discounted(found: Fact) -> Fact:
    """In the solo game points only move the counter, and the ledger knows nothing of them."""
    return replace(found, weight=found.weight / 2, reasons=()) if found.reasons else found


def facts(plans: Plans) -> Iterator[Fact]:
    best, played = plans.best.after, plans.played.after
    if not isinstance(best, SoloState) or not isinstance(played, SoloState):
        return
    reached, also = (plan.all(events.TargetReached) for plan in plans.both)
    if len(reached) > len(also):
        target = reached[len(also)].target
        yield fact("reaches-target", 5.0, topic="actions", target=target, missing=played.missing)
    elif len(reached) == len(also) and best.missing < played.missing:
        weight = (played.missing - best.missing) / 4
        yield fact("nears-target", weight, points=best.missing, missing=played.missing)
    claims, other_claims = (plan.all(events.TileClaimed) for plan in plans.both)
    if len(claims) > len(other_claims):
        yield fact("claims-tile", 6.0, tile=claims[-1].tile)
