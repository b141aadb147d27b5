import pytest

from santa_maria_burgundy.burgundy.events import GoodsJettisoned, GoodsLoaded
from tests.burgundy.positions import goods_in, held, legal, play, points, position, purse

SINGLE_LOADS = {f"load {number}" for number in range(1, 7)}


def launched(**arguments):
    state = position(dice=(5,), storage="ship", **arguments)
    state.apply("place ship at 19 die 5")
    return state


def test_a_ship_must_pick_a_depot_which_may_be_empty():
    state = launched(hold=[1], depot_goods={2: [3]})
    assert legal(state) == SINGLE_LOADS
    state.apply("load 4")
    assert (held(state), state.players[0].track, legal(state)) == ([1], 1, {"end"})


@pytest.mark.parametrize(
    ("hold", "offered", "aboard", "left"),
    [
        ([], [1, 2, 2, 3], [1, 2, 2, 3], []),
        ([1], [1, 5, 6], [1, 1, 5, 6], []),
        ([1, 2, 3], [2, 2, 4, 5], [1, 2, 2, 2, 3], [4, 5]),
    ],
)
def test_goods_that_fit_come_aboard_unasked(hold, offered, aboard, left):
    state = launched(hold=hold, depot_goods={1: offered, 2: [1]})
    state.apply("load 1")
    assert (held(state), goods_in(state, 1), goods_in(state, 2)) == (aboard, left, [1])
    assert legal(state) == {"end"}


def test_the_player_picks_among_too_many_new_types():
    state = launched(hold=[1], depot_goods={3: [1, 4, 5, 5, 6]})
    assert state.apply("load 3") == [GoodsLoaded(0, 1, 1)]
    assert legal(state) == {"keep 4", "keep 5", "keep 6"}
    assert state.apply("keep 5") == [GoodsLoaded(0, 5, 2)]
    assert legal(state) == {"keep 4", "keep 6"}
    state.apply("keep 6")
    assert (held(state), goods_in(state, 3), legal(state)) == ([1, 1, 5, 5, 6], [4], {"end"})


def test_knowledge_5_offers_neighbouring_pairs_round_the_ring_and_still_single_depots():
    pairs = {"load 1+2", "load 2+3", "load 3+4", "load 4+5", "load 5+6", "load 6+1"}
    assert legal(launched(knows=[5])) == SINGLE_LOADS | pairs


def test_knowledge_5_limits_the_combined_load_to_three_types():
    state = launched(knows=[5], hold=[1, 2], depot_goods={6: [1, 3], 1: [2, 3, 4]})
    state.apply("load 6+1")
    assert legal(state) == {"keep 3", "keep 4"}
    state.apply("keep 3")
    assert (held(state), goods_in(state, 6), goods_in(state, 1)) == ([1, 1, 2, 2, 3, 3], [], [4])


@pytest.mark.parametrize(("jettison", "hold"), [(False, [1, 2, 3]), (True, [1, 1, 2])])
def test_jettison_needs_the_option_and_three_types(jettison, hold):
    assert legal(launched(jettison=jettison, hold=hold)) == SINGLE_LOADS


def test_any_number_of_whole_types_may_be_jettisoned_for_nothing():
    state = launched(jettison=True, hold=[1, 1, 2, 3], depot_goods={1: [5, 6]})
    assert legal(state) == SINGLE_LOADS | {"jettison 1", "jettison 2", "jettison 3"}
    assert state.apply("jettison 1") == [GoodsJettisoned(0, 1, 2)]
    play(state, "jettison 3", "load 1")
    assert (held(state), state.holdings(0)["sold"]) == ([2, 5, 6], [])
    assert (points(state), purse(state), legal(state)) == ({}, (0, 0), {"end"})


def test_nothing_is_jettisoned_once_the_depot_is_picked():
    state = launched(jettison=True, hold=[1, 2, 3], depot_goods={1: [5, 6]})
    play(state, "jettison 1", "load 1")
    assert legal(state) == {"keep 5", "keep 6"}
