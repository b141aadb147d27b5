"""Which picture stands for which part of the game."""

from functools import lru_cache

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.tiles import COLOURS, Tile
from santa_maria_burgundy.ui import theme
from santa_maria_burgundy.ui.kit.geometry import HEX_HEIGHT, Rect, Shape
from santa_maria_burgundy.ui.kit.pieces import (
    PIECE,
    Group,
    Key,
    Piece,
    Sprite,
    die,
    label,
)

SILVER = Sprite("burgundy/silver")
WORKER = Sprite("burgundy/worker")
POINTS = Sprite("common/points")
ANY_DIE = Sprite("common/die-any", shadow=True)
DUCHY_WIDTH = 7.0
DUCHY_HEIGHT = 5.5 * HEX_HEIGHT
"""In hex widths."""

_REPRINTED = {
    "2019": {"k6": "k6-2019", "k15": "k15-later", "k26": "k26-later"},
    "special": {"k6": "k6-special", "k15": "k15-later", "k26": "k26-later"},
}


def tile_sprite(tile: Tile, edition: Edition, shadow: bool = False) -> Sprite:
    name = _REPRINTED.get(edition.name, {}).get(tile.name, tile.name)
    return Sprite(f"burgundy/{name}", shadow=shadow)


def tile_piece(
    tile: Tile, edition: Edition, rect: Rect, key: Key, loose: bool, phase: int
) -> Piece:
    """The phase in its token keeps a cleared depot's tile from gliding to its new twin."""
    sprite = tile_sprite(tile, edition, shadow=loose)
    return Piece(sprite, rect, PIECE, key=key, shape=Shape.HEX, token=(tile, phase), grip=loose)


def goods_sprite(kind: int, shadow: bool = False) -> Sprite:
    return Sprite(f"burgundy/goods-{kind}", shadow=shadow)


def seat_die(seat: int, face: int, shadow: bool = False) -> Sprite:
    return die(face, theme.SEAT_COLOURS[seat], shadow)


def space_sprite(colour: int) -> Sprite:
    return Sprite(f"burgundy/space-{COLOURS[colour]}")


def medal(colour: int, points: int) -> Group:
    face = [Piece(Sprite(f"burgundy/bonus-{COLOURS[colour]}"), Rect(0, 0, 48, 48))]
    if points:
        face.append(label(Rect.around(24, 31.7, 30, 20), str(points), size=17, colour=theme.INK))
    return Group(48, 48, tuple(face))


def cell_rects(duchy: Duchy, area: Rect) -> list[Rect]:
    width = area.fit(DUCHY_WIDTH, DUCHY_HEIGHT).w / DUCHY_WIDTH
    return [Rect.hex(area.cx + x * width, area.cy + y * width, width) for x, y in duchy.centres]


@lru_cache(maxsize=64)
def printed_duchy(duchy: Duchy, small: bool = False) -> Group:
    """The empty board. A small one is dimmed, so that the tiles on it stand out."""
    box = Rect(0, 0, DUCHY_WIDTH * 80, DUCHY_HEIGHT * 80)
    rects = cell_rects(duchy, box)
    pieces = [Piece(Sprite("burgundy/space-black", shadow=True), r.scaled(1.09)) for r in rects]
    for cell, rect in enumerate(rects):
        number = Rect.around(rect.cx, rect.cy + 6, 36 if small else 29)
        pieces += [
            Piece(space_sprite(duchy.colours[cell]), rect, opacity=0.55 if small else 0.92),
            Piece(die(duchy.numbers[cell]), number, opacity=0.55 if small else 1.0),
        ]
    return Group(box.w, box.h, tuple(pieces))
