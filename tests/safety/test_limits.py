"""What is far past any real file is refused before it is worked through."""

import tomllib

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage import records
from santa_maria_burgundy.storage.files import read_table
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.records import record_from_json, write_record
from santa_maria_burgundy.storage.saves import finished_dir, games_dir, unfinished_games
from santa_maria_burgundy.storage.setups import load_board
from tests.storage.samples import BURGUNDY, sample, saved, typed


@pytest.mark.parametrize(
    "text",
    ["a" + ".a" * 99_000 + " = 1", "[" + " . ".join(['"a.b"', "'c'"] * 9000) + "]"],
    ids=["key", "table"],
)
def test_deep_toml_keys_never_reach_the_parser(tmp_path, monkeypatch, text):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(BadInput, match="nested more than 64 deep"):
        read_table(saved(tmp_path / "board.toml", text))


def test_deep_toml_brackets(tmp_path):
    with pytest.raises(BadInput, match="nested more than 64 deep"):
        read_table(saved(tmp_path / "board.toml", "a = " + "[" * 99_000))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seats": [{"name": "A"}] * 17}, "seats: takes at most 16 entries"),
        ({"moves": ["end"] * 10_001}, "moves: takes at most 10000 entries"),
        ({"moves": ["x" * 201]}, r"moves\[0\]: takes at most 200 characters"),
        ({"seats": [{"name": "明" * 201}]}, r"seats\[0\].name: takes at most 200 characters"),
    ],
    ids=["seats", "moves", "move", "name"],
)
def test_a_record_past_a_limit(monkeypatch, changes, message):
    monkeypatch.delattr(records, "_board")
    with pytest.raises(BadInput, match=message):
        record_from_json(typed(**changes))


def test_too_many_rivers(tmp_path):
    board = saved(tmp_path / "board.json", {"name": "A", "cells": [], "rivers": [[0, 1]] * 201})
    with pytest.raises(BadInput, match="rivers: takes at most 200 entries"):
        load_board(BURGUNDY, board)


def test_a_name_is_one_line():
    record = record_from_json(typed(seats=[{"name": "A\r\nB"}, {"name": "明" * 200}]))
    assert [seat.name for seat in record.seats] == ["A B", "明" * 200]


def test_files_copied_in_are_found_under_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("SANTA_MARIA_BURGUNDY_HOME", str(tmp_path / "我的 遊戲 [1]#%20'"))
    write_record(sample(5), games_dir() / "第一局 .JSON")
    write_record(sample(), finished_dir() / "第二局.Json")
    assert [len(game.record.moves) for game in unfinished_games()] == [5]
    history = History()
    assert not history.add(history.lacking())
    history.close()
    assert history.files() == {"第二局.Json"}
    history.close()
