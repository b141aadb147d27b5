"""The parts of a score and the tracker's counts in Burgundy with its expansions."""

import pytest

from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.tiles import BLACK_BAG, BUILDING, INN_BAG, KNOWLEDGE
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.counting.parts import coming_parts, scored_parts
from santa_maria_burgundy.play.tracking.borders import border_race
from santa_maria_burgundy.play.tracking.burgundy import bags
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.burgundy.expansions.positions import fill, placement, position
from tests.burgundy.positions import equip, new_game
from tests.play.keen import keen_game
from tests.play.test_counting import after, cells, nonzero, of, sums

EVERYTHING = ",".join(EXPANSION_IDS)
UNLINKED = EVERYTHING.replace("castle-link,", "")
GAMES = [
    (2, {"expansions": UNLINKED, "edition": "2019", "route_order": "chosen"}),
    (3, {"expansions": EVERYTHING, "edition": "2011"}),
    (4, {"expansions": UNLINKED, "edition": "special", "posts": "chain", "boards": "deal"}),
]


def line_of(seats, options, seed=1):
    record = keen_game("burgundy", seats, seed, **options)
    return Position(record.state(0)).after(record.moves).line()


def told(parts, state):
    counting = get_frontend("burgundy").counting()
    return [str(counting.item(part, state, 0)) for part in parts]


def placed(state, tile, cell, *more):
    """The parts that placing the tile scores, and their words."""
    end = after(state, placement(state, tile, cell), *more)
    parts = scored_parts("burgundy", end, 0)
    return parts, told(parts, end.state)


@pytest.mark.parametrize(("seats", "options"), GAMES)
def test_the_parts_add_up_to_every_figure_and_lie_on_the_board(qapp, seats, options):
    counting, line = get_frontend("burgundy").counting(), line_of(seats, options)
    for each in (*line[60::70], line[-1]):
        state = each.state
        for seat in range(seats):
            scored, coming = (
                scored_parts("burgundy", each, seat),
                coming_parts("burgundy", state, seat),
            )
            assert sums(scored) == nonzero(state.breakdown(seat))
            assert sums(coming) == nonzero(state.points_to_come(seat))
            places = {piece.key for piece in counting.board(state, seat, False).pieces}
            for part in (*scored, *coming):
                item = counting.item(part, state, seat)
                assert item.title and item.lit and item.lit <= places, part
    assert all(counting.emblem(why) and counting.rule(why, state) for why in state.breakdown(0))


@pytest.mark.parametrize(
    ("shields", "points", "herd"), [((), 2 + 5, [0, 5, 9]), ((1,), 2 + 4 + 3, [4, 9, 27])]
)
def test_geese_light_the_best_herd(qapp, shields, points, herd):
    animals = {4: "sheep4", 0: "pig2", 5: "pig3", 27: "sheep3"}
    (part,), _ = placed(
        position("extra-tiles,shields", placed=animals, shields=shields), "geese", 9
    )
    assert (part.points, part.count, cells(part)) == (points, points, herd)


def test_later_animals_light_the_geese(qapp):
    state = position("extra-tiles", placed={4: "sheep4", 0: "pig2", 5: "geese"})
    (part,), _ = placed(state, "sheep2", 9)
    assert (part.points, cells(part)) == (8, [4, 5, 9])


def test_a_raised_region_and_a_doubled_bonus_say_so(qapp):
    state = position("inns,shields", placed={24: "mine", 29: "mine"}, shields=(7, 17))
    assert placed(state, "inn", 33)[1] == [
        "3-space mine region (Finished in phase A · scores as 5 spaces) +15",
        "3-space mine region (Finished in phase A) +10",
        "Mines (First to fill them · Phase A · doubled by shield 7) +10",
    ]


def test_the_crane_is_the_source_of_the_watchtower_that_it_copies(qapp):
    (part,), words = placed(position("extra-tiles"), "crane", 25, "copy watchtower")
    assert (part.source, words) == (("cell", 25), ["Crane (Phase A) +4"])


def test_a_doubled_sale_and_its_route_space_are_two_parts(qapp):
    state = position("shields,trade-routes", shields=(12,), hold=[6, 6], dice=(6, 1))
    state.players[0].route = (2,)
    end = after(state, "sell 6 die 6")
    assert told(scored_parts("burgundy", end, 0), end.state) == [
        "2 pottery (2 × 4 · Phase A · doubled by shield 12) +8",
        "Route space 1 (Phase A) +4",
    ]


def test_the_last_line_lights_its_spaces_and_wins_the_bonus(qapp):
    state = position("border-posts")
    fill(state, 4, 5, 6, 7, 9, 16, 23, 29, 34, 14, 20, 26, 31, 35)
    (line, bonus), words = placed(state, "boarding-house", 8)
    assert (cells(line), bonus.source) == ([4, 5, 6, 7, 8], ("border-bonus",))
    assert words[0] == "Connection 3 (Phase A) +5" and bonus.points == 5


def test_own_borrowed_and_doubled_knowledge_and_the_crane(qapp):
    built = {12: "k29", 11: "white-castle", 25: "white-castle", 26: "bank", 13: "crane"}
    built |= {6: "castle", 1: "castle"}
    state = position("extra-tiles,white-castles,shields", placed=built, shields=(6, 10, 13))
    equip(state.players[1], placed={12: "k22", 7: "k28"})
    state.apply("follow 1")
    parts = coming_parts("burgundy", state, 0)
    assert told(of(parts, "knowledge"), state) == [
        "Bank charter (#22) (Bank: 1 × 4 · borrowed) +4",
        "White castle charter (#29) (White castle: 2 × 4) +8",
        "Crane (One more building for a charter) +4",
        "Library (shield 10) (Your own knowledge scores again) +12",
    ]
    assert cells(of(parts, "knowledge")[-1]) == [12, 13]
    assert [part.points for part in of(parts, "shields")] == [24, 16, 8]


@pytest.mark.parametrize(("seats", "options"), GAMES)
def test_the_tracker_never_peeks_and_foretells_how_many_come(seats, options):
    line = line_of(seats, options)
    last_piles = bags(line[-1].state)
    for each in line[::40]:
        piles = bags(each.state)
        assert bags(each.state.redealt(Rng(each.depth))) == piles
        assert all(stock.gone >= 0 for pile in piles for stock in pile.stocks)
        assert [a.to_come for a in piles] == [
            a.unseen - b.unseen for a, b in zip(piles, last_piles, strict=True)
        ]
    totals = [last_piles[bag].total for bag in (KNOWLEDGE, BUILDING, BLACK_BAG, INN_BAG)]
    assert totals == [20 + 3, 40 + 6, 40 + 4, 5]


def test_the_race_for_the_border_bonus():
    assert border_race(new_game()) is None
    lines = position("border-posts", seats=3)
    fill(lines, 4, 5, 11)
    assert (border_race(lines).points, border_race(lines).distances) == (6, (13, 15, 15))
    # From the centre, each post is three spaces away.
    chain = position("border-posts", edition="2019")
    fill(chain, 9, 10, 11, 12, 13, 14, 25, 31)
    assert border_race(chain).distances == (1, 9)
