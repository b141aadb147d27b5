"""Knowledge 6 and the moment of a purchase. Tiles 15 and 26 are with the end of the game."""

import pytest

from tests.burgundy.positions import (
    EDITIONS,
    depot,
    finish_round,
    legal,
    play,
    position,
    purse,
    stored,
)

FEW_TILES = {"black": "market", 1: "bank ship", 2: "", 3: "", 4: "", 5: "", 6: "church"}
ANY_DEPOT = ["market depot black", "bank depot 1", "ship depot 1", "church depot 6"]


def with_6(edition, **owned):
    return position(edition=edition, knows=[6], depots=FEW_TILES, **owned)


def purchases(state):
    return legal(state, "buy") | legal(state, "fetch")


def test_2011_knowledge_6_buys_from_any_depot_for_silver():
    assert purchases(with_6("2011", silver=1, workers=5)) == set()
    state = with_6("2011", silver=4, workers=5)
    assert purchases(state) == {f"buy {tile}" for tile in ANY_DEPOT}
    state.apply("buy ship depot 1")
    assert (purse(state), stored(state), depot(state, 1)) == ((2, 5), "ship", "bank")
    assert purchases(state) == set()


@pytest.mark.parametrize(
    ("silver", "workers", "ways"),
    [
        (2, 0, [""]),
        (1, 1, [" workers 1"]),
        (0, 2, [" workers 2"]),
        (3, 3, ["", " workers 1", " workers 2"]),
        (1, 0, []),
        (0, 1, []),
    ],
)
def test_2019_knowledge_6_takes_workers_for_silver(silver, workers, ways):
    state = with_6("2019", silver=silver, workers=workers)
    assert purchases(state) == {f"buy {tile}{way}" for tile in ANY_DEPOT for way in ways}


@pytest.mark.parametrize(
    ("way", "left"), [("", (3, 5)), (" workers 1", (4, 4)), (" workers 2", (5, 3))]
)
def test_2019_knowledge_6_is_still_the_single_purchase(way, left):
    state = with_6("2019", silver=5, workers=5)
    state.apply(f"buy ship depot 1{way}")
    assert (purse(state), purchases(state)) == (left, set())


def test_special_knowledge_6_fetches_a_building_once_a_turn_besides_the_purchase():
    fetches = {"fetch bank depot 1", "fetch church depot 6"}
    state = with_6("special", silver=2, workers=4)
    assert purchases(state) == fetches | {"buy market depot black"}
    bought_first = state.clone()
    bought_first.apply("buy market depot black")
    assert purchases(bought_first) == fetches

    state.apply("fetch bank depot 1")
    assert (purse(state), stored(state), state.players[0].dice) == ((2, 2), "bank", (3, 5))
    assert purchases(state) == {"buy market depot black"}
    finish_round(state)
    assert "fetch church depot 6" in legal(state)


def test_a_fetch_needs_two_workers():
    assert purchases(with_6("special", workers=1)) == set()


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("move", "in_later_editions"),
    [
        ("place castle at 6 die 6", True),
        ("place city-hall at 25 die 3", True),
        ("place warehouse at 25 die 3", False),
        ("place carpenter at 25 die 3", False),
        ("place church at 25 die 3", False),
        ("place market at 25 die 3", False),
        ("place ship at 17 die 3", False),
    ],
)
def test_buying_while_an_effect_is_pending(edition, move, in_later_editions):
    tile = move.split()[1]
    state = with_6(edition, dice=(3, 6), storage=tile, placed={12: "k20"}, silver=2, workers=3)
    state.apply(move)
    assert bool(legal(state, "buy")) == (in_later_editions and edition != "2011")
    assert bool(legal(state, "fetch")) == (in_later_editions and edition == "special")


@pytest.mark.parametrize("edition", ["2019", "special"])
def test_a_tile_bought_in_the_middle_can_be_placed_by_the_city_hall(edition):
    state = position(edition=edition, storage="city-hall", silver=2)
    play(state, "place city-hall at 25 die 3", "buy bank depot black", "place bank at 26")
    assert (purse(state), purchases(state)) == ((2, 0), set())


def test_an_extra_action_does_not_renew_the_purchase():
    state = position(edition="2019", dice=(6,), storage="castle", placed={12: "k20"}, silver=4)
    play(state, "buy k7 depot black", "place castle at 6 die 6")
    assert purchases(state) == set()


def test_a_discard_in_the_middle_returns_to_the_pending_effect():
    state = with_6("special", storage="city-hall cow2 cow3", silver=2, workers=2)
    play(state, "place city-hall at 25 die 3", "buy market depot black", "fetch bank depot 1")
    assert legal(state) == {"discard cow2", "discard cow3", "discard market"}
    state.apply("discard market")
    assert legal(state) == {"skip", "place bank at 11", "place bank at 26", "place bank at 31"}
