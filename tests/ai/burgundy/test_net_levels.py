import subprocess
import sys
from dataclasses import replace

import pytest

from santa_maria_burgundy.ai.bot import RandomBot
from santa_maria_burgundy.ai.learning.lookahead import Depth
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.core.rng import Rng
from tests.ai.burgundy.positions import new_game, turn
from tests.ai.burgundy.test_bot import play


def level(name):
    """With less effort, for speed."""
    bot = make_bot("burgundy", name)
    if name == "normal":
        return bot
    bot.level = replace(bot.level, width=min(bot.level.width, 8))
    if name == "expert":
        bot.level = replace(bot.level, depth=Depth(300, plans=2, reply_width=1, sample_width=1))
    return bot


def ranked(bot, state):
    return [(plan.moves, plan.value) for plan in bot.margin_plans(state, Rng(0))]


def best(name, state):
    return [str(move) for move in level(name).plan(state, Rng(0))]


@pytest.mark.parametrize("name", ["easy", "hard", "expert"])
@pytest.mark.parametrize("round_", [-1, 4])  # The starting castles, and the end of a phase.
def test_plans_and_values_do_not_depend_on_the_unrevealed_deal(name, round_):
    state, bot = new_game(seed=3), level(name)
    play(state, [RandomBot()] * 2, rounds=round_)
    while state.round == round_:
        other = state.redealt(Rng(7))
        assert other.deal.supplies[1].depots != state.deal.supplies[1].depots
        plans = ranked(bot, state)
        assert ranked(bot, other) == plans
        for move in plans[0][0]:
            state.apply(move)


@pytest.mark.parametrize("name", ["hard", "expert"])
class TestThePlainlyBestMove:
    def test_it_completes_a_region_before_the_phase_ends(self, name):
        state = turn((3,), round=4, storage=["bank"])
        assert best(name, state) == ["place bank at 11 die 3", "end"]

    def test_it_adds_to_the_herd_that_scores_most(self, name):
        """The pasture has one space left, so the other tile cannot follow."""
        herd = {11: "bank", 5: "cow4", 4: "cow3", 0: "sheep2", 9: "sheep2"}
        state = turn((4,), round=22, storage=["pig3", "cow2"], placed=herd)
        assert best(name, state) == ["place cow2 at 10 die 4", "end"]

    def test_it_takes_the_knowledge_that_scores_its_buildings(self, name):
        banks = {11: "bank", 25: "bank", 13: "bank"}
        state = turn((2,), round=15, placed=banks, depots={2: ["k16", "k22"]})
        assert best(name, state) == ["take k22 depot 2 die 2", "end"]

    def test_it_sells_a_large_batch_late_in_the_game(self, name):
        state = turn((5,), round=24, hold=[5] * 5)
        assert best(name, state) == ["sell 5 die 5", "end"]

    def test_it_takes_the_tile_that_its_rival_needs(self, name):
        """Its own last die is worth a point. The rival could take the watchtower and place it."""
        state = turn((2,), round=24, depots={2: ["watchtower"]})
        state.players[1].dice = (2, 3)
        assert best(name, state) == ["take watchtower depot 2 die 2", "end"]

    def test_it_knows_the_final_margin_in_the_last_turn(self, name):
        state = turn((3,), round=24, last=True, storage=["watchtower"])
        state.players[1].dice = ()
        moves, margin = ranked(level(name), state)[0]
        for move in moves:
            state.apply(move)
        # The watchtower scores 4, its one-space city 1, and the last phase 2.
        assert state.score(0) == 7
        assert margin == 7 - state.score(1)


@pytest.mark.parametrize(
    ("boards", "edition"),
    [(["se-11", "se-22"], "2019"), (["2011-1"] * 3, "2011"), (["2011-5", "se-14"] * 2, "special")],
)
def test_easy_plays_whole_legal_games_and_beats_random_play(boards, edition):
    state = new_game(boards, edition=edition, jettison=True)
    play(state, [level("easy")] + [RandomBot() for _ in boards[1:]])
    assert state.winners() == [0]


def test_easy_wavers_between_close_choices_but_never_misses_a_large_gain():
    def choices(state):
        return {str(level("easy").choose(state, Rng(seed))) for seed in range(20)}

    assert len(choices(turn((2,), round=10, depots={2: ["market", "church", "carpenter"]}))) > 1
    assert choices(turn((5,), round=24, hold=[5] * 7)) == {"sell 5 die 5"}


def test_expert_finishes_a_game_of_three():
    state = new_game(["2011-2", "se-12", "2019-2"], edition="special")
    play(state, [RandomBot()] * 3, rounds=23)
    play(state, [level("expert")] * 3)
    assert state.over


def test_listing_the_levels_does_not_load_numpy():
    code = (
        f"import sys; sys.path = {sys.path!r}; import santa_maria_burgundy.ai.hints as hints; "
        "hints.bot_names('burgundy'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
