"""Final scoring, with knowledge tiles 15-26, and ties."""

import pytest

from santa_maria_burgundy.core.events import NOBODY, GameEnded, Scored
from tests.burgundy.positions import (
    LAST_ROUND,
    equip,
    finish_round,
    pass_turn,
    play,
    points,
    position,
)

SCORED_BUILDINGS = {
    16: "warehouse",
    17: "watchtower",
    18: "carpenter",
    19: "church",
    20: "market",
    21: "boarding-house",
    22: "bank",
    23: "city-hall",
}


def final(**arguments):
    state = position(round=LAST_ROUND, **arguments)
    finish_round(state)
    return points(state)


def test_what_is_left_over_scores_and_stored_tiles_do_not():
    state = position(round=LAST_ROUND, hold=[1, 1, 2], silver=4, workers=5, storage="k25", sold=[1])
    expected = {"knowledge": 0, "unsold-goods": 3, "silver": 4, "workers": 2}
    assert (state.final_points(0), state.score(0), state.winners()) == (expected, 0, [])
    assert finish_round(state) == [
        GameEnded(NOBODY),
        Scored(0, "unsold-goods", 3),
        Scored(0, "silver", 4),
        Scored(0, "workers", 2),
    ]
    assert (state.final_points(0), state.scores(), state.winners()) == ({}, [9, 0], [0])


def test_knowledge_1_to_14_scores_nothing():
    assert final(knows=range(1, 15), sold=[1], placed={11: "bank", 27: "cow2"}) == {}


@pytest.mark.parametrize(("edition", "score"), [("2011", 9), ("2019", 6), ("special", 6)])
def test_15_scores_each_goods_type_sold(edition, score):
    scored = final(edition=edition, knows=[15], sold=[1, 1, 1, 4, 6], hold=[2])
    assert scored == {"knowledge": score, "unsold-goods": 1}


@pytest.mark.parametrize(("number", "building"), SCORED_BUILDINGS.items())
def test_16_to_23_score_their_own_placed_buildings(number, building):
    one_of_each = dict(zip((8, 13, 14, 22, 23, 25, 26, 28), SCORED_BUILDINGS.values(), strict=True))
    placed = one_of_each | {11: building}
    assert final(knows=[number], placed=placed, storage=building) == {"knowledge": 8}


def test_24_scores_each_species_once_over_all_pastures():
    placed = {0: "cow2", 4: "cow4", 5: "pig3", 27: "chicken2"}
    assert final(knows=[24], placed=placed, storage="sheep2") == {"knowledge": 12}


def test_25_scores_each_goods_tile_sold():
    assert final(knows=[25], sold=[1, 1, 1, 4, 6]) == {"knowledge": 5}


@pytest.mark.parametrize(("edition", "score"), [("2011", 4), ("2019", 6), ("special", 6)])
def test_26_scores_large_and_small_bonus_tiles_alike(edition, score):
    mines = {24: "mine", 29: "mine"}
    state = position(round=LAST_ROUND, edition=edition, storage="mine", placed=mines)
    state.apply("place mine at 33 die 3")
    pass_turn(state)
    placed = mines | {2: "castle", 6: "castle"}
    equip(state.players[1], storage="mine castle", placed=placed, knows=[26])
    play(state, "place mine at 33 die 3", "place castle at 1 die 5", "workers", "end")
    assert points(state, 1)["colour-bonus"] == 2 + 5
    assert points(state, 1)["knowledge"] == score


def test_knowledge_tiles_add_up_and_count_what_came_before_them():
    owned = {"placed": {11: "bank", 7: "k25"}, "sold": [2, 2], "storage": "k22", "dice": (1,)}
    state = position(round=LAST_ROUND, **owned)
    state.apply("place k22 at 12 die 1")
    assert points(state) == {}
    finish_round(state)
    assert points(state) == {"knowledge": 4 + 2}


@pytest.mark.parametrize(
    ("tie_break", "ranking"), [("fewest-empty", [2, 0, 1]), ("most-empty", [2, 1, 0])]
)
def test_points_decide_and_then_empty_spaces(tie_break, ranking):
    state = position(seats=3, round=LAST_ROUND, tie_break=tie_break, placed={11: "bank", 12: "k1"})
    equip(state.players[2], silver=1, placed={11: "bank"})
    finish_round(state)
    assert (state.ranking(), state.winners()) == (ranking, [2])


@pytest.mark.parametrize("tie_break", ["fewest-empty", "most-empty"])
def test_a_full_tie_goes_to_whoever_is_later_on_the_final_track(tie_break):
    state = position(round=LAST_ROUND, tie_break=tie_break, placed={11: "bank"})
    pass_turn(state)
    overtaken = state.clone()
    equip(state.players[1], placed={11: "bank"})
    pass_turn(state)
    assert state.winners() == [1]

    equip(overtaken.players[1], storage="ship", dice=(5,))
    play(overtaken, "place ship at 19 die 5", "load 1", "end")
    assert (overtaken.scores(), overtaken.winners()) == ([0, 0], [0])
