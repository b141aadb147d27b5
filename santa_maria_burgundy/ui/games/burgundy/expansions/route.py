"""A player's trade route: a row of spaces that sold goods cover from the left."""

from collections.abc import Iterator

from santa_maria_burgundy.burgundy.expansions.route_tiles import SPACES
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Blank, Panel, Piece, Sprite
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.expansions import looks

HEIGHT = 60
SMALL_HEIGHT = 20

_ROAD = Panel("#d9c49a", "#6b4a2a", 6, shadow=True)
_GAP = Panel("#a01e1008", "#50d9c49a", 6)
_USED = Panel("#a04a3420", radius=5)
_NEXT = Panel("#fff8e0", "#7b2440", 5)
_MARKER = Sprite("burgundy/route-marker")


def route_pieces(rules: TradeRoutes, player: Player, area: Rect) -> list[Piece]:
    small, pieces = area.h <= SMALL_HEIGHT, []
    for place, tile in enumerate(area.columns(rules.tiles_each, 2 if small else 3)):
        if place >= len(player.route):
            pieces.append(Piece(_GAP, tile, key=(spots.ROUTE_GAP, player.seat, place)))
            continue
        if not small:
            pieces.append(Piece(_ROAD, tile))
        for index, rect in enumerate(tile.columns(SPACES), SPACES * place):
            pieces.append(Piece(Blank(), rect, key=(spots.ROUTE, player.seat, index)))
            pieces += (_small_space if small else _space)(rules, player, index, rect)
    return pieces


def covers(rules: TradeRoutes, player: Player, kind: int, count: int) -> dict[int, str | None]:
    """The spaces that a sale would cover, each with the reward that it would earn."""
    first = len(player.route_goods)
    reach = range(first, first + min(count, rules.free_spaces(player)))
    spaces = {index: rules.space(player, index) for index in reach}
    return {index: gift if wanted == kind else None for index, (wanted, gift) in spaces.items()}


def outcome(won: bool, cover: Rect) -> Piece:
    """Whether the goods on a space have earned its reward."""
    side = min(18, cover.w * 0.75)
    mark = Rect(cover.right - side * 0.8, cover.bottom - side * 0.7, side, side)
    return Piece(Sprite("common/check" if won else "common/cross"), mark, TOP)


def cover_place(space: Rect) -> Rect:
    return Rect.around(space.cx, space.cy - 2, min(space.w - 7, 34))


def _space(rules: TradeRoutes, player: Player, index: int, rect: Rect) -> Iterator[Piece]:
    (kind, reward), covered = rules.space(player, index), len(player.route_goods)
    if index < covered:
        goods, place = player.route_goods[index], cover_place(rect)
        yield Piece(_USED, rect.inset(1.5))
        yield Piece(
            art.goods_sprite(goods), place, PIECE, 0.55, token=(spots.ROUTE, player.seat, index)
        )
        if goods == kind:
            yield outcome(True, place)
        return
    if index == covered:
        yield Piece(_NEXT, rect.inset(1))
        yield Piece(
            _MARKER, Rect.around(rect.cx, rect.y - 3, 16, 11), TOP, token=(_MARKER, player.seat)
        )
    elif index % SPACES:
        yield Piece(Panel("#506b4a2a", radius=0), Rect(rect.x - 0.5, rect.y + 6, 1, rect.h - 12))
    # In a wide space the two stand aslant, which lets both be larger.
    inner = rect.inset(3)
    side = min(inner.w, inner.h / 2 + max(0, inner.w - 30) * 0.18)
    yield Piece(art.goods_sprite(kind), Rect(inner.x, inner.y, side, side), PIECE)
    gift = Rect(inner.right - side, inner.bottom - side, side, side)
    yield Piece(looks.reward_sprite(reward), gift, PIECE)


def _small_space(rules: TradeRoutes, player: Player, index: int, rect: Rect) -> Iterator[Piece]:
    kind, covered, place = (
        rules.space(player, index)[0],
        len(player.route_goods),
        rect.inset(1).fit(1, 1),
    )
    if index < covered:
        yield Piece(Panel("#50000000", radius=3), place)
        if player.route_goods[index] == kind:
            yield Piece(Sprite("common/check"), place.scaled(0.7), PIECE)
        return
    if index == covered:
        yield Piece(Panel(theme.GOLD, radius=4), place.inset(-2))
    yield Piece(art.goods_sprite(kind), place, PIECE)
