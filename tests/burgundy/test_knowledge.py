"""Knowledge tiles 1-14. Tile 2 is with the rounds, 5 with the ships and 6 with the editions."""

import pytest

from tests.burgundy.positions import legal, play, points, position, purse

# The tile, a space that it can reach, and the space's die number.
PLACEMENTS = [
    ("watchtower", 25, 3),
    ("ship", 19, 5),
    ("cow2", 10, 4),
    ("castle", 6, 6),
    ("mine", 24, 4),
    ("k20", 12, 1),
]


def test_1_allows_a_building_type_twice_in_a_city():
    for knows, allowed in (([], False), ([1], True)):
        state = position(dice=(1,), storage="bank", placed={25: "bank"}, knows=knows)
        assert ("place bank at 26 die 1" in legal(state)) == allowed


@pytest.mark.parametrize(("knows", "gained"), [([3], (2, 0)), ([4], (1, 1)), ([3, 4], (2, 1))])
def test_3_and_4_pay_by_the_sale_not_by_the_tile(knows, gained):
    state = position(hold=[3, 3, 3], knows=knows)
    state.apply("sell 3 die 3")
    assert (purse(state), points(state)) == (gained, {"sales": 6})


def test_7_counts_earlier_animals_only_when_they_score_again():
    state = position(dice=(1, 4), storage="k7 cow2", placed={5: "cow4", 9: "cow3"})
    state.apply("place k7 at 12 die 1")
    assert points(state) == {}
    state.apply("place cow2 at 10 die 4")
    assert points(state) == {"animals": 9 + 3}


@pytest.mark.parametrize(("knows", "cost"), [([], 2), ([8], 1), ([9, 10, 11, 12], 2)])
def test_8_helps_a_sale_but_no_free_step_does(knows, cost):
    state = position(hold=[1], workers=2, knows=knows)
    state.apply("sell 1 die 3")
    assert purse(state) == (1, 2 - cost)


@pytest.mark.parametrize(
    ("number", "eased"), [(9, "watchtower"), (10, "ship cow2"), (11, "castle mine k20"), (12, "")]
)
@pytest.mark.parametrize(("tile", "cell", "face"), PLACEMENTS)
def test_9_to_11_give_a_free_step_for_their_colours_only(number, eased, tile, cell, face):
    die = face % 6 + 1
    state = position(dice=(die,), storage=tile, placed={11: "bank"}, knows=[number])
    move = f"place {tile} at {cell} die {die}"
    assert (move in legal(state)) == (tile in eased.split())
    state.players[0].workers = 1
    state.apply(move)
    assert purse(state) == (0, 1 if tile in eased.split() else 0)


@pytest.mark.parametrize(
    ("knows", "die", "cost"), [([8], 6, 2), ([9], 6, 2), ([8, 9], 6, 1), ([8, 9], 5, 1)]
)
def test_the_free_step_stays_one_step_with_8(knows, die, cost):
    state = position(dice=(die,), storage="watchtower", workers=3, knows=knows)
    state.apply(f"place watchtower at 25 die {die}")
    assert purse(state) == (0, 3 - cost)


@pytest.mark.parametrize(("knows", "gained"), [([13], (1, 2)), ([14], (0, 4)), ([13, 14], (1, 4))])
def test_13_and_14_improve_the_workers_action(knows, gained):
    state = position(knows=knows)
    state.apply("workers die 3")
    assert purse(state) == gained


def test_knowledge_does_nothing_in_storage_and_works_as_soon_as_it_is_placed():
    state = position(dice=(1, 5), storage="k14")
    early = state.clone()
    early.apply("workers die 5")
    play(state, "place k14 at 12 die 1", "workers die 5")
    assert (purse(early), purse(state)) == ((0, 2), (0, 4))


@pytest.mark.parametrize("tile", ["k8", "k11"])
def test_knowledge_does_not_discount_its_own_placement(tile):
    state = position(storage=tile, workers=2)
    state.apply(f"place {tile} at 12 die 3")
    assert purse(state) == (0, 0)
