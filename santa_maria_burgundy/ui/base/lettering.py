"""Makes the words on drawn pieces larger, for a larger text size or a shrunken table."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import ceil

from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import Group, Label, Piece

_LARGE_ENOUGH = 22
_SHARE_OF_HEIGHT = 0.95
_LEAST_PIXELS = 11
_FINE_PRINT_SCALE = 0.72


@lru_cache(maxsize=2000)
def _grown(label: Label, width: float, height: float, growth: float) -> Label:
    pictured = not all(isinstance(part, str) for part in label.parts)
    tallest = (height + 2) / label.icon if pictured else height * _SHARE_OF_HEIGHT
    for size in range(int(min(label.size * growth, tallest, _LARGE_ENOUGH)), label.size, -1):
        if label_width(larger := replace(label, size=size)) <= width:
            return larger
    return label


def _filled(piece: Piece, growth: float) -> Piece:
    look, rect = piece.look, piece.rect
    if isinstance(look, Label):
        return replace(piece, look=_grown(look, rect.w, rect.h, growth))
    if isinstance(look, Group) and (look.w, look.h) == (rect.w, rect.h):  # Such as a button.
        return replace(piece, look=replace(look, pieces=tuple(within_room(look.pieces, growth))))
    return piece


def within_room(pieces: Iterable[Piece], growth: float) -> list[Piece]:
    """Each label grows only as far as its rectangle allows, so nothing moves or is cut short."""
    return [_filled(piece, growth) if growth > 1 else piece for piece in pieces]


def with_more_room(pieces: Iterable[Piece], growth: float) -> list[Piece]:
    """For tags that float over the table: each label's rectangle grows with it."""
    result = []
    for piece in pieces:
        if isinstance(look := piece.look, Label) and (size := int(look.size * growth)) > look.size:
            rect = piece.rect.scaled(size / look.size)
            result.append(replace(piece, look=replace(look, size=size), rect=rect))
        else:
            result.append(piece)
    return result


def legible(pieces: Iterable[Piece], scale: float) -> list[Piece]:
    """For a board at `scale` pixels to a unit. A label that is too small outgrows its room."""
    least, result = ceil(_LEAST_PIXELS / scale), []
    for piece in pieces:
        if not isinstance(look := piece.look, Label):
            result.append(piece)
        elif scale >= _FINE_PRINT_SCALE or not look.fine_print:
            result += with_more_room([piece], (least + 0.5) / look.size)
    return result
