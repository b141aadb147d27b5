"""An arena's figures. Games on one deal share their luck, so intervals count deals, not games."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean
from typing import Final

Interval = tuple[float, float]

_Z: Final = NormalDist().inv_cdf(0.975)
_T_FOR_FEW: Final = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


@dataclass(frozen=True)
class Outcome:
    """How one game went for one bot."""

    deal: int
    score: int
    margin: int
    """The lead over the best rival. In a solo game it is the score."""
    won: bool
    points: dict[str, int]
    turn_seconds: tuple[float, ...]
    pieces: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Standing:
    """One bot's figures, with 95% intervals. A mean has none until there are two deals."""

    name: str
    generation: int | None
    """None for a bot that is not built in."""
    mean_score: float
    mean_score_ci: Interval | None
    mean_margin: float
    mean_margin_ci: Interval | None
    win_rate: float
    win_rate_ci: Interval
    mean_points: dict[str, float]
    turn_seconds_mean: float
    turn_seconds_p95: float
    mean_pieces: dict[str, float]
    """The expansions' tiles placed, and shields taken, in a game."""


def standing(name: str, generation: int | None, outcomes: Sequence[Outcome]) -> Standing:
    grouped = defaultdict(list)
    for outcome in outcomes:
        grouped[outcome.deal].append(outcome)
    deals = list(grouped.values())
    turns = [seconds for outcome in outcomes for seconds in outcome.turn_seconds] or [0.0]
    pieces = sum((outcome.pieces for outcome in outcomes), Counter[str]())
    return Standing(
        name=name,
        generation=generation,
        mean_score=fmean(outcome.score for outcome in outcomes),
        mean_score_ci=mean_interval([[game.score for game in deal] for deal in deals]),
        mean_margin=fmean(outcome.margin for outcome in outcomes),
        mean_margin_ci=mean_interval([[game.margin for game in deal] for deal in deals]),
        win_rate=fmean(outcome.won for outcome in outcomes),
        win_rate_ci=rate_interval([[game.won for game in deal] for deal in deals]),
        mean_points={
            reason: fmean(outcome.points[reason] for outcome in outcomes)
            for reason in outcomes[0].points
        },
        turn_seconds_mean=fmean(turns),
        turn_seconds_p95=percentile_95(turns),
        mean_pieces={name: count / len(outcomes) for name, count in sorted(pieces.items())},
    )


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 95 / 100) - 1]


def mean_interval(deals: Sequence[Sequence[float]]) -> Interval | None:
    """Student's interval for the mean a game, given each deal's results."""
    if len(deals) < 2:
        return None
    mean, variance = _mean_and_its_variance(deals)
    reach = _t(len(deals) - 1) * math.sqrt(variance)
    return (mean - reach, mean + reach)


def rate_interval(deals: Sequence[Sequence[bool]]) -> Interval:
    """Wilson's interval, for as many independent games as the deals are worth."""
    if len(deals) < 2:
        return (0.0, 1.0)
    rate, variance = _mean_and_its_variance(deals)
    worth: float = len(deals)
    if 0 < rate < 1:
        games = sum(len(deal) for deal in deals)
        worth = min(games, rate * (1 - rate) / variance) if variance else games
    pull = _t(len(deals) - 1) ** 2 / worth
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return (max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))


def _mean_and_its_variance(deals: Sequence[Sequence[float]]) -> tuple[float, float]:
    games = sum(len(deal) for deal in deals)
    mean = sum(sum(deal) for deal in deals) / games
    squares = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return mean, squares / games**2 * len(deals) / (len(deals) - 1)


def _t(freedom: int) -> float:
    """Student's 97.5th percentile: a table, then Fisher's series, which is good to 0.001."""
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
