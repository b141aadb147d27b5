import pytest

from santa_maria_burgundy import new_game
from santa_maria_burgundy.ai.hints import advise
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.rng import Rng

ADVISERS = [
    *[("burgundy", 2, bot) for bot in ("random", "easy", "normal", "hard")],
    ("santa-maria", 1, "normal"),
    ("santa-maria", 3, "normal"),
]


def advised(game_id, state, bot):
    return [(plan.moves, plan.value) for plan in advise(game_id, state, Rng(1), bot)]


@pytest.mark.parametrize(("game_id", "seats", "bot"), ADVISERS)
def test_advice_is_ranked_distinct_legal_and_blind_to_the_deal(game_id, seats, bot):
    state, rng = new_game(game_id, seats, seed=5), Rng(2)
    for _ in range(12):
        state.advance(rng.choice(state.legal_moves()))
    plans = advised(game_id, state, bot)
    assert advised(game_id, state.redealt(rng), bot) == plans
    values = [value for _, value in plans]
    assert values == sorted(values, reverse=True)
    assert len({moves[0] for moves, _ in plans}) == len(plans) > 0
    for moves, _ in plans:
        trial = state.clone()
        for move in moves:
            trial.apply(move)


def test_a_finished_game_has_no_advice():
    state, rng = new_game("burgundy", seed=1), Rng(0)
    while not state.over:
        state.advance(rng.choice(state.legal_moves()))
    assert advise("burgundy", state, rng) == []


def test_only_a_built_in_level_advises():
    with pytest.raises(BadInput, match="no level 'own:Bot'; it has random"):
        advise("burgundy", new_game("burgundy", seed=1), Rng(0), "own:Bot")
