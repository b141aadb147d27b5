"""A solo game of two moves: bank some points or bet on a die, then collect."""

import pytest

from santa_maria_burgundy.ai.learning.lookahead import Depth, look_ahead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng

PAYOFFS = {
    "bank": lambda die: 3,
    "bet": lambda die: 2 * die - 2,  # 5 on average.
    "hedge": lambda die: 2 * die - 2.25,
    "fold": lambda die: 0,
}


class Bet:
    mover = 0

    def __init__(self, die, moves=()):
        self.die, self.moves = die, moves

    reveals = property(lambda self: min(len(self.moves), 1))
    over = property(lambda self: len(self.moves) == 2)

    def clone(self):
        return Bet(self.die, self.moves)

    def redealt(self, rng):
        return Bet(rng.die(), self.moves)

    def advance(self, move):
        self.moves += (str(move),)


class Bookmaker:
    """Both the judge and the adapter. It learns what a choice pays only once the die is seen."""

    point = 1.0

    def __init__(self):
        self.adapter = self
        self.positions = 0

    def best_plans(self, state, width, rescored):
        self.positions += 1
        return [Plan((Move("collect"),), 0.0, (state.clone(),))]

    def far_enough(self, root, reached):
        return False

    def margin(self, state, seat):
        return PAYOFFS[state.moves[0]](state.die) if state.moves else 3.0


def deepened(first_values, positions, die=1, seed=0):
    root, judge = Bet(die), Bookmaker()
    plans = [Plan((Move(name),), value, (root,)) for name, value in first_values.items()]
    ranked = look_ahead(judge, root, plans, Depth(positions), Rng(seed))
    return {str(plan.moves[0]): plan.value for plan in ranked}, judge.positions


@pytest.mark.parametrize("die", [1, 6])
def test_samples_overturn_a_first_impression_whatever_the_real_die(die):
    values, _ = deepened({"bank": 3, "bet": 2}, 400, die)
    assert list(values) == ["bet", "bank"]
    assert values["bet"] - values["bank"] == pytest.approx(2, abs=0.7)


@pytest.mark.parametrize("seed", range(8))
def test_shared_samples_show_a_small_difference_at_once(seed):
    assert list(deepened({"hedge": 3, "bet": 3}, 2, seed=seed)[0]) == ["bet", "hedge"]


def test_it_keeps_to_its_budget_and_leaves_distant_plans_last():
    values, spent = deepened({"bank": 3, "hedge": 3, "bet": 3, "fold": -10}, 60)
    assert 60 <= spent < 63
    assert list(values.values()) == sorted(values.values(), reverse=True)
    assert list(values)[-1] == "fold"
