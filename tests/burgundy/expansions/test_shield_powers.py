"""What each of the 18 shields does. A test named for a ruling settles a detail of one."""

import pytest

from santa_maria_burgundy.burgundy.expansions.events import ShieldLapsed
from santa_maria_burgundy.core import bits
from tests.burgundy.expansions.positions import (
    END_OF_A,
    place,
    position,
    sell,
    shields_of,
)
from tests.burgundy.positions import (
    EDITIONS,
    LAST_ROUND,
    depot,
    equip,
    finish_round,
    goods_in,
    held,
    legal,
    pass_turn,
    play,
    points,
    purse,
    stored,
)


def holding(*shields, mix="shields", **owned):
    return position(mix, shields=shields, **owned)


def closing(*shields, **owned):
    state = holding(*shields, **{"round": END_OF_A, "silver": len(shields)} | owned)
    finish_round(state)
    return state


def test_shield_1_joins_the_pastures():
    assert place(holding(1, placed={27: "cow4", 11: "bank"}), "cow2", 10) == 6


def test_ruling_shield_1_takes_geese_in_but_regions_score_apart():
    state = holding(1, mix="extra-tiles,shields", placed={10: "cow4", 5: "geese", 26: "bank"})
    place(state, "cow2", 27)
    assert points(state) == {"animals": 8, "regions": 1, "phase-bonus": 10}


def test_shield_2_gives_a_worker_when_another_player_gains_some():
    state = holding(2)
    state.apply("workers die 3")
    assert purse(state) == (0, 2)
    pass_turn(state)
    state.apply("workers die 3")
    assert purse(state) == (0, 3)


def test_ruling_shield_2_gives_one_for_each_gain_from_any_source():
    state = holding(2, mix="extra-tiles,shields", round=END_OF_A, silver=1)
    equip(state.players[1], silver=2, knows=[2, 4, 28], hold=[1], placed={24: "mine", 29: "mine"})
    pass_turn(state)
    play(state, "hire", "hire")
    place(state, "boarding-house", 25)
    sell(state, 1)
    assert purse(state) == (1, 4)
    pass_turn(state)
    state.apply("pay")
    assert purse(state) == (0, 5)


def test_shield_3_pays_the_tribute_in_any_mix():
    state = closing(3, 9, workers=3)
    assert legal(state, "pay") == {"pay", "pay workers 1", "pay workers 2"}
    state.apply("pay workers 1")
    assert purse(state) == (1, 2)


def test_ruling_shield_3_must_itself_be_kept():
    state = closing(3, 9, silver=0, workers=3)
    state.apply("drop 3")
    assert legal(state) == {"drop 9"}


def test_shield_4_lifts_the_limit_of_the_storage():
    state = holding(4, storage="k3 k4 k5")
    play(state, "take cow2 depot 3 die 3", "take mine depot 5 die 5")
    assert (stored(state), state.pending) == ("k3 k4 k5 cow2 mine", ())


def test_ruling_losing_shield_4_discards_freely_down_to_three():
    owned = {"storage": "k3 k4 k5 k6 ship", "offer": {3: [9]}, "dice": (3, 3)}
    for state, move in (
        (closing(4, **owned), "drop 4"),
        (holding(4, **owned), "shield 9 depot 3 replace 4"),
    ):
        play(state, move, "discard ship", "discard k4")
        assert (stored(state), legal(state, "discard")) == ("k3 k5 k6", set())


def test_shield_5_gathers_one_type_from_all_depots():
    state = holding(5, depot_goods={1: [1], 2: [4, 5], 6: [4, 4]})
    place(state, "ship", 19)
    play(state, "load 1", "gather 4")
    assert (held(state), goods_in(state, 2), goods_in(state, 6)) == ([1, 4, 4, 4], [5], [])


def test_ruling_shield_5_follows_the_load_and_needs_room():
    state = holding(5, hold=[2, 3], depot_goods={1: [1], 2: [2, 5]})
    place(state, "ship", 19)
    assert not legal(state, "gather")
    state.apply("load 1")
    assert legal(state) == {"gather 2", "skip"}


def test_shield_6_borrows_knowledge_placed_now_and_later():
    state = holding(6, seats=3)
    equip(state.players[1], placed={12: "k14"})
    play(state, "follow 1", "workers die 3")
    assert (purse(state), legal(state, "follow")) == ((0, 4), set())
    pass_turn(state)
    place(state, "k13", 7)
    pass_turn(state)
    place(state, "k3", 12)
    assert [state.players[0].knows(number) for number in (13, 3)] == [True, False]


def test_ruling_shield_6_scores_your_own_buildings_and_fills_no_space():
    state = holding(6, placed={25: "bank"})
    equip(state.players[1], placed={12: "k22", 11: "bank", 25: "bank"})
    state.apply("follow 1")
    assert (state.final_points(0)["knowledge"], state.holdings(0)["duchy"][12]) == (4, None)


@pytest.mark.parametrize("edition", EDITIONS)
def test_ruling_shield_6_never_borrows_27(edition):
    state = holding(6, mix="extra-tiles,shields", edition=edition)
    equip(state.players[1], placed={12: "k27"})
    state.apply("follow 1")
    assert not state.players[0].knows(27)


def test_ruling_shield_6_names_before_a_tribute_and_at_the_end_at_the_latest():
    state = closing(6)
    assert "follow 1" in legal(state)
    state.apply("pay")
    assert state.round == 5
    state = closing(6, seats=3, round=LAST_ROUND, sold=[1])
    equip(state.players[2], placed={12: "k25"})
    state.apply("pay")
    assert legal(state) == {"follow 1", "follow 2"}
    state.apply("follow 2")
    assert (state.over, points(state)) == (True, {"knowledge": 1, "shields": 12})


def test_borrowed_knowledge_goes_with_shield_6():
    state = closing(6, placed={12: "k3"})
    equip(state.players[1], placed={12: "k14"})
    play(state, "follow 1", "drop 6")
    assert bits.cells_in(state.players[0].knowledge) == [3]


def test_shield_7_doubles_a_bonus_tile():
    state = holding(7, placed={24: "mine", 29: "mine"})
    place(state, "mine", 33)
    assert points(state)["colour-bonus"] == 10


@pytest.mark.parametrize("edition", ["2019", "special"])
def test_ruling_shield_7_doubles_neither_earlier_tiles_nor_knowledge_26(edition):
    state = holding(edition=edition, placed={24: "mine", 29: "mine"}, knows=[26], offer={3: [7]})
    place(state, "mine", 33)
    state.players[0].dice = (3, 3)
    state.apply("shield 7 depot 3")
    assert (points(state)["colour-bonus"], state.final_points(0)["knowledge"]) == (5, 3)


def test_shield_8_doubles_the_silver_of_mines_and_by_ruling_not_their_workers():
    state = closing(8, knows=[2], placed={24: "mine", 29: "mine"})
    state.apply("pay")
    assert purse(state) == (4, 2)


@pytest.mark.parametrize(("knows", "silver"), [((), 3), ([3], 4)])
def test_shield_9_pays_for_each_tile_and_by_ruling_knowledge_3_adds_one(knows, silver):
    state = holding(9, hold=[2] * 3, knows=knows)
    sell(state, 2)
    assert purse(state) == (silver, 0)


def test_shield_10_doubles_scoring_knowledge_and_the_crane():
    state = holding(10, mix="extra-tiles,shields", knows=[22], placed={25: "bank", 11: "crane"})
    assert state.final_points(0)["knowledge"] == 16


def test_ruling_shield_10_does_not_double_borrowed_knowledge():
    state = holding(6, 10, placed={25: "bank", 12: "k22"}, sold=[1])
    equip(state.players[1], placed={12: "k25"})
    state.apply("follow 1")
    assert state.final_points(0)["knowledge"] == 2 * 4 + 1


def test_shield_11_lets_a_castle_take_a_shield_by_ruling_from_any_depot():
    state = holding(11, placed={12: "k1"}, offer={1: [1], 4: [2]})
    place(state, "castle", 6)
    assert {"shield 1 depot 1", "shield 2 depot 4 replace 11"} <= legal(state)
    state.apply("shield 2 depot 4")
    assert (shields_of(state), state.players[0].dice, state.pending) == ([2, 11], (6,), ())


def test_ruling_shield_11_needs_a_real_castle():
    state = holding(11, mix="white-castles,shields", white=1, offer={1: [1]})
    place(state, "white-castle", 25)
    assert not legal(state, "shield")


def test_shield_12_doubles_a_sale_and_by_ruling_not_knowledge_15_or_25():
    state = holding(12, hold=[2, 2], knows=[15, 25])
    sell(state, 2)
    assert (state.score(0), state.final_points(0)["knowledge"]) == (8, 3 + 2)


def test_shield_13_doubles_all_shields():
    assert holding(1, 13).final_points(0)["shields"] == 2 * (12 + 4)


def test_shield_14_places_from_a_numbered_depot_within_the_ending_phase():
    state = closing(14)
    state.apply("claim watchtower depot 6 at 11")
    assert (state.score(0), depot(state, 6)) == (4 + 1 + 10, "pig3")
    assert legal(state) == {"pay", "drop 14"}


def test_ruling_shield_14_is_optional_and_keeps_the_rules_of_placing_but_for_the_die():
    offer = dict.fromkeys(range(1, 7), "") | {1: "bank cow2"}
    state = closing(14, depots=offer, placed={25: "bank"})
    assert legal(state) == {"claim bank depot 1 at 11", "skip"}
    state.apply("skip")
    assert "pay" in legal(state)


def test_ruling_shield_14_lapses_if_nothing_fits():
    state = holding(14, round=END_OF_A, depots=dict.fromkeys(range(1, 7), "cow2"))
    assert ShieldLapsed(0, 14) in finish_round(state)
    assert legal(state) == {"drop 14"}


def test_ruling_no_purchase_goes_with_shield_14():
    state = closing(14, edition="special", silver=5, workers=2, placed={12: "k6"})
    state.apply("claim castle depot 2 at 6")
    assert {move.split()[0] for move in legal(state)} == {"take", "workers"}


def test_shield_15_places_from_the_black_depot():
    state = closing(15)
    places = {"k7 depot black at 12", "bank depot black at 11", "bank depot black at 25"}
    assert legal(state) == {"skip", *(f"claim {each}" for each in places)}


@pytest.mark.parametrize("step", [1, -1])
def test_ruling_shields_14_and_15_work_once_each_in_either_order(step):
    state = closing(14, 15)
    play(state, *["claim k7 depot black at 12", "claim mine depot 5 at 24"][::step])
    assert not legal(state, "claim")


def test_ruling_shield_15_works_in_the_phase_in_which_14_and_11_bring_it_in():
    state = closing(11, 14, placed={12: "k1", 1: "castle"}, offer={1: [15]})
    play(state, "claim castle depot 2 at 6", "shield 15 depot 1", "claim bank depot black at 25")
    assert (purse(state), legal(state, "claim")) == ((4, 0), set())


def test_shield_16_sets_one_unspent_die_in_each_turn():
    state = holding(16)
    play(state, "workers die 3", "set die 5 to 1")
    assert (state.players[0].dice, legal(state, "set")) == ((1,), set())
    finish_round(state)
    assert legal(state, "set")


def test_ruling_shield_16_may_complete_the_pair_for_a_shield():
    state = holding(16, offer={3: [1]})
    play(state, "set die 5 to 3", "shield 1 depot 3 replace 16")
    assert shields_of(state) == [1]


def test_shield_17_scores_a_region_as_one_larger():
    assert place(holding(17), "bank", 11) == 3 + 10


def test_ruling_shield_17_adds_to_an_inn():
    assert place(holding(17, mix="inns,shields"), "inn", 11) == 6 + 10


def test_shield_18_places_anywhere_while_it_is_held():
    state = holding(18, round=END_OF_A)
    assert place(state, "watchtower", 36) == 4
    finish_round(state)
    play(state, "drop 18", "pay")
    equip(state.players[0], storage="bank", dice=(3, 6))
    cells = {"11 die 3", "25 die 3", "32 die 6"}
    assert legal(state, "place") == {f"place bank at {each}" for each in cells}
