"""Draws a colony with its dice and coins, and the rivals' small boards."""

from santa_maria_burgundy.santa_maria import goods, moves, pending
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, NO_SCHOLAR, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Blank, Glow, Panel, Piece, label
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.games.santa_maria.shared_board import die_piece
from santa_maria_burgundy.ui.kit.furniture import counter, name_plate, rival_card, shrunk
from santa_maria_burgundy.ui.model.presenter import View

_ROOM_FOR_A_MARK = 16
"""On a smaller die, a question mark is only a scratch."""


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
                Piece(Panel("#c0101418" if small else "#70101418", radius=1), rect, PIECE)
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


def small_board(view: View, state: SantaMariaState, seat: int, area: Rect) -> list[Piece]:
    player, inside = state.players[seat], area.inset(7, 6)
    if inside.h > inside.w:
        plate, rest = inside.cut_top(26, 4)
        details, grid = rest.cut_bottom(74, 6)
    else:
        grid, rest = inside.cut_left(min(inside.h, inside.w - 130), 6)
        plate, details = rest.cut_top(24, 3)
    stock, docks, dice = details.stack([1, 1, 1] if inside.h > inside.w else [2, 1, 1], 2)
    lines = stock.rows(1 if inside.h > inside.w else 2)
    places = [place for line in lines for place in line.columns(6 // len(lines))]
    inner = colony(state, player, grid.fit(1, 1), small=True)
    for resource in range(len(goods.RESOURCES)):
        amount, key = str(player.held(resource)), (spots.STOCK, seat, resource)
        inner.append(label(places[resource], art.resource_sprite(resource), amount, key=key))
    inner.append(label(places[-1], art.COIN, str(player.coins), key=(spots.COINS, seat)))
    ship, *berths = docks.columns(len(player.docks) + 1, 2)
    inner.append(Piece(art.sprite("shipping"), ship.scaled(1.1)))
    for dock, place in enumerate(berths):
        inner.append(Piece(Panel(theme.SEA.accent, radius=5), place, key=(spots.DOCK, seat, dock)))
        inner.append(label(place, str(len(player.docks[dock]))))
    return [
        rival_card(view, seat, area, theme.SEA),
        *name_plate(view, seat, plate, art.POINTS),
        *shrunk(seat, inner + _small_dice(state, player, dice)),
    ]


def _small_dice(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    """The dice left to use this year, and the private scholar."""
    card, rest = area.cut_right(34, 2)
    pieces = []
    if player.private_scholar != NO_SCHOLAR:
        look = art.space_look(player.private_scholar, state.components, small=True)
        pieces.append(Piece(look, card, key=(spots.OWNED, player.seat, player.private_scholar)))
    if player.retired != ACTIVE:
        return [*pieces, Piece(art.sprite("retire"), rest.fit(1, 1).scaled(1.15))]
    white, blue = rest.cut_left(rest.w * 0.42, 2)
    pieces += _blanks(WHITE_DICE_A_YEAR - player.white_used, theme.TEXT, white)
    if state.variant.shared_blue:
        pieces += _blanks(player.blue_unlocked - player.blue_used, art.BLUE, blue)
    for slot, (face, place) in enumerate(zip(player.blue, blue.columns(3, 1), strict=False)):
        key = (spots.BLUE, player.seat, slot)
        pieces.append(die_piece(state, moves.BLUE, face, place.fit(1, 1), key))
    return pieces


def _blanks(count: int, colour: str, area: Rect) -> list[Piece]:
    """A die of unknown face for each that may still be taken from the pool."""
    pieces = []
    for place in area.columns(3, 2)[:count]:
        die = place.fit(1, 1)
        if die.w < _ROOM_FOR_A_MARK:
            pieces.append(Piece(Panel(colour, radius=3), die))
        else:
            pieces += [Piece(Panel(colour, theme.INK, 5), die), label(die, "?", colour=theme.INK)]
    return pieces
