"""What a cell can show, and the tiles that bring it there."""

import re
from typing import Final

from santa_maria_burgundy.core.copying import Shared, shared
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria.effects import Effect, parse_effects
from santa_maria_burgundy.santa_maria.goods import Goods, parse_goods
from santa_maria_burgundy.santa_maria.grid import CELLS, SIDE

FOREST: Final = 0
MOUNTAIN: Final = 1
FARM: Final = 2
CITY: Final = 3
TOWN_HALL: Final = 4
ROAD: Final = 5
KINDS: Final[tuple[str, ...]] = ("forest", "mountain", "farm", "city", "town-hall", "road")

DOUBLE_COST: Final = parse_goods("2 wood")
TRIPLE_COST: Final = parse_goods("2 wood + grain")

_ROAD: Final = re.compile(r"road[ :]*(?:([0-2]) ?(?:colonists?)?)?")
_SHAPES: Final[dict[int, tuple[tuple[int, int], ...]]] = {
    2: ((0, 0), (0, 1)),
    3: ((-1, 0), (0, 0), (0, 1)),
}


class Face(Shared):
    """A building with its effects, or a road with its colonists."""

    def __init__(self, kind: int, effects: tuple[Effect, ...] = (), colonists: int = 0) -> None:
        self.kind: Final = kind
        self.effects: Final = effects
        self.colonists: Final = colonists

    def __str__(self) -> str:
        if self.kind == ROAD:
            return f"road {self.colonists}"
        return KINDS[self.kind] + ": " + ", ".join([str(effect) for effect in self.effects])

    def __repr__(self) -> str:
        return f"<Face {self}>"


def parse_face(text: str) -> Face:
    """Read `forest: 2 wood` or `road 1`. Equal faces are one object."""
    return shared(_new_face(" ".join(text.lower().split())))


def _new_face(text: str) -> Face:
    if text.startswith("road"):
        road = _ROAD.fullmatch(text)
        if road is None:
            raise BadInput("a road has 0, 1 or 2 colonists and no effect, as in 'road 1'")
        return Face(ROAD, (), int(road.group(1) or "0"))
    head, _, effects = text.partition(":")
    kind = "-".join(head.replace("_", " ").split()).replace("townhall", "town-hall")
    if kind not in KINDS:
        raise BadInput(
            "{text} must be a road, or start with forest, mountain, farm, city or town hall "
            "and a colon",
            text=repr(text),
        )
    return Face(KINDS.index(kind), parse_effects(effects))


def offsets(size: int, rotation: int) -> list[tuple[int, int]]:
    """Each face's (rows down, columns right) from the anchor, after quarter turns clockwise.

    Unturned, a double's second face is right of its first, the anchor. A triple reads like the
    letter L: its first face is above the corner, the anchor, and its third is right of it.
    """
    steps = list(_SHAPES[size])
    for _ in range(rotation):
        steps = [(right, -down) for down, right in steps]
    return steps


def footprint(size: int, cell: int, rotation: int) -> tuple[int, ...]:
    """The cell under each face; empty when the tile would stick out of the colony."""
    cells = []
    for down, right in offsets(size, rotation):
        row, column = cell // SIDE + down, cell % SIDE + right
        if not (0 <= row < SIDE and 0 <= column < SIDE):
            return ()
        cells.append(row * SIDE + column)
    return tuple(cells)


class Spot:
    """One way to lay a shape inside the colony."""

    def __init__(self, size: int, cell: int, rotation: int) -> None:
        self.cell: Final = cell
        self.rotation: Final = rotation
        self.mask: Final[int] = sum([1 << under for under in footprint(size, cell, rotation)])


def _spots(size: int) -> list[Spot]:
    spots = [Spot(size, cell, rotation) for cell in range(CELLS) for rotation in range(4)]
    return [spot for spot in spots if spot.mask]


SPOTS: Final[dict[int, list[Spot]]] = {size: _spots(size) for size in _SHAPES}
"""By the number of cells that the shape covers."""


class Tile(Shared):
    """A double, a triple or a town hall tile."""

    def __init__(self, name: str, faces: tuple[Face, ...], status: str) -> None:
        self.name: Final = name
        self.faces: Final = faces
        self.status: Final = status
        self.size: Final = len(faces)
        self.cost: Final[Goods] = DOUBLE_COST if len(faces) == 2 else TRIPLE_COST

    def covered(self, cell: int, rotation: int) -> list[tuple[int, Face]]:
        """The (cell, face) pairs of a placement; none when it would stick out of the colony."""
        cells = footprint(self.size, cell, rotation)
        return [(under, self.faces[index]) for index, under in enumerate(cells)]

    def __repr__(self) -> str:
        return f"<Tile {self.name}>"


class Shipment(Shared):
    def __init__(self, name: str, cost: Goods, points: int, status: str) -> None:
        self.name: Final = name
        self.cost: Final = cost
        self.points: Final = points
        self.status: Final = status

    def __repr__(self) -> str:
        return f"<Shipment {self.name}>"
