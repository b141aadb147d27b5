"""Copies of positions and records play on as their originals do, in this process or another."""

import copy
import multiprocessing
import pickle
import tomllib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import pytest

from santa_maria_burgundy.burgundy.duchy import built_in_duchies, duchy_from_rows
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.santa_maria.component_file import parse_components


def own_duchy():
    return duchy_from_rows("mine", built_in_duchies()["2011-1"].rows()[::-1])


def own_set(name="mine"):
    text = resource("santa_maria", "standard-1.toml").read_text(encoding="utf-8")
    return parse_components(tomllib.loads(text) | {"name": name})


SETUPS = {
    "burgundy": lambda: ("burgundy", [None, own_duchy(), None], {"edition": "special"}, None),
    "burgundy solo": lambda: ("burgundy", [None], {}, None),
    "santa maria": lambda: ("santa-maria", [None] * 3, {"setup": "choose"}, None),
    "santa maria solo": lambda: ("santa-maria", [None], {}, None),
    "own set": lambda: ("santa-maria", [None] * 2, {"setup": "advanced"}, own_set()),
}


def random_record(name, seed=3):
    game_id, boards, options, components = SETUPS[name]()
    game = get_game(game_id)
    seats = [Seat("A")] * len(boards)
    record = new_record(game, game.setup(boards, options, components), seats, seed)
    state, rng, moves = record.state(), Rng(seed), []
    while not state.over:
        moves.append(rng.choice(state.legal_moves()))
        state.advance(moves[-1])
    return replace(record, moves=tuple(moves))


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def seen(state):
    seats = [(state.holdings(seat), state.breakdown(seat)) for seat in range(state.seats)]
    return state.to_move, state.reveals, list(map(str, state.legal_moves())), seats


def play_on(state, moves):
    for move in moves:
        state.apply(str(move))
    return seen(state)


@pytest.mark.parametrize("name", SETUPS)
@pytest.mark.parametrize("copied", [pickled, copy.deepcopy, copy.copy])
def test_a_state_copied_before_every_move_plays_the_same_game(name, copied):
    record = random_record(name)
    original, twin = record.state(0), record.state(0)
    for move in record.moves:
        earlier, before = twin, seen(twin)
        twin = copied(twin)
        assert len(twin.apply(move)) == len(original.apply(move))
        assert seen(twin) == seen(original)
        assert seen(earlier) == before


@pytest.mark.parametrize("name", SETUPS)
@pytest.mark.parametrize("copied", [pickled, copy.deepcopy])
def test_a_copied_record_replays_without_its_moves_being_looked_up(name, copied):
    record = random_record(name)
    twin = copied(record)
    assert twin.game is record.game
    assert twin.moves == record.moves
    assert seen(twin.unchecked_state()) == seen(record.state())


def finish(record, state, played):
    return seen(record.unchecked_state()), play_on(state.clone(), record.moves[played:]), state


def test_records_and_states_go_to_another_process_and_back():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for name in SETUPS:
            record = random_record(name)
            ending = seen(record.state())
            replayed, played_on, state = pool.submit(finish, record, record.state(41), 41).result()
            assert replayed == played_on == play_on(state, record.moves[41:]) == ending


def test_equal_boards_and_sets_arrive_as_one_object_so_that_caches_do_not_grow():
    assert pickled(own_duchy()) is pickled(own_duchy())
    assert pickled(own_set()) is pickled(own_set())
    assert pickled(own_set("another")).name == "another"
