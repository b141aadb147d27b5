import json

import pytest

from santa_maria_burgundy import load_game

RECORD = "games/game-00001.json"


@pytest.fixture
def ending(program, tmp_path):
    """A random game, as a challenge that starts four turns from its end."""
    bots = ("--bots", "random,random")
    program.json("arena", "--game", "burgundy", *bots, "--games", 1, "--save", "games")
    record = json.loads((tmp_path / RECORD).read_text("utf-8"))
    start = [index for index, move in enumerate(record["moves"], 1) if move == "end"][-5]
    record["seats"][0].pop("bot")
    goals = {medal: {"score": 1} for medal in ("bronze", "silver", "gold")}
    terms = {"id": "end", "title": "End", "start": start, "bots": [None, "random"]}
    record["meta"]["challenge"] = terms | goals
    (tmp_path / RECORD).write_text(json.dumps(record))
    return record["moves"], start


@pytest.mark.searches
def test_each_mistake_names_the_move_played_and_a_legal_better_one(program, ending):
    moves, start = ending
    review = program.json("review", RECORD, "--jobs", 1)
    assert review["decisions"] == 4
    assert any(seat["mistakes"] for seat in review["seats"])
    assert review["seats"][0]["luck"] == -review["seats"][1]["luck"]
    for number, seat in enumerate(review["seats"]):
        assert seat["points_lost"] >= sum(each["loss"] for each in seat["mistakes"]) - 0.01
        for mistake in seat["mistakes"]:
            position = program.json("replay", RECORD, "--moves", mistake["index"])
            assert mistake["index"] >= start and position["to_move"] == number
            assert moves[mistake["index"]] == mistake["played"] != mistake["best"]
            assert mistake["best"] in position["legal"] and mistake["loss"] >= 1.5
            assert sum(mistake["by_reason"].values()) == pytest.approx(mistake["loss"])
            assert mistake["why"] and all(isinstance(each, str) for each in mistake["why"])
            state = load_game(RECORD, mistake["index"])
            for move in mistake["played_plan"] + mistake["line"]:
                state.apply(move)
        sums, scores = seat["balance"], load_game(RECORD).scores()
        total = sums["expected"] + sums["luck"] - sums["lost"] + sums["rivals_lost"]
        assert total + sums["remainder"] == pytest.approx(scores[number] - scores[1 - number])
        assert seat["win_chances"][-1] == (number in load_game(RECORD).winners())
        assert len(seat["lessons"]) <= 3 and bool(seat["lessons"]) <= bool(seat["mistakes"])
    assert any(seat["lessons"] for seat in review["seats"])
    assert program.json("review", RECORD, "--jobs", 2) == review


def test_an_unfinished_game_is_reviewed_as_far_as_it_goes(program, ending):
    _, start = ending
    assert program.json("review", RECORD, "--moves", start)["decisions"] == 0
    assert program.json("review", RECORD, "--moves", start + 1)["decisions"] == 1
    assert "Given away" in program.text("review", RECORD, "--moves", start + 1)
    assert "損失" in program.text("review", RECORD, "--moves", start + 1, "--lang", "zh-Hant")


def test_a_missing_file_is_named(program):
    assert "gone.json" in program.refusal("review", "gone.json")
