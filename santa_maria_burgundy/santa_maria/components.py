"""A set of pieces: everything printed on the cardboard. `component_file` reads one."""

from dataclasses import dataclass
from typing import Final

from santa_maria_burgundy.core.game import Board, Components
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.tiles import Face, Shipment, Tile

STATUSES: Final[tuple[str, ...]] = ("published", "probable", "designed")
"""From the surest to the least sure."""
YEARS: Final = 3
DOCKS: Final = 4
DISPLAY: Final = 5
"""The doubles, and the triples, that each year reveals."""


class ColonyBoard(Board):
    def __init__(self, name: str, colony: Colony, statuses: dict[int, str]) -> None:
        super().__init__(name)
        self.colony: Final = colony
        self.statuses: Final = statuses
        """The status of each printed cell."""
        self.status: Final[str] = STATUSES[max([STATUSES.index(s) for s in statuses.values()])]


@dataclass(frozen=True)
class Tracks:
    """Spaces are those entered; markers start on 0."""

    gold: tuple[int, ...]
    trees: tuple[int, ...]
    last_conquistador: int
    awards: dict[int, tuple[tuple[int, ...], ...]]
    """By the number of players, then the year from 0, then the place."""
    monks: tuple[int, ...]
    last_religion: int

    def unlocks_die(self, space: int) -> bool:
        return space == self.monks[0] or space == self.monks[2]


class ComponentSet(Components):
    """Filled in by `component_file`, and never changed afterwards."""

    def __init__(self, name: str, b_board: ColonyBoard, road_tile: Face, tracks: Tracks) -> None:
        super().__init__(name)
        self.b_board: Final = b_board
        self.road_tile: Final = road_tile
        self.tracks: Final = tracks
        self.a_boards: tuple[ColonyBoard, ...] = ()
        self.doubles: tuple[Tile, ...] = ()
        self.triples: tuple[Tile, ...] = ()
        self.halls: tuple[Tile, ...] = ()
        self.starting_shipments: tuple[Shipment, ...] = ()
        self.shipments: tuple[Shipment, ...] = ()
        self.docks: tuple[tuple[Effect, ...], ...] = ()
        """What one shipment pays at each dock, from the top."""
        self.stations: tuple[tuple[Effect, ...], ...] = ()
        self.scholar_points: dict[int, int] = {}
        self.bishop_caps: dict[int, int] = {}
        """A bishop without a cap is left out."""
        self.statuses: dict[str, str] = {}
        """Every entry's status by its path in the file, such as `scholars.architect`."""
        self.source: object = None
        """The table that it was read from, for a record to carry."""
