"""One colour of a duchy: its unfinished regions, and what more tiles of it would score."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.outlook import size_points
from santa_maria_burgundy.ai.learning.row import add, byte
from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.core import bits

_YIELDS_SHOWN: Final = (1, 2, 3, 4, 12)
MOST_SPACES: Final = 12


class Space:
    def __init__(self, duchy: Duchy, cell: int) -> None:
        self.bit: Final[int] = 1 << cell
        self.face: Final[int] = 1 << duchy.numbers[cell]
        self.neighbours: Final[int] = duchy.neighbours[cell]


class Patch:
    """An unfinished region."""

    def __init__(
        self, duchy: Duchy, cells: int, empty: int, size_points: int, phase_points: int
    ) -> None:
        self.cells: Final = cells
        self.empty: Final = empty
        self.spaces: Final = [Space(duchy, cell) for cell in bits.cells_in(empty)]
        self.gap: Final = len(self.spaces)
        self.size_points: Final = size_points
        self.points: Final = self.size_points + phase_points
        self.promise: Final = self.points // self.gap

    def faces(self, reached: int) -> int:
        faces = 0
        for space in self.spaces:
            if space.bit & reached:
                faces |= space.face
        return faces


class ColourView:
    """Serves the duchies with the same empty spaces of the colour, in one phase."""

    def __init__(
        self, player: Player, edition: Edition, empty: int, phase_points: int, bonus: int
    ) -> None:
        duchy = player.duchy
        self.empty: Final = empty
        self.gap: Final = bits.count(empty)
        self.bonus: Final = bonus if empty else 0
        self.patches: Final[list[Patch]] = []
        while empty:
            cells = duchy.region_of[(empty & -empty).bit_length() - 1]
            points = size_points(player, cells, edition)
            self.patches.append(Patch(duchy, cells, cells & empty, points, phase_points))
            empty &= ~cells
        self.yields: Final = self._best_yields()
        """By number of tiles, the most that they could score from regions and the bonus."""
        self.block: Final = self._columns()

    def _best_yields(self) -> bytes:
        best = bytearray(MOST_SPACES + 1)
        for patch in self.patches:
            for tiles in range(MOST_SPACES, patch.gap - 1, -1):
                best[tiles] = max(best[tiles], byte(best[tiles - patch.gap] + patch.points))
        for tiles in range(self.gap, MOST_SPACES + 1):
            best[tiles] = byte(best[tiles] + self.bonus)
        return bytes(best)

    def _columns(self) -> bytes:
        block = bytearray(columns.COLOUR_WIDTH)
        block[columns.GAP] = self.gap
        if self.gap < 3:
            block[columns.SMALL_GAP + self.gap] = 1
        block[columns.BONUS] = self.bonus
        block[columns.REGIONS_LEFT] = len(self.patches)
        for place, tiles in enumerate(_YIELDS_SHOWN):
            block[columns.YIELDS + place] = self.yields[tiles]
        for patch in self.patches:
            if patch.gap < 3:
                add(block, columns.REGIONS_BY_GAP + patch.gap - 1)
            column = columns.POINTS_BY_GAP + min(patch.gap, 5) - 1
            block[column] = byte(block[column] + patch.size_points)
        return bytes(block)
