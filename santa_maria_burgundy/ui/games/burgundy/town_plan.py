"""Where each part of the river town lies.

Depots 1 to 3 go down the west bank and 4 to 6 come back up the east one, so that depots which are
neighbours in the rules are neighbours in the town. Below them lie the black depot and the bridge.
"""

from dataclasses import dataclass
from functools import lru_cache

from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT, Point, Rect

_CALENDAR = 55
_BRIDGE = 86
_BRIDGE_PITCH = 55
_RIVER = 104
_MOST_RIVER = 132
_CABIN = 47
"""The barge's stern, which bears the price."""


@dataclass(frozen=True)
class _House:
    """The measures of a depot's picture on the west bank. The east bank has its mirror image."""

    w: float
    h: float
    tile: float
    slots: tuple[Point, ...]
    sign: Point


_HOUSES = {
    2: _House(156, 138, 68, (Point(43, 95), Point(113, 95)), Point(78, 37)),
    3: _House(148, 158, 61, (Point(74, 68), Point(43, 121), Point(105, 121)), Point(126.5, 50)),
    4: _House(
        172,
        158,
        61,
        (Point(39, 68), Point(101, 68), Point(70, 121), Point(132, 121)),
        Point(151, 50),
    ),
}
_BLACK_TILES = {2: 62, 3: 56, 4: 48}


@dataclass(frozen=True)
class Depot:
    house: Rect
    picture: str
    sign: Rect
    """Where its number is."""
    slots: tuple[Rect, ...]


@dataclass(frozen=True)
class Plan:
    area: Rect
    horizon: float
    phases: Rect
    wagon: Rect
    river: Rect
    """Between the banks, from the horizon to their ends."""
    depots: tuple[Depot, ...]
    """By number, the black one first."""
    bridge: Rect
    verge: float

    def piers(self, count: int) -> list[Rect]:
        """Places side by side along the bridge, one for each pier or each arch."""
        span = Rect.around(self.bridge.cx, self.bridge.cy, count * _BRIDGE_PITCH, self.bridge.h)
        return span.columns(count)


def is_west(depot: int) -> bool:
    return depot <= 3


@lru_cache(maxsize=16)
def plan(area: Rect, size: int, verge: float = 0, berth: float = 0) -> Plan:
    """For depots of `size` tiles. Spare height goes to the sky, the gardens and the harbour.

    A `verge` stays free between each depot and the board's edge, and a `berth` behind the barge.
    """
    house, black = _HOUSES[size], _BLACK_TILES[size]
    barge = Rect(0, 0, 2 * size * black + 68, round(black * HEX_HEIGHT + 24))
    scale = min(1.0, (area.w - _RIVER) / 2 / house.w)
    spare = max(0.0, area.h - _CALENDAR - 3 * house.h * scale - barge.h - _BRIDGE)
    sky, rest = area.cut_top(_CALENDAR + spare * 0.2)
    bridge, rest = rest.cut_bottom(_BRIDGE)
    harbour, town = rest.cut_bottom(barge.h + spare * 0.2 - 2)
    width = min(_MOST_RIVER, area.w - 2 * house.w * scale - max(4, 2 * verge))
    river = Rect.around(town.cx, town.cy, width, town.h)
    rows = town.rows(3)
    numbered = [
        _depot(size, scale, river, row, is_west(number))
        for number, row in enumerate([*rows, *reversed(rows)], start=1)
    ]
    flags = Rect(area.x + 9, area.y, min(36, (area.w - 222) / 5) * 5, 54)
    wagon = Rect(area.right - 210, sky.bottom - 54, 204, 55)
    mooring = Rect.around(harbour.cx + berth / 2, harbour.cy + 1, barge.w, barge.h)
    depots = (_barge(size, mooring), *numbered)
    return Plan(area, sky.bottom, flags, wagon, river, depots, bridge, verge)


def _depot(size: int, scale: float, river: Rect, row: Rect, west: bool) -> Depot:
    house = _HOUSES[size]
    w, h = house.w * scale, house.h * scale
    rect = Rect(river.x - w if west else river.right, row.bottom - h - (row.h - h) * 0.3, w, h)

    def at(point: Point) -> Point:
        x = point.x if west else house.w - point.x
        return Point(rect.x + x * scale, rect.y + point.y * scale)

    centres = sorted(map(at, house.slots), key=lambda point: (point.y, point.x))
    slots = tuple(Rect.hex(*centre, house.tile * scale) for centre in centres)
    picture = f"burgundy/depot-{size}" + ("" if size == 2 else "-west" if west else "-east")
    return Depot(rect, picture, Rect.around(*at(house.sign), 35 * scale), slots)


def _barge(size: int, rect: Rect) -> Depot:
    width = _BLACK_TILES[size]
    hold = Rect(rect.x + _CABIN + 1, rect.y + 12, 2 * size * width, width * HEX_HEIGHT)
    sign = Rect(rect.x + 5, rect.y + 16, _CABIN - 6, rect.h - 40)
    return Depot(rect, f"burgundy/barge-{size}", sign, tuple(hold.columns(2 * size)))
