"""A Santa Maria position as it is written down. The fields are the keys of a `position`."""

from dataclasses import dataclass, field
from typing import Final

from santa_maria_burgundy.santa_maria.components import DOCKS, ComponentSet
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.santa_maria.tiles import Face, Shipment, Tile

DIE_COLOURS: Final = ("white", "blue")
"""In the order of `moves.WHITE` and `moves.BLUE`."""
COINS: Final = "coins"


@dataclass
class Laid:
    tile: str
    at: str
    turn: int = 0


@dataclass
class Resting:
    colour: str
    face: int
    at: str


@dataclass
class Settlement:
    board: str
    tiles: list[Laid] = field(default_factory=list)
    roads: list[str] = field(default_factory=list)
    dice: list[Resting] = field(default_factory=list)
    coins_on: list[str] = field(default_factory=list)
    blue_dice: list[int] = field(default_factory=list)
    stock: dict[str, int] = field(default_factory=dict)
    conquistador: int = 0
    religion: int = 0
    monks: list[str] = field(default_factory=list)
    scholar: str | None = None
    docks: list[list[str]] = field(default_factory=lambda: [[] for _ in range(DOCKS)])
    retired: int | None = None
    points: dict[str, int] = field(default_factory=dict)

    def used(self, colour: str) -> int:
        return sum(die.colour == colour for die in self.dice)

    def blue_unlocked(self, pieces: ComponentSet) -> int:
        return 1 + sum(map(pieces.tracks.unlocks_die, range(self.religion + 1)))

    def additions(self, pieces: ComponentSet) -> list[list[tuple[int, Face]]]:
        """The cells of each tile and then of each road. A tile that sticks out has none."""
        tiles = tiles_by_name(pieces)
        laid = [tiles[each.tile].covered(parse_cell(each.at), each.turn) for each in self.tiles]
        return laid + [[(parse_cell(at), pieces.road_tile)] for at in self.roads]


@dataclass
class SantaMariaDraft:
    year: int
    start_player: int
    to_move: int
    white_dice: list[int]
    doubles: list[str | None]
    triples: list[str | None]
    offers: list[str | None]
    scholars: list[str]
    bishops: list[str]
    seats: list[Settlement]
    shared_blue_dice: list[int] = field(default_factory=list)
    conquistador_order: list[int] = field(default_factory=list)

    @property
    def docked(self) -> list[str]:
        return [name for seat in self.seats for dock in seat.docks for name in dock]


def tiles_by_name(pieces: ComponentSet) -> dict[str, Tile]:
    return {tile.name: tile for tile in pieces.doubles + pieces.triples + pieces.halls}


def ships_by_name(pieces: ComponentSet) -> dict[str, Shipment]:
    return {ship.name: ship for ship in pieces.starting_shipments + pieces.shipments}
