import pytest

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
