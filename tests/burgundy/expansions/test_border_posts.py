"""Border posts, with three players in the Special Edition unless told otherwise."""

import pytest

from tests.burgundy.expansions.positions import (
    fill,
    place,
    position,
)
from tests.burgundy.positions import (
    pass_turn,
    points,
)

LINES = ((4, 5, 6, 7, 8), (9, 16, 23, 29, 34), (14, 20, 26, 35, 31))


def posts(rule="edition", edition="special", mix="border-posts", **owned):
    return position(f"{mix},inns", seats=3, edition=edition, options={"posts": rule}, **owned)


def join(state, cells, phase):
    """The border points that the mover gets for filling these cells, the last with an inn."""
    seat, state.round = state.mover, 5 * "ABCDE".index(phase)
    before = border_points(state, seat)
    fill(state, *cells[:-1], seat=seat)
    place(state, "inn", cells[-1])
    return border_points(state, seat) - before


def border_points(state, seat):
    return sum(state.breakdown(seat)[reason] for reason in ("border-posts", "border-bonus"))


def join_all_lines(state):
    return [join(state, cells, phase) for cells, phase in zip(LINES, "BDE", strict=True)]


def test_example_1_a_line_scores_the_points_of_the_phase():
    assert join(posts("lines"), LINES[0], "B") == 8


def test_example_2_three_lines_win_the_border_bonus():
    assert join_all_lines(posts("lines")) == [8, 4, 2 + 6]
    assert join_all_lines(posts("lines", "2011")) == [5, 5, 5 + 6]


@pytest.mark.parametrize(("rule", "scored"), [("chain", 6), ("lines", 0)])
def test_example_3_any_path_counts_only_as_a_chain(rule, scored):
    assert join(posts(rule), range(9, 15), "C") == scored


def test_example_4_the_third_post_scores_again_and_wins_the_bonus():
    state = posts("chain")
    join(state, range(9, 15), "C")
    assert join(state, (25, 31, 35), "D") == 4 + 6
    assert join(state, (17,), "D") == 0


@pytest.mark.parametrize(
    ("edition", "rule"), [("2011", "lines"), ("2019", "chain"), ("special", "lines")]
)
def test_ruling_each_edition_has_its_default_rule(edition, rule):
    assert posts(edition=edition).table()["posts"] == rule


def test_one_tile_can_join_all_three_posts():
    state = posts("chain", castle=1)
    fill(state, 9, 10, 11, 14, 20, 19, 34, 30, 24)
    assert join(state, [18], "A") == 10 + 10 + 6


def test_the_second_player_gets_the_small_bonus_and_the_third_none():
    state, bonuses = posts("lines", "2011"), []
    for seat in range(3):
        assert state.table()["border_bonuses"] == [6, 3][seat:]
        bonuses.append(join_all_lines(state)[-1] - 5)
        assert state.holdings(seat)["border_bonus"] == ["large", "small", None][seat]
        state.round = 0
        pass_turn(state)
    assert bonuses == [6, 3, 0]


@pytest.mark.parametrize(
    ("edition", "bonus", "counted"), [("2011", 6, 0), ("2019", 6, 0), ("special", 12, 3)]
)
def test_ruling_the_bonus_is_a_tile_only_in_the_special_edition(edition, bonus, counted):
    state = posts("lines", edition, "border-posts,shields", shields=[7], knows=[26])
    join_all_lines(state)
    assert points(state)["border-bonus"] == bonus
    assert state.final_points(0)["knowledge"] == counted


def test_a_connection_adds_to_the_points_of_the_region():
    state = posts("lines", placed={13: "church", 14: "market"})
    fill(state, 4, 5, 6, 7)
    assert place(state, "bank", 8) == 6 + 10 + 10
