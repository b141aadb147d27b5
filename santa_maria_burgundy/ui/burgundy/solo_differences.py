"""What one plan of the solo game does better than another."""

from collections.abc import Iterator
from dataclasses import replace

from santa_maria_burgundy.burgundy import events
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.ui.burgundy import words
from santa_maria_burgundy.ui.burgundy.duchy_differences import Plans
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.review.reasons_facts import Fact


def discounted(fact: Fact) -> Fact:
    """Alone, points only move the counter, and the ledger knows nothing of them."""
    return replace(fact, weight=fact.weight / 4, reasons=()) if fact.reasons else fact


def facts(plans: Plans) -> Iterator[Fact]:
    best, played = plans.best.after, plans.played.after
    if not isinstance(best, SoloState) or not isinstance(played, SoloState):
        return
    reached, missed = (plan.all(events.TargetReached) for plan in (plans.best, plans.played))
    if len(reached) > len(missed):
        text = tr(
            "The better plan reaches the target of {target} and earns an extra action; the move "
            "played stops {missing} short.",
            target=reached[len(missed)].target,
            missing=played.missing,
        )
        yield Fact(text, 5.0, topic="actions")
    elif len(reached) == len(missed) and best.missing < played.missing:
        text = tr(
            "The better plan ends {points} from the next extra action; the move played, {missing}.",
            points=words.points(best.missing),
            missing=played.missing,
        )
        yield Fact(text, (played.missing - best.missing) / 4)
    if len(claims := plans.best.all(events.TileClaimed)) > len(
        plans.played.all(events.TileClaimed)
    ):
        text = tr(
            "The better plan fills a colour, and so places {tile} from the black depot for free.",
            tile=words.the_tile(claims[-1].tile),
        )
        yield Fact(text, 6.0)
