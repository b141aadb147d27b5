"""What stands on a seat's 36 cells."""

from __future__ import annotations

from typing import Final

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.santa_maria.grid import CELLS, around, spread
from santa_maria_burgundy.santa_maria.tiles import KINDS, ROAD, Face


class Colony(Copyable):
    """Immutable: building makes a new one, so that clones of a state share it."""

    def __init__(
        self, faces: tuple[Face | None, ...], kinds: tuple[int, ...], peopled: int, crowded: int
    ) -> None:
        self.faces: Final = faces
        self.kinds: Final = kinds
        """The cells of each of `tiles.KINDS`."""
        self.peopled: Final = peopled
        """The roads with a colonist or two."""
        self.crowded: Final = crowded
        """The roads with two."""
        self.roads: Final[int] = kinds[ROAD]
        self.buildings: Final[int] = kinds[0] | kinds[1] | kinds[2] | kinds[3] | kinds[4]
        self.developed: Final[int] = self.roads | self.buildings

    def built(self, placed: list[tuple[int, Face]]) -> Colony:
        """This colony with faces added on empty cells."""
        faces = list(self.faces)
        kinds = list(self.kinds)
        peopled, crowded = self.peopled, self.crowded
        for cell, face in placed:
            faces[cell] = face
            kinds[face.kind] |= 1 << cell
            if face.colonists >= 1:
                peopled |= 1 << cell
            if face.colonists == 2:
                crowded |= 1 << cell
        return Colony(tuple(faces), tuple(kinds), peopled, crowded)

    def colonists(self, cells: int) -> int:
        return bits.count(self.peopled & cells) + bits.count(self.crowded & cells)

    def roads_from(self, cells: int) -> int:
        """The chains of road that touch these cells."""
        return spread(around(cells), self.roads)

    def connected(self, cells: int) -> int:
        """The other buildings that touch these cells, or a chain of road that touches them."""
        return around(cells | self.roads_from(cells)) & self.buildings & ~cells


_NO_FACES: Final[tuple[Face | None, ...]] = (None,) * CELLS
EMPTY_COLONY: Final = Colony(_NO_FACES, (0,) * len(KINDS), 0, 0)
