"""Inns."""

import pytest

from santa_maria_burgundy.burgundy.duchy import built_in_duchies, duchy_from_rows
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.tiles import BUILDING
from santa_maria_burgundy.core import bits
from tests.burgundy.expansions.positions import (
    END_OF_A,
    fill,
    place,
    placement,
    position,
)
from tests.burgundy.positions import (
    EDITIONS,
    LAST_ROUND,
    finish_round,
    legal,
    new_game,
    play,
    points,
    purse,
    refusal,
    stored,
)

CITY = {25: "bank", 26: "church", 31: "market"}


def with_a_city_of(size):
    """A built-in board with such a city, and that city's cells."""
    return next(
        (name, bits.cells_in(duchy.region_of[cell]))
        for name, duchy in built_in_duchies().items()
        for cell in duchy.colour_cells[BUILDING]
        if bits.count(duchy.region_of[cell]) == size
    )


def start_on(board, mix, **owned):
    castle = built_in_duchies()[board].colour_cells[0][0]
    return position(mix, board=board, castle=castle, **owned)


def test_example_1_a_city_with_an_inn_scores_one_size_larger():
    state = position("inns", round=5, placed=CITY | {32: "inn"})
    assert place(state, "warehouse", 36) == 21 + 8


def test_example_2_an_inn_fills_the_mines_but_pays_nothing():
    state = position("inns", round=END_OF_A, placed={24: "mine", 29: "mine"})
    place(state, "inn", 33)
    assert points(state) == {"regions": 10, "phase-bonus": 10, "colour-bonus": 5}
    finish_round(state)
    assert purse(state) == (2, 0)


@pytest.mark.parametrize(("edition", "scored"), [("2011", 36), ("2019", 36), ("special", 45)])
def test_example_3_only_the_special_edition_goes_beyond_size_8(edition, scored):
    board, cells = with_a_city_of(8)
    state = start_on(board, "inns", edition=edition, round=20)
    fill(state, *cells[1:])
    assert place(state, "inn", cells[0]) == scored + 2


@pytest.mark.parametrize(("edition", "scored"), [("2019", 36), ("special", 55)])
def test_shield_17_adds_to_an_inn_within_the_limit(edition, scored):
    board, cells = with_a_city_of(8)
    state = start_on(board, "inns,shields", edition=edition, round=20, shields=[17])
    fill(state, *cells[1:])
    assert place(state, "inn", cells[0]) == scored + 2


def test_a_region_printed_larger_than_8_keeps_its_size():
    rows = ["B1 B2 B3 B4", "B5 B6 B1 B2 B3", "C1 S1 S2 S3 S4 S5", "S6 A1 A2 C2 A3 A4 A5"]
    rows += ["A6 K1 K2 K3 K4 K5", "K6 M1 M2 M3 C3", "C4 B4 B5 B6"]
    setup = GAME.setup([duchy_from_rows("Mine", rows)] * 2, {"expansions": "inns"})
    state = GAME.start(setup, GAME.deal(setup, 1))
    play(state, "start at 9", "start at 9")
    fill(state, *range(1, 9))
    assert place(state, "inn", 0) == 45 + 10


def test_ruling_in_2011_each_phase_has_an_inn_in_place_of_a_black_tile():
    state = new_game(3, expansions="inns")
    play(state, *["start at 18"] * 3)
    for _ in range(5):
        black = state.table()["black_depot"]
        assert (len(black), black.count("inn")) == (6, 1)
        for _ in range(5):
            finish_round(state)


@pytest.mark.parametrize("edition", ["2019", "special"])
def test_later_editions_pile_them_up_beside_the_black_depot(edition):
    state = new_game(expansions="inns", edition=edition)
    play(state, "start at 18", "start at 18")
    state.players[0].silver = 4
    state.apply("buy inn depot black")
    assert (purse(state)[0], stored(state), legal(state, "buy")) == (2, "inn", set())
    for pile in range(5):
        table = state.table()
        assert (table["inn_pile"], len(table["black_depot"])) == (pile, 4)
        for _ in range(5):
            finish_round(state)


def test_ruling_knowledge_6_and_shield_15_reach_the_pile():
    owned = {"edition": "2019", "depots": {"black": "inn"}, "round": END_OF_A}
    assert "buy inn depot black workers 2" in legal(position("inns", knows=[6], workers=2, **owned))
    state = position("inns,shields", shields=[15], **owned)
    finish_round(state)
    state.apply("claim inn depot black at 19")
    assert state.table()["inn_pile"] == 0


def test_ruling_an_inn_counts_for_the_colour_bonus():
    state = position("inns", placed={1: "inn", 2: "castle", 12: "k1"})
    place(state, "castle", 6)
    assert points(state)["colour-bonus"] == 5


@pytest.mark.parametrize(("known", "cells"), [(9, {11, 25}), (10, {19}), (11, {24})])
def test_ruling_knowledge_9_to_11_go_by_the_colour_of_the_space(known, cells):
    dice = (5,) if known == 11 else (4,)
    plain, eased = (position("inns", storage="inn", dice=dice, knows=k) for k in ((), [known]))
    more = legal(eased, "place") - legal(plain, "place")
    assert more == {f"place inn at {cell} die {dice[0]}" for cell in cells}


def test_it_goes_on_any_colour_by_the_usual_die_and_adjacency():
    state = position("inns", storage="inn", dice=(3, 5))
    places = {"11 die 3", "25 die 3", "19 die 5"}
    assert legal(state, "place") == {f"place inn at {each}" for each in places}


@pytest.mark.parametrize("edition", EDITIONS)
def test_only_2011_allows_two_in_a_region_and_counts_both(edition):
    state = position("inns", edition=edition, placed={19: "inn", 20: "ship"})
    move = placement(state, "inn", 21)
    if edition == "2011":
        state.apply(move)
        assert points(state)["regions"] == 15
    else:
        assert refusal(state, move) == "that region already has an inn"


@pytest.mark.parametrize("cell", [6, 19, 10, 25])
def test_it_has_no_effect_and_no_type(cell):
    state = position("inns", placed={11: "market"}, knows=[*range(16, 20), 24])
    assert place(state, "inn", cell) == 0
    assert (state.pending, state.players[0].track) == ((), 0)
    assert state.final_points(0)["knowledge"] == 0


def test_a_city_hall_places_it_and_it_holds_no_shield():
    owned = {"storage": "inn", "placed": {12: "k1"}, "shields": [1], "offer": {3: [2]}}
    state = position("inns,shields", **owned)
    place(state, "city-hall", 25)
    state.apply("place inn at 6")
    state.players[0].dice = (3, 3)
    assert legal(state, "shield") == {"shield 2 depot 3 replace 1"}


def test_it_fills_a_space_for_the_tie_break():
    state = position("inns", round=LAST_ROUND, placed={19: "inn"})
    finish_round(state)
    assert (state.scores(), state.winners()) == ([0, 0], [0])
