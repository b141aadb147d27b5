"""What one seat owns."""

from __future__ import annotations

from typing import ClassVar, Final

from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion
from santa_maria_burgundy.burgundy.tiles import BUILDING_VARIETIES, Tile
from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.ledger import EMPTY_LEDGER, Ledger

STORAGE_SPACES: Final = 3
LAST_TRACK_SPACE: Final = 6

_NO_TILES: Final[tuple[Tile | None, ...]] = (None,) * CELLS
_NO_CITIES: Final[tuple[int, ...]] = (0,) * BUILDING_VARIETIES


class Player(Copyable):
    """Every field is immutable and replaced whole, so a clone shares all of them."""

    SETS_FIELDS_LATER: ClassVar[bool] = True

    def __init__(self, seat: int, duchy: Duchy) -> None:
        self.seat: Final = seat
        self.duchy = duchy
        self.placed = _NO_TILES
        self.layout = 0
        """`placed` as one number, which hashes faster. Six bits a cell: the tile's index + 1."""
        self.filled = 0
        self.touched = 0
        """The cells that touch a filled one, filled or not. With shield 18, all of them."""
        self.cities_with = _NO_CITIES
        """For each building type, all cells of the cities that have one."""
        self.knowledge = 0
        """Bit n stands for knowledge tile n, placed or `borrowed`."""
        self.storage: tuple[Tile, ...] = ()
        """Oldest first. It holds a fourth tile while a discard is pending."""
        self.dice: tuple[int, ...] = ()
        """The faces not yet spent this round."""
        self.hold = 0
        self.sold = 0
        self.silver = 0
        self.workers = 0
        self.track = 0
        self.large_bonuses = 0
        """Bit c stands for colour c; likewise in `small_bonuses`. Alone, each colour filled."""
        self.small_bonuses = 0
        self.ledger: Ledger = EMPTY_LEDGER
        self.expansions: tuple[Expansion, ...] = ()
        """Those in play. Only they change the fields below."""
        self.capacity = STORAGE_SPACES
        self.shields = 0
        """Bit n stands for shield n."""
        self.mentor = NOBODY
        """The seat named with shield 6."""
        self.borrowed = 0
        """The part of `knowledge` that lies in the mentor's duchy."""
        self.border_bonus = 0
        """1 for the large border bonus and 2 for the small one."""
        self.route: tuple[int, ...] = ()
        """The trade-route tiles from left to right."""
        self.route_goods: tuple[int, ...] = ()
        """The goods that cover the route's first spaces."""

    def holds(self, shield: int) -> bool:
        return self.shields & (1 << shield) != 0

    def knows(self, number: int) -> bool:
        return self.knowledge & (1 << number) != 0

    def tiles(self, colour: int) -> list[Tile]:
        """The placed tiles of one colour, without blanks."""
        found = []
        for cell in self.duchy.colour_cells[colour]:
            tile = self.placed[cell]
            if tile is not None and tile.colour == colour:
                found.append(tile)
        return found

    def clone(self) -> Player:
        copy = Player(self.seat, self.duchy)
        copy.placed = self.placed
        copy.layout = self.layout
        copy.filled = self.filled
        copy.touched = self.touched
        copy.cities_with = self.cities_with
        copy.knowledge = self.knowledge
        copy.storage = self.storage
        copy.dice = self.dice
        copy.hold = self.hold
        copy.sold = self.sold
        copy.silver = self.silver
        copy.workers = self.workers
        copy.track = self.track
        copy.large_bonuses = self.large_bonuses
        copy.small_bonuses = self.small_bonuses
        copy.ledger = self.ledger
        if self.expansions:
            copy.expansions = self.expansions
            copy.capacity = self.capacity
            copy.shields = self.shields
            copy.mentor = self.mentor
            copy.borrowed = self.borrowed
            copy.border_bonus = self.border_bonus
            copy.route = self.route
            copy.route_goods = self.route_goods
        return copy

    def fingerprint(self) -> object:
        stored = [tile.index for tile in self.storage]
        newest = stored[-1] if len(stored) > self.capacity else -1
        stored.sort()
        return (
            self.layout,
            tuple(stored),
            newest,
            self.dice,
            self.hold,
            self.sold,
            self.silver,
            self.workers,
            self.large_bonuses,
            self.small_bonuses,
            self.ledger.total,
        )

    def expansion_fingerprint(self) -> object:
        route = (self.route, len(self.route_goods))
        return self.duchy.name, self.shields, self.mentor, self.border_bonus, route
