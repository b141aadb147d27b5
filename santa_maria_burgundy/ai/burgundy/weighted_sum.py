"""Weights that change as the game runs out, and sums of them."""

from typing import Final

from santa_maria_burgundy.burgundy.deal import ROUNDS

KNOTS: Final = (1, 4, 12, 24)
"""The numbers of rounds left at which a weight is given. It runs straight between them."""


class Weight:
    """The points that one unit of something is worth. With no round left that is nothing."""

    def __init__(self, *at_knots: float) -> None:
        self.by_rounds_left: Final = [0.0] + [_between(at_knots, left) for left in range(1, ROUNDS)]


def _between(at_knots: tuple[float, ...], left: int) -> float:
    upper = 1
    while KNOTS[upper] < left:
        upper += 1
    share = (left - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1])
    return at_knots[upper - 1] * (1 - share) + at_knots[upper] * share


class WeightedSum:
    def __init__(self, rounds_left: int) -> None:
        self.rounds_left: Final = rounds_left
        self.points = 0.0

    def add(self, weight: Weight, amount: float = 1.0) -> None:
        self.points += weight.by_rounds_left[self.rounds_left] * amount


def sufficiency(ratio: float) -> float:
    """An S-curve through one half where there is just enough."""
    cube = ratio * ratio * ratio
    return cube / (1 + cube)
