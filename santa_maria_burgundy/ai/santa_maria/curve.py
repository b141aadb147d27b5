"""Weights that change as the game runs out."""


class Curve:
    """Straight lines through evenly spaced values, from no time left to three years.

    One value alone is a constant.
    """

    def __init__(self, *values: float) -> None:
        self.values = list(values)
        self.constant = values[0]

    def at(self, years_left: float) -> float:
        last = len(self.values) - 1
        place = years_left * last / 3.0
        below = int(place)
        if below >= last:
            return self.values[last]
        return self.values[below] + (self.values[below + 1] - self.values[below]) * (place - below)
