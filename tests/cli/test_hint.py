import json
import sys
from pathlib import Path

import pytest

from santa_maria_burgundy import load_game
from santa_maria_burgundy.ai.hints import advise
from santa_maria_burgundy.coach.game_review import screened, settled
from santa_maria_burgundy.coach.requests import Candidates
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Variation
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
    assert lines[1] == "  best  " + ", ".join(hint["plans"][0]["plan"])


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
    printed = program.json("hint", RECORD, "--moves", len(record.moves))["plans"]
    reports = []
    Candidates(record, Variation(record.moves)).answer(reports.append)
    assert [(each["plan"], each["value"]) for each in printed] == [
        (list(map(str, plan.moves)), round(plan.value, 2)) for plan in reports[-1]
    ]


@pytest.fixture
def late(program):
    """The arguments for the first turn of the last round, where every figure is exact."""
    moves = json.loads(Path(RECORD).read_text("utf-8"))["moves"]
    start = [index for index, move in enumerate(moves, 1) if move == "end"][-3]
    played = moves[start : moves.index("end", start) + 1]
    return ("hint", RECORD, "--moves", start), played


def test_each_candidate_has_its_figures_its_line_and_its_reasons(program, late):
    arguments, _ = late
    hint = program.json(*arguments)
    best, *others = candidates = hint["candidates"]
    assert len({each["move"] for each in candidates}) == len(candidates) > 1
    for each in candidates:
        state = load_game(RECORD, arguments[-1])
        for move in each["plan"] + each["line"]:
            state.apply(move)
        assert state.over and 0 <= each["win_chance"] <= 1 and each["error"] >= 0
        gap = best["value"] - each["value"]
        assert sum(each["by_reason"].values()) == pytest.approx(gap, abs=0.02)
        assert each["by_reason"].keys() <= state.breakdown(0).keys()
    assert all(each["why"] for each in others if each["loss"] >= 1.5)


@pytest.mark.searches
def test_own_plans_come_back_in_their_order_with_the_reviews_figure(program, late):
    arguments, played = late
    best = program.json(*arguments)["plans"][0]["plan"]
    typed = ("--plan", "，".join(played).upper(), "--plan", ", ".join(best))
    first, second = program.json(*arguments, *typed)["asked"]
    assert (first["plan"], second["plan"], second["loss"]) == (played, best, 0)
    record = read_record(Path(RECORD))
    span = range(arguments[-1], arguments[-1] + len(played))
    assert first["loss"] == settled(record, screened(record, span)).loss > 0


@pytest.mark.searches
def test_plans_can_be_played_to_the_end_and_told_in_chinese(program, late):
    arguments = (*late[0], "--rollouts", 3)
    assert {each["rollout"]["games"] for each in program.json(*arguments)["plans"]} == {3}
    chinese = program.text(*arguments, "--lang", "zh-Hant")
    assert "模擬到終局3次" in chinese and "推薦走法" in chinese and "better" not in chinese
    assert "Played to the end 3 times" in program.text(*arguments)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (" , ", "it holds no move"),
        ("dance", "move 1 ('dance')"),
        ("start at 18, start at 18", "the decision is over after move 1"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(program, plan, cause):
    said = program.refusal("hint", RECORD, "--moves", 0, "--plan", plan)
    assert "--plan" in said and cause in said


@pytest.mark.parametrize("effort", ["0", "nan", "1000"])
def test_an_effort_out_of_range_is_refused(program, effort):
    assert "--effort" in program.refusal("hint", RECORD, "--moves", 0, "--effort", effort)


def test_without_qts_libraries_only_the_sentences_are_missing(program, late, monkeypatch):
    monkeypatch.setitem(sys.modules, "santa_maria_burgundy.ui.shell.app", None)
    candidates = program.json(*late[0])["candidates"]
    assert candidates[1]["by_reason"] and not any(each["why"] for each in candidates)
