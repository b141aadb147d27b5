"""Santa Maria's records and component files."""

import json

import pytest

from santa_maria_burgundy.ai.playout import play_out
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.storage.kinds import COMPONENTS, recognise
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from santa_maria_burgundy.storage.santa_maria import read_components

STANDARD_TOML = resource("santa_maria", "standard-1.toml").read_text(encoding="utf-8")


def written(boards=(None, None), components=None, **options):
    setup = GAME.setup(boards, options, components)
    record = new_record(GAME, setup, [Seat("A"), Seat("B")], 5)
    return json.loads(json.dumps(record_to_json(record)))


def edited_copy(tmp_path, old, new):
    assert old in STANDARD_TOML
    path = tmp_path / "mine.toml"
    path.write_text(STANDARD_TOML.replace(old, new), encoding="utf-8")
    return path


def test_a_record_carries_an_edited_set_even_under_the_built_in_name(tmp_path):
    path = edited_copy(tmp_path, 'reward = "3 points"', 'reward = "9 points"')
    assert recognise(path) == (COMPONENTS, GAME)
    data = written(components=read_components(path))
    path.unlink()
    record = record_from_json(data)
    assert str(record.setup.components.stations[0][0]) == "9 points"
    state = record.state()
    play_out(state, Rng(1))
    assert state.over


def test_an_unchanged_set_is_the_built_in_one():
    assert record_from_json(written()).setup.components is read_components("Standard-1")


def test_a_mistake_in_a_set_names_the_file_the_entry_and_the_cause(tmp_path):
    path = edited_copy(tmp_path, 'reward = "3 points"', 'reward = "3 pints"')
    with pytest.raises(BadInput, match=r"mine\.toml: stations\.1\.reward: .*'pints' is none of"):
        read_components(path)


def test_a_record_typed_by_hand_needs_only_a_seed():
    seats = [{"name": "A", "board": "A3"}, {"name": "B"}]
    data = {"format": 1, "game": "santa-maria", "seats": seats, "seed": 1, "moves": ["Retire 1"]}
    player = record_from_json(data).state().players[0]
    assert (player.board.name, player.retired) == ("a3", 0)


def test_a_layout_must_be_that_of_the_set():
    data = written([GAME.boards()["a2"], None])
    assert record_from_json(data).setup.boards == (GAME.boards()["a2"], None)
    data["seats"][0]["layout"]["cells"]["r1c1"] = "city: 9 points"
    with pytest.raises(BadInput, match=r"seats\[0\]\.layout: the component set has no board 'a2'"):
        record_from_json(data)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("doubles", ["d1", "D1"], "doubles: d1 is dealt twice"),
        ("doubles", ["t1"], "doubles: 't1' is none of d1, d2"),
        ("scholars", ["square"], "scholars: 'square' is none of astronomer"),
        ("bishops", ["One Dock"], "bishops: it lists 1, but needs 3"),
        ("boards", ["a1"], "boards: it lists 1, but needs 0"),
        ("hall_scholars", [], "hall_scholars: it lists 0, but needs 4"),
        ("years", [{"white": [], "blue": []}] * 4, "years: it lists 4, but needs 3"),
        ("years", [{"white": [1], "blue": []}] * 3, r"years\[0\].white: it lists 1, but needs 6"),
        ("years", [{"white": [7], "blue": []}], r"years\[0\].white\[0\]: must be at most 6"),
        (
            "years",
            [{"white": [1] * 6, "blue": [[1], [1]]}] * 3,
            r"years\[0\].blue\[0\]: it lists 1",
        ),
    ],
)
def test_an_impossible_deal_is_refused(key, value, message):
    data = written(setup="advanced")
    data["deal"][key] = value
    with pytest.raises(BadInput, match=f"deal: {message}"):
        record_from_json(data)


def test_a_scholar_cannot_be_both_on_the_board_and_with_a_hall():
    data = written(setup="advanced")
    data["deal"]["hall_scholars"][0] = data["deal"]["scholars"][0]
    with pytest.raises(BadInput, match=r"hall_scholars: .* is none of"):
        record_from_json(data)
