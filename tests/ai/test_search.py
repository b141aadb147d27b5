"""The search, on Burgundy's rules with trees that are simple enough to predict."""

import pytest

import santa_maria_burgundy
from santa_maria_burgundy.ai.search import follow, search_turn
from santa_maria_burgundy.core.rng import Rng
from tests.ai.burgundy.positions import new_game, turn


class Greedy:
    """Tries every move, and values the points scored so far."""

    def __init__(self):
        self.batches = []

    def steps(self, state):
        return [(move,) for move in state.legal_moves()]

    def values(self, states, seat):
        self.batches.append(states)
        return [float(state.score(seat)) for state in states]

    def branches(self, state):
        return [follow(state, step, lambda before, move: before) for step in self.steps(state)]

    def key(self, state):
        return state.fingerprint()

    def valued(self):
        return [state for batch in self.batches for state in batch]


class Scripted(Greedy):
    """Offers one step of several moves."""

    def __init__(self, *notations):
        super().__init__()
        self.notations = notations

    def steps(self, state):
        return [tuple(state.parse(notation) for notation in self.notations)]


def words(plan):
    return [str(move) for move in plan.moves]


def bait():
    """A sale scores 2 at once; taking the watchtower scores nothing, but 15 once it is placed."""
    return turn((3, 3), depots={3: ["watchtower"]}, hold=[3])


def test_plans_are_ranked_and_worth_what_they_score():
    state = bait()
    before = state.fingerprint()
    plans = search_turn(state, Greedy(), 50, 1000)
    assert state.fingerprint() == before
    assert words(plans[0]) == [
        "take watchtower depot 3 die 3",
        "place watchtower at 11 die 3",
        "end",
    ]
    assert [plan.value for plan in plans[:2]] == [15, 4]
    assert [plan.value for plan in plans] == sorted((plan.value for plan in plans), reverse=True)
    for plan in plans:
        trial = state.clone()
        for move in plan.moves:
            trial.apply(move)
        assert (trial.mover, trial.score(0)) == (1, plan.value)


@pytest.mark.parametrize(("width", "budget"), [(1, 1000), (50, 0)])
def test_a_narrow_beam_or_a_spent_budget_still_finishes_the_turn(width, budget):
    (plan,) = search_turn(bait(), Greedy(), width, budget)
    assert (words(plan)[0], words(plan)[-1], plan.value) == ("sell 3 die 3", "end", 2)


def test_move_orders_with_one_outcome_give_one_plan():
    plans = search_turn(turn((1, 2), hold=[1, 2]), Greedy(), 50, 1000)
    # Each die sells or takes workers. Ordered, and with workers turning a die, there are more ways.
    assert sum(plan.value == 4 for plan in plans) == 1
    assert sum(plan.value == 0 for plan in plans) == 1


def test_each_step_of_the_search_is_valued_as_one_batch():
    tree = Greedy()
    search_turn(bait(), tree, 50, 1000)
    assert len(tree.batches) == 3  # Two dice and `end`.
    assert len(tree.batches[0]) == 3  # Take, sell, workers.


def test_it_stops_at_a_reveal_and_values_nothing_beyond():
    state = turn((1, 2), last=True)  # The same seat opens the next round.
    tree = Greedy()
    plans = search_turn(state, tree, 50, 1000)
    assert [words(plan) for plan in plans] == [["workers die 1", "workers die 2", "end"]]
    assert {valued.reveals for valued in tree.valued()} == {state.reveals}


def test_a_step_is_cut_at_a_reveal_and_valued_just_before_it():
    tree = Scripted("sell 1 die 1", "end", "workers die 1")
    (plan,) = search_turn(turn((1,), last=True, hold=[1]), tree, 5, 100)
    assert (words(plan), plan.value) == (["sell 1 die 1", "end"], 2)
    assert [state.round for state in tree.valued()] == [0]


def test_different_revealing_moves_from_one_position_are_not_merged():
    state = new_game()
    state.apply("start at 18")
    assert len(search_turn(state, Greedy(), 5, 100)) == 4


def test_a_plan_stops_at_the_turns_end_although_the_seat_stays_to_move():
    state = santa_maria_burgundy.new_game("santa-maria", 1, seed=1)
    while not (state.acted and not state.pending):
        state.advance(next(m for m in state.legal_moves() if m.kind not in ("buy", "sell")))
    (plan,) = search_turn(state, Scripted("end", "retire 1"), 5, 100)
    assert (words(plan), plan.path[-1].mover) == (["end"], 0)


def test_it_backs_out_of_a_line_that_leads_only_to_known_positions():
    class Circling(Greedy):
        def steps(self, state):
            return [()] if state.score(0) == 2 else super().steps(state)

    plans = search_turn(bait(), Circling(), 1, 1000)
    assert plans[0].value == 15


def test_a_finished_game_has_no_plans():
    state = new_game()
    rng = Rng(1)
    while not state.over:
        state.advance(rng.choice(state.legal_moves()))
    assert search_turn(state, Greedy(), 5, 100) == []
