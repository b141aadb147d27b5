import pytest

from santa_maria_burgundy.burgundy.deal import BurgundyDeal, Roll, Supply
from santa_maria_burgundy.burgundy.events import MinesPaid, PhaseBegan, RoundBegan
from santa_maria_burgundy.core.events import NOBODY
from tests.burgundy.positions import (
    LAST_ROUND,
    depot,
    equip,
    finish_round,
    goods_in,
    legal,
    pass_turn,
    play,
    points,
    position,
    purse,
    refusal,
    stored,
    tiles,
)

TWO_MINES = {24: "mine", 29: "mine"}


def rigged(**arguments):
    """Every phase brings one sheep a depot and goods 1-5; every white die shows 4."""
    state = position(**arguments)
    supply = Supply((tiles("sheep2"),) * 7, (1, 2, 3, 4, 5))
    state.deal = BurgundyDeal((), (supply,) * 5, (Roll(4, ((1, 2), (6, 6))),) * 25)
    return state


def test_a_round_rolls_for_everyone_and_moves_the_next_goods_to_the_white_dies_depot():
    state = rigged(depot_goods={4: [6]})
    assert finish_round(state) == [RoundBegan(NOBODY, 1, 4, 2)]
    assert [player.dice for player in state.players] == [(1, 2), (6, 6)]
    finish_round(state)
    assert goods_in(state, 4) == [2, 3, 6]


def test_only_a_new_round_reveals_anything():
    state = position()
    before = state.reveals
    play(state, "workers die 3", "workers die 5", "end")
    assert (state.reveals, state.to_move) == (before, 1)
    pass_turn(state)
    assert state.reveals == before + 1


def test_depots_are_not_refilled_within_a_phase():
    state = rigged(round=3)
    state.apply("take cow2 depot 3 die 3")
    finish_round(state)
    assert depot(state, 3) == "church"


def test_a_new_phase_replaces_the_tiles_but_leaves_goods_and_storage():
    state = rigged(round=4, depot_goods={2: [6]}, storage="bank")
    assert finish_round(state) == [PhaseBegan(NOBODY, 1), RoundBegan(NOBODY, 5, 4, 1)]
    assert [depot(state, number) for number in range(7)] == ["sheep2"] * 7
    assert (goods_in(state, 2), goods_in(state, 4), stored(state)) == ([6], [1], "bank")


@pytest.mark.parametrize(
    ("round", "silver"), [(0, 0), (3, 0), (4, 2), (5, 0), (9, 2), (14, 2), (19, 2), (24, 2)]
)
def test_placed_mines_pay_at_the_end_of_each_phase(round, silver):
    state = position(round=round, placed=TWO_MINES, storage="mine")
    finish_round(state)
    assert (purse(state), purse(state, 1)) == ((silver, 0), (0, 0))


def test_knowledge_2_adds_a_worker_a_mine():
    state = position(round=4, placed=TWO_MINES, knows=[2])
    assert MinesPaid(0, 2, 2) in finish_round(state)
    assert purse(state) == (2, 2)


def test_the_last_mine_income_counts_at_the_end():
    state = position(round=LAST_ROUND, placed=TWO_MINES, knows=[2])
    finish_round(state)
    assert points(state) == {"silver": 2, "workers": 1}


def test_the_game_lasts_25_rounds_of_one_turn_each():
    state = position(seats=3)
    movers = []
    while not state.over:
        movers.append(state.to_move)
        pass_turn(state)
    assert movers == [0, 1, 2] * 25
    assert (state.to_move, legal(state)) == (None, set())
    assert refusal(state, "end") == "the game is over"


def launch(state, *cells):
    equip(state.players[state.mover], dice=(2, 5), storage="ship ship")
    for cell in cells:
        play(state, {17: "place ship at 17 die 2", 19: "place ship at 19 die 5"}[cell], "load 1")
    pass_turn(state)


def test_a_ship_changes_the_order_from_the_next_round():
    state = position(seats=3)
    pass_turn(state)
    launch(state, 17)
    assert state.to_move == 2
    pass_turn(state)
    assert (state.round_order, state.to_move) == ((1, 0, 2), 1)


def test_the_furthest_marker_goes_first_then_the_top_of_a_stack():
    state = position(seats=4)
    launch(state, 17)
    launch(state, 17, 19)
    launch(state, 17)
    pass_turn(state)
    assert state.round_order == (1, 2, 0, 3)
    assert [player.track for player in state.players] == [1, 2, 1, 0]
