import os
import subprocess
import sys

import pytest

from santa_maria_burgundy.ai.bot import RandomBot, ask
from santa_maria_burgundy.ai.burgundy.bot import NormalBot
from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.core.rng import Rng
from tests.ai.burgundy.positions import new_game, turn


def ranked(state):
    return [(plan.moves, plan.value) for plan in NormalBot().ranked_plans(state)]


def best(state):
    return [str(move) for move in NormalBot().plan(state, Rng(0))]


def play(state, bots, rounds=25):
    """Every move goes through `apply`, which refuses an illegal one."""
    rng = Rng(0)
    played = []
    while not state.over and state.round < rounds:
        for move in ask(bots[state.mover], state, rng):
            state.apply(move)
            played.append(str(move))
    return played


def test_plans_and_values_do_not_depend_on_the_unrevealed_deal():
    state = new_game(seed=3)
    rng = Rng(7)
    while state.round < 6:  # The starting castles, and the ends of rounds and of a phase.
        other = state.redealt(rng)
        assert other.deal.supplies[-1].depots != state.deal.supplies[-1].depots
        plans = ranked(state)
        assert ranked(other) == plans
        for move in plans[0][0]:
            state.apply(move)


def test_it_completes_a_region_in_the_first_phase():
    assert "place bank at 11 die 3" in best(turn((3, 6), storage=["bank"]))


def test_it_takes_workers_with_one_die_to_turn_the_other():
    plan = best(turn((1, 1), round=24, storage=["watchtower"]))
    assert plan == ["workers die 1", "place watchtower at 11 die 1", "end"]


def test_it_adds_to_the_herd_that_scores_most():
    herd = {11: "bank", 5: "cow4", 4: "cow3"}
    state = turn((4,), round=20, storage=["pig3", "cow2"], placed=herd)
    assert best(state) == ["place cow2 at 10 die 4", "end"]


def test_it_takes_the_knowledge_that_scores_its_buildings():
    banks = {11: "bank", 25: "bank", 13: "bank"}
    state = turn((2,), round=15, placed=banks, depots={2: ["k16", "k22"]})
    assert best(state) == ["take k22 depot 2 die 2", "end"]


def test_it_discards_the_tile_that_has_no_space_left():
    mines = {24: "mine", 29: "mine", 33: "mine"}
    storage = ["ship", "mine", "bank"]
    state = turn((1,), round=8, storage=storage, placed=mines, depots={1: ["castle"]})
    state.apply("take castle depot 1 die 1")
    assert best(state)[0] == "discard mine"


def test_it_finds_a_chain_and_values_the_last_turn_exactly():
    state = turn(
        (6,),
        round=24,
        last=True,
        storage=["castle", "city-hall"],
        placed={12: "k1"},
        depots={0: ["watchtower"]},
        silver=2,
    )
    # The castle places the city hall, which places the bought watchtower (4). One of the two fills
    # the one-space city (1 + 2).
    moves, value = ranked(state)[0]
    for move in moves:
        state.apply(move)
    assert state.over
    assert state.score(0) == value == 7


@pytest.mark.parametrize("board", built_in_duchies())
def test_it_ranks_every_starting_space(board):
    state = new_game((board, board))
    assert {moves[0] for moves, _ in ranked(state)} == set(state.legal_moves())


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("edition", ["2011", "2019", "special"])
def test_it_plays_whole_legal_games_and_beats_random_play(seats, edition, monkeypatch):
    monkeypatch.setattr("santa_maria_burgundy.ai.burgundy.bot.BEAM_WIDTH", 4)  # For speed.
    rng = Rng(seats, edition)
    boards = rng.shuffled(list(built_in_duchies()))[:seats]
    state = new_game(boards, seats, edition=edition, jettison=seats == 3)
    bots = [RandomBot() for _ in range(seats)]
    seat = rng.below(seats)
    bots[seat] = NormalBot()
    play(state, bots)
    assert state.winners() == [seat]


def opening():
    return play(new_game(seed=5), [NormalBot(), NormalBot()], rounds=6)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_hash_seed_does_not_change_a_game(hash_seed):
    code = f"import sys; sys.path = {sys.path!r}; import {__name__} as test; print(test.opening())"
    printed = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": hash_seed}, text=True
    )
    assert printed.strip() == str(opening())
