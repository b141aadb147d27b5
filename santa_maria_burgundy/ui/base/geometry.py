"""Rectangles and outlines in table units. The table is at least 1366 x 712 of them."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

TABLE_WIDTH = 1366.0
TABLE_HEIGHT = 712.0
HEX_HEIGHT = 2 / 3**0.5
"""A pointy-top hex's height over its width."""


class Point(NamedTuple):
    x: float
    y: float


class Shape(Enum):
    BOX = auto()
    HEX = auto()
    ROUND = auto()
    ELL = auto()
    """A box without its upper right quarter, which still counts for pointing."""


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float | None = None) -> Rect:
        """Centred on a point; square unless a height is given."""
        height = w if h is None else h
        return Rect(x - w / 2, y - height / 2, w, height)

    @staticmethod
    def hex(x: float, y: float, w: float) -> Rect:
        return Rect.around(x, y, w, w * HEX_HEIGHT)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        down = dx if dy is None else dy
        return Rect(self.x + dx, self.y + down, self.w - 2 * dx, self.h - 2 * down)

    def scaled(self, factor: float) -> Rect:
        return Rect.around(self.cx, self.cy, self.w * factor, self.h * factor)

    def fit(self, w: float, h: float) -> Rect:
        """The largest rectangle of these proportions inside this one, centred."""
        factor = min(self.w / w, self.h / h)
        return Rect.around(self.cx, self.cy, w * factor, h * factor)

    def columns(self, count: int, gap: float = 0) -> list[Rect]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Rect]:
        return self.stack([1] * count, gap)

    def stack(self, weights: list[float], gap: float = 0) -> list[Rect]:
        """Rows whose heights are in proportion to the weights."""
        free = self.h - gap * (len(weights) - 1)
        rects, y = [], self.y
        for weight in weights:
            rects.append(Rect(self.x, y, self.w, free * weight / sum(weights)))
            y = rects[-1].bottom + gap
        return rects

    def cut_left(self, w: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The strip of that width, and the rest."""
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def cut_top(self, h: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def kept_inside(self, bounds: Rect) -> Rect:
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        return self._replace(x=x, y=max(bounds.y, min(self.y, bounds.bottom - self.h)))

    def overlap(self, other: Rect) -> float:
        """The share of the smaller rectangle that the two have in common."""
        w = min(self.right, other.right) - max(self.x, other.x)
        h = min(self.bottom, other.bottom) - max(self.y, other.y)
        return w * h / min(self.w * self.h, other.w * other.h) if w > 0 and h > 0 else 0.0

    def distance(self, other: Rect) -> float:
        return abs(complex(self.cx - other.cx, self.cy - other.cy))

    def towards(self, other: Rect, share: float) -> Rect:
        return Rect(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def holds(self, point: Point, shape: Shape = Shape.BOX) -> bool:
        across = abs(point.x - self.cx) / (self.w / 2)
        down = abs(point.y - self.cy) / (self.h / 2)
        return across <= 1 and down <= (1 - across / 2 if shape is Shape.HEX else 1)


_MOST_GRID_LINES = 6


def grid_values(scores: list[int]) -> range:
    """Round numbers from below the lowest score to above the highest."""
    low, high = min(scores), max(scores)
    steps = (size * 10**power for power in range(12) for size in (1, 2, 5))
    step = next(each for each in steps if (high - low) / each <= _MOST_GRID_LINES - 2)
    return range((low - 1) // step * step, (high // step + 1) * step + 1, step)
