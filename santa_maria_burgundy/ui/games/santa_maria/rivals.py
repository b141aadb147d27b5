"""Draws a rival's small board: the colony, the score, the stock, the ships and the dice."""

from santa_maria_burgundy.santa_maria import goods, moves
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, NO_SCHOLAR, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    TOP,
    Align,
    Key,
    Panel,
    Piece,
    Sprite,
    label,
    shield,
)
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.games.santa_maria.colonies import colony
from santa_maria_burgundy.ui.games.santa_maria.shared_board import die_piece
from santa_maria_burgundy.ui.kit.furniture import shrunk
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE, View

_PAPER = "#f3e5bf"
_FADED = "#5e4e3e"
_WATER = Panel("#a8dfe2", "#4a9cac", 5)
_DETAILS_WIDTH = 100


def small_board(view: View, state: SantaMariaState, seat: int, area: Rect) -> list[Piece]:
    player, inside = state.players[seat], area.inset(5)
    if inside.h > inside.w:
        plate, rest = inside.cut_top(26, 3)
        details, grid = rest.cut_bottom(76, 4)
        name, score = plate.cut_left(plate.w - _DETAILS_WIDTH)
        stock, ships, dice = details.rows(3, 3)
    else:
        grid, details = inside.cut_left(min(inside.h, inside.w - _DETAILS_WIDTH - 5), 5)
        name, score, stock, ships, dice = details.stack([21, 20, 38, 44, 23], 2)
    inner = [
        *colony(state, player, grid.fit(1, 1), small=True),
        *_score(view, seat, score),
        *_stock(player, stock),
        *_ships(state, player, ships),
        *_dice(state, player, dice),
    ]
    card = Piece(Panel(_PAPER, theme.INK, 8), area, BOARD, key=(RIVAL, seat))
    moving = seat == state.mover and not state.over
    rim = [Piece(Panel(theme.SEAT_COLOURS[seat], radius=11), area.inset(-3), BOARD)] * moving
    return [*rim, card, *_name(view, seat, name), *shrunk(seat, inner)]


def _name(view: View, seat: int, area: Rect) -> list[Piece]:
    who = view.record.seats[seat]
    resigned = seat in view.record.meta.resigned
    name = tr("{name} (resigned)", name=who.name) if resigned else who.name
    emblem, rest = area.cut_left(min(area.h, 26), 4)
    pieces = [
        Piece(shield(seat), emblem, PIECE),
        label(rest, name, size=15 if rest.w > 100 else 13, colour=theme.INK, align=Align.LEFT),
    ]
    if who.bot:
        badge = Rect.around(emblem.right - 3, emblem.bottom - 6, emblem.w * 0.6)
        pieces.append(Piece(Sprite("common/bot"), badge, TOP))
    return pieces


def _score(view: View, seat: int, area: Rect) -> list[Piece]:
    """The points so far, and in brackets those if the game ended now."""
    state, hidden = view.state, seat in view.hidden_scores
    points, outlook = area.cut_left(area.w * 0.56)
    total = "?" if hidden else str(state.score(seat))
    pieces = [label(points, total, art.POINTS, key=(SCORE, seat), size=16, colour=theme.INK)]
    if not hidden and not state.over:
        pieces.append(label(outlook, f"({state.projected_score(seat)})", colour=_FADED))
    return pieces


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
        symbol, water = place.inset(2, 1).cut_left(min(place.w * 0.36, place.h))
        pieces.append(Piece(_WATER, place, key=key))
        pieces.append(Piece(art.emblems(state.components.docks[dock])[0], symbol))
        ships = (art.sprite("shipping"), str(count)) if count else ("0",)
        pieces.append(
            label(water, *ships, size=13, colour=theme.INK if count else _FADED, icon=1.3)
        )
    return pieces


def _dice(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    """The dice left to use this year, and the private scholar."""
    pieces = []
    if player.private_scholar != NO_SCHOLAR:
        card, area = area.cut_right(min(area.h * 1.4, area.w * 0.24), 1)
        look = art.space_look(player.private_scholar, state.components, small=True)
        pieces.append(Piece(look, card, key=(spots.OWNED, player.seat, player.private_scholar)))
    if player.retired != ACTIVE:
        retired = (art.sprite("retire"), tr("Retired"))
        return [*pieces, label(area, *retired, size=12, colour=theme.INK, icon=1.7)]
    side = min(area.h, area.w / 4, 24)
    white, *blue = Rect.around(area.cx, area.cy, side * 4, side).columns(4)
    pieces += _allowance(moves.WHITE, WHITE_DICE_A_YEAR - player.white_used, white)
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
        label(place, f"×{count}", size=11, colour=ink),
    ]
