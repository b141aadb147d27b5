"""Draws a duchy as it stands: its tiles, its finished regions, and what the others are worth."""

from functools import partial

from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import NO_COLOUR
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.pieces import PIECE, Blank, Piece, Sprite, label
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.expansions.looks import RAISED
from santa_maria_burgundy.ui.games.burgundy.regions import Region, regions

_TILE = 0.94
"""A tile's share of its space, which leaves the regions' borders in sight."""
_INK = "#4a3426"
_NOTED_WIDTH = 60
"""Narrower spaces have no room for a note."""


def duchy_pieces(state: BurgundyState, player: Player, area: Rect, small: bool) -> list[Piece]:
    board = art.board_rect(player.duchy, area)
    rects = art.cell_rects(player.duchy, board)
    pieces = [Piece(art.printed_duchy(player.duchy, small), board)]
    all_regions = regions(state, player)
    finished = [region for region in all_regions if not region.empty]
    if finished:
        masks = tuple(region.mask for region in finished)
        pieces.append(Piece(art.gilded_borders(player.duchy, masks), board))
    for cell, rect in enumerate(rects):
        tile, key = player.placed[cell], (spots.CELL, player.seat, cell)
        if tile is None:
            pieces.append(Piece(Blank(), rect, PIECE, key=key, shape=Shape.HEX))
        else:
            # A blank or an inn leaves a rim of its space in sight, since it counts as that colour.
            place = rect.scaled(0.8 if tile.colour == NO_COLOUR else _TILE)
            pieces.append(art.tile_piece(tile, state.edition, place, key, False, state.phase))
    if small:
        return pieces
    pieces += [_banner(player.seat, region, rects) for region in finished]
    if rects[0].w >= _NOTED_WIDTH and not state.over:
        pieces += [_note(region, rects) for region in all_regions if region.empty]
    return pieces


def _banner(seat: int, region: Region, rects: list[Rect]) -> Piece:
    """It hangs on the left of a space, over rims: between two of the region's tiles, if it can."""
    cells = [rects[cell] for cell in bits.cells_in(region.mask)]
    pairs = (b for a in cells for b in cells if b.moved(-b.w, 0).distance(a) < b.w / 10)
    cell, width = next(pairs, None), cells[0].w * 0.25
    x = cell.x - width / 2 if cell else cells[0].x - width * 0.15
    cell = cell or cells[0]
    rect = Rect(x, cell.y + cell.h * 0.22, width, width * 1.5)
    look = Sprite("burgundy/banner", theme.SEAT_COLOURS[seat])
    return Piece(look, rect, PIECE, token=("banner", seat, region.mask))


def _note(region: Region, rects: list[Rect]) -> Piece:
    """On the region's last empty space: what it would score now and, once begun, how far it is."""
    cell = rects[region.empty[-1]]
    rect = Rect.around(cell.cx, cell.cy + cell.h * 0.275, cell.w, 15)
    begun, worth = f"{region.filled}/{region.size}" if region.filled else "", str(region.worth)
    note = partial(label, size=12, colour=_INK, fine_print=True)
    if region.raised:
        parts = (begun, RAISED, worth) if begun else (RAISED, worth)
        return note(rect.inset(-3, 0), *parts, art.POINTS, pill="#f0ffe48a", icon=0.9)
    words = f"{begun} · {worth}" if begun else worth
    return note(rect, words, art.POINTS, pill="#b8fffaea", icon=1.05)
