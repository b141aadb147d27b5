"""Rulings 16-34: scholars, scoring, variants and the shape of moves."""

import pytest

from santa_maria_burgundy.santa_maria import moves, spaces
from santa_maria_burgundy.santa_maria.achievements import achievements
from santa_maria_burgundy.santa_maria.bishops import bishop_points
from santa_maria_burgundy.santa_maria.component_file import parse_components
from santa_maria_burgundy.santa_maria.tracks import conquistador_step
from tests.santa_maria.positions import (
    PIECES,
    again,
    at_monk,
    dice_on,
    dock,
    entry,
    finish_game,
    finish_year,
    legal,
    own,
    owned,
    play,
    position,
    refused,
    retire,
    run,
    start,
    table,
)


def test_r16_a_new_scholar_works_in_the_same_line():
    state, player = position("R T W", "2 wood")
    state.spaces = (spaces.INDUSTRIALIST, spaces.TAX_COLLECTOR, *state.spaces[2:])
    at_monk(state)
    play(state, "monk on industrialist", "skip", *["trade 1 wood for 3 coins"] * 2)
    assert owned(player) == "6 coins"


def test_r16_but_not_for_a_moment_that_has_passed():
    state, player = position("R 2 2")
    at_monk(state)
    run(state, "monk on tax-collector")
    assert (player.coins, state.line) == (0, None)


def test_r17_taxes_come_after_the_change_and_before_the_first_building():
    state, player = position("W.2 2 . 2 1", has=[spaces.TAX_COLLECTOR])
    assert "short" in refused(state, "line column 1 white 2")
    own(player, "2 coins")
    single = state.clone()
    play(state, "line column 1 white 2")
    assert owned(player) == "3 coins"
    run(single, "activate r1c1")
    assert owned(single.players[0]) == "1 wood 1 coin"


def test_r18_the_philosophers_column_runs_downwards_and_is_no_white_die():
    state, player = position("W M", has=[spaces.PHILOSOPHER])
    assert "not a row" in refused(state, "line row 1 white 1")
    player.white_used = 3
    run(state, "line column 1 blue 1")
    assert (dice_on(player), player.white_used, player.blue) == (["r2c1"], 3, ())


def test_r19_the_mathematician_takes_back_the_largest_pile_first_thing():
    state, player = position("WGM", "6 coins", has=[spaces.MATHEMATICIAN])
    for cell in ("r1c2", "r1c3", "r1c1"):
        play(state, f"activate {cell}", "skip")
        again(state)
    play(state, "retire 4")
    assert player.coins == 3
    assert "buy wood" in legal(state, "buy")


@pytest.mark.parametrize(
    ("picture", "cities"),
    [
        ("HC", 1),
        ("H01 ..0C", 1),
        ("H. .C", 0),
        ("H0. ..0C", 0),
        ("HWC", 0),
        ("H0W0C", 0),
        (".....H C", 0),
    ],
)
def test_r20_connection_is_by_edges_and_unbroken_road(picture, cities):
    _, player = position(picture)
    assert bishop_points(player, spaces.CONNECTED_CITIES, PIECES) == 2 * cities


def test_r21_the_logistician():
    state, player = position("W000GM C", "3 coins", has=[spaces.LOGISTICIAN])
    play(state, "activate r2c1", "skip")
    again(state)
    play(state, "line column 1 white 1", "skip")
    assert legal(state, "shift") == ["shift r1c1 to r1c5"]
    assert "no die" in refused(state, "shift r2c1 to r1c5")
    assert "unbroken road" in refused(state, "shift r1c1 to r1c6")
    play(state, "shift r1c1 to r1c5", "shift r1c5 to r1c6")
    assert (dice_on(player), owned(player)) == (["r1c6"], "")
    own(player, "3 coins")
    again(state)
    play(state, "line row 1 blue 1")
    assert "while a line" in refused(state, "shift r1c6 to r1c5")
    run(state, "gain 1 wood")
    assert legal(state, "shift") == ["shift r1c5 to r1c1"]


def test_r22_the_town_hall_is_a_building_but_no_city():
    state, player = position("HWGM", has=[spaces.VARIED_LINES, spaces.CONNECTED_CITIES])
    assert state.final_points(0)["bishops"] == 0
    run(state, "line column 1 white 1")
    assert owned(player) == "1 wood"


def test_r23_largest_area_has_no_cap_unless_the_set_gives_one():
    _, player = position("WWWWWW WWWW")
    capped = table()
    capped["bishops"]["largest-area"] = entry(cap=14)
    assert bishop_points(player, spaces.LARGEST_AREA, PIECES) == 20
    assert bishop_points(player, spaces.LARGEST_AREA, parse_components(capped)) == 14


@pytest.mark.parametrize(
    ("steps", "scores"),
    [([1], [0, 5, 0]), ([2, 0, 1], [2, 0, 5]), ([0, 1, 1, 0, 2, 2, 2], [0, 2, 5]), ([], [0, 0, 0])],
)
def test_r24_rank_is_by_space_then_arrival_and_last_gets_nothing(steps, scores):
    state = start(3)
    for seat in steps:
        conquistador_step(state, state.players[seat])
    finish_year(state)
    assert state.scores() == scores


def test_r25_the_private_scholar_scores_and_takes_no_monk():
    state = start(1)
    scholar = state.deal.opening.hall_scholars[2]
    play(state, "hall h3 at r1c2 turn 0")
    assert (state.players[0].scholars(), state.players[0].monks) == ([scholar], 0)
    assert state.final_points(0)["scholars"] == 3 - scholar % 3


def test_r26_the_solo_numbers():
    state = start(1, setup="standard")
    assert {move.split()[1] for move in legal(state, "hall")} == {"h1", "h2", "h3", "h4"}
    play(state, "hall h1 at r1c2 turn 0")
    assert (len(state.white), owned(state.players[0])) == (3, "2 wood 3 coins")
    assert (len(state.doubles), len(state.triples), len(legal(state, "retire"))) == (5, 5, 5)
    state, _ = position("R", seats=1)
    at_monk(state)
    assert len(legal(state, "monk")) == 10


def progress(state):
    return {achievement.name: achievement.progress for achievement in achievements(state)}


def test_r27_communism_counts_lines_and_theocracy_conditions():
    state, _ = position("H22211", seats=1, has=[spaces.CONNECTED_COLONISTS, spaces.SQUARE])
    assert (progress(state)["communism"], progress(state)["theocracy"]) == (8, 8)


@pytest.mark.parametrize(
    ("picture", "span"),
    [
        ("WWW... ..WWWW", 6),
        ("C C CC .C .C .C", 6),
        ("WWW... ...WWW", 3),
        ("000000", 0),
        ("CCCCCH", 5),
        ("GGGMMM", 3),
    ],
)
def test_r28_capracracy(picture, span):
    state, _ = position(picture, seats=1)
    assert progress(state)["capracracy"] == span


def test_r29_hiding_scores_changes_no_rule():
    shown, hidden = start(), start(hide_scores=True)
    finish_game(shown)
    finish_game(hidden)
    assert hidden.fingerprint() == shown.fingerprint()


def test_r30_a_shared_die_unlocked_while_retiring_is_there_for_the_others():
    state, player = position(blue_dice="shared")
    state.blue, player.religion = (), 2
    play(state, "retire 2", "religion", "skip", "skip", "end")
    die = state.deal.rolls[0].blue[0][1]
    assert state.blue == (die,)
    assert f"line row {die} blue {die}" in legal(state, "line")


def test_r31_dock_actions_can_be_declined():
    state, player = position()
    dock(player, 0, 2, 1, 1)
    play(state, "retire 1", "skip", "conquistador", "skip", "skip", "gain 1 point")
    assert (player.conquistador, player.religion, state.score(0)) == (1, 0, 1)


def test_r32_a_station_cannot_pay_its_own_fee():
    state, _ = position("R")
    state.players[1].monks = 1 << spaces.STATIONS[3]
    at_monk(state)
    assert "2 coins short" in refused(state, "monk on station-4")


def test_r33_a_mathematician_gained_while_retiring_pays_from_next_year():
    state, player = position("W", "1 coin")
    state.spaces, player.religion = (spaces.MATHEMATICIAN, *state.spaces[1:]), 4
    play(state, "activate r1c1", "skip")
    again(state)
    play(state, "retire 2", "religion", "monk on mathematician", "skip", "end")
    retire(state, 3)
    assert player.coins == 0
    own(player, "1 coin")
    play(state, "activate r1c1", "skip")
    again(state)
    play(state, "retire 5")
    assert player.coins == 1


def test_r34_a_turn_closes_with_end_and_holds_one_main_action():
    state, _ = position("WW", "2 wood + 3 coins")
    assert "needs a main action" in refused(state, "end")
    play(state, "expand d1 at r3c3 turn 0 pay 2 wood")
    assert (state.mover, {move.kind for move in state.legal_moves()}) == (0, {"end", "buy"})
    assert "only one main action" in refused(state, "activate r1c1")
    play(state, "end")
    assert state.mover == 1


@pytest.mark.parametrize(
    ("building", "enough", "too_little"),
    [("T", "3 grain", "2 grain"), ("S", "sugar + grain + gem", "sugar + gem")],
)
def test_r34_what_selling_could_pay_for_is_never_declined_unasked(building, enough, too_little):
    state, player = position(building, enough)
    play(state, "line column 1 white 1")
    assert state.automatic() is None
    own(player, too_little)
    assert state.automatic() == moves.SKIP


def test_r34_nor_is_a_monk():
    state, player = position("R", "gem")
    state.players[1].monks = sum(1 << space for space in state.spaces)
    at_monk(state)
    assert state.automatic() is None
    own(player, "wood")
    assert state.automatic() == moves.SKIP
