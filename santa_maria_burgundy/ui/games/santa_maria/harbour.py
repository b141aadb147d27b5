"""Draws the ships: at anchor in the bay, and moored at a player's docks."""

from functools import lru_cache

from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Shipment
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    Group,
    Panel,
    Piece,
    label,
)
from santa_maria_burgundy.ui.games.santa_maria import art, scenery, spots

_SHIP = Rect(0, 0, 120, 100)
_SAIL = Rect(36, 19, 48, 36)
_PLAQUE = Panel(scenery.PARCHMENT, theme.INK, 6)
_BERTH = Panel("#30083c58", "#60e0fbf8", 8)
_MOST_MOORED = 4
"""Any more would be hidden behind these. The pier tells their number."""


@lru_cache(maxsize=64)
def _ship_look(income: tuple[Effect, ...], shipment: Shipment | None = None) -> Group:
    """The sail bears its dock's symbol. A ship on offer also shows its cargo and its points."""
    pieces = [
        Piece(art.sprite("caravel"), _SHIP, BOARD),
        label(_SAIL, *art.brief(income), size=26, colour=theme.INK, icon=1.15),
    ]
    if shipment is not None:
        hold, flag = Rect(15, 61, 88, 30), Rect(69, 0, 52, 22)
        pieces += [
            Piece(_PLAQUE, hold),
            label(hold.inset(2), *art.amounts(shipment.cost), size=20, colour=theme.INK, icon=1.25),
            label(flag, str(shipment.points), art.POINTS, size=19, pill=scenery.SIGN, icon=1.1),
        ]
    return Group(_SHIP.w, _SHIP.h, tuple(pieces))


def anchorage(state: SantaMariaState, area: Rect) -> list[Piece]:
    pieces = []
    for dock, water in enumerate(area.rows(DOCKS, 3)):
        shipment, rect = state.offers[dock], water.fit(_SHIP.w, _SHIP.h)
        if shipment is None:
            pieces.append(Piece(scenery.prop("buoy"), rect))
        else:
            look, key = _ship_look(state.components.docks[dock], shipment), (spots.OFFER, dock)
            pieces.append(Piece(look, rect, PIECE, key=key, token=shipment, grip=True))
    return pieces


def docks(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    """Each pier shows what a ship earns there, and how many lie beside it."""
    pieces = []
    for dock, berth in enumerate(area.columns(DOCKS, 4)):
        shipments, income = player.docks[dock], state.components.docks[dock]
        pier, water = berth.cut_left(44)
        sign, count = pier.inset(3, 0).moved(-1, 0).cut_top(pier.h * 0.55)
        sign = Rect.around(sign.cx, sign.cy + 3, sign.w, 26)
        pieces += [
            Piece(_BERTH, berth, BOARD, key=(spots.DOCK, player.seat, dock)),
            scenery.ground("pier", pier),
            Piece(_PLAQUE, sign),
            label(sign.inset(2), *art.brief(income), size=15, colour=theme.INK),
        ]
        moored = shipments[-_MOST_MOORED:]
        step = 5
        astern = step * (len(moored) - 1)
        first = Rect(water.x, water.y + 2, water.w - astern, water.h - 2 - astern)
        for place, shipment in enumerate(moored):
            rect = first.fit(_SHIP.w, _SHIP.h).moved(step * place, step * place)
            pieces.append(Piece(_ship_look(income), rect, PIECE, token=shipment))
        if not shipments:
            pieces.append(Piece(scenery.prop("buoy"), water.inset(4)))
        else:
            points = str(sum(shipment.points for shipment in shipments))
            worth = Rect(water.right - 54, water.bottom - 19, 54, 18)
            pieces.append(scenery.signboard(worth, points, art.POINTS))
            pieces.append(
                label(count.cut_top(20)[0], f"×{len(shipments)}", size=16, colour=theme.INK)
            )
    return pieces
