import hashlib
from collections import Counter

import pytest

from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.tiles import BAGS, BLACK_BAG, TILE_NAMED
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Components
from santa_maria_burgundy.core.rng import Rng
from tests.burgundy.positions import finish_round, held, legal, new_game, play, position, purse


def dealt_tiles(deal):
    return Counter(tile for supply in deal.supplies for depot in supply.depots for tile in depot)


def test_defaults():
    setup = GAME.setup([None, None])
    assert setup.options == {
        "edition": "2011",
        "tie_break": "fewest-empty",
        "jettison": False,
        "target": 50,
        "first_castle": "free",
        "expansions": (),
        "posts": "edition",
        "route_order": "dealt",
        "route_tiles": (),
        "boards": "free",
        "board_groups": (),
        "without_board_8": False,
    }
    assert [board.name for board in setup.boards] == ["2011-1", "2011-1"]


def test_there_are_no_component_sets():
    with pytest.raises(BadInput, match="no component sets"):
        GAME.setup([None, None], components=Components("mine"))


def test_what_players_start_with():
    state = new_game(seats=4)
    assert [purse(state, seat) for seat in range(4)] == [(1, 1), (1, 2), (1, 3), (1, 4)]
    assert [len(held(state, seat)) for seat in range(4)] == [3, 3, 3, 3]
    assert state.scores() == [0, 0, 0, 0]
    assert state.track_order == (0, 1, 2, 3)


def test_castles_are_placed_in_seat_order_on_own_boards_before_phase_a_is_shown():
    setup = GAME.setup([GAME.boards()["2011-1"], GAME.boards()["2011-2"]])
    state = GAME.start(setup, GAME.deal(setup, 1))
    assert legal(state) == {f"start at {cell}" for cell in (1, 2, 6, 18)}
    state.apply("start at 6")
    assert state.to_move == 1
    assert legal(state) == {f"start at {cell}" for cell in (3, 21, 33, 36)}
    assert not any(state.depots)
    assert state.reveals == 0
    state.apply("start at 21")
    assert (state.to_move, state.round, state.reveals) == (0, 0, 1)


def test_the_first_castle_gives_no_action_and_no_points_even_as_a_whole_region():
    state = new_game()
    play(state, "start at 18", "start at 18")
    assert state.scores() == [0, 0]
    assert "workers" not in legal(state)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_deal_has_five_phases_and_25_rolls(seats):
    deal = new_game(seats).deal
    assert len(deal.supplies) == 5
    for supply in deal.supplies:
        assert [len(depot) for depot in supply.depots] == [2 * seats] + [seats] * 6
        assert set(supply.depots[0]) <= set(BAGS[BLACK_BAG])
        assert len(supply.goods) == 5
    assert [[len(dice) for dice in roll.dice] for roll in deal.rolls] == [[2] * seats] * 25


def test_four_players_draw_every_tile_in_the_box():
    drawn = dealt_tiles(new_game(4).deal) + Counter({TILE_NAMED["castle"]: 4})
    assert drawn == Counter(tile for bag in BAGS for tile in bag)


@pytest.mark.parametrize(
    ("seats", "names"), [(3, "castle mine castle mine castle"), (4, "castle " * 5)]
)
def test_only_with_three_players_does_depot_6_get_mines_in_phases_b_and_d(seats, names):
    supplies = new_game(seats).deal.supplies
    assert [supply.depots[6][2].name for supply in supplies] == names.split()


def test_a_redeal_draws_only_what_has_not_been_seen():
    state = position(seats=4)
    for _ in range(7):
        finish_round(state)
    deal = state.redealt(Rng(5)).deal
    assert deal.supplies[:2] == state.deal.supplies[:2]
    assert deal.rolls[:8] == state.deal.rolls[:8]
    assert deal.supplies[2].depots != state.deal.supplies[2].depots
    assert deal.rolls[8].dice != state.deal.rolls[8].dice
    assert dealt_tiles(deal) == dealt_tiles(state.deal)


@pytest.mark.parametrize(
    ("seats", "digest"), [(2, "479b17b10608abc2"), (3, "d9906c3d52f0769f"), (4, "22c059f5463888a1")]
)
def test_a_seed_never_changes_its_meaning(seats, digest):
    """Records and shared seeds rely on these deals: mend the code, never the digests."""
    deal = new_game(seats, seed=2011).deal
    supplies = [(supply.depots, supply.goods) for supply in deal.supplies]
    text = repr((deal.start_goods, supplies, [(roll.white, roll.dice) for roll in deal.rolls]))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest
