"""Draws a duchy as it stands: its tiles, its finished regions, and what the others are worth."""

from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLANK
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.pieces import PIECE, Blank, Piece, Sprite, label
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.regions import Region, regions

_TILE = 0.94
"""A tile's share of its space, which leaves the regions' borders in sight."""
_NOTED_WIDTH = 60
"""Narrower spaces have no room for a note."""


def duchy_pieces(state: BurgundyState, player: Player, area: Rect, small: bool) -> list[Piece]:
    board = art.board_rect(player.duchy, area)
    rects = art.cell_rects(player.duchy, board)
    pieces = [Piece(art.printed_duchy(player.duchy, small), board, opacity=0.6 if small else 1.0)]
    all_regions = regions(player, state.phase)
    finished = [region for region in all_regions if not region.empty]
    if finished:
        masks = tuple(region.mask for region in finished)
        pieces.append(Piece(art.gilded_borders(player.duchy, masks), board))
    for cell, rect in enumerate(rects):
        tile, key = player.placed[cell], (spots.CELL, player.seat, cell)
        if tile is None:
            pieces.append(Piece(Blank(), rect, PIECE, key=key, shape=Shape.HEX))
        else:
            # A blank leaves a rim of its space in sight, since it counts as that colour.
            place = rect.scaled(0.8 if tile is BLANK else _TILE)
            pieces.append(art.tile_piece(tile, state.edition, place, key, False, state.phase))
    if small:
        return pieces
    pieces += [_banner(player.seat, region, rects) for region in finished]
    if rects[0].w >= _NOTED_WIDTH and not state.over:
        pieces += [_note(region, rects) for region in all_regions if region.empty]
    return pieces


def _banner(seat: int, region: Region, rects: list[Rect]) -> Piece:
    """It stands on the upper left corner of the region's first space, clear of the tile's picture."""
    cell = rects[bits.cells_in(region.mask)[0]]
    height = cell.w * 0.42
    rect = Rect(cell.x + height * 0.04, cell.y + cell.h * 0.3 - height, height * 0.75, height)
    look = Sprite("burgundy/banner", theme.SEAT_COLOURS[seat])
    return Piece(look, rect, PIECE, token=("banner", seat, region.mask))


def _note(region: Region, rects: list[Rect]) -> Piece:
    """On the region's last empty space: how much of it is filled, and what it would score now."""
    cell = rects[region.empty[-1]]
    rect = Rect.around(cell.cx, cell.cy + cell.h * 0.3, cell.w * 0.92, 16)
    parts = (f"{region.filled}/{region.size}", art.POINTS, str(region.worth))
    return label(rect, *parts, size=12, colour="#4a3426", pill="#d8fffaea", icon=1.1)
