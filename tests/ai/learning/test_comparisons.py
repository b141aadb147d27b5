import numpy as np
import pytest

from santa_maria_burgundy import Rng, ask, make_bot, new_game
from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.learning.comparisons import PLANS, Comparisons, compared
from santa_maria_burgundy.ai.learning.learner import Learner


def test_a_group_teaches_its_differences_and_not_its_luck():
    """The second input is worth 3 points, under luck that is a hundred times as large."""
    random = np.random.default_rng(0)
    ends = np.ones((640, PLANS, 2), np.uint8)
    ends[..., 1] = random.integers(0, 2, (640, PLANS))
    targets = 3 * ends[..., 1] + random.normal(0, 300, (640, 1))
    groups = Comparisons(ends, targets.astype(np.float32))
    # The plain positions never have that input, and are worth nothing.
    rows = np.tile(np.array([1, 0], np.uint8), (200, 1))
    learner = Learner.beginning(ends.reshape(-1, 2), (8, 1), random)
    for _ in range(30):
        learner.fit(rows, np.zeros(200, np.float32), 0.01, 0, random, groups)
    answers = learner.net().corrections(np.array([[1, 0], [1, 1]], np.uint8))
    assert answers == pytest.approx([0, 3], abs=0.2)


def test_the_last_round_s_plans_are_compared_by_the_scores_that_they_end_with():
    state, rng = new_game("burgundy", 2, seed=5), Rng(5)
    while state.round < 24:
        for move in ask(make_bot("burgundy", "easy"), state, rng):
            state.apply(move)
    judge = make_bot("burgundy", "hard").new_judge(state)
    plans, before = judge.best_plans(state, 6, 32), state.fingerprint()
    found = compared(judge, state, plans, rng)
    assert state.fingerprint() == before
    assert found.ends.shape == (2, PLANS, judge.adapter.features)
    baselines = [judge.encoded([plans[0].path[-1]], seat)[1][0] for seat in (0, 1)]
    play(state, plans[0])
    play(state, judge.best_plans(state, 2, 6)[0])
    assert state.over and found.targets[:, 0] + baselines == pytest.approx(state.scores())
