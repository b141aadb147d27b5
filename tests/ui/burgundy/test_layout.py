"""How the Burgundy table is laid out: regions, the town's places, and what must stay readable."""

from functools import cache
from itertools import combinations

import pytest

from santa_maria_burgundy.burgundy import goods, pending
from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import Group, Label, Sprite
from santa_maria_burgundy.ui.games.burgundy import regions, spots, words
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.presenter import RIVAL, View
from tests.burgundy.positions import position
from tests.ui.records import fresh, played_until

pytestmark = pytest.mark.usefixtures("app")

SMALLEST = Rect(0, 0, 1366, 712)
AREAS = [SMALLEST, Rect(0, 0, 1366, 1030), Rect(0, 0, 1800, 712)]
CITY = (25, 26, 31, 32, 36)
"""The five-space city of board 2011-1."""
BUILDINGS = ("bank", "church", "market", "warehouse", "watchtower")


def table(state, area=SMALLEST):
    view = View(fresh(*[None] * state.seats), state, area, max(state.mover, 0), True)
    return get_frontend("burgundy").presenter(view)


@cache
def _mid_game(seats):
    return played_until(fresh(*[None] * seats), lambda state: state.round == 12).state()


def mid_game(seats, kinds_on_each_quay=3):
    state = _mid_game(seats).clone()
    state.depot_goods = (0, *[goods.pile_of(range(1, kinds_on_each_quay + 1))] * 6)
    return state


def with_city(built):
    return position(placed=dict(zip(CITY[:built], BUILDINGS, strict=False)))


def words_in(presenter, rect):
    return [
        piece.look.parts[0]
        for piece in presenter.pieces
        if isinstance(piece.look, Label) and rect.holds(Point(piece.rect.cx, piece.rect.cy))
    ]


def banners(presenter):
    looks = (piece.look for piece in presenter.pieces)
    return sum(isinstance(look, Sprite) and look.name == "burgundy/banner" for look in looks)


@pytest.mark.parametrize(("phase", "worth"), [(0, 15 + 10), (1, 15 + 8), (4, 15 + 2)])
def test_a_region_knows_what_it_needs_and_would_score(phase, worth):
    state = with_city(2)
    state.round = 5 * phase
    region = regions.region_at(state, state.players[0], 25)
    assert (region.filled, region.size, region.empty, region.worth) == (2, 5, (31, 32, 36), worth)


def test_a_region_says_so_on_the_board_and_in_its_tooltips():
    presenter = table(with_city(2))
    assert words_in(presenter, presenter.spots[spots.CELL, 0, 36].rect) == ["2/5 · 25"]
    for cell in (25, 31):
        worth = presenter.tip((spots.CELL, 0, cell)).worth
        assert "2 of 5" in worth and "25 points" in worth and "needed: 3, 5 and 6." in worth


def test_a_finished_region_gets_a_banner():
    # The first castle is a whole region by itself.
    assert [banners(table(with_city(built))) for built in (4, 5)] == [1, 2]
    assert "complete" in table(with_city(5)).tip((spots.CELL, 0, 25)).worth


@pytest.mark.parametrize(
    ("cells", "corners"),
    [((18,), [6]), ((15, 16, 17), [14]), ((11, 12, 17, 19, 24, 25), [6, 18])],
    ids=["one space", "a row", "a ring"],
)
def test_borders_run_along_the_outer_edges(cells, corners):
    lines = regions.borders(built_in_duchies()["2011-1"], sum(1 << cell for cell in cells))
    assert sorted(map(len, lines)) == corners
    for line in lines:
        sides = [abs(one - other) for one, other in zip(line, (*line[1:], line[0]), strict=True)]
        assert sides == pytest.approx([3**-0.5] * len(line))


def test_the_regions_of_a_board_share_out_its_spaces():
    for duchy in built_in_duchies().values():
        assert sorted(c for mask in regions.masks(duchy) for c in cells_in(mask)) == [*range(37)]


def may_overlap(one, other):
    holders = {spots.CARGO: spots.QUAY, spots.STORED: "storage", spots.HELD: "hold"}
    return holders.get(one[0]) == other[0] or holders.get(other[0]) == one[0]


def touch(one, other):
    """Whether a point well inside one spot lies on the other."""
    rect = one.rect
    points = (
        Point(rect.x + rect.w * across, rect.y + rect.h * down)
        for across in (0.06, 0.5, 0.94)
        for down in (0.06, 0.28, 0.5, 0.72, 0.94)
    )
    return any(rect.holds(p, one.shape) and other.rect.holds(p, other.shape) for p in points)


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("kinds", [3, 6])
def test_spots_lie_inside_the_table_and_apart(seats, kinds):
    for area in AREAS:
        found = table(mid_game(seats, kinds), area).spots
        assert [key for key, spot in found.items() if spot.rect.overlap(area) < 0.999] == []
        own = {
            key[2:] if key[0] == RIVAL else key: spot
            for key, spot in found.items()
            if key[0] != RIVAL or key[2:]
        }
        clashes = [
            (one, other)
            for (one, a), (other, b) in combinations(own.items(), 2)
            if a.rect.overlap(b.rect) and not may_overlap(one, other)
            if touch(a, b) or touch(b, a)
        ]
        assert clashes == [], area


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_depots_keep_large_tiles_and_a_quay_beside_them(seats):
    found = table(mid_game(seats)).spots
    for key, spot in found.items():
        if key[0] == spots.SUPPLY:
            assert spot.rect.w >= (60 if key[1] else 48), key
    signs = {depot: found[spots.DEPOT, depot].rect for depot in range(1, 7)}
    for depot in signs:
        quay = found[spots.QUAY, depot].rect
        assert min(signs, key=lambda each: signs[each].distance(quay)) == depot


def test_what_a_ship_would_load_is_shown_clear_of_the_goods():
    state = mid_game(4)
    state.owe(pending.LOAD)
    presenter = table(state)
    cargo = [spot.rect for key, spot in presenter.spots.items() if key[0] == spots.CARGO]
    for depot in range(1, 7):
        (gesture,) = presenter.gestures.targets(None)[spots.QUAY, depot]
        place = presenter.preview(gesture).tags_on
        assert place.overlap(presenter.spots[spots.DEPOT, depot].rect) > 0.999
        assert not any(map(place.overlap, cargo))


def text_sizes(pieces, scale=1.0):
    for piece in pieces:
        look = piece.look
        if isinstance(look, Label):
            yield look.size * scale
        elif isinstance(look, Group):
            factor = min(piece.rect.w / look.w, piece.rect.h / look.h)
            yield from text_sizes(look.pieces, scale * factor)


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_no_text_is_under_11_pixels(seats):
    assert min(text_sizes(table(mid_game(seats)).pieces)) >= 11


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_rival_shows_a_projected_score(seats):
    state = position(seats=seats)
    for player in state.players:
        player.silver = 100 + player.seat
    presenter = table(state)
    for seat in range(1, seats):
        assert f"{100 + seat} at end" in words_in(presenter, presenter.spots[RIVAL, seat].rect)


def test_skip_keeps_one_place_in_the_solo_game():
    places = set()
    for owed in (pending.CARPENTER_TAKE, pending.BUY_POINTS, pending.EXCHANGE):
        state = mid_game(1)
        state.owe(owed)
        places.add(table(state).spots[spots.SKIP].rect)
    assert len(places) == 1


def test_knowledge_is_named_with_its_number():
    assert words.tile_name(TILE_NAMED["k3"]) == "Haggling (#3)"
    assert words.the_tile(TILE_NAMED["k17"]) == "“Watchtower charter” (#17)"
