"""The four die actions, changing a die, and the purchase."""

import pytest

from santa_maria_burgundy.burgundy.events import Gained, GoodsSold, Paid, TileDiscarded, TileStored
from santa_maria_burgundy.core.events import Scored
from tests.burgundy.positions import (
    EDITIONS,
    depot,
    finish_round,
    held,
    legal,
    pass_turn,
    play,
    points,
    position,
    purse,
    stored,
    tiles,
)


def test_every_move_of_a_simple_position():
    state = position(storage="bank ship", hold=[3, 4], silver=2)
    assert legal(state) == {
        *["take cow2 depot 3 die 3", "take church depot 3 die 3"],
        *["take mine depot 5 die 5", "take k2 depot 5 die 5"],
        *["place bank at 11 die 3", "place bank at 25 die 3", "place ship at 19 die 5"],
        *["sell 3 die 3", "workers die 3", "workers die 5"],
        *["buy k7 depot black", "buy cow4 depot black", "buy bank depot black"],
    }


@pytest.mark.parametrize(("first", "second"), [(3, 5), (5, 3)])
def test_dice_are_spent_in_either_order_and_then_the_turn_ends(first, second):
    state = position()
    state.apply(f"workers die {first}")
    assert legal(state, "workers") == {f"workers die {second}"}
    assert "end" not in legal(state)
    state.apply(f"workers die {second}")
    assert (purse(state), legal(state)) == ((0, 4), {"end"})


def test_equal_dice_and_equal_tiles_give_each_move_once():
    state = position(dice=(3, 3), storage="bank bank", depots={3: "cow2 cow2"})
    assert sorted(move.notation for move in state.legal_moves()) == [
        "place bank at 11 die 3",
        "place bank at 25 die 3",
        "take cow2 depot 3 die 3",
        "workers die 3",
    ]
    state.apply("take cow2 depot 3 die 3")
    assert (depot(state, 3), state.players[0].dice) == ("cow2", (3,))


@pytest.mark.parametrize(
    ("die", "knows", "costs"),
    [
        (1, [], [0, 1, 2, 3, 2, 1]),
        (6, [], [1, 2, 3, 2, 1, 0]),
        (1, [8], [0, 1, 1, 2, 1, 1]),
        (1, [12], [0, 0, 1, 2, 1, 0]),
        (1, [8, 12], [0, 0, 1, 1, 1, 0]),
        (1, [9, 10, 11], [0, 1, 2, 3, 2, 1]),
    ],
)
def test_the_workers_needed_to_take_from_depots_1_to_6(die, knows, costs):
    for number, cost in enumerate(costs, start=1):
        move = f"take mine depot {number} die {die}"
        for workers in range(4):
            state = position(dice=(die,), knows=knows, workers=workers, depots={number: "mine"})
            assert (move in legal(state)) == (workers >= cost)
        state.apply(move)
        assert purse(state) == (0, 3 - cost)


def test_a_reward_pays_for_the_next_action_but_not_for_its_own():
    state = position(dice=(4, 4), storage="boarding-house", hold=[3], knows=[4])
    assert legal(state, "place") == legal(state, "sell") == set()
    play(state, "workers die 4", "sell 3 die 4")
    assert purse(state) == (1, 2 - 1 + 1)


def test_taking_moves_a_tile_from_its_depot_to_storage():
    state = position(workers=1)
    events = state.apply("take castle depot 2 die 3")
    assert (stored(state), depot(state, 2)) == ("castle", "k1")
    assert events == [Paid(0, 0, 1), TileStored(0, *tiles("castle"), 2)]


def test_a_tile_that_can_never_be_placed_may_be_taken():
    state = position(placed={24: "mine", 29: "mine", 33: "mine"})
    assert "take mine depot 5 die 5" in legal(state)


@pytest.mark.parametrize("move", ["take cow2 depot 3 die 3", "buy cow4 depot black"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_with_full_storage_one_of_the_three_older_tiles_must_go(move, edition):
    state = position(storage="ship bank ship", silver=2, edition=edition)
    state.apply(move)
    assert legal(state) == {"discard ship", "discard bank"}
    assert state.apply("discard bank") == [TileDiscarded(0, *tiles("bank"))]
    assert stored(state) == f"ship ship {move.split()[1]}"


def test_an_older_twin_of_the_new_tile_may_go():
    state = position(storage="cow2 bank ship")
    play(state, "take cow2 depot 3 die 3", "discard cow2")
    assert stored(state) == "bank ship cow2"


def test_nothing_is_discarded_without_a_fourth_tile():
    state = position(storage="bank ship")
    state.apply("take cow2 depot 3 die 3")
    assert legal(state, "discard") == set()


def test_a_tile_needs_an_empty_touching_space_of_its_colour():
    state = position(dice=(1,), workers=3, storage="ship cow2", placed={17: "ship"})
    assert legal(state, "place") == {
        "place ship at 16 die 1",
        "place ship at 19 die 1",
        "place cow2 at 10 die 1",
    }
    state.apply("place cow2 at 10 die 1")
    assert (state.holdings(0)["duchy"][10], stored(state), purse(state)) == ("cow2", "ship", (0, 0))


def test_a_city_takes_each_building_type_once_even_where_they_would_not_touch():
    placed = {25: "church", 36: "bank"}
    state = position(dice=(1,), workers=3, storage="bank", placed=placed)
    assert legal(state, "place") == {"place bank at 11 die 1"}


def test_a_mine_gives_nothing_when_placed():
    state = position(dice=(4,), storage="mine")
    state.apply("place mine at 24 die 4")
    assert (points(state), purse(state), legal(state)) == ({}, (0, 0), {"end"})


@pytest.mark.parametrize(("seats", "score"), [(2, 6), (3, 9), (4, 12)])
def test_a_sale_of_three_tiles_gives_one_silver_and_the_player_count_a_tile(seats, score):
    state = position(seats=seats, hold=[3, 3, 3, 4], sold=[3])
    events = state.apply("sell 3 die 3")
    assert events == [GoodsSold(0, 3, 3), Gained(0, 1, 0), Scored(0, "sales", score)]
    assert (held(state), state.holdings(0)["sold"], purse(state)) == ([4], [3] * 4, (1, 0))


def test_a_sale_needs_a_tile():
    assert legal(position(hold=[1], workers=1), "sell") == set()


@pytest.mark.parametrize("dice_spent", [0, 1, 2])
def test_one_purchase_may_come_before_between_or_after_the_dice(dice_spent):
    state = position(silver=5)
    play(state, *["workers die 3", "workers die 5"][:dice_spent], "buy bank depot black")
    assert (state.players[0].silver, len(state.players[0].dice)) == (3, 2 - dice_spent)
    assert (stored(state), depot(state, 0)) == ("bank", "k7 cow4 bank")
    assert legal(state, "buy") == set()


def test_each_turn_has_its_own_purchase():
    state = position(silver=4)
    state.players[1].silver = 2
    state.apply("buy k7 depot black")
    pass_turn(state)
    state.apply("buy cow4 depot black")
    finish_round(state)
    assert legal(state, "buy") == {"buy bank depot black"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_purchase_needs_two_silver_and_the_black_depot(edition):
    assert legal(position(silver=1, workers=9, edition=edition), "buy") == set()
    state = position(silver=2, workers=9, edition=edition, depots={"black": "k7"})
    assert legal(state, "buy") | legal(state, "fetch") == {"buy k7 depot black"}
