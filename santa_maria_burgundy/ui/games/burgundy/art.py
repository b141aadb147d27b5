"""Which picture stands for which part of the game."""

from functools import lru_cache

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.tiles import CASTLE, COLOURS, Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect, Shape
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    Glow,
    Group,
    Key,
    Panel,
    Patch,
    Piece,
    Sprite,
    Stroke,
    die,
    label,
)
from santa_maria_burgundy.ui.games.burgundy import regions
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
_FRAME = (("#120a08", 7), ("#9a6a3a", 4), ("#d8ac70", 1))
_PATH = "#f6ebcc"
_DUSK = "#4431231e"
_RIVER_LAYERS = (("#e2d09c", 27), ("#2f6f9c", 21), ("#4c9fd0", 18), ("#68b4dc", 12), ("#98d0ea", 4))
_HEDGES = ("#6e3850", "#5b8fb4", "#567a38", "#6f666e", "#bfa544", "#b07a56")
"""The line round a region, by its colour."""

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


@lru_cache(maxsize=16)
def framed(w: float, h: float, pieces: tuple[Piece, ...]) -> Group:
    """One picture, in the wooden frame that each large board has."""
    corners = (Point(0, 0), Point(w, 0), Point(w, h), Point(0, h))
    frame = (Piece(Patch(corners, "", *layer), Rect(0, 0, w, h)) for layer in _FRAME)
    return Group(w, h, (*pieces, *frame))


def countryside(name: str, area: Rect) -> Piece:
    land = Piece(Panel(radius=0, backdrop=f"burgundy/{name}"), Rect(0, 0, area.w, area.h))
    return Piece(framed(area.w, area.h, (land,)), area, BOARD)


def medal(colour: int, points: int) -> Group:
    return named_medal(COLOURS[colour], points)


def named_medal(name: str, points: int) -> Group:
    face = [Piece(Sprite(f"burgundy/bonus-{name}"), Rect(0, 0, 48, 48))]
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


def _box(duchy: Duchy) -> Rect:
    return Rect(0, 0, _extent(duchy).w * _HEX_WIDTH, _extent(duchy).h * _HEX_WIDTH)


def _on_print(duchy: Duchy, x: float, y: float) -> Point:
    extent = _extent(duchy)
    return Point((x - extent.x) * _HEX_WIDTH, (y - extent.y) * _HEX_WIDTH)


def _border(duchy: Duchy, mask: int, inset: float, colour: str, width: float) -> list[Piece]:
    lines = regions.borders(duchy, mask, inset / _HEX_WIDTH)
    corners = [tuple(_on_print(duchy, p.real, p.imag) for p in line) for line in lines]
    return [Piece(Patch(each, border=colour, width=width), _box(duchy)) for each in corners]


def _waters(duchy: Duchy) -> list[Piece]:
    """A layer at a time, so that rivers can merge."""
    lines = [tuple(_on_print(duchy, x, y) for x, y in course) for course in courses(duchy)]
    return [
        Piece(Stroke(line, colour, width), _box(duchy))
        for colour, width in _RIVER_LAYERS
        for line in lines
    ]


def printed_die(duchy: Duchy, cell: int, space: Rect) -> Piece:
    face = Sprite(f"burgundy/number-{duchy.numbers[cell]}")
    return Piece(face, Rect.around(space.cx, space.cy, 29 * space.w / _HEX_WIDTH))


@lru_cache(maxsize=64)
def printed_duchy(duchy: Duchy, small: bool = False) -> Group:
    """The empty board: fields with paths between them. A small one is dim, with figures."""
    box, land = _box(duchy), (1 << len(duchy.centres)) - 1
    pieces = _border(duchy, land, -3, "#58242c10", 9) + _waters(duchy)
    for cell, rect in enumerate(cell_rects(duchy, box)):
        pieces.append(Piece(space_sprite(duchy.colours[cell]), rect))
        if small:
            ink = theme.TEXT if duchy.colours[cell] == CASTLE else theme.INK
            pieces.append(Piece(Glow(Shape.HEX, _DUSK, 0), rect))
            pieces.append(label(rect.moved(0, 12), str(duchy.numbers[cell]), size=41, colour=ink))
        else:
            pieces.append(printed_die(duchy, cell, rect))
    for mask in regions.masks(duchy):
        pieces += _border(duchy, mask, 3, _HEDGES[duchy.colours[bits.cells_in(mask)[0]]], 2.4)
    for mask in regions.masks(duchy):
        pieces += _border(duchy, mask, 0, "#54402f" if small else _PATH, 4)
    return Group(box.w, box.h, tuple(pieces))


@lru_cache(maxsize=256)
def gilded_borders(duchy: Duchy, masks: tuple[int, ...]) -> Group:
    """The borders of finished regions, to lie on the printed board."""
    layers = (("#4a2c10", 6.5), ("#f0b830", 4.5), ("#fff0b0", 1.4))
    pieces = [
        piece
        for colour, width in layers
        for mask in masks
        for piece in _border(duchy, mask, 0, colour, width)
    ]
    return Group(_box(duchy).w, _box(duchy).h, tuple(pieces))
