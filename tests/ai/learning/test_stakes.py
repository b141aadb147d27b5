"""The top level plays for the win."""

from dataclasses import replace
from statistics import fmean

import pytest

from santa_maria_burgundy import Rng, ask, make_bot, new_game
from santa_maria_burgundy.ai.learning.stakes import Stakes, is_late
from santa_maria_burgundy.core.registry import GAME_IDS

every_game = pytest.mark.parametrize("game", GAME_IDS)


def late_position(game, seats=2):
    state, rng = new_game(game, seats, seed=3), Rng(3)
    while not is_late(game, state):
        for move in ask(make_bot(game, "easy"), state, rng):
            state.apply(move)
    return state


@every_game
@pytest.mark.parametrize(("lead", "gambles"), [(-10, True), (10, False)])
def test_a_fair_gamble_is_welcome_only_from_behind(game, lead, gambles):
    state = late_position(game)
    stakes = Stakes(game, state, [100 + lead, 100])
    sure = stakes(state, [100 + lead, 100], 0)
    risky = fmean(stakes(state, [100 + lead + swing, 100], 0) for swing in (-10, 10))
    assert (risky > sure) == gambles


@every_game
def test_a_point_off_the_nearest_rival_beats_two_off_a_hopeless_one(game):
    state = late_position(game, 3)
    stakes = Stakes(game, state, [100, 100, 100])
    assert stakes(state, [100, 99, 40], 0) > stakes(state, [100, 100, 38], 0)


@every_game
def test_points_still_count_in_a_decided_game(game):
    state = late_position(game)
    stakes = Stakes(game, state, [900, 100])
    assert stakes(state, [901, 100], 0) > stakes(state, [900, 100], 0)


@every_game
def test_only_the_moves_of_a_late_expert_heed_the_stakes(game, monkeypatch):
    class HeededError(Exception):
        pass

    def heed(*_):
        raise HeededError

    monkeypatch.setattr(Stakes, "__call__", heed)
    expert, late = make_bot(game, "expert"), late_position(game)
    with pytest.raises(HeededError):
        expert.plan(late, Rng(0))
    expert.level = replace(expert.level, depth=None)
    assert expert.margin_plans(late, Rng(0)) and expert.plan(new_game(game, 2, seed=3), Rng(0))
    assert make_bot(game, "hard").plan(late, Rng(0))
