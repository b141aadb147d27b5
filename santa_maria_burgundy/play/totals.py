"""What one profile's results add up to. Clean first tries are always counted apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from santa_maria_burgundy.play.challenge import medal_rank
from santa_maria_burgundy.play.results import Result


@dataclass
class WinsAndLosses:
    won: int = 0
    lost: int = 0


def against_bots(results: Iterable[Result]) -> dict[tuple[str, bool], WinsAndLosses]:
    """By bot and by whether the try was clean. A win is ending ahead of every bot of that level.

    Challenges are left out, as they are no even match, and so are games that do not count.
    """
    tallies: dict[tuple[str, bool], WinsAndLosses] = defaultdict(WinsAndLosses)
    alike = Counter(
        (each.rivals, each.clean) for each in results if each.counts and not each.challenge
    )
    for (rivals, clean), games in alike.items():
        ahead: dict[str, bool] = {}
        for _, bot, beaten in rivals:
            if bot:
                ahead[bot] = beaten and ahead.get(bot, True)
        for bot, won in ahead.items():
            tallies[bot, clean].won += won * games
            tallies[bot, clean].lost += (not won) * games
    return dict(tallies)


def best(results: Iterable[Result]) -> Result | None:
    """By medal; then the cleanest, and then the highest score."""
    return max(
        (each for each in results if each.counts),
        key=lambda each: (medal_rank(each.medal), each.clean, not each.assisted, each.merit),
        default=None,
    )


def streak(results: Iterable[Result], today: date) -> int:
    """The days in a row whose deal was played out. Today's being still open does not break it."""
    days = {result.daily for result in results if result.counts and not result.resigned}
    last = today if today.isoformat() in days else today - timedelta(1)
    count = 0
    while (last - timedelta(count)).isoformat() in days:
        count += 1
    return count
