"""A duchy board: its spaces, which of them touch, and the regions they form."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Final

from santa_maria_burgundy.burgundy.tiles import COLOURS
from santa_maria_burgundy.core.bits import cells_in, flood
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board
from santa_maria_burgundy.core.resources import resource

CELLS: Final = 37
ROW_LENGTHS: Final = (4, 5, 6, 7, 6, 5, 4)
CENTRE: Final = 18
BEGINNER_BOARDS: Final = ("2011-1", "2019-2")

_LETTERS: Final = "CSAMKB"
_SPACES_OF_COLOUR: Final = (4, 6, 6, 3, 6, 12)
_ROW_PITCH: Final = 0.75**0.5
_TOUCHING: Final = 1.1


class Duchy(Board):
    """Sets of cells are bitmasks. `centres` are in hex widths, y downwards."""

    def __init__(
        self,
        name: str,
        colours: tuple[int, ...],
        numbers: tuple[int, ...],
        centres: tuple[tuple[float, float], ...],
        rivers: tuple[tuple[int, int], ...] = (),
    ) -> None:
        super().__init__(name)
        self.colours: Final = colours
        self.numbers: Final = numbers
        self.centres: Final = centres
        self.rivers: Final = rivers
        self.touching: Final = _touching(centres)
        self.neighbours: Final = _with_rivers(self.touching, rivers)
        """For each cell, those that a tile on it opens for placing."""
        self.colour_masks: Final = _colour_masks(colours)
        self.colour_cells: Final = tuple([cells_in(mask) for mask in self.colour_masks])
        self.region_of: Final = _regions(colours, self.colour_masks, self.touching)
        """For each cell, the mask of its region."""

    def spaces(self) -> list[str]:
        """Each cell as a board file writes it, such as `B4`."""
        return [f"{_LETTERS[self.colours[cell]]}{self.numbers[cell]}" for cell in range(CELLS)]

    def rows(self) -> list[str]:
        """The layout as a board file writes it."""
        words = self.spaces()
        rows = []
        for length in ROW_LENGTHS:
            rows.append(" ".join(words[:length]))
            words = words[length:]
        return rows


def _colour_masks(colours: tuple[int, ...]) -> tuple[int, ...]:
    masks = [0] * len(COLOURS)
    for cell, colour in enumerate(colours):
        masks[colour] |= 1 << cell
    return tuple(masks)


def _regions(
    colours: tuple[int, ...], colour_masks: tuple[int, ...], neighbours: tuple[int, ...]
) -> tuple[int, ...]:
    return tuple(
        flood(1 << cell, colour_masks[colour], neighbours) for cell, colour in enumerate(colours)
    )


@cache
def _touching(centres: tuple[tuple[float, float], ...]) -> tuple[int, ...]:
    masks = []
    for x, y in centres:
        mask = 0
        for cell, (other_x, other_y) in enumerate(centres):
            if 0 < (x - other_x) ** 2 + (y - other_y) ** 2 < _TOUCHING**2:
                mask |= 1 << cell
        masks.append(mask)
    return tuple(masks)


def _with_rivers(touching: tuple[int, ...], rivers: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    masks = list(touching)
    for one, other in rivers:
        masks[one] |= 1 << other
        masks[other] |= 1 << one
    return tuple(masks)


def read_space(text: str) -> tuple[int, int]:
    """The colour and die number that a word such as `B4` stands for."""
    word = text.upper()
    if len(word) != 2 or word[0] not in _LETTERS or word[1] not in "123456":
        raise BadInput(
            "{word} is not a space: write C, S, A, M, K or B and a die number, such as B4",
            word=repr(word),
        )
    return _LETTERS.index(word[0]), int(word[1])


def check_colours(colours: tuple[int, ...]) -> None:
    for colour, needed in enumerate(_SPACES_OF_COLOUR):
        if colours.count(colour) != needed:
            raise BadInput(
                "a duchy has {needed} {colour} spaces ({letter}), but this one has {found}",
                needed=needed,
                colour=COLOURS[colour],
                letter=_LETTERS[colour],
                found=colours.count(colour),
            )


_SEPARATORS: Final = str.maketrans(",;、", "   ")


def _read_row(row: str, length: int) -> list[tuple[int, int]]:
    words = row.translate(_SEPARATORS).split()
    if len(words) != length:
        raise BadInput("it needs {needed} spaces, but has {found}", found=len(words), needed=length)
    return [read_space(word) for word in words]


def duchy_from_rows(name: str, rows: Sequence[str]) -> Duchy:
    """Build a board from rows such as `A6 C5 C4 K3`, or raise `BadInput`."""
    if len(rows) != len(ROW_LENGTHS):
        raise BadInput("a duchy has 7 rows, not {found}", found=len(rows))
    spaces: list[tuple[int, int]] = []
    centres: list[tuple[float, float]] = []
    for index, length in enumerate(ROW_LENGTHS):
        try:
            spaces += _read_row(rows[index], length)
        except BadInput as error:
            raise error.within("row {number}", number=index + 1) from None
        centres += [(place - (length - 1) / 2, (index - 3) * _ROW_PITCH) for place in range(length)]
    colours = tuple(colour for colour, _ in spaces)
    check_colours(colours)
    return Duchy(name, colours, tuple(number for _, number in spaces), tuple(centres))


@cache
def built_in_duchies() -> dict[str, Duchy]:
    table = tomllib.loads(resource("burgundy", "duchies.toml").read_text(encoding="utf-8"))
    return {entry["id"]: duchy_from_rows(entry["id"], entry["rows"]) for entry in table["duchy"]}
