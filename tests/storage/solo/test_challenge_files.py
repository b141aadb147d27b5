import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.play.record import Owner
from santa_maria_burgundy.storage.records import (
    read_record,
    record_from_json,
    record_to_json,
    write_record,
)
from santa_maria_burgundy.storage.solo import challenge_files
from santa_maria_burgundy.storage.solo.challenge_files import (
    adopt_challenge,
    own_challenges,
    read_challenge,
    shipped_challenges,
    task_of,
)
from tests.storage.samples import sample
from tests.storage.solo.files import AGAINST_A_BOT, challenge, challenge_file

SANTA_MARIA = get_game("santa-maria")
FROM_BEHIND = {
    "game": "burgundy",
    "seed": 5,
    "options": {"edition": "2019"},
    "seats": [{"bot": "Hard", "board": "2011-3"}, {"board": "se-4"}],
    "moves": ["start at 18"],
    "limits": {"buy": 0},
    "bronze": {"margin": -10, "points": {"Phase Bonus": 20}},
    "silver": {"win": True, "filled": 30},
    "gold": {"score": 200, "limits": {"workers": 3}},
}


def test_a_file_gives_the_starting_position_and_the_goals(tmp_path):
    record = challenge(tmp_path, **FROM_BEHIND)
    terms = record.meta.challenge
    assert [board.name for board in record.setup.boards] == ["2011-3", "se-4"]
    assert (record.setup.options["edition"], record.state().mover) == ("2019", 1)
    assert (terms.bots, terms.seat, terms.start) == (("hard", None), 1, 1)
    assert terms.limits == (Condition("limits", 0, "buy"),)
    assert {goal.medal: set(goal.conditions) for goal in terms.goals} == {
        "bronze": {Condition("margin", -10), Condition("points", 20, "phase-bonus")},
        "silver": {Condition("win"), Condition("filled", 30)},
        "gold": {Condition("score", 200), Condition("limits", 3, "workers")},
    }


def test_a_deal_can_stand_in_for_the_seed(tmp_path):
    deal = record_to_json(sample(0))["deal"]
    record = challenge(tmp_path, game="burgundy", seats=AGAINST_A_BOT, seed=None, deal=deal)
    assert (record_to_json(record)["deal"], record.seed) == (deal, None)


@pytest.mark.parametrize("changes", [FROM_BEHIND, {"gold": {"achievements": ["utopia"]}}])
def test_a_record_carries_all_of_its_challenge(tmp_path, changes):
    record = challenge(tmp_path, description="A few words.", order=4, **changes)
    marks = {"profile": Owner("p", "小明", 0), "repeated": True, "daily": date(2027, 1, 2)}
    record = replace(record, meta=replace(record.meta, code="ABC", **marks))
    assert record_from_json(record_to_json(record)).meta == record.meta


def test_a_position_before_the_start_is_an_ordinary_game(tmp_path):
    write_record(challenge(tmp_path, **FROM_BEHIND), tmp_path / "game.json")
    assert read_record(tmp_path / "game.json", 1).meta.challenge is not None
    assert read_record(tmp_path / "game.json", 0).meta.challenge is None


def test_the_task_ignores_the_wording_and_nothing_else(tmp_path):
    task = task_of(challenge(tmp_path))
    assert task_of(challenge(tmp_path, title="Other", description="Words", order=9)) == task
    for change in ({"seed": 4}, {"gold": {"score": 901}}, {"limits": {"buy": 1}}):
        assert task_of(challenge(tmp_path, **change)) != task


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 3, "new": 1}, "format 3 is newer"),
        ({"gold": None}, "'gold' is missing"),
        ({"title": " "}, "the title needs 1 to 60"),
        ({"seed": None}, "a challenge needs a 'seed' or a 'deal'"),
        ({"gold": {}}, "gold: a goal needs at least one condition"),
        ({"gold": {"scor": 1}}, "gold: unknown key 'scor'; did you mean 'score'?"),
        ({"gold": {"score": "lots"}}, "gold.score: expected a whole number"),
        ({"gold": {"achievements": ["utopya"]}}, "gold: achievements: 'utopya' is unknown; did"),
        ({"gold": {"points": {"animals": 3}}}, "gold: points: 'animals' is none of buildings"),
        ({"gold": {"filled": 30}}, "gold: filled: santa-maria has no such condition"),
        ({"gold": {"margin": 3}}, "gold: margin: it needs an opponent"),
        ({"limits": {"end": 0}}, "limits: 'end' is"),
        ({"limits": {"buy": -1}}, "limits.buy: must be at least 0"),
        ({"seats": [{}, {}]}, "every seat but one needs a 'bot'"),
        ({"seats": [{"bot": "easy"}]}, "every seat but one needs a 'bot'"),
        ({"seats": [{}, {"bot": "mine:Bot"}]}, "seats[1].bot: 'mine:Bot' is none of random"),
        ({"moves": ["end"]}, "move 1 ('end')"),
        (FROM_BEHIND | {"gold": {"rounds": 20}}, "gold: rounds: only the solo game"),
        (
            {"game": "burgundy", "seed": 5, "seats": AGAINST_A_BOT}
            | {"moves": [str(move) for move in sample().moves]},
            "the moves end the game",
        ),
    ],
)
def test_a_mistake_is_named(tmp_path, changes, message):
    with pytest.raises(BadInput, match=re.escape(f"challenge.toml: {message}")):
        challenge(tmp_path, **changes)


def test_shipped_challenges_rise_in_order_under_their_file_names(tmp_path, monkeypatch):
    monkeypatch.setattr(challenge_files, "resource", tmp_path.joinpath)
    for name, order in (("a", 10), ("b", 2)):
        challenge_file(tmp_path / "challenges" / "santa-maria", name, order=order)
    assert [each.meta.challenge.id for each in shipped_challenges(SANTA_MARIA)] == ["b", "a"]


def test_an_own_file_stays_listed_once_without_the_original(tmp_path):
    for title in ("Draft", "<b>Final</b>"):
        adopt_challenge(challenge_file(tmp_path, title=title))
    (tmp_path / "challenge.toml").unlink()
    (own,) = own_challenges(SANTA_MARIA)
    assert own.record.meta.challenge.title == "<b>Final</b>"
    assert own_challenges(get_game("burgundy")) == []
    own.path.write_text("{")
    assert "not valid JSON" in str(own_challenges(SANTA_MARIA)[0].error)


def test_the_examples_in_the_docs_are_valid(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "solo.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "example.toml").write_text(example, encoding="utf-8")
        assert f'title = "{read_challenge(tmp_path / "example.toml").meta.challenge.title}"' in page
