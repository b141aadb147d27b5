"""The 6x6 grid. Cells are 0-35 in reading order, and sets of cells are bitmasks."""

import re
from typing import Final

from santa_maria_burgundy.core.errors import BadInput

SIDE: Final = 6
CELLS: Final = 36
NO_CELL: Final = -1
EVERYWHERE: Final = 0xFFFFFFFFF

_FIRST_COLUMN: Final = 0x041041041
_LAST_COLUMN: Final = 0x820820820
ROWS: Final[tuple[int, ...]] = tuple([0b111111 << (SIDE * row) for row in range(SIDE)])
COLUMNS: Final[tuple[int, ...]] = tuple([_FIRST_COLUMN << column for column in range(SIDE)])
LINES: Final[tuple[int, ...]] = ROWS + COLUMNS


def line_mask(column: bool, value: int) -> int:
    """The column or the row that a die's value selects."""
    return COLUMNS[value - 1] if column else ROWS[value - 1]


def cell_name(cell: int) -> str:
    return f"r{cell // SIDE + 1}c{cell % SIDE + 1}"


def parse_cell(text: str) -> int:
    found = re.fullmatch(r"r([1-6])c([1-6])", "".join(text.lower().split()))
    if found is None:
        raise BadInput("{text} is not a cell; they run from r1c1 to r6c6", text=repr(text))
    return (int(found.group(1)) - 1) * SIDE + int(found.group(2)) - 1


def around(mask: int) -> int:
    """The cells that share an edge with one of `mask`."""
    sideways = ((mask & ~_LAST_COLUMN) << 1) | ((mask & ~_FIRST_COLUMN) >> 1)
    return (sideways | (mask << SIDE) | (mask >> SIDE)) & EVERYWHERE


def spread(seed: int, within: int) -> int:
    """The groups of adjacent cells of `within` that hold a cell of `seed`."""
    reached = seed & within
    while True:
        grown = reached | (around(reached) & within)
        if grown == reached:
            return reached
        reached = grown


def groups(mask: int) -> list[int]:
    found = []
    while mask:
        group = spread(mask & -mask, mask)
        found.append(group)
        mask &= ~group
    return found
