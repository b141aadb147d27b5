"""Trade-route tiles as they are shown away from the table, large and with nothing on them."""

from santa_maria_burgundy.burgundy.expansions.route_tiles import SPACES, Face
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Group, Panel, Piece
from santa_maria_burgundy.ui.games.burgundy import art
from santa_maria_burgundy.ui.games.burgundy.expansions.looks import reward_sprite


def route_tile_look(face: Face) -> Group:
    box = Rect(0, 0, 228, 126)
    pieces = [Piece(Panel("#d9c49a", "#6b4a2a", 8), box)]
    for (kind, reward), space in zip(face, box.columns(SPACES), strict=True):
        wanted, given = space.inset(5).cut_top(52, 3)
        pieces += [Piece(art.goods_sprite(kind), wanted), Piece(reward_sprite(reward), given)]
    return Group(box.w, box.h, tuple(pieces))
