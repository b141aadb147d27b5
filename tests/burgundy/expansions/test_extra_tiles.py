"""Knowledge 27 and 28, the crane and the geese."""

import pytest

from santa_maria_burgundy.burgundy.tiles import BUILDINGS
from tests.burgundy.expansions.positions import (
    END_OF_A,
    place,
    position,
    shields_of,
)
from tests.burgundy.positions import (
    LAST_ROUND,
    finish_round,
    legal,
    pass_turn,
    play,
    points,
    purse,
)

EXTRA = "extra-tiles"


def test_example_1_geese_join_the_species_that_scores_most():
    for knows, geese, later in (((), 7, 8), ([7], 10, 11)):
        state = position(EXTRA, placed={4: "sheep4", 9: "pig2", 10: "pig3"}, knows=knows)
        assert place(state, "geese", 5) == geese
        place(state, "sheep2", 0)
        assert points(state)["animals"] == geese + later


def test_example_2_the_crane_counts_as_one_building_of_any_type():
    built = {11: "watchtower", 13: "bank", 23: "bank"}
    state = position(EXTRA, placed=built, knows=[17, 22])
    place(state, "crane", 25)
    play(state, "copy church", "skip")
    assert state.final_points(0)["knowledge"] == 16


def test_example_3_knowledge_28_buys_the_workers_that_turn_a_die():
    state = position(EXTRA, knows=[28], silver=2, dice=(1, 1))
    play(state, "hire", "hire", "take ship depot 4 die 1")
    assert purse(state) == (0, 1)


def test_ruling_knowledge_27_rises_at_once_and_the_order_changes_next_round():
    state = position(EXTRA, seats=3)
    pass_turn(state)
    pass_turn(state)
    place(state, "k27", 12)
    assert (state.track_order, state.round_order) == ((2, 0, 1), (0, 1, 2))
    pass_turn(state)
    assert state.to_move == 2


@pytest.mark.parametrize(("knows", "order"), [([27], (0, 1, 2)), ((), (1, 0, 2))])
def test_a_later_marker_slips_in_below_knowledge_27(knows, order):
    state = position(EXTRA, seats=3, knows=knows)
    for _ in range(2):
        place(state, "ship", 19)
        state.apply("load 1")
        pass_turn(state)
    assert state.track_order == order


def test_knowledge_27_does_not_pass_a_marker_that_is_ahead():
    state = position(EXTRA)
    place(state, "ship", 19)
    state.apply("load 1")
    pass_turn(state)
    place(state, "k27", 12)
    assert state.track_order == (0, 1)


def test_knowledge_27_counts_in_the_last_tie_break():
    state = position(EXTRA, round=LAST_ROUND, placed={12: "k1"})
    pass_turn(state)
    place(state, "k27", 12)
    pass_turn(state)
    assert (state.scores(), state.winners()) == ([0, 0], [0])


def test_knowledge_28_is_neither_the_purchase_nor_the_workers_action():
    state = position(EXTRA, knows=[13, 14, 28], silver=3)
    play(state, "hire", "buy k7 depot black")
    assert (purse(state), state.players[0].dice) == ((0, 2), (3, 5))


@pytest.mark.parametrize(
    ("tile", "cell", "offered"),
    [
        ("castle", 6, True),
        ("city-hall", 25, True),
        ("white-castle", 25, True),
        ("ship", 19, False),
        ("church", 25, False),
    ],
)
def test_ruling_knowledge_28_is_offered_before_a_pending_action(tile, cell, offered):
    state = position("extra-tiles,white-castles", knows=[28], silver=1, placed={12: "k1"})
    place(state, tile, cell)
    assert ("hire" in legal(state)) == offered


def test_ruling_knowledge_28_is_offered_before_the_tribute():
    state = position("extra-tiles,shields", round=END_OF_A, knows=[28], silver=1, shields=[3, 9])
    finish_round(state)
    play(state, "hire", "pay workers 2")
    assert (purse(state), shields_of(state)) == ((0, 0), [3, 9])


@pytest.mark.parametrize(
    ("mix", "more"), [(EXTRA, []), (f"{EXTRA},white-castles", ["white-castle"])]
)
def test_ruling_the_crane_copies_a_white_castle_only_if_those_are_in_play(mix, more):
    state = position(mix)
    place(state, "crane", 25)
    assert legal(state) == {"skip", *(f"copy {name}" for name in (*BUILDINGS, *more))}


def test_ruling_the_crane_is_a_type_of_its_own_in_a_city():
    state = position(EXTRA, placed={25: "bank"})
    place(state, "crane", 26)
    state.apply("copy bank")
    assert purse(state) == (2, 0)
    state = position(EXTRA)
    place(state, "crane", 25)
    state.apply("copy watchtower")
    assert (state.score(0), place(state, "watchtower", 26)) == (4, 4)


@pytest.mark.parametrize(("knows", "scored"), [((), 0), ([24], 0), ([16], 4), ([16, 23], 4)])
def test_the_crane_scores_once_and_only_with_a_building_tile(knows, scored):
    state = position(EXTRA, placed={25: "crane"}, knows=knows)
    assert state.final_points(0)["knowledge"] == scored


def test_geese_alone_score_two_and_stay_in_their_pasture():
    state = position(EXTRA, placed={11: "bank", 26: "bank"})
    assert place(state, "geese", 10) == 2
    place(state, "cow3", 27)
    assert points(state)["animals"] == 2 + 3


def test_knowledge_7_decides_which_species_the_geese_join():
    state = position(EXTRA, placed={4: "sheep4", 9: "pig2", 10: "pig2"}, knows=[7])
    assert place(state, "geese", 5) == 3 + 3 + 3


def test_geese_are_a_fifth_species():
    herd = {0: "cow2", 4: "sheep2", 5: "pig2", 9: "chicken2", 10: "geese"}
    assert position(EXTRA, placed=herd, knows=[24]).final_points(0)["knowledge"] == 20
