import pytest

from tests.burgundy.positions import new_game, play, position, refusal

SPECIAL_6 = {"edition": "special", "knows": [6]}
LATER_6 = {"edition": "2019", "knows": [6]}


@pytest.mark.parametrize(
    ("owned", "move", "message"),
    [
        ({}, "end", "both dice must be spent before the turn ends"),
        ({"dice": ()}, "workers die 3", "both dice are spent"),
        ({}, "workers", "this action needs a die"),
        ({}, "workers die 4", "no unspent die shows 4"),
        ({}, "take ship depot 3 die 3", "that tile is not in that depot"),
        ({}, "sell 3 die 3", "the hold has no goods of type 3"),
        (
            {"workers": 2},
            "take pig3 depot 6 die 3",
            "too few workers to turn the 3: 3 needed, 2 at hand",
        ),
        ({}, "place bank at 11 die 3", "that tile is not in storage"),
        ({"storage": "castle"}, "place castle at 18 die 5", "that space is already filled"),
        ({"storage": "ship"}, "place ship at 11 die 3", "a tile must go on a space of its own"),
        ({"storage": "bank"}, "place bank at 14 die 3", "a tile must touch one that is already"),
        (
            {"storage": "bank", "placed": {25: "bank"}},
            "place bank at 31 die 5",
            "that city already has a building of this type",
        ),
        ({"silver": 2}, "buy ship depot black", "that tile is not in that depot"),
        ({"silver": 1}, "buy k7 depot black", "a tile costs 2 silver, with 1 at hand"),
        ({"silver": 2}, "buy ship depot 1", "tiles are bought from the black depot only"),
        (SPECIAL_6 | {"silver": 2}, "buy ship depot 1", "tiles are bought from the black depot"),
        (
            {"knows": [6], "workers": 2},
            "buy k7 depot black workers 2",
            "paying with workers needs the 2019 edition's knowledge 6",
        ),
        (LATER_6 | {"workers": 1}, "buy k7 depot black workers 2", "there are too few workers"),
        (LATER_6 | {"workers": 2}, "fetch bank depot 1", "fetching needs the Special Edition's"),
        (SPECIAL_6 | {"workers": 2}, "fetch ship depot 1", "only a building can be fetched"),
        (SPECIAL_6 | {"workers": 1}, "fetch bank depot 1", "fetching a building takes 2 workers"),
        *[
            ({"storage": "bank"}, move, "no tile or ship is waiting for that choice")
            for move in ("skip", "load 1", "keep 1", "jettison 1", "discard bank", "start at 6")
        ],
    ],
)
def test_refusals_at_the_start_of_a_turn(owned, move, message):
    assert refusal(position(**owned), move).startswith(message)


@pytest.mark.parametrize(
    ("before", "move", "message"),
    [
        ("buy k7 depot black", "buy cow4 depot black", "only one tile can be bought in a turn"),
        ("fetch bank depot 1", "fetch church depot 3", "only one building can be fetched in a"),
    ],
)
def test_refusals_of_a_second_purchase(before, move, message):
    state = position(silver=4, workers=4, **SPECIAL_6)
    state.apply(before)
    assert refusal(state, move).startswith(message)


@pytest.mark.parametrize(
    ("tile", "cell", "move", "message"),
    [
        ("ship", 19, "skip", "the ship must load from a depot first"),
        ("ship", 19, "load 1+2", "loading from two depots needs knowledge 5"),
        ("castle", 6, "skip", "the castle's extra action, which needs no die, comes first"),
        ("castle", 6, "workers die 5", "the castle's extra action"),
        ("castle", 6, "buy k7 depot black", "the castle's extra action"),
        ("castle", 6, "sell 1", "the hold has no goods of type 1"),
        ("warehouse", 25, "workers", "the warehouse must sell goods, without a die, or be skipped"),
        ("warehouse", 25, "sell 1", "the hold has no goods of type 1"),
        ("carpenter", 25, "take ship depot 1", "the workshop must take a building"),
        ("carpenter", 25, "take bank depot 2", "that tile is not in that depot"),
        ("church", 25, "take ship depot 1", "the church must take a mine, knowledge or castle"),
        ("market", 25, "take bank depot 1", "the market must take a ship or animals"),
        ("city-hall", 25, "end", "the city hall must place a stored tile"),
        ("city-hall", 25, "place bank at 26", "that tile is not in storage"),
    ],
)
def test_refusals_while_an_effect_is_pending(tile, cell, move, message):
    state = position(storage=tile, placed={12: "k20"}, workers=3, silver=2)
    state.apply(f"place {tile} at {cell} die 3")
    assert refusal(state, move).startswith(message)


@pytest.mark.parametrize("move", ["start at 11", "workers die 1", "end"])
def test_the_first_castle_comes_first(move):
    assert refusal(new_game(), move) == "the first castle must go on a castle space"


def test_the_new_tile_cannot_be_discarded():
    state = position(storage="bank bank bank")
    state.apply("take cow2 depot 3 die 3")
    assert refusal(state, "discard cow2").startswith("one of the three older stored tiles")


def test_only_a_type_on_offer_can_be_kept():
    state = position(storage="ship", hold=[1, 2], depot_goods={1: [3, 4]})
    play(state, "place ship at 19 die 5", "load 1")
    assert refusal(state, "keep 5").startswith("one of the goods types that the ship found")
