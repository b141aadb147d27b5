"""The castle link, on board se-11 with the first castle on 6.

           0:B6   1:B5   2:B4   3:B3
        4:K2   5:K1   6:C6   7:A5   8:A4
    9:K5  10:K4  11:S3  12:S1  13:A2  14:A3
15:C6  16:B1  17:B2  18:B6  19:B5  20:B4  21:C1
"""

import pytest

from santa_maria_burgundy.burgundy.duchy import built_in_duchies, duchy_from_rows
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import BadInput
from tests.burgundy.expansions.positions import (
    END_OF_A,
    place,
    placement,
    position,
)
from tests.burgundy.positions import (
    finish_round,
    legal,
    play,
    refusal,
    stored,
)

LINK = "castle-link"
UNLINKED = "a tile must touch a castle, or be joined to one by its own colour"
TO_15 = {5: "k2", 10: "k3", 9: "k4"}


def test_example_1_touching_another_colour_is_not_enough():
    state = position(LINK)
    place(state, "ship", 11)
    state.apply("load 1")
    assert refusal(state, placement(state, "bank", 17)) == UNLINKED


def test_example_2_a_chain_of_one_colour_leads_to_the_next_castle():
    state = position(LINK)
    for cell, tile in TO_15.items():
        place(state, tile, cell)
    place(state, "castle", 15)
    state.apply("workers")
    place(state, "bank", 16)
    place(state, "watchtower", 17)
    assert state.holdings(0)["duchy"][15:18] == ["castle", "bank", "watchtower"]


def with_a_pile(score, **owned):
    state = position(LINK, round=5, **owned)
    state.castle_pile = 1
    state.award(state.players[0], "sales", score)
    return state


def test_example_3_a_castle_costs_both_dice_and_5_points():
    state = with_a_pile(23, silver=2)
    state.apply("recover castle")
    assert (state.score(0), stored(state), state.table()["castle_pile"]) == (18, "castle", 0)
    assert {move.split()[0] for move in legal(state)} == {"buy", "end"}


def test_ruling_the_5_points_must_be_at_hand():
    assert "recover castle" in legal(with_a_pile(5))
    assert refusal(with_a_pile(4), "recover castle").endswith("5 points, with 4 at hand")


def test_a_recovered_castle_needs_both_dice_and_room():
    assert refusal(with_a_pile(5, dice=(3,)), "recover castle").endswith("takes both dice")
    state = with_a_pile(5, storage="bank ship mine")
    state.apply("recover castle")
    assert legal(state) == {"discard bank", "discard ship", "discard mine"}


def test_cleared_castles_go_on_the_pile_but_discarded_ones_do_not():
    offer = {"black": "castle k7", 6: "castle"}
    state = position(LINK, round=END_OF_A, depots=offer, storage="castle bank bank")
    play(state, "take cow2 depot 3 die 3", "discard castle")
    finish_round(state)
    assert state.table()["castle_pile"] == 3


def test_only_boards_11_to_18_are_accepted():
    accepted = []
    for name, board in built_in_duchies().items():
        try:
            GAME.setup([None, board], {"expansions": LINK})
            accepted.append(name)
        except BadInput as error:
            assert str(error).startswith(f"board {name} cannot be filled under the castle link")
    assert accepted == [f"se-{number}" for number in range(11, 19)]


def test_ruling_an_own_board_is_accepted_if_it_can_be_filled():
    fits, stuck = (built_in_duchies()[name].rows()[::-1] for name in ("se-11", "2011-1"))
    assert GAME.setup([duchy_from_rows("Mine", fits)] * 2, {"expansions": LINK}).seats == 2
    with pytest.raises(BadInput, match="board Mine cannot be filled"):
        GAME.setup([duchy_from_rows("Mine", stuck)] * 2, {"expansions": LINK})


def test_a_city_hall_needs_the_link_too():
    state = position(LINK, placed={11: "ship"}, storage="bank")
    place(state, "city-hall", 1)
    assert legal(state, "place") == {"place bank at 0", "place bank at 2"}


def test_ruling_an_inn_has_the_colour_of_its_space():
    state = position("inns,castle-link", placed={11: "ship"})
    assert refusal(state, placement(state, "inn", 17)) == UNLINKED
    place(state, "inn", 5)
    move = placement(state, "k2", 4)
    assert move in legal(state)


def test_ruling_an_inn_on_a_castle_space_needs_no_link_and_gives_none():
    state = position("inns,castle-link", placed=TO_15)
    place(state, "inn", 15)
    assert refusal(state, placement(state, "bank", 16)) == UNLINKED


def test_ruling_shield_18_lifts_the_link():
    state = position("castle-link,shields", shields=[18])
    assert place(state, "watchtower", 19) == 4
