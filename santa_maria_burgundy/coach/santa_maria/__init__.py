"""The facts that speak for one Santa Maria plan against another."""

from collections.abc import Iterator

from santa_maria_burgundy.coach.facts import Analyst, Fact, Outcome
from santa_maria_burgundy.coach.santa_maria import lasting, sequels, stock, turn
from santa_maria_burgundy.coach.santa_maria.plans import Plans
from santa_maria_burgundy.santa_maria import scoring
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_THEMES = {
    "shipments": "ships ships-set ships-more other-dock dock-pays skips-ship affords-shipment "
    "to-ship to-ship-one to-ship-several",
    "monks": "station scholar unlocks-die nears-monk to-gain to-reach-station to-unlock-die",
    "bishops": "bishop poor-bishop feeds-bishop bishop-later",
    "colonists": "fills-line nearly-full more-colonists to-fill",
    "building": "tile-yields tile-yields-other builds-for-die builds-for-later affords-expansion "
    "to-fire to-build-one to-build-several",
    "lines": "fires-more activates scores unused-effects",
    "spending": "pays-for-die pays-for-building pays-rivals pays-market overflows other-stock "
    "more-stock",
    "retiring": "retires-with-die retires-with-dice retires-with-goods retires-now "
    "retires-for-other",
    "conquest": "conquistador-wins conquistador-ahead to-lead-conquest",
    "rivals": "takes-only-die",
}


def _facts(before: SantaMariaState, *outcomes: Outcome[SantaMariaState]) -> Iterator[Fact]:
    plans = Plans(before, *outcomes)
    yield from lasting.facts(plans)
    yield from turn.action(plans)
    yield from turn.skipped_ship(plans)
    # A plan that stops at a reveal may yet catch up within the same turn.
    if not plans.played.after.pending:
        yield from turn.progress(plans)
        if not plans.best.after.pending:
            yield from stock.facts(plans)
            yield from turn.declined(plans)


ANALYST = Analyst(
    _facts,
    sequels.deeds,
    sequels.sequel_facts,
    sequels.substance,
    themes={theme: kinds.split() for theme, kinds in _THEMES.items()},
    interchangeable=("die", "full", "ship"),
    counted_with={scoring.BISHOP_COSTS: scoring.BISHOPS},
    replies_are_known=False,
)
