"""A duchy's regions: how far each has come, what it is worth, and where its border runs."""

from cmath import phase as angle
from cmath import rect as polar
from dataclasses import dataclass
from functools import lru_cache
from math import pi

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits

_SIDES = 6
_CORNER = 3**-0.5
"""From a cell's centre to its corners, in hex widths."""


@dataclass(frozen=True)
class Region:
    mask: int
    colour: int
    empty: tuple[int, ...]
    """The cells that it still needs."""
    worth: int
    """What it would score if it were completed in this phase."""
    raised: int
    """How many spaces larger it scores, for inns and shield 17."""

    @property
    def size(self) -> int:
        return bits.count(self.mask)

    @property
    def filled(self) -> int:
        return self.size - len(self.empty)


def masks(duchy: Duchy) -> list[int]:
    return list(dict.fromkeys(duchy.region_of))


def region_at(state: BurgundyState, player: Player, cell: int) -> Region:
    mask = player.duchy.region_of[cell]
    size = scoring.scored_size(player, mask, state.edition)
    worth = scoring.region_points(size) + scoring.phase_points(state.phase)
    empty = tuple(bits.cells_in(mask & ~player.filled))
    return Region(mask, player.duchy.colours[cell], empty, worth, size - bits.count(mask))


def regions(state: BurgundyState, player: Player) -> list[Region]:
    return [region_at(state, player, bits.cells_in(mask)[0]) for mask in masks(player.duchy)]


@lru_cache(maxsize=512)
def borders(duchy: Duchy, mask: int, inset: float = 0) -> tuple[tuple[complex, ...], ...]:
    """Closed lines round the cells, and round any hole among them. All is in hex widths."""
    centres = [complex(x, y) for x, y in duchy.centres]
    across = {
        (cell, round(angle(centres[other] - centres[cell]) * 3 / pi) % _SIDES): other
        for cell in bits.cells_in(mask)
        for other in bits.cells_in(duchy.touching[cell] & mask)
    }
    edges = {(cell, side) for cell in bits.cells_in(mask) for side in range(_SIDES)} - set(across)
    lines = []
    while edges:
        (cell, side), line = min(edges), []
        while (cell, side) in edges:
            edges.remove((cell, side))
            corner = polar(_CORNER, (side + 0.5) * pi / 3)
            other = across.get((cell, (side + 1) % _SIDES))
            # The border turns round this cell, or outwards along its neighbour.
            outwards = corner if other is None else polar(_CORNER, (side - 0.5) * pi / 3)
            line.append(centres[cell] + corner - outwards * 2 * inset)
            if other is None:
                side = (side + 1) % _SIDES
            else:
                cell, side = other, (side - 1) % _SIDES
        lines.append(tuple(line))
    return tuple(lines)
