"""Draws a rival's board as a card: the duchy, with all else beside it or below it."""

from typing import NamedTuple

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Piece
from santa_maria_burgundy.ui.games.burgundy import art, estates
from santa_maria_burgundy.ui.games.burgundy.duchies import duchy_pieces
from santa_maria_burgundy.ui.kit.furniture import name_plate, rival_card, shrunk
from santa_maria_burgundy.ui.model.presenter import View


class Card(NamedTuple):
    plate: Rect
    land: Rect
    storage: Rect
    dice: Rect
    hold: Rect
    purse: Rect
    score: Rect | None = None
    """A line of its own, where the name's is short."""


def _side_by_side(area: Rect) -> Card:
    details, land = area.cut_right(max(114, area.w * 0.36), 3)
    details = details._replace(h=min(details.h, details.w * 1.75))
    plate, score, storage, hold, dice = details.stack([22, 20, 42, 30, 22], 3)
    dice, purse = dice.cut_left(dice.w * 0.38)
    # The name reaches into the corner that the duchy leaves free.
    plate = Rect(plate.x - 26, plate.cy - 11, plate.w + 26, 22)
    return Card(plate, land, storage, dice, hold, purse, score)


def _stacked(area: Rect) -> Card:
    plate, body = area.cut_top(26, 2)
    details, land = body.cut_bottom(62, 4)
    storage, rest = details.cut_left(details.w * 0.5, 8)
    hold, line = rest.stack([34, 26], 2)
    dice, purse = line.cut_left(line.w * 0.38)
    return Card(plate, land, storage, dice, hold.fit(3.6, 1), purse)


def card_plan(duchy: Duchy, area: Rect) -> Card:
    cards = (_side_by_side(area.inset(7, 5)), _stacked(area.inset(8, 6)))
    return max(cards, key=lambda each: art.board_rect(duchy, each.land).w)


def small_estate(
    view: View, state: BurgundyState, seat: int, area: Rect, card: Card
) -> list[Piece]:
    player = state.players[seat]
    inner = [
        *duchy_pieces(state, player, card.land, small=True),
        *estates.storage_pieces(state, player, card.storage),
        *estates.dice_pieces(state, player, card.dice),
        *estates.hold_pieces(player, card.hold),
        *estates.purse_pieces(player, card.purse.columns(2), 14),
    ]
    return [
        rival_card(view, seat, area, theme.WINE),
        *name_plate(view, seat, card.plate, art.POINTS, card.score),
        *shrunk(seat, inner),
    ]
