"""Choices that lie nowhere on the table, laid out on a cloth: faces, route tiles and buildings."""

from dataclasses import replace

from santa_maria_burgundy.burgundy import pending
from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.expansions.moves import ChooseBoard, Copy, LayRoute
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT, Rect, Shape
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Panel, Piece, label
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.estates import Estate
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import in_play
from santa_maria_burgundy.ui.games.burgundy.expansions.route_faces import route_tile_look
from santa_maria_burgundy.ui.games.burgundy.town_plan import Plan

_CLOTH = Panel("#2a1a16", theme.GOLD, 12, shadow=True)
_TITLE = 30


def with_offer(pieces: list[Piece], state: BurgundyState, town: Plan, at: Estate) -> list[Piece]:
    """The table with the mover's choice on it, if one is owed. No words show through the cloth."""
    if state.owed == pending.CHOOSE_BOARD:
        offer = _faces(state, town)
    elif state.owed == pending.ARRANGE_ROUTE:
        offer = _route_tiles(state, at)
    elif state.owed == pending.CRANE_COPY:
        offer = _buildings(state, at)
    else:
        return pieces
    cloth = offer[0].rect
    return [
        *(
            replace(p, level=PIECE) if p.level == TOP and p.rect.overlap(cloth) else p
            for p in pieces
        ),
        *offer,
    ]


def _cloth(area: Rect, title: str) -> tuple[list[Piece], Rect]:
    heading, room = area.inset(8, 0).cut_top(_TITLE)
    pieces = [Piece(_CLOTH, area, PIECE, key=spots.OFFER), label(heading, title, size=15)]
    return pieces, room.cut_bottom(8)[1]


def _faces(state: BurgundyState, town: Plan) -> list[Piece]:
    """Over the town, whose depots are still empty. Its shields stay in sight."""
    area = town.area.inset(town.verge + 10, 8)
    pieces, room = _cloth(area, tr("The two faces of your sheet"))
    boards = [move.board for move in state.legal_moves() if isinstance(move, ChooseBoard)]
    for board, place in zip(boards, room.rows(len(boards), 10), strict=True):
        duchy = built_in_duchies()[board]
        rect = art.board_rect(duchy, place.inset(4))
        pieces.append(Piece(art.printed_duchy(duchy), rect, PIECE, key=(spots.FACE, board)))
    return pieces


def _route_tiles(state: BurgundyState, at: Estate) -> list[Piece]:
    rules = in_play(state, TradeRoutes)
    assert rules is not None
    dealt = rules.lots()[0].numbers(state.deal.lots, state.mover)
    in_hand = [move.number for move in state.legal_moves() if isinstance(move, LayRoute)]
    rows = -(-len(dealt) // 3)
    area = at.land.cut_bottom(_TITLE + 8 + 92 * rows)[0]
    pieces, room = _cloth(area, tr("Your route tiles"))
    for row, line in enumerate(room.rows(rows, 6)):
        numbers = dealt[3 * row : 3 * row + 3]
        line = Rect.around(line.cx, line.cy, line.w * len(numbers) / 3, line.h)
        for number, place in zip(numbers, line.columns(len(numbers)), strict=True):
            look, key = route_tile_look(rules.faces[number]), (spots.ROUTE_TILE, number)
            if number in in_hand:
                rect = place.inset(4, 0).fit(look.w, look.h)
                pieces.append(Piece(look, rect, PIECE, key=key, token=key))
    return pieces


def _buildings(state: BurgundyState, at: Estate) -> list[Piece]:
    """At the end of the duchy that is further from the crane."""
    placed = state.players[state.mover].placed
    is_low = TILE_NAMED["crane"] in placed[len(placed) // 2 :]
    area = (at.land.cut_top if is_low else at.land.cut_bottom)(_TITLE + 88)[0]
    pieces, room = _cloth(area, tr("The crane works as…"))
    copies = [move.building for move in state.legal_moves() if isinstance(move, Copy)]
    for tile, place in zip(copies, room.columns(len(copies), 2), strict=True):
        look, key = art.tile_sprite(tile, state.edition), (spots.COPY, tile.variety)
        pieces.append(Piece(look, place.fit(1, HEX_HEIGHT), PIECE, key=key, shape=Shape.HEX))
    return pieces
