"""White castles and knowledge 29."""

import pytest

from tests.burgundy.expansions.positions import (
    END_OF_A,
    place,
    placement,
    position,
)
from tests.burgundy.positions import (
    EDITIONS,
    finish_round,
    legal,
    purse,
    stored,
)

WHITE = "white-castles"


def test_example_1_each_action_starts_from_the_white_die():
    state = position(WHITE, white=5, workers=2)
    place(state, "white-castle", 25)
    state.apply("take ship depot 1")
    assert (purse(state), stored(state), state.table()["white_die"]) == ((0, 0), "ship", 5)
    place(state, "white-castle", 11)
    assert legal(state, "take") == {"take mine depot 5", "take k2 depot 5"}


@pytest.mark.parametrize(("number", "cost"), [(1, 0), (2, 0), (3, 0), (4, 1), (6, 1), (5, 2)])
def test_example_2_knowledge_12_gives_a_free_step(number, cost):
    state = position(WHITE, white=2, workers=2, knows=[12])
    place(state, "white-castle", 25)
    state.apply(min(move for move in legal(state, "take") if move.endswith(f"depot {number}")))
    assert purse(state) == (0, 2 - cost)


def test_example_3_knowledge_29_counts_white_castles_and_the_crane():
    built = dict.fromkeys((11, 13, 25), "white-castle") | {23: "crane"}
    state = position("extra-tiles,white-castles", placed=built, knows=[29])
    assert state.final_points(0)["knowledge"] == 16


@pytest.mark.parametrize(
    ("known", "move", "cost"),
    [
        (1, "sell 2", 2),
        (8, "sell 2", 1),
        (9, "place bank at 11", 0),
        (10, "place ship at 19", 0),
        (11, "place k2 at 12", 2),
    ],
)
def test_ruling_knowledge_8_to_12_apply_to_the_white_die(known, move, cost):
    state = position(WHITE, white=4, workers=3, knows=[known], hold=[2], storage="bank ship k2")
    place(state, "white-castle", 25)
    state.apply(move)
    assert state.players[0].workers == 3 - cost


def test_ruling_the_last_white_die_counts_between_phases():
    state = position(
        "white-castles,shields", round=END_OF_A, white=5, shields=[14], depots={1: "white-castle"}
    )
    finish_round(state)
    state.apply("claim white-castle depot 1 at 25")
    assert legal(state) == {"take mine depot 5", "take k2 depot 5", "workers"}


def test_the_action_cannot_be_declined_and_knowledge_13_and_14_apply():
    state = position(WHITE, knows=[13, 14])
    place(state, "white-castle", 25)
    assert "skip" not in legal(state)
    state.apply("workers")
    assert (purse(state), state.players[0].dice) == ((1, 4), (3,))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("tile", ["white-castle", "crane"])
def test_later_editions_offer_the_purchase_before_the_action(edition, tile):
    state = position("extra-tiles,white-castles", edition=edition, silver=2)
    place(state, tile, 25)
    if tile == "crane":
        state.apply("copy white-castle")
    assert bool(legal(state, "buy")) == (edition != "2011")


@pytest.mark.parametrize("knows", [(), [1]])
def test_it_obeys_the_city_rule(knows):
    state = position(WHITE, placed={25: "white-castle"}, knows=knows)
    move = placement(state, "white-castle", 26)
    assert (move in legal(state)) == bool(knows)


def test_it_is_a_building_to_the_workshop_and_to_knowledge_6_but_no_castle_to_the_church():
    offer = {"depots": {1: "white-castle"}, "edition": "special", "knows": [6], "workers": 2}
    assert "fetch white-castle depot 1" in legal(position(WHITE, **offer))
    for building, takes in (("carpenter", True), ("church", False)):
        state = position(WHITE, **offer)
        place(state, building, 25)
        assert ("take white-castle depot 1" in legal(state)) == takes


def test_it_holds_no_shield():
    owned = {"placed": {25: "white-castle"}, "shields": [1], "offer": {3: [2]}, "dice": (3, 3)}
    state = position("white-castles,shields", **owned)
    assert legal(state, "shield") == {"shield 2 depot 3 replace 1"}
