"""The hex tiles: what each is, which bag holds it, and which depot slot takes its colour."""

from typing import Final

from santa_maria_burgundy.core.copying import Shared, shared

CASTLE: Final = 0
SHIP: Final = 1
ANIMAL: Final = 2
MINE: Final = 3
KNOWLEDGE: Final = 4
BUILDING: Final = 5
COLOURS: Final = ("castle", "ship", "animal", "mine", "knowledge", "building")
BLACK_BAG: Final = 6
INN_BAG: Final = 7
"""Only where inns are dealt to the black depot."""

# In the order of the knowledge tiles 16-23 that score them.
WAREHOUSE: Final = 0
WATCHTOWER: Final = 1
CARPENTER: Final = 2
CHURCH: Final = 3
MARKET: Final = 4
BOARDING_HOUSE: Final = 5
BANK: Final = 6
CITY_HALL: Final = 7
BUILDINGS: Final = (
    "warehouse",
    "watchtower",
    "carpenter",
    "church",
    "market",
    "boarding-house",
    "bank",
    "city-hall",
)
SPECIES: Final = ("cow", "sheep", "pig", "chicken")

BLACK_DEPOT: Final = 0
"""The black depot's place among the depots, which are otherwise indexed by their number."""


class Tile(Shared):
    """A tile's face. Each exists once, so tiles compare by identity."""

    def __init__(self, index: int, name: str, colour: int, variety: int, animals: int) -> None:
        self.index: Final = index
        self.name: Final = name
        self.colour: Final = colour
        self.variety: Final = variety
        """The building type, the species or the knowledge number."""
        self.animals: Final = animals

    def __repr__(self) -> str:
        return self.name


def _all_tiles() -> tuple[Tile, ...]:
    faces = [("castle", CASTLE, 0, 0), ("ship", SHIP, 0, 0), ("mine", MINE, 0, 0)]
    for species, name in enumerate(SPECIES):
        faces += [(f"{name}{animals}", ANIMAL, species, animals) for animals in (2, 3, 4)]
    faces += [(name, BUILDING, building, 0) for building, name in enumerate(BUILDINGS)]
    faces += [(f"k{number}", KNOWLEDGE, number, 0) for number in range(1, 27)]
    return tuple(shared(Tile(index, *face)) for index, face in enumerate(faces))


TILES: Final = _all_tiles()
"""The faces of the base game's 164 tiles."""

NO_COLOUR: Final = len(COLOURS)
BLANK: Final = shared(Tile(len(TILES), "blank", NO_COLOUR, -1, 0))
"""The solo game's face-down tile. It is in no bag, and so not among `TILES`."""

# The expansions' varieties, which follow `BUILDINGS` and `SPECIES`.
WHITE_CASTLE: Final = 8
CRANE: Final = 9
BUILDING_VARIETIES: Final = 10
GEESE: Final = 4


def _added_tiles() -> tuple[Tile, ...]:
    faces = [(f"k{number}", KNOWLEDGE, number, 0) for number in (27, 28, 29)]
    faces += [("crane", BUILDING, CRANE, 0), ("geese", ANIMAL, GEESE, 2)]
    faces += [("white-castle", BUILDING, WHITE_CASTLE, 0), ("inn", NO_COLOUR, -1, 0)]
    return tuple(shared(Tile(index, *face)) for index, face in enumerate(faces, BLANK.index + 1))


ADDED_TILES: Final = _added_tiles()
"""The expansions' faces."""
ALL_TILES: Final = (*TILES, BLANK, *ADDED_TILES)
"""Each stands at its index, which must stay below 63 for `Player.layout`."""
TILE_NAMED: Final = {tile.name: tile for tile in (*TILES, *ADDED_TILES)}
INN: Final = TILE_NAMED["inn"]


def _bag(copies: dict[str, int]) -> tuple[Tile, ...]:
    return tuple(TILE_NAMED[name] for name, count in copies.items() for _ in range(count))


_BLACK_KNOWLEDGE: Final = (7, 12, 14, 15, 24, 25)

# Indexed by colour, then BLACK_BAG. Seeds depend on the order of the tiles in each.
BAGS: Final[tuple[tuple[Tile, ...], ...]] = (
    _bag({"castle": 14}),
    _bag({"ship": 20}),
    _bag({f"{name}{n}": 1 if n == 4 else 2 for name in SPECIES for n in (2, 3, 4)}),
    _bag({"mine": 10}),
    _bag({f"k{n}": 1 for n in range(1, 27) if n not in _BLACK_KNOWLEDGE}),
    _bag(dict.fromkeys(BUILDINGS, 5)),
    _bag(
        dict.fromkeys(BUILDINGS, 2)
        | {f"{name}{n}": 1 for name in SPECIES for n in (3, 4)}
        | {f"k{n}": 1 for n in _BLACK_KNOWLEDGE}
        | {"castle": 2, "mine": 2, "ship": 6}
    ),
)

_SLOTS: Final[tuple[tuple[int, ...], ...]] = (
    (BUILDING, SHIP, KNOWLEDGE, ANIMAL),
    (KNOWLEDGE, CASTLE, BUILDING, BUILDING),
    (ANIMAL, BUILDING, SHIP, KNOWLEDGE),
    (SHIP, BUILDING, ANIMAL, MINE),
    (MINE, KNOWLEDGE, BUILDING, BUILDING),
    (BUILDING, ANIMAL, CASTLE, SHIP),
)


def table_size(seats: int) -> int:
    """The player count that depots and sales go by: the solo game is laid out for two."""
    return 2 if seats == 1 else seats


def slot_bags(depot: int, seats: int, phase: int) -> tuple[int, ...]:
    """The bag that fills each slot of a depot, in phase 0-4."""
    size = table_size(seats)
    if depot == BLACK_DEPOT:
        return (BLACK_BAG,) * (2 * size)
    if depot == 6 and seats == 3 and phase % 2 == 1:
        return (BUILDING, ANIMAL, MINE)
    return _SLOTS[depot - 1][:size]
