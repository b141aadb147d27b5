"""What each bishop's condition is worth, and which cells earn it."""

from typing import Final

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.grid import LINES, SIDE, groups
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.tiles import CITY, FARM, FOREST, MOUNTAIN, TOWN_HALL

BISHOP_COST: Final = 2
_SQUARE_POINTS: Final[dict[int, int]] = {0: 0, 9: 4, 16: 7, 25: 10}


def _blocks(side: int) -> list[int]:
    corner = sum([((1 << side) - 1) << (SIDE * row) for row in range(side)])
    starts = range(SIDE - side + 1)
    return [corner << (SIDE * row + column) for row in starts for column in starts]


_SQUARES: Final[list[int]] = _blocks(5) + _blocks(4) + _blocks(3)


def bishop_points(player: Player, bishop: int, components: ComponentSet) -> int:
    """The condition's points as things stand: capped, but before `BISHOP_COST`."""
    colony = player.colony
    if bishop == spaces.ONE_DOCK:
        points = 2 * max(player.dock_counts())
    elif bishop == spaces.VARIED_LINES:
        points = 3 * len(varied_lines(colony))
    elif bishop == spaces.SQUARE:
        points = _SQUARE_POINTS[bits.count(bishop_cells(colony, bishop))]
    elif bishop == spaces.CONNECTED_COLONISTS:
        points = colony.colonists(bishop_cells(colony, bishop))
    else:
        points = 2 * bits.count(bishop_cells(colony, bishop))
    return min(points, components.bishop_caps.get(bishop, points))


def bishop_cells(colony: Colony, bishop: int) -> int:
    """The mask of cells that count for a bishop. One dock has none."""
    if bishop == spaces.SQUARE:
        return _largest_square(colony)
    if bishop == spaces.CONNECTED_CITIES:
        return colony.connected(colony.kinds[TOWN_HALL]) & colony.kinds[CITY]
    if bishop == spaces.CONNECTED_COLONISTS:
        return colony.roads_from(colony.kinds[TOWN_HALL]) & colony.peopled
    if bishop == spaces.LARGEST_AREA:
        return _largest_area(colony)
    cells = 0
    if bishop == spaces.VARIED_LINES:
        for line in varied_lines(colony):
            cells |= line & colony.buildings & ~colony.kinds[TOWN_HALL]
    return cells


def varied_lines(colony: Colony) -> list[int]:
    """The rows and columns that hold all four kinds."""
    kinds = colony.kinds
    return [
        line
        for line in LINES
        if line & kinds[FOREST]
        and line & kinds[MOUNTAIN]
        and line & kinds[FARM]
        and line & kinds[CITY]
    ]


def _largest_square(colony: Colony) -> int:
    for block in _SQUARES:
        if colony.developed & block == block:
            return block
    return 0


def _largest_area(colony: Colony) -> int:
    largest = 0
    for kind in (FOREST, MOUNTAIN, FARM):
        for group in groups(colony.kinds[kind]):
            if bits.count(group) > bits.count(largest):
                largest = group
    return largest
