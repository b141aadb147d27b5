"""What a colony's shape will score: full lines and bishops, with the building still to come."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import weights
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.bishops import bishop_points
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.grid import EVERYWHERE, LINES, SIDE, around, spread
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.tiles import CITY, FARM, FOREST, MOUNTAIN, TOWN_HALL

_UNCAPPED: Final = 99
_LINE_KINDS: Final = (FOREST, MOUNTAIN, FARM, CITY)
# The share of a varied line's points that it may yet earn, by the kinds that it lacks.
_VARIED_HOPE: Final = (0.0, 0.55, 0.22, 0.06, 0.0)
_SQUARE_CHANCE: Final = 0.8


def _blocks(side: int) -> list[int]:
    found = [0] * (SIDE - side + 1) ** 2
    for index in range(len(found)):
        top, left = divmod(index, SIDE - side + 1)
        for row in range(top, top + side):
            found[index] |= ((1 << side) - 1) << (SIDE * row + left)
    return found


# Each size of square, with the points that it adds to the size below.
_SQUARES: Final = [(_blocks(3), 4), (_blocks(4), 3), (_blocks(5), 3)]


def colonist_outlook(colony: Colony, fill_chance: float) -> float:
    """The colonists of each line, present and to come, times the chance that it fills."""
    empty = EVERYWHERE & ~colony.developed
    lone = empty & ~around(empty)
    points = 0.0
    for line in LINES:
        holes = bits.count(empty & line)
        worth = colony.colonists(line) + holes * weights.COLONISTS_PER_CELL.constant
        for _ in range(holes):
            worth *= fill_chance
        for _ in range(bits.count(lone & line)):
            worth *= weights.LONE_HOLE.constant
        points += worth
    return points


def bishop_outlook(player: Player, bishop: int, components: ComponentSet, growth: float) -> float:
    """The condition's points at the end. `growth` falls from about 1 to 0 as time runs out."""
    points = bishop_points(player, bishop, components) + growth * bishop_room(player.colony, bishop)
    return min(points, float(components.bishop_caps.get(bishop, _UNCAPPED)))


def hall_network(colony: Colony) -> int:
    """The town hall and its roads: whatever is built next to them is connected."""
    hall = colony.kinds[TOWN_HALL]
    return hall | colony.roads_from(hall)


def kinds_lacking(colony: Colony, line: int) -> int:
    lacking = 0
    for kind in _LINE_KINDS:
        if not line & colony.kinds[kind]:
            lacking += 1
    return lacking


def bishop_room(colony: Colony, bishop: int) -> float:
    """The points that a whole game of building could add."""
    empty = EVERYWHERE & ~colony.developed
    room = 0.0
    if bishop == spaces.ONE_DOCK:
        room = 7.0
    elif bishop == spaces.SQUARE:
        for blocks, points in _SQUARES:
            holes = min([bits.count(block & empty) for block in blocks])
            hope = 1.5 * points if holes else 0.0
            for _ in range(holes):
                hope *= _SQUARE_CHANCE
            room += hope
    elif bishop == spaces.VARIED_LINES:
        for line in LINES:
            lacking = kinds_lacking(colony, line)
            if lacking <= bits.count(line & empty):
                room += 3 * _VARIED_HOPE[lacking]
    elif bishop == spaces.LARGEST_AREA:
        for kind in (FOREST, MOUNTAIN, FARM):
            cells = colony.kinds[kind]
            joined = spread(around(cells), cells)
            room = max(room, 1.0 * min(bits.count(around(joined or cells) & empty), 4))
    else:
        openings = min(bits.count(around(hall_network(colony)) & empty), 5)
        room = openings * (1.0 if bishop == spaces.CONNECTED_CITIES else 1.5)
    return room
