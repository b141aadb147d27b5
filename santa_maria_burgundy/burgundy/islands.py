"""The solo game's boards: islands of spaces, joined by rivers."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Final

from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy, check_colours, read_space
from santa_maria_burgundy.core.bits import cells_in, flood
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.resources import resource

BEGINNER_ISLANDS: Final = "solo-a"
ALL_CELLS: Final = (1 << CELLS) - 1

_CLOSEST: Final = 0.9
_FURTHEST: Final = 20


class Islands(Duchy):
    """A board for the solo game, and for no other."""

    def islands(self) -> list[int]:
        """The mask of each group of touching cells."""
        found = []
        left = ALL_CELLS
        while left:
            found.append(flood(left & -left, ALL_CELLS, self.touching))
            left &= ~found[-1]
        return found


def islands_from_cells(
    name: str, cells: Sequence[tuple[str, float, float]], rivers: Sequence[tuple[int, int]]
) -> Islands:
    """Build a board from cells such as `("S6", 6.35, 0.9)`, or raise `BadInput`."""
    if len(cells) != CELLS:
        raise BadInput("a duchy has 37 cells, not {found}", found=len(cells))
    spaces: list[tuple[int, int]] = []
    centres: list[tuple[float, float]] = []
    for cell, (word, x, y) in enumerate(cells):
        try:
            spaces.append(read_space(word))
            _check_centre(x, y, centres)
        except BadInput as error:
            raise error.within("cell {number}", number=cell) from None
        centres.append((x, y))
    colours = tuple([colour for colour, _ in spaces])
    check_colours(colours)
    _check_rivers(rivers)
    numbers = tuple([number for _, number in spaces])
    board = Islands(name, colours, numbers, tuple(centres), tuple(rivers))
    cut_off = ALL_CELLS & ~flood(1, ALL_CELLS, board.neighbours)
    if cut_off:
        raise BadInput(
            "no way by land or river leads from cell 0 to cell {cell}", cell=cells_in(cut_off)[0]
        )
    return board


def _check_centre(x: float, y: float, earlier: list[tuple[float, float]]) -> None:
    if not (abs(x) <= _FURTHEST and abs(y) <= _FURTHEST):
        raise BadInput("its x and y must lie between -{most} and {most}", most=_FURTHEST)
    for other, (other_x, other_y) in enumerate(earlier):
        if (x - other_x) ** 2 + (y - other_y) ** 2 < _CLOSEST**2:
            raise BadInput("it overlaps cell {other}", other=other)


def _check_rivers(rivers: Sequence[tuple[int, int]]) -> None:
    for one, other in rivers:
        if one == other or not (0 <= one < CELLS and 0 <= other < CELLS):
            raise BadInput(
                "a river joins two different cells from 0 to 36, not {one} and {other}",
                one=one,
                other=other,
            )


@cache
def built_in_islands() -> dict[str, Islands]:
    table = tomllib.loads(resource("burgundy", "islands.toml").read_text(encoding="utf-8"))
    boards = {}
    for entry in table["duchy"]:
        cells = [(str(word), float(x), float(y)) for word, x, y in entry["cells"]]
        rivers = [(int(one), int(other)) for one, other in entry["rivers"]]
        boards[str(entry["id"])] = islands_from_cells(entry["id"], cells, rivers)
    return boards
