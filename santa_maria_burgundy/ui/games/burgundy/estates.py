"""Draws a player's own board, large, and the parts of it that a rival's small one shares."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from santa_maria_burgundy.burgundy import goods, moves, pending, scoring
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED, Tile
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    Align,
    Key,
    Panel,
    Piece,
    Sprite,
    button,
    caption,
    die,
    label,
)
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.duchies import duchy_pieces
from santa_maria_burgundy.ui.kit.furniture import name_plate, stack
from santa_maria_burgundy.ui.model.presenter import View

WELL = Panel("#a01e1008", "#40ffd8a0", 9)
TRAY = Panel(border="#2b1a10", backdrop="burgundy/bench", shadow=True)
_FELT = Panel("#26382a", "#a07844", 12)
_NARROW_LAND = 540
"""Up to this width, its corners have less room for trophies."""
SIGN = Panel("#d8301c12", "#a07844", 9, shadow=True)


def stored_tiles(state: BurgundyState, player: Player) -> tuple[Tile, ...]:
    """Until it is placed, the first castle waits in storage."""
    return player.storage if player.filled else (TILE_NAMED["castle"],)


def plate_piece(seat: int, rect: Rect) -> Piece:
    """What the name and the score lie on: the seat's colour, deep enough for light words."""
    colour = theme.SEAT_COLOURS[seat]
    deep = QColor(colour).darker(330).name()
    return Piece(Panel(deep, colour, 9, shadow=True), rect, BOARD)


class Estate(NamedTuple):
    """Where each part of a large board lies."""

    area: Rect
    plate: Rect
    land: Rect
    duchy: Rect
    hire: Rect
    stall: Rect
    strip: Rect
    """Between the land and the tray. Without expansions it has no height."""
    tray: Rect
    storage: Rect
    dice: Rect
    action: Rect
    hold: Rect
    purse: Rect


def estate_plan(area: Rect, strip_height: float = 0, stall_width: float = 100) -> Estate:
    plate, rest = area.inset(8).cut_top(36, 8)
    tray, rest = rest.cut_bottom(122, 4)
    strip, land = rest.cut_bottom(strip_height, 4)
    hire = Rect(land.x, land.bottom - 80, stall_width, 80)
    stall = hire._replace(x=land.right - hire.w)
    storage, rest = tray.inset(7).cut_left(tray.w * 0.385, 7)
    hold, middle = rest.cut_right(tray.w * 0.295, 7)
    dice, action = middle.cut_top(70, 4)
    hold, purse = hold.cut_top(70, 4)
    duchy = land.inset(2, 0)
    return Estate(
        area, plate, land, duchy, hire, stall, strip, tray, storage, dice, action, hold, purse
    )


def large_estate(view: View, state: BurgundyState, at: Estate) -> list[Piece]:
    player = state.players[view.focus]
    return [
        art.countryside("estate", at.area),
        plate_piece(player.seat, at.plate),
        *name_plate(view, player.seat, at.plate.inset(8, 3), art.POINTS),
        *duchy_pieces(state, player, at.duchy, small=False),
        *_trophies(state, player, at.land),
        *stalls(state, at.hire, at.stall),
        Piece(TRAY, at.tray, BOARD),
        *storage_well(state, player, at.storage),
        *dice_tray(state, player, at.dice),
        *action_button(view, state, at.action),
        Piece(WELL, at.hold, key=spots.HOLD),
        caption(at.hold.cut_top(20)[0].inset(9, 0), tr("Goods"), Align.LEFT),
        *hold_pieces(player, at.hold.cut_top(19)[1].inset(5, 3)),
        *purse_pieces(player, at.purse.columns(2, 4), 20),
    ]


def _trophies(state: BurgundyState, player: Player, land: Rect) -> list[Piece]:
    """Bonus tiles won, in the upper left corner, and goods sold, in the upper right."""
    pieces, scale = [], 1.0 if land.w > _NARROW_LAND else 0.9
    won = cells_in(player.large_bonuses | player.small_bonuses)
    if won:
        shelf = Rect(land.x, land.y, 4 + 34 * scale * min(len(won), 3), 42 if len(won) <= 3 else 78)
        pieces.append(Piece(SIGN, shelf))
    for index, colour in enumerate(won):
        points = scoring.bonus_points(state.seats, bool(player.large_bonuses >> colour & 1))
        look, key = art.medal(colour, points), (spots.WON, player.seat, colour)
        rect = Rect(
            land.x + 1 + index % 3 * 34 * scale, land.y + 3 + index // 3 * 36, 36 * scale, 36
        )
        pieces.append(Piece(look, rect, PIECE, key=key, token=look))
    sold = goods.kinds(player.sold)
    if sold:
        across, down, side = 32 * scale, 31 * scale, 27 * scale
        width = 8 + across * min(max(len(sold), 2), 3)
        box = Rect(land.right - width, land.y, width, 26 + 30 * scale * (1 + (len(sold) > 3)))
        pieces += [Piece(SIGN, box), caption(box.cut_top(20)[0], tr("Sold"))]
        for index, kind in enumerate(sold):
            rect = Rect(box.x + 5 + index % 3 * across, box.y + 22 + index // 3 * down, side, side)
            key = (spots.SOLD, player.seat, kind)
            pieces += stack(art.goods_sprite(kind), goods.count(player.sold, kind), rect, key)
    return pieces


def stalls(state: BurgundyState, left: Rect, right: Rect) -> list[Piece]:
    def stall(rect: Rect, key: Key, picture: str, words: str) -> list[Piece]:
        name, image = rect.inset(3).cut_bottom(18)
        return [
            Piece(SIGN, rect, key=key),
            Piece(Sprite(picture), image.scaled(1.08 if image.w > image.h * 1.4 else 0.96), PIECE),
            label(name, words, size=13, fine_print=True),
        ]

    pieces = stall(left, spots.HIRE, "burgundy/hire", tr("Hire workers"))
    if state.owed == pending.LOAD_OR_JETTISON:
        return pieces + stall(right, spots.OVERBOARD, "burgundy/order-ship", tr("Overboard"))
    if state.owed == pending.TRIBUTE:
        return pieces + stall(right, spots.GIVE_UP, "burgundy/give-up", tr("Give up"))
    return pieces + stall(right, spots.STALL, "burgundy/stall", tr("Sell goods"))


def storage_well(state: BurgundyState, player: Player, area: Rect) -> list[Piece]:
    return [
        Piece(WELL, area, key=spots.STORAGE),
        # It keeps out of the middle, where a cost tag goes.
        caption(Rect(area.x + 9, area.y, area.w * 0.3, 22), tr("Storage"), Align.LEFT),
        *storage_pieces(state, player, area.cut_top(20)[1].inset(4)),
    ]


def storage_pieces(state: BurgundyState, player: Player, area: Rect) -> list[Piece]:
    tiles = stored_tiles(state, player)
    pieces = []
    for slot, rect in enumerate(_shelf(area, max(STORAGE_SPACES, len(tiles)))):
        if slot < STORAGE_SPACES:
            pieces.append(Piece(Sprite("burgundy/space-storage"), rect))
        if slot < len(tiles):
            key = (spots.STORED, player.seat, slot)
            pieces.append(art.tile_piece(tiles[slot], state.edition, rect, key, True, state.phase))
    return pieces


def _shelf(area: Rect, count: int) -> list[Rect]:
    """Places for that many tiles: in a row, or in a honeycomb where they are then larger."""
    row = [column.fit(1, HEX_HEIGHT) for column in area.columns(count, 2)]
    combs = []
    for rows in (2, 3):
        across = -(-count // rows)
        box = area.fit(across + 0.5, HEX_HEIGHT * (0.25 + 0.75 * rows))
        w = box.w / (across + 0.5)
        steps = (divmod(slot, across) for slot in range(count))
        centres = ((x + 0.5 + y % 2 / 2, HEX_HEIGHT * (0.5 + 0.75 * y)) for y, x in steps)
        combs.append([Rect.hex(box.x + x * w, box.y + y * w, w) for x, y in centres])
    return row if count <= STORAGE_SPACES + 1 else max(row, *combs, key=lambda each: each[0].w)


def dice_tray(state: BurgundyState, player: Player, area: Rect) -> list[Piece]:
    return [Piece(_FELT, area), *dice_pieces(state, player, area.inset(2))]


def dice_pieces(state: BurgundyState, player: Player, area: Rect) -> list[Piece]:
    rolled = spots.rolled_dice(state, player.seat)
    faces = [(art.seat_die(player.seat, face, True), unspent) for face, unspent in rolled]
    lent = [decision for decision in state.pending if spots.lends_die(decision)]
    if state.mover == player.seat and lent:
        white = die(state.deal.rolls[state.round].white, shadow=True)
        faces.append((art.ANY_DIE if pending.grants_any_action(lent[-1]) else white, True))
    area = area.fit(len(faces) * 1.12 or 1, 1)
    pieces = []
    for index, column in enumerate(area.columns(len(faces))):
        (sprite, unspent), rect = faces[index], column.fit(1, 1).scaled(0.9)
        key = (spots.DIE, player.seat, index)
        rect, opacity = (rect, 1.0) if unspent else (rect.scaled(0.7), 0.6)
        pieces.append(
            Piece(sprite, rect, PIECE, opacity, key=key, token=(key, state.round), grip=unspent)
        )
    return pieces


def action_button(view: View, state: BurgundyState, area: Rect, skip: str = "") -> list[Piece]:
    legal = state.legal_moves() if view.playable else []
    if moves.SKIP in legal:
        words = skip or tr("Skip the effect")
        return [Piece(SIGN, area), button(area, spots.SKIP, words, primary=False)]
    if moves.END in legal:
        return [button(area, spots.END, tr("End turn"))]
    return dice_caption(state, view.focus, area)


def dice_caption(state: BurgundyState, seat: int, area: Rect) -> list[Piece]:
    left = len(state.players[seat].dice)
    words = (tr("No dice left"), tr("One die left"), tr("Two dice to spend"))[left]
    if state.round < 0:
        words = tr("No dice rolled yet")
    return [] if state.closing else [label(area, words, bold=False)]


def hold_pieces(player: Player, area: Rect) -> list[Piece]:
    kinds = goods.kinds(player.hold)
    pieces = []
    for slot, column in enumerate(area.columns(goods.HOLD_TYPES, 3)):
        rect = column.fit(1, 1)
        pieces.append(Piece(Panel("#50000000", radius=5), rect.scaled(0.94)))
        if slot < len(kinds):
            kind, key = kinds[slot], (spots.HELD, player.seat, kinds[slot])
            sprite = art.goods_sprite(kind, True)
            pieces += stack(sprite, goods.count(player.hold, kind), rect, key, grip=True)
    return pieces


def purse_pieces(player: Player, places: list[Rect], size: int) -> list[Piece]:
    silver, workers = places
    return [
        label(silver, art.SILVER, str(player.silver), key=(spots.SILVER, player.seat), size=size),
        label(
            workers, art.WORKER, str(player.workers), key=(spots.WORKERS, player.seat), size=size
        ),
    ]
