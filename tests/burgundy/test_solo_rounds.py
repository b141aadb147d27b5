"""The solo game's set-up, boards, rounds and end. The board is drawn in `solo_positions`."""

import pytest

from santa_maria_burgundy import new_game
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.islands import built_in_islands
from santa_maria_burgundy.burgundy.tiles import SHIP
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.errors import BadInput
from tests.burgundy.positions import (
    LAST_ROUND,
    depot,
    goods_in,
    held,
    legal,
    pass_turn,
    play,
    points,
    purse,
    refusal,
)
from tests.burgundy.solo_positions import all_but, solo, track


def test_one_player_starts_on_board_a_with_two_workers_and_a_target_of_50():
    state = new_game("burgundy", 1, seed=3)
    assert state.player.duchy.name == "solo-a"
    assert (purse(state), len(held(state)), track(state)) == ((1, 2), 3, (0, 50))
    assert legal(state) == {f"start at {cell}" for cell in (6, 17, 26, 28)}


def test_the_first_castle_counts_as_a_space_and_gives_nothing_else():
    state = new_game("burgundy", 1, seed=3)
    play(state, "start at 17")
    assert (points(state), track(state)) == ({"spaces": 1}, (0, 50))
    assert "workers" not in legal(state)


def test_the_depots_are_dealt_as_for_two_players():
    for supply in new_game("burgundy", 1, seed=3).deal.supplies:
        assert [len(tiles) for tiles in supply.depots] == [4, 2, 2, 2, 2, 2, 2]


@pytest.mark.parametrize("target", [45, 55])
def test_the_first_target_is_an_option(target):
    assert track(new_game("burgundy", 1, options={"target": target})) == (0, target)


@pytest.mark.parametrize(
    ("players", "arguments", "message"),
    [
        (1, {"options": {"target": 44}}, "option target cannot be 44"),
        (1, {"options": {"target": 56}}, "option target cannot be 56"),
        (2, {"boards": "solo-b"}, "board solo-b is for the solo game, not for 2 players"),
        (1, {"boards": "2011-1"}, "is for 2 to 4 players; the solo boards are solo-a, solo-b"),
    ],
)
def test_a_set_up_that_does_not_go_together_is_refused(players, arguments, message):
    with pytest.raises(BadInput, match=message):
        new_game("burgundy", players, **arguments)


@pytest.mark.parametrize(
    ("name", "sizes", "rivers"),
    [("solo-a", [6, 7, 11, 13], 5), ("solo-b", [1] * 6 + [2, 3, 3, 4, 4, 5, 5, 5], 18)],
)
def test_the_islands_of_each_board(name, sizes, rivers):
    board = built_in_islands()[name]
    assert sorted(len(cells_in(island)) for island in board.islands()) == sizes
    assert len(board.rivers) == rivers
    assert GAME.boards()[name] is board


def test_only_a_river_leads_to_another_island_and_it_runs_both_ways():
    state = solo(storage="ship", placed={15: "ship"}, workers=3, dice=(3, 3))
    assert legal(state, "place") == {"place ship at 9 die 3", "place ship at 32 die 3"}
    assert "joined to one by a river" in refusal(state, "place ship at 0 die 3")


def test_rivers_do_not_join_regions():
    board = built_in_islands()["solo-a"]
    assert all(board.region_of[cell] == 1 << cell for cell in board.colour_cells[SHIP])
    state = solo(storage="ship", placed={15: "ship"})
    play(state, "place ship at 9 die 3")
    assert track(state) == (1 + 10, 50)


@pytest.mark.parametrize(
    ("white", "emptied", "number", "left"),
    [
        (1, {}, 1, "ship"),
        (3, {}, 3, "church"),
        (3, {3: "church"}, 3, ""),
        (3, {3: "", 4: ""}, 5, "k2"),
        (6, {6: ""}, 1, "ship"),
    ],
)
def test_the_white_die_removes_the_first_tile_of_the_first_depot_that_has_one(
    white, emptied, number, left
):
    state = solo(white=white, depots=emptied)
    expected = {n: depot(state, n) for n in range(7)} | {number: left}
    pass_turn(state)
    assert {n: depot(state, n) for n in range(7)} == expected
    assert [n for n in range(7) if goods_in(state, n)] == [white]


def test_the_white_die_also_removes_a_tile_from_a_fresh_phase():
    state = solo(round=4, white=2)
    pass_turn(state)
    assert depot(state, 2) == "castle"
    first = new_game("burgundy", 1, seed=3)
    play(first, "start at 17")
    assert sum(map(len, first.depots[1:])) == 11


def test_with_all_numbered_depots_empty_nothing_is_removed():
    state = solo(depots=dict.fromkeys(range(1, 7), ""))
    pass_turn(state)
    assert (state.removed, depot(state, 0)) == (None, "k7 cow4 bank bank")


def test_filling_the_last_space_wins_at_once():
    state = solo(round=20, counter=49, storage="castle", placed=all_but(6), dice=(4, 4))
    play(state, "place castle at 6 die 4")
    assert state.over and state.winners() == [0] and not legal(state)
    assert (points(state), state.holdings(0)["rounds"]) == ({"spaces": 37}, 21)


def test_after_round_25_nothing_scores_or_gives_another_action():
    placed = all_but(6) | {21: "mine", 12: "k25"}
    state = solo(round=LAST_ROUND, counter=49, placed=placed, silver=9, hold=[1], sold=[2, 2])
    assert state.projected_score(0) == 36
    pass_turn(state)
    assert state.over and state.winners() == []
    assert (points(state), track(state), purse(state)) == ({"spaces": 36}, (49, 50), (10, 0))
