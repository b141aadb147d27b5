"""The expansions' parts of a score in pictures and words, and their pieces on the counted duchy."""

from santa_maria_burgundy.burgundy import scoring, tiles
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    heraldry,
    shield_holding,
    shields,
    trade_routes,
)
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.play.counting import burgundy_expansions as places
from santa_maria_burgundy.play.counting.parts import Part
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Group, Look, Panel, Piece, Sprite
from santa_maria_burgundy.ui.games.burgundy import art, words
from santa_maria_burgundy.ui.games.burgundy.expansions import armoury, looks, rulebook
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import in_play
from santa_maria_burgundy.ui.games.burgundy.expansions.posts import post_pieces
from santa_maria_burgundy.ui.games.burgundy.expansions.words import shield_title

CASTLE = Sprite("burgundy/castle")
ROUTE_HEIGHT = 62


def describe(part: Part, when: str) -> tuple[Look, str, str] | None:
    """None for a part that the base game has too."""
    subject, count = part.subject, part.count
    if isinstance(subject, places.Shield):
        detail = tr("Your own knowledge scores again")
        if part.reason == shields.REASON:
            doubled = f"{part.points // 2} · {doubled_by(heraldry.DOUBLE_SHIELDS)}"
            detail = doubled if count == 2 else ""
        return looks.shield_sprite(subject.number), shield_title(subject.number), detail
    match part.reason:
        case scoring.KNOWLEDGE if subject.colour == tiles.BUILDING:
            detail = tr("One more building for a charter")
            return Sprite("burgundy/crane"), words.tile_name(subject), detail
        case border_posts.CONNECTIONS:
            return looks.POST, tr("Connection {number}", number=count), when
        case border_posts.BONUS:
            place = tr("First to join them all") if count == 1 else tr("Second to join them all")
            return looks.border_medal(part.points), tr("Border posts"), f"{place} · {when}"
        case trade_routes.REASON:
            return art.goods_sprite(subject), tr("Route space {number}", number=count), when
        case castle_link.REASON:
            return CASTLE, tr("A castle from the pile"), when
    return None


def doubled_by(shield: int) -> str:
    return tr("doubled by shield {number}", number=shield)


def remark(part: Part, seats: int) -> str:
    """What the expansions have changed about a part that the base game has too."""
    reason, points, count = part.reason, part.points, part.count
    if reason == scoring.REGIONS and points > scoring.region_points(count):
        size = next(size for size in range(points + 1) if scoring.region_points(size) == points)
        return tr("scores as {size} spaces", size=size)
    is_bonus = reason in (scoring.COLOUR_BONUS, border_posts.BONUS)
    if is_bonus and points > scoring.bonus_points(seats, count == 1):
        return doubled_by(heraldry.DOUBLE_BONUS_TILES)
    if reason == scoring.SALES and points > scoring.sale_points(seats, count):
        return doubled_by(heraldry.DOUBLE_SALES)
    is_borrowed = reason == scoring.KNOWLEDGE and part.source == places.BORROWED
    return tr("borrowed") if is_borrowed else ""


def emblems() -> dict[str, Look]:
    return {
        castle_link.REASON: CASTLE,
        border_posts.CONNECTIONS: looks.POST,
        border_posts.BONUS: looks.border_medal(0),
        shields.REASON: looks.emblem(shields.ID),
        trade_routes.REASON: looks.emblem(trade_routes.ID),
    }


def rules(state: BurgundyState) -> dict[str, str]:
    large, small = (scoring.bonus_points(state.seats, first) for first in (True, False))
    found = {
        castle_link.REASON: tr("Each castle taken from the pile costs 5."),
        border_posts.CONNECTIONS: rulebook.connection_rule(state.edition),
        border_posts.BONUS: tr(
            "The first to join all posts scores {large}, the second {small}.",
            large=large,
            small=small,
        ),
        shields.REASON: tr("Each shield kept to the end scores 12, 8 or 4."),
        trade_routes.REASON: tr("Some spaces of the route give 4 for matching goods."),
    }
    if state.expansions:
        found[scoring.KNOWLEDGE] = tr("Some knowledge tiles score at the end.")
    return found


def on_the_duchy(state: BurgundyState, player: Player, cells: list[Rect]) -> list[Piece]:
    rules = in_play(state, border_posts.BorderPosts)
    posts = post_pieces(rules, player, cells, small=True) if rules else []
    return posts + _shields_on_castles(player, cells)


def _shields_on_castles(player: Player, cells: list[Rect]) -> list[Piece]:
    pieces = []
    for number, cell in zip(shield_holding.held(player), armoury.castles(player), strict=False):
        hexagon, look = cells[cell], looks.shield_sprite(number, shadow=True)
        width = hexagon.w * 0.7
        rect = Rect.around(hexagon.cx, hexagon.cy, width, width * looks.SHIELD_HEIGHT)
        pieces.append(Piece(look, rect, TOP, key=(places.SHIELD, number)))
    return pieces


def route(player: Player, area: Rect) -> list[Piece]:
    """The goods that cover it, and faintly those that the free spaces ask for."""
    (routes,) = (each for each in player.expansions if isinstance(each, trade_routes.TradeRoutes))
    covered = player.route_goods
    length = len(covered) + routes.free_spaces(player)
    pieces = [Piece(Panel("#24ffffff", radius=14), area)]
    for space, rect in enumerate(area.inset(8, 6).columns(length, 4)):
        kind = covered[space] if space < len(covered) else routes.space(player, space)[0]
        opacity = 1.0 if space < len(covered) else 0.2
        key = (places.ROUTE, space)
        pieces.append(Piece(art.goods_sprite(kind), rect.fit(1, 1), PIECE, opacity, key=key))
    return pieces


def border_medal(player: Player, seats: int) -> Group:
    return looks.border_medal(
        scoring.bonus_points(seats, player.border_bonus == border_posts.LARGE)
    )


def castles_recovered(state: BurgundyState, seat: int) -> int:
    return -state.breakdown(seat).get(castle_link.REASON, 0) // castle_link.RECOVERY_POINTS
