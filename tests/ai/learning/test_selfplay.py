import numpy as np
import pytest

from santa_maria_burgundy.ai.learning.net import Net
from santa_maria_burgundy.ai.learning.selfplay import (
    GAME_END,
    MID_PLAN,
    PLAN_END,
    WATCHED,
    Experience,
)

ADDS_ONE = Net([np.zeros((1, 1), np.float32), np.ones(1, np.float32)])


def aims(positions, trace):
    """The final score that each (kind, baseline) is taught to expect."""
    kinds, baselines = np.array(positions, np.float32).T
    rows = (kinds != GAME_END).astype(np.uint8)[:, None]
    experience = Experience(rows, baselines, kinds.astype(np.uint8))
    return (experience.targets(ADDS_ONE, trace) + baselines).tolist()


@pytest.mark.parametrize(("trace", "aim"), [(0, 20), (0.5, 30), (1, 40)])
def test_a_plans_end_aims_between_the_next_value_and_the_result(trace, aim):
    game = [(PLAN_END, 9), (WATCHED, 0), (MID_PLAN, 0), (PLAN_END, 19), (GAME_END, 40)]
    assert aims(game, trace) == [aim, aim, 20, 40, 40]


def test_a_game_learns_nothing_from_the_next():
    games = [(PLAN_END, 0), (GAME_END, 7), (PLAN_END, 0), (GAME_END, 40)]
    assert aims(games, 0.5) == [7, 7, 40, 40]
