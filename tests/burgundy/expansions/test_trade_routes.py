"""Trade routes. Tiles 1 and 2 show the types 2, 4, 1, 6, 3 and 4."""

from collections import Counter

import pytest

from santa_maria_burgundy.burgundy.expansions import route_tiles
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import BadInput
from tests.burgundy.expansions.positions import (
    place,
    position,
    sell,
)
from tests.burgundy.positions import (
    EDITIONS,
    held,
    legal,
    new_game,
    play,
    points,
    purse,
    stored,
)

ROUTES = "trade-routes"


def on_route(*numbers, first=None, mix=ROUTES, **owned):
    """`first` corrects tile 1."""
    state = position(mix, options={"route_tiles": f"1: {first}" if first else ""}, **owned)
    state.players[0].route = numbers
    return state


def covers(state):
    return [space["covered_by"] for space in state.holdings(0)["route"] if space["covered_by"]]


def after_example(number):
    state = on_route(1, 2, hold=[4, 4, 1, 3, 3, 3])
    sell(state, 4)
    if number > 1:
        state.apply("take mine depot 5")
        for kind in (1, 3)[: number - 1]:
            sell(state, kind)
    return state


def test_example_1_the_first_tile_wastes_a_space_and_the_second_matches():
    state = after_example(1)
    assert (purse(state), state.score(0), covers(state)) == ((1, 0), 4, [4, 4])
    takes = {"k1 depot 2", "castle depot 2", "mine depot 5", "k2 depot 5"}
    assert legal(state) == {"skip", *(f"take {each}" for each in takes)}


def test_example_2_the_next_sale_gives_four_workers():
    state = after_example(2)
    assert (purse(state), state.score(0)) == ((1 + 1, 4), 4 + 2)


def test_example_3_only_the_matching_space_rewards():
    state = after_example(3)
    assert (purse(state), state.score(0), state.pending) == ((2 + 3, 4), 6 + 6, ())


@pytest.mark.parametrize(("seats", "spaces"), [(2, 15), (3, 12), (4, 9)])
def test_each_player_is_dealt_an_open_row_of_their_own(seats, spaces):
    state = new_game(seats, expansions=ROUTES)
    owned = [state.holdings(seat) for seat in range(seats)]
    assert [len(each["route"]) for each in owned] == [spaces] * seats
    assert len({number for each in owned for number in each["route_tiles"]}) == seats * spaces // 3


def test_ruling_a_chosen_order_is_laid_after_seeing_the_starting_goods():
    state = new_game(4, expansions=ROUTES, route_order="chosen")
    hand = state.holdings(0)["route_tiles_in_hand"]
    assert (len(held(state)), legal(state)) == (3, {f"route {number}" for number in hand})
    play(state, *(f"route {number}" for number in hand[::-1]), "start at 18")
    assert (state.holdings(0)["route_tiles"], state.to_move) == (hand[::-1], 1)


def test_ruling_rewards_come_left_to_right_and_may_be_declined():
    state = on_route(1, first="2 market, 2 bank, 2 carpenter", hold=[2, 2, 2])
    sell(state, 2)
    assert ("take ship depot 1" in legal(state), purse(state)) == (True, (1, 0))
    state.apply("skip")
    assert ("take bank depot 1" in legal(state), purse(state)) == (True, (3, 0))
    state.apply("skip")
    assert (stored(state), state.pending) == ("", ())


def test_a_reward_is_finished_with_all_it_sets_off_before_the_next():
    state = on_route(1, first="2 warehouse, 5 watchtower, 2 bank", hold=[2, 2, 5])
    sell(state, 2)
    state.apply("sell 5")
    assert (covers(state), points(state)["trade-routes"], purse(state)) == ([2, 5, 2], 4, (4, 0))


def test_a_reward_that_needs_a_discard_waits_for_it():
    state = on_route(1, first="2 market, 2 bank, 1 bank", hold=[2, 2], storage="k1 k2 k3")
    sell(state, 2)
    state.apply("take ship depot 1")
    assert purse(state) == (1, 0)
    state.apply("discard k1")
    assert purse(state) == (3, 0)


def test_any_tile_takes_every_colour_from_the_numbered_depots():
    state = on_route(3, hold=[4])
    sell(state, 4)
    assert len(legal(state, "take")) == 12
    assert "skip" in legal(state)


@pytest.mark.parametrize("edition", EDITIONS)
def test_later_editions_offer_the_purchase_before_a_copied_city_hall(edition):
    state = on_route(1, first="2 city-hall, 1 bank, 1 bank", hold=[2], silver=2, edition=edition)
    sell(state, 2)
    assert bool(legal(state, "buy")) == (edition != "2011")


@pytest.mark.parametrize(("tile", "cell"), [("warehouse", 25), ("castle", 6)])
def test_every_sale_counts(tile, cell):
    state = on_route(2, hold=[6], placed={12: "k1"})
    place(state, tile, cell)
    state.apply("sell 6")
    assert points(state)["trade-routes"] == 4


def test_a_full_route_leaves_sales_as_they_were_and_its_goods_count_as_sold():
    state = on_route(2, hold=[5, 5, 5, 6], knows=[15, 25])
    sell(state, 5)
    sell(state, 6)
    assert (covers(state), points(state)) == ([5, 5, 5], {"sales": 8})
    assert state.final_points(0)["knowledge"] == 2 * 3 + 4


def test_a_reward_places_no_building():
    state = on_route(2, hold=[6], knows=[17])
    sell(state, 6)
    assert state.final_points(0)["knowledge"] == 0


def test_ruling_shield_12_does_not_double_a_reward():
    state = on_route(2, mix="shields,trade-routes", shields=[12], hold=[6])
    sell(state, 6)
    assert points(state) == {"sales": 4, "trade-routes": 4}


def test_nine_tiles_are_ours_and_each_type_has_six_spaces():
    assert route_tiles.stand_ins() == list(range(4, 13))
    kinds = Counter(kind for face in route_tiles.stock_faces().values() for kind, _ in face)
    assert kinds == dict.fromkeys(range(1, 7), 6)


def test_corrections_are_tidied_and_one_that_changes_nothing_is_left_out():
    typed = (
        "9 1 BANK 2 bank 3 bank; 4:6 church,6 church,6 any-tile; 2 6 watchtower 3 bank 4 carpenter"
    )
    options = GAME.setup([None] * 2, {"expansions": ROUTES, "route_tiles": typed}).options
    assert options["route_tiles"] == (
        "4: 6 church, 6 church, 6 any-tile",
        "9: 1 bank, 2 bank, 3 bank",
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("13: 1 bank, 2 bank, 3 bank", "is no route tile"),
        ("4: 7 bank, 2 bank, 3 bank", "is no route tile"),
        ("4: 1 bank, 2 bank", "is no route tile"),
        (":", "is no route tile"),
        ("4: 1 bank, 2 bank, 3 dragon", "'dragon' is no reward"),
        ("4 1 bank 2 bank 3 bank; 4 1 bank 2 bank 3 bank", "route tile 4 is given twice"),
    ],
)
def test_corrections_that_cannot_be_read(typed, message):
    with pytest.raises(BadInput, match=message):
        GAME.setup([None] * 2, {"expansions": ROUTES, "route_tiles": typed})
