"""The rulebook's 25 worked examples."""

import pytest

from santa_maria_burgundy.santa_maria import events as ev
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.goods import parse_goods
from santa_maria_burgundy.santa_maria.grid import cell_name
from santa_maria_burgundy.santa_maria.tiles import Shipment
from tests.santa_maria.positions import (
    again,
    dice_on,
    dock,
    face_at,
    finish_game,
    finish_year,
    legal,
    of_type,
    owned,
    play,
    position,
    refused,
    run,
    start,
)


def test_example_1_three_players_have_nine_dice_of_each_colour():
    state = start(3)
    assert len(state.white) == 9
    assert sum(len(dice) for dice in state.deal.rolls[0].blue) == 9
    assert [len(player.blue) for player in state.players] == [1, 1, 1]


def test_example_2_starting_goods():
    assert [owned(p) for p in start(4).players] == [f"2 wood {n} coins" for n in (3, 4, 5, 6)]


def test_example_3_single_activations_get_dearer():
    state, player = position("WWW", "5 coins")
    run(state, "activate r1c1")
    assert player.coins == 4
    again(state)
    run(state, "activate r1c2")
    assert player.coins == 2
    again(state)
    assert refused(state, "activate r1c3") == "that costs 3 coins, and you are 1 coin short"


@pytest.mark.parametrize("move", ["line column 6 white 1", "line column 1 white 6"])
def test_example_4_dice_do_not_wrap_around(move):
    state, player = position("W....W", "7 coins")
    run(state, move)
    assert player.coins == 2


def test_example_5_two_pips_cost_two_coins():
    state, player = position("..W", "7 coins")
    run(state, "line column 3 white 5")
    assert player.coins == 5
    assert state.white == (1, 2, 3, 4, 6)


def test_example_6_a_row_fires_from_the_left():
    state, player = position(".M1.W")
    gains = of_type(run(state, "line row 1 blue 1"), ev.Gained)
    assert [(str(e.goods), cell_name(e.cell)) for e in gains] == [
        ("1 gem", "r1c2"),
        ("1 wood", "r1c5"),
    ]
    assert dice_on(player) == ["r1c5"]


def test_example_7_dice_block_later_lines():
    state, player = position(".C..C. ...... ...... .CC.C. ...... .C..C.")
    state.white, player.blue = (2, 5, 5), (4,)
    fired = []
    for move in ("column 5 white 5", "column 5 white 5", "row 4 blue 4", "column 2 white 2"):
        events = of_type(run(state, f"line {move}"), ev.BuildingFired)
        fired.append(" ".join(cell_name(event.cell) for event in events))
        again(state)
    assert fired == ["r1c5 r4c5 r6c5", "r1c5 r4c5", "r4c2 r4c3", "r1c2 r4c2 r6c2"]
    assert dice_on(player) == ["r6c5", "r4c5", "r4c3", "r6c2"]


@pytest.mark.parametrize(("paid", "kept"), [("wood", "gem"), ("gem", "wood")])
def test_example_8_a_slash_is_a_choice(paid, kept):
    state, player = position("T", "wood + gem")
    play(state, "line column 1 white 1", f"trade 1 {paid} for 3 coins")
    assert owned(player) == f"1 {kept} 3 coins"
    assert legal(state, "trade") == []


def test_example_9_a_shipment_pays_at_every_retirement_and_at_the_end():
    state, player = position("S", "wood + sugar")
    run(state, "line column 1 white 1", "ship dock 3 pay 1 wood 1 sugar")
    assert (owned(player), player.dock_counts(), player.religion) == ("", [0, 0, 1, 0], 0)
    again(state)
    for year in (1, 2):
        run(state, "retire 3")
        assert (player.religion, state.breakdown(0)["shipments"]) == (year, 0)
        play(state, "end")
        finish_year(state)
        state.mover = 0
    finish_game(state)
    assert state.breakdown(0)["shipments"] == 2


def test_example_10_a_grain_buys_one_more_step():
    state, player = position("R", "2 grain")
    run(state, "line column 1 white 1", "step pay 1 grain")
    assert (player.religion, owned(player), legal(state, "step")) == (2, "1 grain", [])


def test_example_11_a_monk_joins_two_others():
    state, player = position("R", "5 coins", seats=3)
    for other in state.players[1:]:
        other.monks = 1 << spaces.FIRST_STATION
    player.religion, player.blue_unlocked = 6, 2
    run(state, "line column 1 white 1", "monk on station-1")
    assert sorted(player.blue) == sorted([1, state.deal.rolls[0].blue[0][2]])
    assert [p.coins for p in state.players] == [1, 4 + 2, 5 + 2]
    assert state.score(0) == state.breakdown(0)["missions"] == 3


def test_example_12_the_last_retirement_space_gives_a_road():
    state, player = position("W")
    play(state, "retire 5")
    assert len(legal(state, "road")) == 35
    assert "empty cell" in refused(state, "road at r1c1")
    play(state, "road at r4c4")
    assert face_at(player, "r4c4") == "road 1"


def test_example_13_dock_income():
    state, player = position("", "2 grain")
    dock(player, 1, 0, 3, 2)
    play(state, "retire 5", "skip", "gain 2 coins", "religion", "step pay 1 grain", "religion")
    play(state, "monk on astronomer", "step pay 1 grain", "religion", "skip", "skip")
    assert (owned(player), player.religion, state.score(0)) == ("2 coins", 5, 0)
    play(state, "gain 1 point", "gain 1 point")
    assert state.breakdown(0)["dock-income"] == 2
    assert player.scholars() == [spaces.ASTRONOMER]
    assert legal(state, "end") == ["end"]


def test_example_14_free_actions_surround_a_main_action():
    state, player = position("S", "wood + 2 sugar + gem")
    state.offers = (Shipment("x", parse_goods("wood + grain"), 2, "designed"), None, None, None)
    play(state, "sell sugar", "sell sugar", "sell gem")
    assert player.coins == 6
    play(state, "activate r1c1", "buy grain", "ship dock 1 pay 1 wood 1 grain")
    assert (owned(player), player.dock_counts()) == ("2 coins", [1, 0, 0, 0])


def test_example_15_four_players_in_year_two():
    state = start(4)
    finish_year(state)
    state.conquistadors = (2, 0, 3, 1)
    finish_year(state)
    assert state.scores() == [6, 0, 9, 3]


def test_example_16_leftovers():
    state, _ = position("", "3 coins + wood + grain + gem")
    assert state.final_points(0)["coins"] == 2


def test_example_17_a_colonist_can_count_twice():
    state, _ = position("2..1.W ...W.1 ...W.W W1W1WW ...W.1 .1.W.0")
    assert state.final_points(0)["colonists"] == 6


def test_example_18_a_scholar_and_two_bishops():
    state, _ = position("WW", has=[spaces.ASTRONOMER, spaces.SQUARE, spaces.LARGEST_AREA])
    finish_game(state)
    sheet = state.breakdown(0)
    assert (sheet["scholars"], sheet["bishop-costs"], sheet["bishops"]) == (3, -4, 4)


def test_example_19_two_sets():
    state, player = position()
    dock(player, 2, 5, 3, 2)
    assert state.final_points(0)["shipment-sets"] == 6


def test_example_20_the_industrialist_trades_twice():
    state, player = position("T", "2 wood + gem", has=[spaces.INDUSTRIALIST])
    play(state, "line column 1 white 1", "trade 1 wood for 3 coins", "trade 1 gem for 3 coins")
    assert (owned(player), legal(state, "trade")) == ("1 wood 6 coins", [])


@pytest.mark.parametrize(
    ("picture", "bishop", "points"),
    [
        pytest.param("CH00C. ..C... .....C", spaces.CONNECTED_CITIES, 6, id="21"),
        pytest.param("GG.WWW .GG... ...G..", spaces.LARGEST_AREA, 8, id="22"),
        pytest.param("GWMC.. WG.... MC.... CM....", spaces.VARIED_LINES, 9, id="23"),
        pytest.param("W0W " * 3, spaces.SQUARE, 4, id="24-3x3"),
        pytest.param("W0W0 " * 4, spaces.SQUARE, 7, id="24-4x4"),
        pytest.param("W0W0W " * 5, spaces.SQUARE, 10, id="24-5x5"),
    ],
)
def test_examples_21_to_24_bishops(picture, bishop, points):
    state, _ = position(picture, has=[bishop])
    assert state.final_points(0)["bishops"] == points


@pytest.mark.parametrize(("reached", "totals"), [((2, 4, 6), [4, 9, 15]), ((1, 3, 5), [0, 0, 0])])
def test_example_25_the_solo_trees(reached, totals):
    state, player = position(seats=1)
    for space, total in zip(reached, totals, strict=True):
        player.conquistador, state.conquistadors = space, (0,)
        finish_year(state)
        assert state.breakdown(0)["conquistadors"] == total
