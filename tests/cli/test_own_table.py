"""`position`, and the other commands on a deal that stops early."""

import pytest

from santa_maria_burgundy import BadInput, Playthrough, load_game
from santa_maria_burgundy.storage.records import read_record, write_record
from tests.play.test_positions import random_game, turn_starts
from tests.play.test_recording import cut

GAMES = [("burgundy", "2p-revision-1"), ("santa-maria", "3p-standard-shared")]


@pytest.fixture(params=GAMES, ids=lambda setup: setup[0])
def record(request):
    return random_game(*request.param)


def written(record, path):
    write_record(record, path)
    return path


@pytest.mark.searches
def test_a_position_shows_as_its_game_does_and_takes_hints_and_a_review(program, record, tmp_path):
    game, out, moves = (
        written(record, tmp_path / "game.json"),
        tmp_path / "out.json",
        turn_starts(record)[9],
    )
    assert program.json("position", game, "--moves", moves, "-o", out)["moves"] == moves
    assert program.json("replay", out) == program.json("replay", game, "--moves", moves) | {
        "moves": 0
    }
    quick = ("--effort", 0.1)
    best = program.json("hint", out, *quick)["plans"][0]
    assert best["move"] in program.json("replay", out)["legal"]
    started = read_record(out).with_moves(record.moves[moves : turn_starts(record)[10]])
    assert program.json("review", written(started, out), "--jobs", 1)["decisions"] >= 1


def test_position_says_what_it_cannot_do(program, record, tmp_path):
    game, out = written(record, tmp_path / "game.json"), tmp_path / "out.json"
    assert "game.json: the game is over" in program.refusal("position", game, "-o", out)
    middle = turn_starts(record)[9] - 1
    assert "middle of a turn" in program.refusal("position", game, "--moves", middle, "-o", out)
    assert "would replace the game" in program.refusal("position", game, "--moves", 0, "-o", game)
    assert not out.exists()


@pytest.mark.searches
def test_a_deal_that_stops_early_gives_the_same_position_hint_and_review(program, record, tmp_path):
    moves = turn_starts(record)[4]
    whole = written(record.with_moves(record.moves[:moves]), tmp_path / "whole.json")
    early = written(cut(record, moves), tmp_path / "early.json")
    assert program.json("replay", early)["awaiting"] is None
    for command in (("replay",), ("hint", "--effort", 0.1), ("review", "--jobs", 1)):
        answers = [program.json(command[0], file, *command[1:]) for file in (whole, early)]
        assert answers[0] == answers[1]


def test_luck_that_is_awaited_is_named_and_never_made_up(program, record, tmp_path):
    start = record.state(5).reveals
    moves = next(n for n in range(6, len(record.moves)) if record.state(n).reveals > start)
    waiting = cut(record, moves - 1).with_moves(record.moves[:moves])
    file = written(waiting, tmp_path / "waiting.json")
    shown = program.json("replay", file)
    assert shown["awaiting"] and (shown["table"], shown["legal"]) == (None, [])
    assert not any(own.get("dice") or own.get("blue_dice") for own in shown["holdings"])
    assert f"it needs {shown['awaiting'][0]}" in program.refusal("hint", file)
    with pytest.raises(BadInput, match="which the deal does not have"):
        load_game(file)
    game = Playthrough.open(file, moves - 1)
    with pytest.raises(BadInput, match="which the deal does not have"):
        game.play(record.moves[moves - 1])
