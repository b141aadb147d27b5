"""What castles, animals and the eight buildings do when placed."""

import pytest

from tests.burgundy.positions import depot, held, legal, play, points, position, purse, stored


def built(building, storage="", **owned):
    """Just after a building went on 25, in a five-space city, with the turn's last die."""
    state = position(dice=(3,), storage=f"{building} {storage}", **owned)
    state.apply(f"place {building} at 25 die 3")
    return state


def castle_placed(storage="", placed=None, **owned):
    placed = {12: "k20"} | (placed or {})
    state = position(dice=(6,), storage=f"castle {storage}", placed=placed, **owned)
    state.apply("place castle at 6 die 6")
    return state


def test_a_castle_grants_any_action_without_a_die_and_cannot_be_declined():
    depots = {1: "bank", 2: "", 3: "", 4: "k3", 5: "", 6: ""}
    state = castle_placed("ship", hold=[1, 4], depots=depots)
    assert legal(state) == {
        *["take bank depot 1", "take k3 depot 4", "place ship at 17", "place ship at 19"],
        *["sell 1", "sell 4", "workers"],
    }


def test_a_castles_action_costs_no_worker_and_no_die():
    state = position(dice=(6, 1), workers=3, storage="castle", placed={12: "k20"})
    play(state, "place castle at 6 die 6", "take ship depot 4")
    assert (purse(state), state.players[0].dice, stored(state)) == ((0, 3), (1,), "ship")
    assert "workers" not in legal(state)


def test_effects_chain():
    state = castle_placed("castle city-hall", depots={1: "ship"})
    play(state, "place castle at 1", "place city-hall at 25", "skip")
    assert (stored(state), legal(state)) == ("", {"end"})


def test_knowledge_applies_to_a_castles_action():
    state = castle_placed(knows=[13, 14])
    state.apply("workers")
    assert purse(state) == (1, 4)
    state = castle_placed(knows=[3, 4], hold=[2])
    state.apply("sell 2")
    assert purse(state) == (2, 1)


@pytest.mark.parametrize(
    ("placed", "knows", "score"),
    [
        ({}, [], 2),
        ({}, [7], 3),
        ({5: "pig4", 9: "cow3"}, [], 6),
        ({5: "pig4", 9: "cow3"}, [7], 8),
        ({0: "pig3", 9: "pig4"}, [], 9),  # 0 is in the pasture, but does not touch 10.
        ({27: "pig4"}, [], 2),  # 27 is another pasture.
        ({27: "pig4"}, [7], 3),
    ],
)
def test_two_pigs_score_with_the_other_pigs_of_their_pasture(placed, knows, score):
    state = position(dice=(4,), storage="pig2", placed={17: "ship"} | placed, knows=knows)
    state.apply("place pig2 at 10 die 4")
    assert points(state) == {"animals": score}


@pytest.mark.parametrize(
    ("building", "score", "gained"),
    [
        ("watchtower", {"watchtowers": 4}, (0, 0)),
        ("boarding-house", {}, (0, 4)),
        ("bank", {}, (2, 0)),
    ],
)
@pytest.mark.parametrize("knows", [[], [3, 4, 13, 14]])
def test_buildings_that_pay_at_once_whatever_is_known(building, score, gained, knows):
    state = built(building, knows=knows)
    assert (points(state), purse(state)) == (score, gained)
    assert "end" in legal(state)


@pytest.mark.parametrize(("knows", "gained"), [([], (1, 0)), ([3, 4], (2, 1))])
def test_a_warehouse_sells_any_one_type_as_a_normal_sale(knows, gained):
    state = built("warehouse", hold=[1, 6, 6], knows=knows)
    assert legal(state) == {"sell 1", "sell 6", "skip"}
    state.apply("sell 6")
    assert (points(state), purse(state), held(state)) == ({"sales": 4}, gained, [1])
    assert legal(state, "sell") == set()


@pytest.mark.parametrize(
    ("building", "offers"),
    [
        ("carpenter", [("bank", 1), ("church", 3), ("market", 4), ("watchtower", 6)]),
        ("church", [("k1", 2), ("castle", 2), ("mine", 5), ("k2", 5)]),
        ("market", [("ship", 1), ("cow2", 3), ("ship", 4), ("pig3", 6)]),
    ],
)
def test_taking_buildings_reach_their_colours_in_numbered_depots_only(building, offers):
    state = built(building, "k20 k21")
    assert legal(state) == {"skip"} | {f"take {tile} depot {number}" for tile, number in offers}
    tile, number = offers[0]
    state.apply(f"take {tile} depot {number}")
    assert tile not in depot(state, number)
    # The building has just left storage, so the new tile fits.
    assert (stored(state), legal(state)) == (f"k20 k21 {tile}", {"end"})


def test_a_city_hall_places_a_tile_on_any_number_with_its_effect():
    state = built("city-hall", "bank cow2")
    assert legal(state) == {"skip", "place bank at 11", "place bank at 26", "place bank at 31"}
    state.apply("place bank at 31")
    assert (purse(state), stored(state)) == ((2, 0), "cow2")


def test_a_city_hall_counts_for_the_city_rule_at_once():
    assert legal(built("city-hall", "city-hall")) == {"skip", "place city-hall at 11"}


@pytest.mark.parametrize("building", ["warehouse", "carpenter", "church", "market", "city-hall"])
def test_a_buildings_choice_may_be_declined_and_may_be_impossible(building):
    state = built(building, "ship", hold=[1])
    state.apply("skip")
    assert (stored(state), held(state), legal(state)) == ("ship", [1], {"end"})
    assert legal(built(building, depots=dict.fromkeys(range(1, 7), ""))) == {"skip"}
