"""Which picture stands for which part of the game."""

from functools import lru_cache

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.tiles import COLOURS, Tile
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect, Shape
from santa_maria_burgundy.ui.base.pieces import (
    PIECE,
    Glow,
    Group,
    Key,
    Piece,
    Sprite,
    Stroke,
    die,
    label,
)
from santa_maria_burgundy.ui.games.burgundy.rivers import courses

SILVER = Sprite("burgundy/silver")
WORKER = Sprite("burgundy/worker")
POINTS = Sprite("common/points")
ANY_DIE = Sprite("common/die-any", shadow=True)
SPACES = Sprite("burgundy/spaces")
ANY_GOODS = Sprite("burgundy/goods-back")

_HEX_WIDTH = 80
_SHORE = 0.08
"""The land round an island, in hex widths."""
_SAND = "#c9b37e"
_RIVER_LAYERS = ((_SAND, 27), ("#1d4560", 22), ("#3583bd", 19), ("#4c9fd6", 13), ("#74bce6", 5))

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


@lru_cache(maxsize=64)
def _extent(duchy: Duchy) -> Rect:
    """What the board covers, in the hex widths of its centres."""
    parts = [Rect.hex(x, y, 1 + 2 * _SHORE if duchy.rivers else 1) for x, y in duchy.centres]
    parts += [Rect.around(x, y, 0.36) for course in courses(duchy) for x, y in course]
    left, top = min(part.x for part in parts), min(part.y for part in parts)
    right, bottom = max(part.right for part in parts), max(part.bottom for part in parts)
    return Rect(left, top, right - left, bottom - top)


def board_rect(duchy: Duchy, area: Rect) -> Rect:
    return area.fit(_extent(duchy).w, _extent(duchy).h)


def cell_rects(duchy: Duchy, area: Rect) -> list[Rect]:
    extent = _extent(duchy)
    width = board_rect(duchy, area).w / extent.w
    return [
        Rect.hex(area.cx + (x - extent.cx) * width, area.cy + (y - extent.cy) * width, width)
        for x, y in duchy.centres
    ]


def _waters(duchy: Duchy, box: Rect, rects: list[Rect]) -> list[Piece]:
    """Shores, and rivers that cut through them. A layer at a time, so that rivers can merge."""
    extent = _extent(duchy)
    lines = [
        tuple(Point((x - extent.x) * _HEX_WIDTH, (y - extent.y) * _HEX_WIDTH) for x, y in course)
        for course in courses(duchy)
    ]
    shore = Glow(Shape.HEX, _SAND, 0)
    pieces = [Piece(shore, rect.scaled(1 + 2 * _SHORE)) for rect in rects]
    for colour, width in _RIVER_LAYERS:
        pieces += [Piece(Stroke(line, colour, width), box) for line in lines]
    return pieces


@lru_cache(maxsize=64)
def printed_duchy(duchy: Duchy, small: bool = False) -> Group:
    """The empty board. A small one is dimmed, so that the tiles on it stand out."""
    box = Rect(0, 0, _extent(duchy).w * _HEX_WIDTH, _extent(duchy).h * _HEX_WIDTH)
    rects = cell_rects(duchy, box)
    pieces = _waters(duchy, box, rects) if duchy.rivers else []
    pieces += [Piece(Sprite("burgundy/space-black", shadow=True), r.scaled(1.09)) for r in rects]
    for cell, rect in enumerate(rects):
        number = Rect.around(rect.cx, rect.cy + 6, 36 if small else 29)
        pieces += [
            Piece(space_sprite(duchy.colours[cell]), rect, opacity=0.55 if small else 0.92),
            Piece(die(duchy.numbers[cell]), number, opacity=0.55 if small else 1.0),
        ]
    return Group(box.w, box.h, tuple(pieces))
