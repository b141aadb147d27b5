"""Draws the deck below the large colony: the dice, the stock, the market and the choices."""

from santa_maria_burgundy.santa_maria import goods, moves
from santa_maria_burgundy.santa_maria.costs import activation_price
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    PIECE,
    TOP,
    Align,
    Blank,
    Key,
    Panel,
    Piece,
    button,
    label,
)
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.games.santa_maria.choices import Choice, buttons
from santa_maria_burgundy.ui.games.santa_maria.shared_board import die_piece

_WELL = Panel("#b0241408", "#2e1a0c", 7)
_SKIP_WIDTH = 76


def tray(state: SantaMariaState, player: Player, area: Rect, choices: list[Choice]) -> list[Piece]:
    bins, strip = area.stack([66, 42], 4)
    return [
        *stock(state, player, bins),
        Piece(_WELL, strip),
        *(_choices(state, strip.inset(3), choices) or _status(player, strip.inset(6, 3))),
    ]


def stock(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    dice, rest = area.cut_left(116, 4)
    *wells, purse, market = rest.columns(len(goods.RESOURCES) + 2, 4)
    pieces = _blue_dice(state, player, dice)
    for resource, well in enumerate(wells):
        held = player.held(resource)
        amount = tr("{held}/{most}", held=held, most=goods.STORAGE)
        key = (spots.STOCK, player.seat, resource)
        pieces += _bin(well, key, goods.RESOURCES[resource], amount, held > 0)
    pieces += _bin(purse, (spots.COINS, player.seat), "coin", str(player.coins), player.coins > 0)
    name, picture = market.inset(2, 3).cut_bottom(19)
    return [
        *pieces,
        Piece(_WELL, market),
        Piece(art.sprite("market"), picture),
        label(name, tr("Market"), size=12, fine_print=True),
        Piece(Blank(), market, TOP, key=spots.MARKET),
    ]


def _bin(area: Rect, key: Key, name: str, amount: str, stocked: bool) -> list[Piece]:
    number, picture = area.inset(4, 3).cut_bottom(19, 1)
    return [
        Piece(_WELL, area, key=key),
        Piece(art.sprite(name, True), picture.fit(1, 1), PIECE, 1.0 if stocked else 0.35, key=key),
        label(number, amount, size=16, colour=theme.TEXT if stocked else theme.MUTED),
    ]


def _blue_dice(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    name, slots = area.inset(4, 3).cut_bottom(19, 1)
    pieces = [Piece(_WELL, area), label(name, tr("Blue dice"), size=12)]
    if state.variant.shared_blue:
        left = player.blue_unlocked - player.blue_used
        return [*pieces, label(slots, tr("{count} from the pool", count=left))]
    for slot, column in enumerate(slots.columns(3, 2)):
        rect = column.fit(1, 1)
        if slot < len(player.blue):
            key = (spots.BLUE, player.seat, slot)
            pieces.append(die_piece(state, moves.BLUE, player.blue[slot], rect, key))
        elif slot < player.blue_unlocked:
            pieces.append(Piece(Panel("#402f6fd0", "#a07fb0f0", 6), rect.scaled(0.85)))
        else:  # Still to be won on the religion track.
            pieces.append(Piece(Panel("#40000000", radius=6), rect.scaled(0.85)))
            pieces.append(Piece(art.sprite("religion"), rect.scaled(0.55), opacity=0.45))
    return pieces


def _choices(state: SantaMariaState, area: Rect, choices: list[Choice]) -> list[Piece]:
    """The piece that waits to be placed, if there is one, and a button for each answer.

    The right end is kept for Skip, so that skipping again never spends anything.
    """
    offered = buttons(choices)
    corner, room = area.cut_right(_SKIP_WIDTH, 8)
    others = [words for words, ways in offered.items() if ways[0].move != moves.SKIP]
    pieces = _to_place(state, room.cut_left(room.h + 16)[0].fit(1, 1), choices)
    row = Rect.around(area.cx, area.cy, min(room.w, 170 * len(others)), area.h).kept_inside(room)
    if pieces:
        rest = room.cut_left(room.h + 16)[1]
        row, between = rest.cut_right(min(rest.w - 125, 96 * len(others)), 6)
        task = tr("Place your monk") if pieces[0].key == spots.NEW_MONK else tr("Lay your road")
        pieces.append(label(between, task, size=16, align=Align.LEFT))
    places = dict(zip(others, row.columns(len(others), 5), strict=True))
    for words in offered:
        place = places.get(words, corner)
        ends = words == (tr("End turn"),)
        pieces.append(button(place, (spots.CHOICE, words), *words, primary=ends, size=18))
    return pieces


def _to_place(state: SantaMariaState, rect: Rect, choices: list[Choice]) -> list[Piece]:
    if any(isinstance(choice.move, moves.PlaceMonk) for choice in choices):
        monk, token = art.monk_look(state.mover), ("monk", state.mover)
        return [Piece(monk, rect, PIECE, key=spots.NEW_MONK, token=token)]
    if any(isinstance(choice.move, moves.PlaceRoad) for choice in choices):
        return [Piece(art.face_look(state.components.road_tile), rect, PIECE, key=spots.NEW_ROAD)]
    return []


def _status(player: Player, area: Rect) -> list[Piece]:
    if player.retired != ACTIVE:
        return [label(area, art.sprite("retire"), tr("Retired for this year"), size=16)]
    white, single = area.columns(2, 18)
    left, price = WHITE_DICE_A_YEAR - player.white_used, str(activation_price(player))
    return [
        label(white, tr("White dice left this year: {count}", count=left), size=15, bold=False),
        label(single, tr("A single building costs"), price, art.COIN, size=15, bold=False),
    ]
