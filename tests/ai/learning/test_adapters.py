"""What the machinery needs of every game's adapter."""

import pytest

from santa_maria_burgundy.ai.learning.adapter import adapter_of, play
from santa_maria_burgundy.ai.learning.row import GATE_SUM, write_gates
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.core.rng import Rng

ADAPTERS = [("burgundy", ""), ("burgundy", "solo"), ("burgundy", "expansions"), ("santa-maria", "")]


def encoded(encoder, state, seat):
    row = bytearray()
    return encoder.encode(state, seat, row), row


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game_id", "variant"), ADAPTERS)
def test_a_position_is_encoded_alike_whatever_was_encoded_before_it(game_id, variant, seed):
    adapter, rng = adapter_of(game_id, variant), Rng(seed)
    state, used = adapter.opening(rng), adapter.encoder()
    while not state.over:
        seat = rng.below(state.seats)
        baseline, row = encoded(used, state.clone(), seat)
        assert len(row) == adapter.features
        assert sum(row[: adapter.gates]) in (0, GATE_SUM)
        assert encoded(adapter.encoder(), state, seat) == (baseline, row)
        state.advance(rng.choice(state.legal_moves()))
    assert encoded(used, state, 0) == (state.score(0), bytes(adapter.features))


@pytest.mark.parametrize(("game_id", "variant"), ADAPTERS)
def test_every_plan_is_legal_and_leaves_the_position_as_it_was(game_id, variant):
    adapter = adapter_of(game_id, variant)
    state = adapter.opening(Rng(4))
    judge = make_bot(game_id, "hard").new_judge(state)
    while not state.over:
        before = state.fingerprint()
        plans = adapter.plans(state, judge, 1)
        assert state.fingerprint() == before
        for plan in plans[:3] + plans[-1:]:
            trial = state.clone()
            for move in plan.moves[: play(state.clone(), plan)]:
                trial.apply(move)
            assert trial.fingerprint() != before
        play(state, plans[0])


@pytest.mark.parametrize(
    ("time", "gates"),
    [(0, [12, 0, 0]), (1, [9, 3, 0]), (4, [0, 12, 0]), (7, [0, 6, 6]), (99, [0, 0, 12])],
)
def test_the_gates_lie_between_the_two_nearest_knots(time, gates):
    row = bytearray(3)
    write_gates(row, 0, bytes([0, 4, 10]), time)
    assert list(row) == gates
