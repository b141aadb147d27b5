"""What one seat owns."""

from __future__ import annotations

from typing import ClassVar, Final

from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy
from santa_maria_burgundy.burgundy.tiles import BUILDINGS, Tile
from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.ledger import EMPTY_LEDGER, Ledger

STORAGE_SPACES: Final = 3
LAST_TRACK_SPACE: Final = 6

_NO_TILES: Final[tuple[Tile | None, ...]] = (None,) * CELLS
_NO_CITIES: Final[tuple[int, ...]] = (0,) * len(BUILDINGS)


class Player(Copyable):
    """Every field is immutable and replaced whole, so a clone shares all of them."""

    SETS_FIELDS_LATER: ClassVar[bool] = True

    def __init__(self, seat: int, duchy: Duchy) -> None:
        self.seat: Final = seat
        self.duchy: Final = duchy
        self.placed = _NO_TILES
        self.layout = 0
        """`placed` as one number, which hashes faster. Six bits a cell: the tile's index + 1."""
        self.filled = 0
        self.touched = 0
        """The cells that touch a filled one, filled or not."""
        self.cities_with = _NO_CITIES
        """For each building type, all cells of the cities that have one."""
        self.knowledge = 0
        """Bit n stands for a placed knowledge tile n."""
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
        return copy

    def fingerprint(self) -> object:
        stored = [tile.index for tile in self.storage]
        newest = stored[-1] if len(stored) > STORAGE_SPACES else -1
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
