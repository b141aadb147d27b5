"""Finds a course for each river of a board: from edge to edge, round the cells in its way."""

from cmath import rect
from functools import lru_cache
from itertools import pairwise, product
from math import pi

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.ui.base.geometry import Point

_EDGES = [rect(1, side * pi / 3) for side in range(6)]
_SAMPLES = 20
_CELL_ROOM = 0.8
_RIVER_ROOM = 0.34
"""How far a river likes to stay from a cell's centre, and from another river, in hex widths."""


@lru_cache(maxsize=64)
def courses(duchy: Duchy) -> tuple[tuple[Point, ...], ...]:
    """The shortest rivers choose first, since they have the least room to swerve."""
    centres = [complex(x, y) for x, y in duchy.centres]
    found: dict[tuple[int, int], list[complex]] = {}
    for one, other in sorted(
        duchy.rivers, key=lambda ends: abs(centres[ends[0]] - centres[ends[1]])
    ):
        water = [point for course in found.values() for point in course[::2]]
        found[one, other] = _best_course(centres[one], centres[other], centres, water)
    return tuple(tuple(Point(p.real, p.imag) for p in found[river]) for river in duchy.rivers)


def _best_course(
    start: complex, end: complex, centres: list[complex], water: list[complex]
) -> list[complex]:
    def is_near(point: complex) -> bool:
        return abs(point - start) + abs(point - end) < abs(end - start) + 2.5

    def shores(centre: complex) -> list[complex]:
        free = [e for e in _EDGES if all(abs(centre + e - other) > 0.4 for other in centres)]
        return free or _EDGES

    obstacles = [
        (cell, _CELL_ROOM) for cell in centres if is_near(cell) and cell not in (start, end)
    ]
    obstacles += [(point, _RIVER_ROOM) for point in water if is_near(point)]
    obstacles += [(start, 0.5), (end, 0.5)]
    candidates = [
        _curve(start + out / 2, out, end + back / 2, back, swing)
        for out, back, swing in product(shores(start), shores(end), (0.3, 0.55))
    ]
    return min(candidates, key=lambda course: _awkwardness(course, obstacles))


def _curve(
    start: complex, out: complex, end: complex, back: complex, swing: float
) -> list[complex]:
    """A Bézier curve that leaves and arrives at right angles to the edges."""
    reach = swing * abs(end - start)
    second, third = start + out * reach, end + back * reach
    shares = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    return [
        (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * second + t * third) + t**3 * end
        for t in shares
    ]


def _awkwardness(course: list[complex], obstacles: list[tuple[complex, float]]) -> float:
    length = sum(abs(later - earlier) for earlier, later in pairwise(course))
    trespass = sum(
        room - distance
        for point in course[1::2]
        for obstacle, room in obstacles
        if (distance := abs(point - obstacle)) < room
    )
    return length + 6 * trespass
