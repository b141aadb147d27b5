"""Rulings 1-15: actions, payments and monks."""

import pytest

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import events as ev
from santa_maria_burgundy.santa_maria import pending, spaces
from tests.santa_maria.positions import (
    again,
    at_monk,
    dice_on,
    face_at,
    finish_year,
    legal,
    of_type,
    own,
    owned,
    play,
    position,
    refused,
    retire,
    run,
)


def test_r1_a_tile_need_not_touch_another():
    state, player = position("W", "2 wood")
    play(state, "expand d1 at r5c4 turn 0 pay 2 wood")
    assert (face_at(player, "r5c4"), face_at(player, "r5c5")) == ("forest: 2 wood", "road 1")
    assert owned(player) == ""
    assert [tile.name for tile in state.doubles] == ["d2", "d3", "d4", "d5"]


@pytest.mark.parametrize(
    ("turn", "farm", "mountain"),
    [(0, "r2c3", "r3c4"), (1, "r3c4", "r4c3"), (2, "r4c3", "r3c2"), (3, "r3c2", "r2c3")],
)
def test_r2_four_rotations_and_no_mirror_image(turn, farm, mountain):
    state, player = position("", "2 wood + grain")
    assert sum(move.startswith("expand t1 ") for move in legal(state, "expand")) == 5 * 5 * 4
    play(state, f"expand t1 at r3c3 turn {turn} pay 2 wood 1 grain")
    faces = [face_at(player, cell) for cell in (farm, "r3c3", mountain)]
    assert faces == ["farm: 1 grain", "road 2", "mountain: 1 gem"]


def test_r3_roads_cannot_be_covered_and_a_tile_must_fit():
    state, _ = position("..0000 " + "000000 " * 5, "2 wood + grain")
    places = {move.split(maxsplit=2)[2] for move in legal(state, "expand")}
    assert places == {"at r1c1 turn 0 pay 2 wood", "at r1c2 turn 2 pay 2 wood"}
    assert "empty cells" in refused(state, "expand d1 at r1c2 turn 0 pay 2 wood")


def test_r4_the_final_value_needs_a_vacant_building_and_is_paid_first():
    state, player = position("1C ...... ..C", "1 coin")
    assert "no vacant building" in refused(state, "line column 1 white 1")
    assert "short" in refused(state, "line row 3 blue 1")
    own(player, "2 coins")
    run(state, "line row 3 blue 1")
    assert (dice_on(player), player.coins) == (["r3c3"], 1)


def test_r5_effects_are_optional_and_in_any_order():
    state, player = position("X", legend={"X": "farm: conquistador, grain, gem"})
    play(state, "line column 1 white 1", "gain 1 grain", "conquistador", "skip")
    assert (owned(player), player.conquistador, dice_on(player)) == ("1 grain", 1, ["r1c1"])


def test_r6_a_die_stays_for_the_year_and_a_blue_one_is_rerolled():
    state, player = position("WW", "3 coins")
    play(state, "line row 1 blue 1", "skip", "skip")
    again(state)
    assert (dice_on(player), legal(state, "activate")) == (["r1c2"], ["activate r1c1"])
    finish_year(state)
    assert (dice_on(player), player.blue) == ([], state.deal.rolls[1].blue[0][:1])


def test_r7_road_tiles_do_not_run_out():
    state, player = position("111111")
    for year in (1, 2, 3):
        state.mover = 0
        play(state, "retire 5", f"road at r2c{year}", "end")
        retire(state)
    assert bits.count(player.colony.roads) == 9


def test_r8_a_shipment_from_retiring_pays_at_once_even_in_year_three():
    state, player = position("", "wood + sugar")
    state.year = 3
    run(state, "retire 4", "ship dock 1 pay 1 wood 1 sugar")
    assert owned(player) == "2 coins"


def test_r9_free_actions_in_mid_line_and_only_for_the_mover():
    state, _ = position("M T", "1 coin")
    play(state, "line column 1 white 1", "gain 1 gem", "sell gem", "buy wood")
    play(state, "trade 1 wood for 3 coins", "end", "sell wood")
    assert [owned(p) for p in state.players] == ["3 coins", "1 wood 5 coins"]


def test_r10_overflow_is_sold_at_once():
    state, player = position("X", "2 wood + 3 gems", legend={"X": "forest: 3 wood + gem"})
    (sale,) = of_type(run(state, "line column 1 white 1"), ev.OverflowSold)
    assert (str(sale.goods), sale.coins) == ("2 wood 1 gem", 4)
    assert owned(player) == "3 wood 3 gems 4 coins"
    assert "only three" in refused(state, "buy wood")


@pytest.mark.parametrize(
    ("building", "steps", "left"),
    [
        ("W", ["expand t1 at r3c3 turn 0 pay 3 gold"], ""),
        ("S", ["line column 1 white 1", "ship dock 1 pay 2 gold"], "1 gold"),
        ("T", ["line column 1 white 1", "trade 1 gold for 3 coins"], "2 gold 3 coins"),
        ("R", ["line column 1 white 1", "religion", "step pay 1 gold"], "2 gold"),
        ("W", ["line column 1 white 6 pay 1 gold"], "2 gold"),
        ("W", ["sell gold"], "2 gold 2 coins"),
    ],
)
def test_r11_gold_replaces_any_resource_but_is_no_coin(building, steps, left):
    state, player = position(building, "3 gold", has=[spaces.BOTANIST])
    assert legal(state, "activate") == []
    play(state, *steps)
    assert owned(player) == left


def test_r12_the_supply_never_limits_a_gain():
    state, player = position("X", "wood", seats=4, legend={"X": "forest: 3 wood"})
    for other in state.players[1:]:
        own(other, "3 wood")
    run(state, "line column 1 white 1")
    assert owned(player) == "3 wood 1 coin"


def test_r13_the_extra_step_is_decided_after_the_monk():
    state, player = position("R")
    at_monk(state)
    assert (state.owed, legal(state, "step")) == (pending.MONK, [])
    play(state, "monk on station-4", "buy grain", "step pay 1 grain")
    assert player.religion == 6


def test_r14_a_declined_monk_is_lost_but_its_die_is_not():
    state, player = position("R", "grain")
    player.religion = 2
    play(state, "line column 1 white 1", "religion", "skip", "step pay 1 grain")
    assert (player.monks, len(player.blue), state.owed) == (0, 2, pending.NOTHING)


@pytest.mark.parametrize("space", [spaces.ASTRONOMER, spaces.SQUARE, spaces.FIRST_STATION])
def test_r15_the_fee_is_paid_in_full_even_to_the_retired(space):
    state, player = position("R", "wood + 1 coin")
    other = state.players[1]
    other.monks, other.retired = 1 << space, 0
    at_monk(state)
    move = f"monk on {spaces.NAMES[space]}"
    assert refused(state, move) == "that costs 2 coins, and you are 1 coin short"
    play(state, "sell wood", move)
    assert (player.coins, other.coins, player.has(space)) == (0, 6, True)
