"""Draws a rival's small board: the colony, the score, the stock, the ships and the dice."""

from santa_maria_burgundy.santa_maria import goods, moves
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    Key,
    Panel,
    Piece,
    Sprite,
    label,
)
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.games.santa_maria.colonies import colony
from santa_maria_burgundy.ui.games.santa_maria.shared_board import die_piece
from santa_maria_burgundy.ui.kit.furniture import name_plate, shrunk
from santa_maria_burgundy.ui.model.presenter import RIVAL, View

_PAPER = "#f3e5bf"
_FADED = "#5e4e3e"
_PLATE = Panel("#3a2618", radius=6)
_WATER = Panel("#a8dfe2", "#4a9cac", 5)
_DETAILS_WIDTH = 100
_LEAST_WIDTH = 274
_HEIGHTS = {1: 0, 2: 366, 3: 215, 4: 166}


def card_height(seats: int, table: Rect) -> float:
    """For `columns`, which stretches it with the table: no taller than its width can fill."""
    width = _LEAST_WIDTH + (table.w - TABLE_WIDTH) * 0.4
    filled = width + 112 if seats == 2 else width - _DETAILS_WIDTH - 5
    return min(_HEIGHTS[seats], filled * TABLE_HEIGHT / table.h)


def small_board(view: View, state: SantaMariaState, seat: int, area: Rect) -> list[Piece]:
    player, inside = state.players[seat], area.inset(5)
    if inside.h > inside.w * 0.75:
        plate, rest = inside.cut_top(28, 4)
        details, grid = rest.cut_bottom(76, 4)
        name, score = plate.inset(4, 2).cut_left(plate.w - _DETAILS_WIDTH - 8)
        stock, ships, dice = details.rows(3, 3)
    else:
        grid, details = inside.cut_left(min(inside.h, inside.w - _DETAILS_WIDTH - 5), 5)
        plate, stock, ships, dice = details.stack([44, 38, 44, 23], 2)
        name, score = plate.inset(3, 2).rows(2)
    inner = [
        *colony(state, player, grid.fit(1, 1), small=True),
        *_stock(player, stock),
        *_ships(state, player, ships),
        *_dice(state, player, dice),
    ]
    card = Piece(Panel(_PAPER, theme.INK, 8), area, BOARD, key=(RIVAL, seat))
    moving = seat == state.mover and not state.over
    rim = [Piece(Panel(theme.SEAT_COLOURS[seat], radius=11), area.inset(-3), BOARD)] * moving
    return [
        *rim,
        card,
        Piece(_PLATE, plate, BOARD),
        *name_plate(view, seat, name, art.POINTS, score),
        *shrunk(seat, inner),
    ]


def _places(area: Rect, count: int) -> list[Rect]:
    """In one row if the area is a strip, or else in two."""
    lines = area.rows(1 if area.w > 5 * area.h else 2, 2)
    return [place for line in lines for place in line.columns(count // len(lines), 2)]


def _stock(player: Player, area: Rect) -> list[Piece]:
    seat, resources = player.seat, range(len(goods.RESOURCES))
    held: list[tuple[Sprite, int, Key]] = [
        (art.resource_sprite(r), player.held(r), (spots.STOCK, seat, r)) for r in resources
    ]
    held.append((art.COIN, player.coins, (spots.COINS, seat)))
    return [
        label(place, picture, str(count), key=key, size=13, colour=theme.INK if count else _FADED)
        for (picture, count, key), place in zip(held, _places(area, len(held)), strict=True)
    ]


def _ships(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    """Each dock's symbol, and its ships."""
    pieces = []
    for dock, place in enumerate(_places(area, DOCKS)):
        count, key = len(player.docks[dock]), (spots.DOCK, player.seat, dock)
        symbol, water = place.inset(2, 1).cut_left(min(place.w * 0.34, place.h))
        pieces.append(Piece(_WATER, place, key=key))
        pieces.append(Piece(art.emblems(state.components.docks[dock])[0], symbol))
        ships = (art.sprite("shipping"), str(count)) if count else ("0",)
        pieces.append(
            label(water, *ships, size=13, colour=theme.INK if count else _FADED, icon=1.15)
        )
    return pieces


def _dice(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    """The dice left to use this year, and the seat's scholars and bishops.

    Where room is short, only the private scholar is shown: the mission shows the others.
    """
    owned = [*player.scholars(), *player.bishops()]
    if area.w < 2 * _DETAILS_WIDTH:
        owned = [space for space in owned if space == player.private_scholar]
    room = max(area.w - _DETAILS_WIDTH, area.w * 0.24)
    cards, area = area.cut_right(min(area.h * 1.45 * len(owned), room))
    pieces = []
    for space, card in zip(owned, cards.columns(len(owned), 1), strict=True):
        look = art.space_look(space, state.components, small=True)
        pieces.append(Piece(look, card, key=(spots.OWNED, player.seat, space)))
    if player.retired != ACTIVE and not player.blue:
        retired = (art.sprite("retire"), tr("Retired"))
        return [*pieces, label(area, *retired, size=12, colour=theme.INK, icon=1.7)]
    side = min(area.h, area.w / 4, 24)
    white, *blue = Rect.around(area.cx, area.cy, side * 4, side).columns(4)
    if player.retired == ACTIVE:
        pieces += _allowance(moves.WHITE, WHITE_DICE_A_YEAR - player.white_used, white)
    else:
        pieces.append(Piece(art.sprite("retire"), white))
    if state.variant.shared_blue:
        pieces += _allowance(moves.BLUE, player.blue_unlocked - player.blue_used, blue[0])
    for slot, (face, place) in enumerate(zip(player.blue, blue, strict=False)):
        key = (spots.BLUE, player.seat, slot)
        pieces.append(die_piece(state, moves.BLUE, face, place.inset(0.5), key))
    return pieces


def _allowance(colour: int, count: int, place: Rect) -> list[Piece]:
    """How many dice of a colour may still be taken from the pool."""
    fill, ink = (art.BLUE, "#ffffff") if colour == moves.BLUE else ("#ffffff", theme.INK)
    return [
        Piece(Panel(fill, theme.INK, 4), place.inset(1.5), key=(spots.ALLOWANCE, colour, count)),
        label(place.inset(-1), f"×{count}", size=12, colour=ink),
    ]
