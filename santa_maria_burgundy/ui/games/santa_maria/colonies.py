"""Draws a colony with its dice and coins."""

from santa_maria_burgundy.santa_maria import pending
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Blank, Glow, Panel, Piece
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.games.santa_maria.shared_board import die_piece
from santa_maria_burgundy.ui.kit.furniture import counter


def perch(cell: Rect, small: bool = False) -> Rect:
    """Where a die or coins lie on a building, leaving its plaque in sight."""
    if small:
        return cell.scaled(0.8)
    return Rect.around(cell.cx, cell.y + cell.h * 0.21, cell.w * 0.44)


def colony(state: SantaMariaState, player: Player, grid: Rect, small: bool) -> list[Piece]:
    seat = player.seat
    pieces = [Piece(art.bare_land(), grid)]
    for cell, face in enumerate(player.colony.faces):
        rect, key = art.cell_rect(grid, cell), (spots.CELL, seat, cell)
        if face is None:
            pieces.append(Piece(Blank(), rect, PIECE, key=key))
            continue
        pieces.append(Piece(art.face_look(face, small), rect, PIECE, key=key, token=key))
        if player.blocked >> cell & 1:
            pieces.append(
                Piece(Panel("#90101418" if small else "#60101418", radius=1), rect, PIECE)
            )
    for count, cell in enumerate(player.coin_cells, start=1):
        rect = perch(art.cell_rect(grid, cell), small)
        pieces.append(Piece(art.sprite("coin", True), rect, TOP, token=("coins", seat, cell)))
        if count > 1 and not small:
            pieces.append(counter(Rect.around(rect.right, rect.bottom - 8, 22, 16), count))
    for die in player.resting:
        rect = perch(art.cell_rect(grid, die.cell), small)
        pieces.append(
            die_piece(state, die.colour, die.value, rect, (spots.RESTING, seat, die.cell))
        )
    return pieces + (_activity(state, grid, small) if seat == state.mover else [])


def _activity(state: SantaMariaState, grid: Rect, small: bool) -> list[Piece]:
    """The die walks down its line, and the building that is firing shines."""
    pieces = []
    if state.line is not None:
        rect = perch(art.cell_rect(grid, state.line.current), small)
        pieces.append(
            die_piece(state, state.line.colour, state.line.value, rect, spots.RUNNING_DIE)
        )
    for decision in state.pending:
        if decision.source == pending.BUILDING:
            shine = Glow(Shape.BOX, "#ffffff", 2)
            pieces.append(Piece(shine, art.cell_rect(grid, decision.cell), PIECE, token="firing"))
    return pieces
