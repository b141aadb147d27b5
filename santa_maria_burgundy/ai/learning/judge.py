"""Values positions and plans with a net."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from santa_maria_burgundy.ai.learning.adapter import Adapter
from santa_maria_burgundy.ai.learning.net import Net, Rows
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.state import State


class Judge:
    """Serves positions of one game."""

    def __init__(self, adapter: Adapter, net: Net) -> None:
        self.adapter = adapter
        self.encoder = adapter.encoder()
        self.positions = 0
        """How many positions have been valued."""
        self.heartbeat: Callable[[], object] = bool
        """Is called before each batch. It can abandon a long search by raising."""
        self.net = net
        self.worth: Callable[[State, Sequence[float], int], float] = _margin
        """What the expected scores of a position are worth to a seat. Plans are ranked by it."""
        self._blur: tuple[float, np.random.Generator] | None = None

    def encoded(self, states: list[State], seat: int) -> tuple[Rows, list[float]]:
        """A row and a baseline for each position."""
        encoded = bytearray()
        encode = self.encoder.encode
        baselines = [encode(state, seat, encoded) for state in states]
        return np.frombuffer(encoded, np.uint8).reshape(-1, self.adapter.features), baselines

    def values(self, states: list[State], seat: int) -> list[float]:
        """The seat's expected final score in each position."""
        self.heartbeat()
        self.positions += len(states)
        rows, baselines = self.encoded(states, seat)
        values = self.net.corrections(rows) + np.array(baselines)
        if self._blur is not None:
            points, random = self._blur
            inexact = rows[:, : self.adapter.gates].any(axis=1)
            values += inexact * points * (2 * random.random(len(states)) - 1)
        listed: list[float] = values.tolist()
        return listed

    @contextmanager
    def blurred(self, points: float, seed: int) -> Iterator[None]:
        """Misjudge by up to so many points, so that near ties fall both ways over many playouts."""
        self._blur = (points * self.adapter.point, np.random.default_rng(seed))
        try:
            yield
        finally:
            self._blur = None

    def scores(self, state: State) -> list[float]:
        """Each seat's expected final score."""
        return [self.values([state], seat)[0] for seat in range(state.seats)]

    def margin(self, state: State, seat: int) -> float:
        """The seat's expected lead over its rivals' mean; in a solo game, its final score."""
        return self._margins([state], seat, self.values([state], seat))[0]

    def best_plans(self, state: State, width: int, rescored: int, firsts: int = 0) -> list[Plan]:
        """The `rescored` plans that are best for the mover's own score, ranked by its margin.

        The next best are added, one for each first move, until there are `firsts` first moves.
        """
        found = self.adapter.plans(state, self, width)
        plans = found[:rescored]
        begun = {plan.moves[0] for plan in plans}
        for plan in found[rescored:]:
            if len(begun) < firsts and plan.moves[0] not in begun:
                begun.add(plan.moves[0])
                plans.append(plan)
        ends = [plan.path[-1] for plan in plans]
        margins = self._margins(ends, state.mover, [plan.value for plan in plans])
        ranked = [Plan(p.moves, margin, p.path) for p, margin in zip(plans, margins, strict=True)]
        return sorted(ranked, key=lambda plan: -plan.value)

    def _margins(self, states: list[State], seat: int, own: list[float]) -> list[float]:
        seats = range(states[0].seats)
        scores = zip(*(own if s == seat else self.values(states, s) for s in seats), strict=True)
        return [self.worth(state, each, seat) for state, each in zip(states, scores, strict=True)]


def _margin(state: State, expected: Sequence[float], seat: int) -> float:
    return lead(expected, seat)
