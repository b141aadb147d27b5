"""The facts that speak for one Santa Maria plan against another."""

from collections.abc import Iterator

from santa_maria_burgundy.coach.facts import Analyst, Fact, Outcome
from santa_maria_burgundy.coach.santa_maria import lasting, stock, turn
from santa_maria_burgundy.coach.santa_maria.plans import Plans
from santa_maria_burgundy.santa_maria import scoring
from santa_maria_burgundy.santa_maria.state import SantaMariaState


def _facts(before: SantaMariaState, *outcomes: Outcome[SantaMariaState]) -> Iterator[Fact]:
    plans = Plans(before, *outcomes)
    yield from lasting.facts(plans)
    yield from turn.action(plans)
    # A plan that stops at a reveal may yet catch up within the same turn.
    if not plans.played.after.pending:
        yield from turn.progress(plans)
        if not plans.best.after.pending:
            yield from stock.facts(plans)
            yield from turn.declined(plans)


ANALYST = Analyst(_facts, counted_with={scoring.BISHOP_COSTS: scoring.BISHOPS})
