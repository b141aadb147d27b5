"""Draws the large board: the colony with its line heads, the docks, the stock and the choices."""

from santa_maria_burgundy.santa_maria import goods, moves, pending, spaces
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.costs import activation_price
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    TOP,
    Align,
    Blank,
    Key,
    Panel,
    Piece,
    button,
    caption,
    label,
)
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.games.santa_maria.choices import Choice, buttons
from santa_maria_burgundy.ui.games.santa_maria.colonies import colony
from santa_maria_burgundy.ui.games.santa_maria.shared_board import die_piece, tile_piece
from santa_maria_burgundy.ui.kit.furniture import DARK, name_plate
from santa_maria_burgundy.ui.model.presenter import View

_HEAD = 34
_WELL = Panel("#60000000", radius=8)
_TRAY = Panel("#4a3a28", "#6d5638", 10, shadow=True)


class OwnBoard:
    def __init__(self, view: View, state: SantaMariaState, area: Rect) -> None:
        self._view, self._state, self._area = view, state, area
        self._player: Player = state.players[view.focus]
        self._plate, rest = area.inset(8).cut_top(36, 6)
        self._tray, land = rest.cut_bottom(146, 8)
        side = min(land.h, land.w - 98)
        self._land = Rect(land.x + (land.w - side - 98) / 2, land.cy - side / 2, side, side)
        self.grid = Rect(self._land.x + _HEAD, self._land.y + _HEAD, side - _HEAD, side - _HEAD)
        self._quay = Rect(self.grid.right + 8, self._land.y, 90, side)

    def pieces(self, choices: list[Choice]) -> list[Piece]:
        seat = self._player.seat
        stock, strip = self._tray.inset(7).cut_top(84, 6)
        choosing = self._state.owed if self._state.mover == seat else pending.NOTHING
        return [
            Piece(Panel("", theme.SEAT_COLOURS[seat], 12, "santa_maria/shore"), self._area, BOARD),
            Piece(Panel(DARK, radius=9), self._plate, BOARD),
            *name_plate(self._view, seat, self._plate.inset(8, 3), art.POINTS),
            *(self._boards() if choosing == pending.BOARD else self._colony()),
            *(self._halls() if choosing == pending.DRAFT else self._docks()),
            Piece(_TRAY, self._tray, BOARD),
            *self._stock(stock),
            *(self._choices(strip, choices) or self._status(strip)),
        ]

    def _boards(self) -> list[Piece]:
        places = [place for line in self._land.rows(2, 12) for place in line.columns(2, 12)]
        return [
            Piece(art.colony_look(board.colony), place, PIECE, key=(spots.BOARD, board.name))
            for board, place in zip(self._state.spare_boards, places, strict=False)
        ]

    def _colony(self) -> list[Piece]:
        grid, pieces = self.grid, []
        for column, lines in ((True, grid.columns(SIDE)), (False, grid.rows(SIDE))):
            for value, line in enumerate(lines, start=1):
                head = line._replace(x=line.x - _HEAD, w=_HEAD)
                if column:
                    head = line._replace(y=line.y - _HEAD, h=_HEAD)
                face = art.die_sprite(moves.WHITE if column else moves.BLUE, value)
                key = (spots.HEAD, column, value)
                pieces.append(Piece(Panel(DARK, radius=7), head.inset(2), key=key, catch=line))
                pieces.append(Piece(face, Rect.around(head.cx, head.cy, 24), opacity=0.85))
        return pieces + colony(self._state, self._player, grid, small=False)

    def _halls(self) -> list[Piece]:
        pieces = []
        for hall, place in zip(self._state.halls, self._quay.rows(4, 5), strict=False):
            tile, card = place.inset(3).cut_top(place.h * 0.4, 4)
            scholar = self._state.hall_scholar(hall)
            look = art.space_look(scholar, self._state.components)
            pieces += [
                Piece(Panel(DARK, radius=8), place),
                tile_piece(hall, 0, tile.fit(2, 1)),
                Piece(look, card.fit(look.w, look.h), key=(spots.PAIRED, scholar)),
            ]
        return pieces

    def _docks(self) -> list[Piece]:
        pieces = []
        for dock, place in enumerate(self._quay.rows(DOCKS, 5)):
            shipments = self._player.docks[dock]
            income, water = place.inset(4).cut_top(26, 2)
            pays = art.effects_phrase(self._state.components.docks[dock])
            times = (f"{len(shipments)}×",) if len(shipments) > 1 else ()
            sea = Panel("#30001018", "#0d2a33", 8, "santa_maria/harbour")
            pieces.append(Piece(sea, place, key=(spots.DOCK, self._player.seat, dock)))
            pieces.append(label(income, *times, *pays, size=16, pill=DARK))
            card = water.fit(art.CARD.w, art.CARD.h)._replace(y=water.y)
            if not shipments:
                pieces.append(Piece(art.sprite("dock"), water.scaled(0.75), opacity=0.75))
            step = min(9, (water.h - card.h) / max(len(shipments) - 1, 1))
            for height, shipment in enumerate(shipments):
                look = art.shipment_look(shipment)
                pieces.append(Piece(look, card.moved(0, step * height), PIECE, token=shipment))
        return pieces

    def _stock(self, area: Rect) -> list[Piece]:
        player, seat = self._player, self._player.seat
        dice, rest = area.cut_left(128, 6)
        *wells, purse, market = rest.columns(len(goods.RESOURCES) + 2, 4)
        pieces = self._blue_dice(dice)
        for resource, well in enumerate(wells):
            held = player.held(resource)
            amount = tr("{held}/{most}", held=held, most=goods.STORAGE)
            key = (spots.STOCK, seat, resource)
            pieces += _bin(well, key, goods.RESOURCES[resource], amount, held > 0)
        pieces += _bin(purse, (spots.COINS, seat), "coin", str(player.coins), player.coins > 0)
        picture, name = market.inset(3, 5).cut_top(52)
        return [
            *pieces,
            Piece(_WELL, market),
            Piece(art.sprite("market"), picture),
            label(name, tr("Market"), size=13),
            Piece(Blank(), market, TOP, key=spots.MARKET),
        ]

    def _blue_dice(self, area: Rect) -> list[Piece]:
        player = self._player
        words, slots = area.inset(4).cut_top(22)
        pieces = [Piece(_WELL, area), caption(words, tr("Blue dice"))]
        if self._state.variant.shared_blue:
            left = player.blue_unlocked - player.blue_used
            return [*pieces, label(slots, tr("{count} from the pool", count=left))]
        for slot, column in enumerate(slots.columns(3, 2)):
            rect = column.fit(1, 1)
            fill = "#28ffffff" if slot < player.blue_unlocked else "#40000000"
            pieces.append(Piece(Panel(fill, radius=6), rect.scaled(0.85)))
            if slot < len(player.blue):
                key = (spots.BLUE, player.seat, slot)
                pieces.append(die_piece(self._state, moves.BLUE, player.blue[slot], rect, key))
        return pieces

    def _choices(self, area: Rect, choices: list[Choice]) -> list[Piece]:
        """The piece that waits to be placed, if there is one, and a button for each answer."""
        offered = list(buttons(choices))
        if not offered:
            return []
        pieces = []
        waiting, rest = area.cut_left(area.h + 16, 6)
        if any(isinstance(choice.move, moves.PlaceMonk) for choice in choices):
            seat = self._player.seat
            monk, token = art.monk_look(seat), ("monk", seat)
            pieces.append(Piece(monk, waiting.fit(1, 1), PIECE, key=spots.NEW_MONK, token=token))
        elif any(isinstance(choice.move, moves.PlaceRoad) for choice in choices):
            road = art.face_look(self._state.components.road_tile)
            pieces.append(Piece(road, waiting.fit(1, 1), PIECE, key=spots.NEW_ROAD))
        row = Rect.around(area.cx, area.cy, min(area.w, 190 * len(offered)), area.h)
        if pieces:
            row, between = rest.cut_right(min(rest.w - 130, 96 * len(offered)), 6)
            pieces.append(label(between, tr("Yours to place"), size=16, align=Align.LEFT))
        for words, place in zip(offered, row.columns(len(offered), 6), strict=True):
            ends = words == (tr("End turn"),)
            pieces.append(button(place, (spots.CHOICE, words), *words, primary=ends, size=18))
        return pieces

    def _status(self, area: Rect) -> list[Piece]:
        player = self._player
        owned = [space for space in (*spaces.SCHOLARS, *spaces.BISHOPS) if player.has(space)]
        cards, rest = area.cut_right(min(len(owned) * 58, area.w * 0.5), 6)
        pieces = []
        for space, place in zip(owned, cards.columns(len(owned), 2), strict=True):
            look = art.space_look(space, self._state.components, small=True)
            pieces.append(Piece(look, place, key=(spots.OWNED, player.seat, space)))
        if player.retired != ACTIVE:
            return [
                *pieces,
                label(rest, art.sprite("retire"), tr("Retired for this year"), size=15),
            ]
        white, single = rest.columns(2) if rest.w > 400 else rest.rows(2)
        left = WHITE_DICE_A_YEAR - player.white_used
        price = str(activation_price(player))
        return [
            *pieces,
            label(white, tr("White dice left this year: {count}", count=left), bold=False),
            label(single, tr("A single building costs"), price, art.COIN, bold=False),
        ]


def _bin(area: Rect, key: Key, name: str, amount: str, stocked: bool) -> list[Piece]:
    picture, number = area.inset(4, 6).cut_top(48, 2)
    return [
        Piece(_WELL, area, key=key),
        Piece(art.sprite(name, True), picture.fit(1, 1), PIECE, 1.0 if stocked else 0.3, key=key),
        label(number, amount, size=17, colour=theme.TEXT if stocked else theme.MUTED),
    ]
