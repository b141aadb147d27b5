"""The solo game's ships, goods and blanks. The board is drawn in `solo_positions`."""

import pytest

from tests.burgundy.positions import (
    depot,
    goods_in,
    held,
    legal,
    pass_turn,
    play,
    purse,
    refusal,
    stored,
)
from tests.burgundy.solo_positions import OTHER_MINES, solo, track

EXCHANGES = {"exchange k7", "exchange cow4", "exchange bank", "skip"}


def at_sea(storage="", **owned):
    """A ship has just been placed, and has scored its region."""
    state = solo(storage=f"ship {storage}", placed={16: "bank"}, dice=(1, 5), **owned)
    play(state, "place ship at 15 die 1")
    return state


def test_the_hold_takes_every_type_and_the_other_depots_lose_their_goods():
    state = at_sea(hold=[1, 2, 3], depot_goods={2: [4], 3: [5], 6: [1, 6]}, jettison=True)
    assert legal(state) == {f"load {number}" for number in range(1, 7)}
    play(state, "load 2")
    assert held(state) == [1, 2, 3, 4]
    assert not any(goods_in(state, number) for number in range(7))
    assert "workers die 5" in legal(state)


def test_knowledge_5_loads_two_depots_and_clears_the_other_four():
    state = at_sea(knows=[5], depot_goods={6: [4], 1: [5], 2: [6]})
    play(state, "load 6+1")
    assert (held(state), goods_in(state, 2)) == ([4, 5], [])


def test_five_goods_buy_a_blank_and_do_not_count_as_sold():
    state = at_sea(hold=[1, 2, 3, 4], depot_goods={2: [6]})
    play(state, "load 2")
    assert legal(state) == EXCHANGES
    play(state, "exchange cow4")
    assert (stored(state), depot(state, 0)) == ("blank", "k7 bank bank")
    assert (held(state), state.holdings(0)["sold"], purse(state)) == ([], [], (0, 0))
    assert track(state) == (11, 50)


def test_the_exchange_needs_no_goods_loaded_but_is_offered_at_that_moment_only():
    state = at_sea(hold=[1, 2, 3, 4, 5])
    assert "must load" in refusal(state, "exchange k7")
    play(state, "load 1")
    assert legal(state) == EXCHANGES
    play(state, "skip")
    assert len(held(state)) == 5 and not legal(state, "exchange")


def test_no_exchange_is_offered_when_the_black_depot_is_empty():
    state = at_sea(hold=[1, 2, 3, 4, 5], depots={"black": ""})
    play(state, "load 1")
    assert "workers die 5" in legal(state)


def test_the_player_chooses_which_goods_stay():
    state = at_sea(hold=[1, 1, 2, 3, 4, 4, 6])
    play(state, "load 1", "exchange k7", "keep 6")
    assert legal(state) == {"keep 1", "keep 2", "keep 3", "keep 4"}
    assert "until five are left" in refusal(state, "keep 6")
    play(state, "keep 1")
    assert held(state) == [1, 6]


def test_one_exchange_a_ship():
    state = at_sea(hold=[1] * 7 + [2] * 3)
    play(state, "load 1", "exchange k7", "keep 2", "keep 2", "keep 2")
    assert held(state) == [1, 1, 2, 2, 2]
    assert "workers die 5" in legal(state) and not legal(state, "exchange")


def test_the_exchange_is_not_the_turns_purchase():
    state = at_sea(hold=[1] * 5, silver=2)
    play(state, "load 1", "exchange k7", "buy bank depot black")
    assert stored(state) == "blank bank"


def test_a_blank_into_full_storage_pushes_out_an_older_tile():
    state = at_sea("mine cow2 k1", hold=[1] * 5)
    play(state, "load 1", "exchange k7")
    assert legal(state) == {"discard mine", "discard cow2", "discard k1"}


def test_a_blank_goes_on_any_colour_by_the_usual_die_and_adjacency():
    state = solo(storage="blank", dice=(5, 6))
    assert legal(state, "place") == {
        "place blank at 13 die 5",
        "place blank at 21 die 5",
        "place blank at 18 die 6",
    }


@pytest.mark.parametrize(("known", "cells"), [(9, {16, 22}), (10, {18}), (11, {12})])
def test_the_free_step_for_a_blank_goes_by_the_colour_of_the_space(known, cells):
    state = solo(storage="blank", knows=[known], dice=(1, 2))
    unaided = {"place blank at 22 die 1", "place blank at 16 die 2"}
    assert {int(move.split()[3]) for move in legal(state, "place") - unaided} == cells
    state = solo(storage="blank", knows=[known], dice=(1, 2), workers=1)
    cell = min(cells)
    play(state, f"place blank at {cell} die {2 if cell == 12 else 1}")
    assert purse(state) == (0, 1)


@pytest.mark.parametrize(("cell", "die"), [(15, 1), (21, 5), (22, 1)])
def test_a_blank_fills_a_region_and_has_no_effect(cell, die):
    state = solo(storage="blank", placed={16: "bank"}, dice=(die, 3))
    play(state, f"place blank at {cell} die {die}")
    assert (state.score(0), track(state)) == (3, (11, 50))
    assert "workers die 3" in legal(state)


def test_a_blank_on_a_castle_space_gives_no_action():
    state = solo(storage="blank", placed={5: "cow2"}, dice=(4, 3))
    play(state, "place blank at 6 die 4")
    assert "workers die 3" in legal(state)


def test_a_blank_on_a_mine_space_pays_nothing():
    state = solo(round=4, knows=[2], placed={21: "blank", 1: "mine"})
    pass_turn(state)
    assert purse(state) == (1, 1)


def test_a_blank_has_no_species_and_no_building_type():
    state = solo(storage="cow2 k24 k16", placed={14: "blank", 16: "blank"}, dice=(6, 3))
    play(state, "place cow2 at 18 die 6")
    assert track(state) == (2, 50)
    scored = {"k24": 4, "k16": 0}
    for tile, gain in scored.items():
        trial = state.clone()
        play(trial, f"place {tile} at 12 die 3")
        assert track(trial) == (2 + gain, 50)
    city = solo(storage="warehouse", placed={16: "blank"}, dice=(6, 3))
    assert "place warehouse at 20 die 6" in legal(city)


def test_a_blank_can_complete_a_colour():
    state = solo(storage="blank", placed=OTHER_MINES)
    play(state, "place blank at 21 die 5")
    assert "claim cow4 at 18" in legal(state)
