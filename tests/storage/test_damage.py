"""Whatever happens to a file, it is either read soundly or refused with one line."""

import json
import os
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from santa_maria_burgundy.ai.playout import play_out
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.kinds import recognise
from santa_maria_burgundy.storage.records import read_record, record_to_json, write_record
from santa_maria_burgundy.storage.setups import load_board
from tests.storage.samples import BOARD_TOML, BURGUNDY, sample_json


def examples(share=1):
    """The same few in every run, unless `FUZZ_EXAMPLES` asks for a number of random ones."""
    wanted = os.environ.get("FUZZ_EXAMPLES")
    count = round(share * int(wanted or 100))
    return settings(max_examples=count, deadline=None, derandomize=not wanted, database=None)


EXAMPLES = examples()
WORDS = ["ship", "k7", "end", "{0}", "2019", "\ud800", "/\0"]
TEXT = st.text(st.characters(), max_size=6) | st.sampled_from(WORDS)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("damage") / "file"


def with_a_value_damaged(draw, data):
    """A walk down from the top reaches small keys as often as the large deal."""
    while True:
        key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
        if not (isinstance(data[key], dict | list) and data[key] and draw(st.integers(0, 4))):
            break
        data = data[key]
    if draw(st.integers(0, 3)):
        data[key] = draw(VALUES)
    else:
        del data[key]


def with_bytes_damaged(draw, content):
    start = draw(st.integers(0, len(content)))
    end = start + draw(st.sampled_from([0, 1, 2, 30, len(content)]))
    return (
        content[:start]
        + draw(st.binary(max_size=3) | TEXT.map(ascii).map(str.encode))
        + content[end:]
    )


def read_or_refuse(read, path, content):
    path.write_bytes(content)
    try:
        recognise(path)
        return read(path)
    except BadInput as error:
        assert str(error).startswith(f"{path}: ")
        assert len(str(error).splitlines()) == 1
        assert path.read_bytes() == content
        return None


def check_record(path, content):
    if record := read_or_refuse(read_record, path, content):
        write_record(record, path)
        assert record_to_json(read_record(path)) == record_to_json(record)
        play_out(record.state().redealt(Rng(1)), Rng(2))
        play_out(record.state(), Rng(2))


def check_board(path, content):
    if board := read_or_refuse(lambda path: load_board(BURGUNDY, path), path, content):
        assert len(" ".join(board.rows()).split()) == 37


@pytest.mark.parametrize("game_id", GAME_IDS)
@EXAMPLES
@given(st.data())
def test_a_record_with_a_damaged_value(path, game_id, data):
    game = get_game(game_id)
    record = new_record(game, game.setup([None, None]), [Seat("A"), Seat("B", "normal")], 1)
    content = record_to_json(record) | {"moves": [str(record.state().legal_moves()[0])]}
    with_a_value_damaged(data.draw, content)
    check_record(path, json.dumps(content).encode())


@EXAMPLES
@given(st.data())
def test_a_record_with_damaged_bytes(path, data):
    check_record(path, with_bytes_damaged(data.draw, json.dumps(sample_json()).encode()))


@EXAMPLES
@given(st.data())
def test_a_board_with_a_damaged_value(path, data):
    content = tomllib.loads(BOARD_TOML)
    with_a_value_damaged(data.draw, content)
    check_board(path, json.dumps(content).encode())


@EXAMPLES
@given(st.data())
def test_a_board_with_damaged_bytes(path, data):
    check_board(path, with_bytes_damaged(data.draw, BOARD_TOML.encode()))
