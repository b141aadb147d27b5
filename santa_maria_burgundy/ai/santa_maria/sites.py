"""A rough ranking of the places for a tile, so that only the best few are valued in full."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import layout
from santa_maria_burgundy.ai.santa_maria.evaluation import Stage
from santa_maria_burgundy.ai.santa_maria.yields import Yields
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.grid import CELLS, EVERYWHERE, LINES, SIDE, around
from santa_maria_burgundy.santa_maria.tiles import CITY, ROAD, SPOTS, Face, Tile, footprint

_UNDER: Final[dict[int, list[tuple[int, ...]]]] = {
    size: [footprint(size, spot.cell, spot.rotation) for spot in spots]
    for size, spots in SPOTS.items()
}
_DICE_PER_SIDE: Final = 2.8
_LONE_HOLE: Final = 0.5


class Sites:
    """Scores each face on each empty cell by itself; a tile scores the sum of its faces."""

    def __init__(self, colony: Colony, yields: Yields, stage: Stage, bishops: list[int]) -> None:
        self._colony: Final = colony
        self._yields: Final = yields
        self._bishops: Final = bishops
        self._empty: Final[int] = EVERYWHERE & ~colony.developed
        self._cells: Final[list[int]] = bits.cells_in(self._empty)
        self._connected: Final[int] = around(layout.hall_network(colony))
        self._firings: Final[list[float]] = _firings(yields.lines(colony.buildings), stage)
        self._chances: Final[list[float]] = []
        """That each line fills, once one more of its cells has."""
        self._fillings: Final[list[float]] = []
        for line in LINES:
            chance = 1.0
            for _ in range(bits.count(line & self._empty) - 1):
                chance *= stage.fill_chance
            self._chances.append(chance)
            self._fillings.append(chance * (1.0 - stage.fill_chance) * (colony.colonists(line) + 1))
        self._scores: Final[dict[Face, list[float]]] = {}
        self._ranked: Final[dict[Tile, list[tuple[float, int]]]] = {}

    def ranked(self, tile: Tile) -> list[tuple[float, int]]:
        """Minus the score, and the place in `SPOTS`, of each spot that fits: the best first."""
        if tile not in self._ranked:
            scores = [self._face(face) for face in tile.faces]
            under = _UNDER[tile.size]
            ranked = []
            for index, spot in enumerate(SPOTS[tile.size]):
                if not spot.mask & self._colony.developed:
                    empty = self._empty & ~spot.mask
                    score = -_LONE_HOLE * bits.count(empty & ~around(empty))
                    for place, cell in enumerate(under[index]):
                        score += scores[place][cell]
                    ranked.append((-score, index))
            ranked.sort()
            self._ranked[tile] = ranked
        return self._ranked[tile]

    def cells(self, face: Face) -> list[int]:
        """The empty cells, the best for this face first."""
        scores = self._face(face)
        return [cell for _, cell in sorted([(-scores[cell], cell) for cell in self._cells])]

    def _face(self, face: Face) -> list[float]:
        if face not in self._scores:
            worth = self._yields.face(face)
            lines = [
                worth * self._firings[line]
                + face.colonists * self._chances[line]
                + self._fillings[line]
                + self._variety(face, LINES[line])
                for line in range(len(LINES))
            ]
            favoured, bonus = self._favoured(face)
            compact = around(self._colony.developed) if spaces.SQUARE in self._bishops else 0
            scores = [0.0] * CELLS
            for cell in self._cells:
                score = lines[cell // SIDE] + lines[SIDE + cell % SIDE]
                if favoured >> cell & 1:
                    score += bonus
                if compact >> cell & 1:
                    score += 0.15 * bits.count(around(1 << cell) & self._colony.developed)
                scores[cell] = score
            self._scores[face] = scores
        return self._scores[face]

    def _favoured(self, face: Face) -> tuple[int, float]:
        """The cells where a bishop would count the face, and about how much."""
        if face.kind == ROAD:
            bonus = 0.4 if spaces.CONNECTED_CITIES in self._bishops else 0.0
            if spaces.CONNECTED_COLONISTS in self._bishops:
                bonus += 0.4 + 0.7 * face.colonists
            return self._connected, bonus
        if face.kind == CITY:
            return self._connected, 1.4 if spaces.CONNECTED_CITIES in self._bishops else 0.0
        bonus = 1.2 if spaces.LARGEST_AREA in self._bishops else 0.0
        return around(self._colony.kinds[face.kind]), bonus

    def _variety(self, face: Face, line: int) -> float:
        if spaces.VARIED_LINES not in self._bishops or face.kind > CITY:
            return 0.0
        if line & self._colony.kinds[face.kind]:
            return 0.0
        return 1.6 / layout.kinds_lacking(self._colony, line)


def _firings(lines: list[float], stage: Stage) -> list[float]:
    """How often each line may yet fire: the richer ones draw most of the dice."""
    firings = []
    for first in (0, SIDE):
        pulls = [(worth + 2.0) * (worth + 2.0) for worth in lines[first : first + SIDE]]
        total = 0.0
        for pull in pulls:
            total += pull
        firings += [pull / total * _DICE_PER_SIDE * stage.years_left for pull in pulls]
    return firings
