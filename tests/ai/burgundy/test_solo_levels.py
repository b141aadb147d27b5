import pytest

from santa_maria_burgundy import new_game
from santa_maria_burgundy.ai.bot import RandomBot, ask
from santa_maria_burgundy.core.rng import Rng
from tests.ai.burgundy.test_bot import play
from tests.ai.burgundy.test_net_levels import best, level, ranked
from tests.burgundy.solo_positions import all_but, solo


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "expert"])
def test_plans_do_not_depend_on_the_unrevealed_deal(name):
    state, bot = new_game("burgundy", 1, seed=3), level(name)
    while state.round < 6:
        other = state.redealt(Rng(7))
        assert other.deal.supplies[2].depots != state.deal.supplies[2].depots
        moves = bot.plan(state, Rng(0))
        assert bot.plan(other, Rng(0)) == moves
        for move in moves:
            state.apply(move)


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
class TestThePlainlyBestMove:
    def test_it_fills_the_last_space(self, name):
        state = solo(placed=all_but(16), storage="bank", dice=(2, 5), round=22)
        assert best(name, state) == ["place bank at 16 die 2"]

    def test_it_keeps_its_blank_for_the_space_that_nothing_else_fills(self, name):
        state = solo(placed=all_but(16, 23), storage="blank bank", dice=(2, 2), round=24)
        for move in best(name, state):
            state.apply(move)
        assert state.winners() == [0]

    def test_it_buys_the_points_for_the_action_that_fills_the_board(self, name):
        """The sale scores 2, and 2 silver make up the rest. No die reaches the space."""
        arranged = {"storage": "mine", "dice": (2,), "hold": [2], "silver": 1, "round": 24}
        state = solo(placed=all_but(21), counter=46, **arranged)
        assert best(name, state) == ["sell 2 die 2", "points 2", "place mine at 21"]


def test_a_full_board_counts_one_more_and_one_for_each_round_to_spare():
    state = solo(placed=all_but(16), storage="bank", dice=(2, 5), round=22)
    assert ranked(level("hard"), state)[0][1] == 37 + 1 + 2


@pytest.mark.parametrize(
    ("name", "board", "edition"),
    [("easy", "solo-a", "2011"), ("normal", "solo-b", "2019"), ("hard", "solo-b", "special")],
)
def test_whole_games_are_legal_and_fill_far_more_than_random_play(name, board, edition):
    state, idle = (
        new_game("burgundy", 1, seed=2, boards=board, options={"edition": edition}) for _ in "ab"
    )
    while not state.over:
        for move in ask(level(name), state, Rng(0)):
            state.apply(move)
    play(idle, [RandomBot()])
    assert state.score(0) > idle.score(0) + 10
