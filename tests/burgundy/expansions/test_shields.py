"""Taking shields, their tribute and their points. `test_shield_powers` has what each does."""

import pytest

from tests.burgundy.expansions.positions import (
    END_OF_A,
    give_shields,
    place,
    position,
    sell,
    shields_of,
)
from tests.burgundy.positions import (
    LAST_ROUND,
    finish_round,
    legal,
    new_game,
    play,
    points,
    purse,
)

SHIELDS = "shields"


def closing(**owned):
    state = position(SHIELDS, **{"round": END_OF_A} | owned)
    finish_round(state)
    return state


@pytest.mark.parametrize(("knows", "cost"), [((), 3), ([8], 2), ([12], 3)])
def test_example_1_both_dice_are_brought_to_the_depots_number(knows, cost):
    state = position(SHIELDS, dice=(2, 5), offer={4: [9]}, workers=3, knows=knows, silver=2)
    state.apply("shield 9 depot 4")
    assert (purse(state), shields_of(state)) == ((2, 3 - cost), [9])
    assert state.table()["shields"] == [[]] * 6
    assert {move.split()[0] for move in legal(state)} == {"buy", "end"}


def test_example_2_the_tribute_comes_before_the_mines_pay():
    state = closing(shields=[1, 9], silver=1, placed=dict.fromkeys((24, 29, 33), "mine"))
    assert legal(state) == {"drop 1", "drop 9"}
    play(state, "drop 9", "pay")
    assert (purse(state), shields_of(state), state.round) == ((3, 0), [1], 5)


def test_example_3_shields_9_12_and_13_together():
    state = position(SHIELDS, seats=3, shields=[9, 12, 13], knows=[3], hold=[2] * 4)
    sell(state, 2)
    assert (purse(state), state.score(0), state.final_points(0)["shields"]) == ((5, 0), 24, 40)


@pytest.mark.parametrize(("seats", "counts"), [(2, [1] * 6), (3, [1, 2] * 3), (4, [2] * 6)])
def test_they_lie_by_the_depots_for_the_whole_game(seats, counts):
    state = new_game(seats, expansions=SHIELDS)
    offer = state.table()["shields"]
    assert [len(row) for row in offer] == counts
    play(state, *["start at 18"] * seats)
    for _ in range(6):
        finish_round(state)
    assert state.table()["shields"] == offer


def test_each_scores_its_points_at_the_end():
    scored = [position(SHIELDS, shields=[n]).final_points(0)["shields"] for n in range(1, 19)]
    assert scored == [12] * 6 + [8] * 6 + [4 * 2] + [4] * 5


def test_one_may_be_replaced_although_a_castle_is_free():
    state = position(SHIELDS, dice=(3, 3), offer={3: [9]}, shields=[1], placed={6: "castle"})
    assert legal(state, "shield") == {"shield 9 depot 3", "shield 9 depot 3 replace 1"}
    state.apply("shield 9 depot 3 replace 1")
    assert (shields_of(state), state.table()["shields"]) == ([9], [[]] * 6)


@pytest.mark.parametrize(("tile", "cell"), [("castle", 6), ("white-castle", 25)])
def test_a_granted_action_stands_in_for_no_die(tile, cell):
    offer = {depot: [depot] for depot in range(1, 7)}
    state = position("white-castles,shields", offer=offer, workers=9, placed={12: "k1"})
    place(state, tile, cell)
    assert not legal(state, "shield")
    state.apply("workers")
    assert not legal(state, "shield")


def test_one_that_could_be_paid_for_may_be_dropped():
    state = closing(shields=[1], silver=1)
    play(state, "drop 1", "pay")
    assert (purse(state), shields_of(state)) == ((1, 0), [])


def test_the_last_phase_has_a_tribute_too():
    state = closing(round=LAST_ROUND, shields=[1, 9], silver=1)
    play(state, "drop 1", "pay")
    assert (state.over, points(state)) == (True, {"shields": 8})


def test_ruling_claims_come_before_the_tribute():
    state = closing(shields=[14])
    play(state, "claim bank depot 1 at 25", "pay")
    assert (purse(state), shields_of(state)) == ((1, 0), [14])


def test_each_step_reads_the_track_as_it_begins():
    state = position(SHIELDS, seats=3, round=END_OF_A, shields=[15], silver=1)
    give_shields(state, 2, 14)
    finish_round(state)
    movers = []
    for move in ("skip", "claim ship depot 1 at 19", "load 1", "drop 14", "pay", "pay"):
        movers.append(state.to_move)
        state.apply(move)
    assert (movers, state.round) == ([0, 2, 2, 2, 2, 0], 5)
