"""What the expansions add to the river town: shields, the two piles and the border bonus."""

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.expansions import border_posts
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts
from santa_maria_burgundy.burgundy.expansions.castle_link import RECOVERY_POINTS, CastleLink
from santa_maria_burgundy.burgundy.expansions.shields import Shields
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, COLOURS, INN, TILE_NAMED, Tile
from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT, Rect, Shape
from santa_maria_burgundy.ui.base.pieces import PIECE, Key, Piece, Sprite, label, signed
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.estates import SIGN
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import has_inn_pile, in_play
from santa_maria_burgundy.ui.games.burgundy.town_plan import Plan, is_west, plan
from santa_maria_burgundy.ui.kit.furniture import counter

_VERGE = 41
_BERTH = 62
_SHIELD = 42
_PENNANT = Sprite("burgundy/pennant", stretch=True)


def needs_width(state: BurgundyState) -> bool:
    return bool(state.shields or has_inn_pile(state) or in_play(state, CastleLink))


def town_plan(state: BurgundyState, area: Rect) -> Plan:
    verge, berth = _VERGE if state.shields else 0, _BERTH if has_inn_pile(state) else 0
    return plan(area, state.seats, verge, berth)


def town_pieces(state: BurgundyState, town: Plan) -> list[Piece]:
    pieces = []
    for depot in range(1, len(state.shields)):
        pieces += _pennant(state, town, depot)
    if has_inn_pile(state):
        pieces += _inn_pile(state, town)
    if in_play(state, CastleLink):
        pieces += _castle_pile(state, town)
    if in_play(state, BorderPosts):
        points = next_border_bonus(state)
        arch = town.piers(len(COLOURS) + 2)[-1]
        look, rect = looks.border_medal(points), Rect.around(arch.cx, arch.bottom - 25, 45)
        opacity = 1.0 if points else 0.25
        pieces.append(Piece(look, rect, PIECE, opacity, key=spots.BORDER_BONUS, token=look))
    return pieces


def next_border_bonus(state: BurgundyState) -> int:
    taken = border_posts.bonuses_taken(state)
    return scoring.bonus_points(state.seats, taken == 0) if taken < 2 else 0


def shield_places(state: BurgundyState, town: Plan, depot: int) -> dict[int, Rect]:
    """Where each shield of a depot hangs, or hung until it was taken."""
    shields = in_play(state, Shields)
    assert shields is not None
    dealt = shields.lots()[0].numbers(state.deal.lots, depot - 1)
    # A position that is being edited may have other shields than its deal.
    if not set(dealt) >= set(state.shields[depot]):
        dealt = state.shields[depot]
    house, height = town.depots[depot].house, _SHIELD * looks.SHIELD_HEIGHT
    x = house.x - _VERGE + 4.5 if is_west(depot) else house.right + _VERGE - 4.5 - _SHIELD
    top = house.bottom - 72 - len(dealt) * (height + 3) / 2
    return {
        shield: Rect(x, top + index * (height + 3), _SHIELD, height)
        for index, shield in enumerate(dealt)
    }


def _pennant(state: BurgundyState, town: Plan, depot: int) -> list[Piece]:
    if not state.shields[depot]:
        return []
    places = shield_places(state, town, depot)
    first, last = min(places.values()), max(places.values())
    cloth = Rect(first.x - 4, first.y - 9, first.w + 8, last.bottom - first.y + 22)
    pieces = [Piece(_PENNANT, cloth)]
    for shield, rect in places.items():
        if shield in state.shields[depot]:
            look, key = looks.shield_sprite(shield, True), (spots.OFFERED_SHIELD, shield)
            pieces.append(Piece(look, rect, PIECE, key=key, token=look.name, grip=True))
        else:
            pieces.append(Piece(Sprite("burgundy/heraldry-hook"), rect.scaled(0.8)))
    return pieces


def _pile(state: BurgundyState, tile: Tile, count: int, rect: Rect, key: Key) -> list[Piece]:
    places = [rect.moved(0, -1.5 * min(height, 2)) for height in range(count)]
    look = art.tile_sprite(tile, state.edition)
    pieces = [Piece(look, rect, opacity=0.25, key=key, shape=Shape.HEX)]
    pieces += [art.tile_piece(tile, state.edition, at, key, True, state.phase) for at in places]
    if count > 1:
        pieces.append(counter(Rect.around(rect.cx, rect.bottom - 17, 22, 16), count))
    return pieces


def _inn_pile(state: BurgundyState, town: Plan) -> list[Piece]:
    """On a raft behind the barge, next to the price that both ask."""
    barge = town.depots[BLACK_DEPOT]
    raft = Rect(barge.house.x - _BERTH, barge.house.bottom - 76, 62, 78)
    rect = Rect.hex(raft.cx, raft.y + 34, 52)
    return [
        Piece(Sprite("burgundy/raft"), raft),
        *_pile(state, INN, state.depots[BLACK_DEPOT].count(INN), rect, spots.INN_PILE),
    ]


def _castle_pile(state: BurgundyState, town: Plan) -> list[Piece]:
    """On the skyline, between the flags and the wagon, with its price."""
    sign = Rect.around((town.phases.right + town.wagon.x) / 2, town.area.y + 33, 98, 56)
    place, price = sign.inset(5, 3).cut_left(43, 2)
    rect, key = place.fit(1, HEX_HEIGHT).moved(0, 1), spots.CASTLE_PILE
    dice, points = price.inset(0, 3).rows(2)
    return [
        Piece(SIGN, sign),
        *_pile(state, TILE_NAMED["castle"], state.castle_pile, rect, key),
        label(dice, art.ANY_DIE, art.ANY_DIE, size=13),
        label(points, signed(-RECOVERY_POINTS), art.POINTS, size=14),
    ]
