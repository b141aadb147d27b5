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
    """The final score that each (kind, baseline, luck) is taught to expect."""
    kinds, baselines, lucks = np.array(positions, np.float32).T
    rows = (kinds != GAME_END).astype(np.uint8)[:, None]
    experience = Experience(rows, baselines, kinds.astype(np.uint8), lucks)
    return (experience.targets(ADDS_ONE, trace) + baselines).tolist()


@pytest.mark.parametrize(("trace", "aim"), [(0, 20), (0.5, 30), (1, 40)])
def test_a_plans_end_aims_between_the_next_value_and_the_result(trace, aim):
    game = [(PLAN_END, 9, 0), (WATCHED, 0, 0), (MID_PLAN, 0, 0), (PLAN_END, 19, 0)]
    assert aims([*game, (GAME_END, 40, 0)], trace) == [aim, aim, 20, 40, 40]


def test_luck_is_taken_from_what_came_before_it_and_from_no_other_game():
    first = [(PLAN_END, 0, 0), (GAME_END, 7, 0)]
    second = [(PLAN_END, 0, 0), (MID_PLAN, 0, 6), (GAME_END, 40, 0)]
    assert aims(first + second, 0.5) == [7, 7, 34, 40, 40]
