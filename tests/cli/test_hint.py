from pathlib import Path

import pytest

from santa_maria_burgundy.ai.hints import advise
from santa_maria_burgundy.ai.requests import Hint
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.storage.records import read_record
from tests.challenges.prover import PROOFS

RECORD = "games/game-00001.json"


@pytest.fixture(autouse=True)
def finished_game(program):
    bots = ("--bots", "random,random")
    program.json("arena", "--game", "burgundy", *bots, "--games", 1, "--save", "games")


def test_candidates_are_legal_and_best_first(program):
    hint = program.json("hint", RECORD, "--moves", 2, "--bot", "hard")
    position = program.json("replay", RECORD, "--moves", 2)
    assert (hint["game"], hint["bot"], hint["to_move"]) == ("burgundy", "hard", position["to_move"])
    values = [candidate["value"] for candidate in hint["candidates"]]
    assert len(values) > 1
    assert values == sorted(values, reverse=True)
    for candidate in hint["candidates"]:
        assert candidate["move"] == candidate["plan"][0] in position["legal"]
        assert candidate["plan"][-1] == "end"
    lines = program.text("hint", RECORD, "--moves", 2, "--bot", "hard").splitlines()
    assert lines[1] == "  best  " + ", ".join(hint["candidates"][0]["plan"])


def test_the_strongest_level_is_the_default(program):
    last = program.json("replay", RECORD)["moves"] - 1
    assert program.json("hint", RECORD, "--moves", last)["bot"] == "expert"


def test_a_finished_game_and_an_unknown_level_are_refused(program):
    assert "the game is over" in program.refusal("hint", RECORD)
    assert "no level 'clever'" in program.refusal("hint", RECORD, "--moves", 2, "--bot", "clever")


def test_a_challenges_limits_are_heeded_and_spaces_are_not_called_a_score(program):
    arguments = ("hint", PROOFS / "no-blanks.json", "--moves", 15, "--bot", "hard")
    state = read_record(arguments[1], 15).state()
    unlimited = advise("burgundy", state, Rng(0, "hint"), "hard")
    assert any(move.kind == "exchange" for plan in unlimited for move in plan.moves)
    hint = program.json(*arguments)
    moves = [move for candidate in hint["candidates"] for move in candidate["plan"]]
    assert moves and not any(move.startswith("exchange") for move in moves)
    heading = program.text(*arguments).splitlines()[0]
    assert hint["unit"] == "spaces" and "spaces" in heading and "score" not in heading


def test_the_window_and_the_command_give_the_same_hint(program):
    record = read_record(Path(RECORD), program.json("replay", RECORD)["moves"] - 3)
    printed = program.json("hint", RECORD, "--moves", len(record.moves))["candidates"]
    assert [(each["plan"], each["value"]) for each in printed] == [
        (list(map(str, plan.moves)), round(plan.value, 2)) for plan in Hint(record).answer(print)
    ]
