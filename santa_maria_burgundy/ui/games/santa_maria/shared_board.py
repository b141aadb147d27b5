"""Draws what all players share: a stretch of coast, with the dice and the land on offer."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.components import DISPLAY
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import DOUBLE_COST, TRIPLE_COST, Tile
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import BOARD, PIECE, TOP, Key, Piece
from santa_maria_burgundy.ui.games.santa_maria import art, scenery, spots
from santa_maria_burgundy.ui.games.santa_maria.beach import retirement
from santa_maria_burgundy.ui.games.santa_maria.harbour import anchorage
from santa_maria_burgundy.ui.games.santa_maria.mission import mission
from santa_maria_burgundy.ui.games.santa_maria.paths import conquistador_trail, pilgrims_way

UPRIGHT = 1
"""The turn at which doubles lie in the display."""

_SHELVINGS = (((3, 3, 3, 3), (3, 2, 2, 2, 2, 2)), ((3, 3, 2), (3, 3, 2), (3, 2, 2, 2)))
"""The sizes of the tiles in each row: for wide fields, and for deep ones."""
_WILDS = {
    3: ("falls", "llamas", "grove", "ruin", "pond"),
    2: ("palms", "jacaranda", "orchard", "palms", "jacaranda"),
}
_CLUTTER = ("pot", "", "", "hen", "barrel", "", "", "pot", "", "", "hen", "")
_TILE_GAP = 7
_LARGEST_DIE = 48
_Dealt = TypeVar("_Dealt", int, Tile)


def shared_board(state: SantaMariaState, area: Rect) -> list[Piece]:
    land = scenery.country(area)
    return [
        Piece(scenery.landscape(area.w, area.h), area, BOARD),
        *conquistador_trail(state, land.highlands),
        *_pool(state, land.plaza),
        *_display(state, land.fields),
        *mission(state, land.mission),
        *pilgrims_way(state, land.pilgrimage),
        *anchorage(state, land.bay),
        *retirement(state, land.beach),
    ]


def _in_places(dealt: Sequence[_Dealt], left: Sequence[_Dealt]) -> list[_Dealt | None]:
    """What is left keeps the place that it was dealt to. Anything else takes a free one."""
    strays = list(left)
    places: list[_Dealt | None] = []
    for each in dealt:
        places.append(strays.pop(strays.index(each)) if each in strays else None)
    return [strays.pop(0) if each is None and strays else each for each in places] + strays


def pool_slots(state: SantaMariaState, colour: int) -> list[int | None]:
    """The pool's dice. White ones keep the places that they were rolled into."""
    if colour == moves.BLUE:
        return list(state.blue)
    return _in_places(sorted(state.deal.rolls[state.year - 1].white), state.white)


def die_piece(state: SantaMariaState, colour: int, face: int, rect: Rect, key: Key) -> Piece:
    sprite = art.die_sprite(colour, face, shadow=True)
    return Piece(sprite, rect, TOP, key=key, token=("die", colour, state.year), grip=True)


def _pool(state: SantaMariaState, area: Rect) -> list[Piece]:
    """The dice lie on the plaza, below its fountain if they leave room for one.

    When all are gone, the townsfolk have it to themselves.
    """
    colours = (moves.WHITE, moves.BLUE) if state.variant.shared_blue else (moves.WHITE,)
    inside, each = area.inset(7, 9), WHITE_DICE_A_YEAR * state.seats

    def pitch(across: int) -> float:
        rows = len(colours) * ceil(each / across)
        return min(inside.w / across, inside.h / rows, _LARGEST_DIE)

    across = max((1, 2, 3), key=pitch)
    side, down = pitch(across), ceil(each / across)
    square, rest = inside.cut_bottom(side * down * len(colours))
    pieces = [scenery.ground("plaza", area)]
    if not state.white and not state.blue:
        return [*pieces, Piece(scenery.prop("siesta"), inside)]
    if rest.h > 40:
        pieces.append(Piece(scenery.prop("well"), rest.inset(4).fit(8, 7)))
    else:
        square = square.moved(0, -rest.h / 2)
    for colour, part in zip(colours, square.rows(len(colours)), strict=True):
        places = [place for line in part.rows(down) for place in line.columns(across)]
        faces = dict(enumerate(pool_slots(state, colour)))
        for slot, place in enumerate(places):
            rect = Rect.around(place.cx, place.cy, side - 3)
            if face := faces.get(slot):
                pieces.append(die_piece(state, colour, face, rect, (spots.POOL, colour, slot)))
            elif clutter := _CLUTTER[slot % len(_CLUTTER)]:
                pieces.append(Piece(scenery.prop(clutter), rect.scaled(0.85)))
    return pieces


def tile_piece(tile: Tile, rotation: int, rect: Rect) -> Piece:
    look, shape = art.tile_look(tile, rotation), Shape.ELL if tile.size == 3 else Shape.BOX
    return Piece(look, rect, PIECE, key=(spots.TILE, tile), shape=shape, token=tile, grip=True)


def _plots(area: Rect) -> dict[int, list[Rect]]:
    """The places of the triples and of the doubles, in the rows that make them largest."""

    def cell(rows: Sequence[Sequence[int]]) -> float:
        wide = min((area.w - _TILE_GAP * (len(row) - 1)) / (sum(row) - len(row)) for row in rows)
        return min(wide, (area.h - _TILE_GAP * (len(rows) - 1)) / (2 * len(rows)))

    rows = max(_SHELVINGS, key=cell)
    side = cell(rows)
    plots: dict[int, list[Rect]] = {3: [], 2: []}
    for row, line in zip(rows, area.rows(len(rows), _TILE_GAP), strict=True):
        gap = (line.w + _TILE_GAP - side * (sum(row) - len(row))) / len(row)
        x = line.x + (gap - _TILE_GAP) / 2
        for size in row:
            plots[size].append(Rect(x, line.cy - side, side * (size - 1), 2 * side))
            x = plots[size][-1].right + gap
    return plots


def _display(state: SantaMariaState, area: Rect) -> list[Piece]:
    """Each tile has a plot of its own, which runs wild once the tile is taken."""
    prices, fields = area.cut_top(19, 4)
    left, right = prices.inset(20, 0).columns(2)
    pieces = []
    if state.triples:
        pieces.append(scenery.signboard(left, tr("A triple costs"), *art.amounts(TRIPLE_COST)))
    if state.doubles:
        pieces.append(scenery.signboard(right, tr("A double costs"), *art.amounts(DOUBLE_COST)))
    if not state.triples and not state.doubles:
        sign = Rect.around(prices.cx, prices.cy, left.w, prices.h)
        pieces.append(scenery.signboard(sign, tr("No tiles left this year")))
    year = slice((state.year - 1) * DISPLAY, state.year * DISPLAY)
    on_offer = {
        3: _in_places(state.deal.triples[year], state.triples),
        2: _in_places(state.deal.doubles[year], state.doubles),
    }
    for size, plots in _plots(fields).items():
        tiles = dict(enumerate(on_offer[size]))
        for place, plot in enumerate(plots):
            if tile := tiles.get(place):
                pieces.append(tile_piece(tile, UPRIGHT if size == 2 else 0, plot))
            else:
                pieces.append(Piece(scenery.prop(_WILDS[size][place]), plot))
    return pieces
