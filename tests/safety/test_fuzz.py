"""Whatever a file or a field holds, it is used soundly or refused with one line.

Records and hexagonal boards are in `tests/storage/test_damage.py`. `FUZZ_EXAMPLES=2000` makes both
try that many, at random.
"""

import json
import tomllib
from contextlib import closing, suppress
from copy import deepcopy
from dataclasses import replace
from datetime import date
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent

from santa_maria_burgundy.ai.playout import play_out
from santa_maria_burgundy.coach.verdict import account
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Owner, Seat, new_record
from santa_maria_burgundy.play.standing import standing_of
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.lessons.files import course
from santa_maria_burgundy.storage.lessons.progress import progress_path, resumed_walk, save_place
from santa_maria_burgundy.storage.profiles import load_profiles, profiles_path, save_profiles
from santa_maria_burgundy.storage.records import (
    digest,
    read_record,
    record_from_json,
    record_to_json,
)
from santa_maria_burgundy.storage.reviews.files import kept_review, review_path, summary_of
from santa_maria_burgundy.storage.settings import Settings, load_settings, settings_path
from santa_maria_burgundy.storage.setups import load_board, load_components
from santa_maria_burgundy.storage.solo import codes
from santa_maria_burgundy.storage.solo.challenge_files import adopt_challenge, read_challenge
from santa_maria_burgundy.ui.new_records import Choices, SeatChoice
from santa_maria_burgundy.ui.shell.window import MainWindow
from tests.storage.reviews.made_up import reviewed
from tests.storage.samples import BURGUNDY, sample
from tests.storage.test_damage import (
    TEXT,
    examples,
    read_or_refuse,
    with_a_value_damaged,
    with_bytes_damaged,
)
from tests.ui.records import fresh, random_move

SANTA_MARIA = get_game("santa-maria")
SET = resource("santa_maria", "standard-1.toml").read_bytes()
CHALLENGES = [
    b"""format = 1
game = "burgundy"
title = "Second"
seed = 7
options = { edition = "2019" }
seats = [{ bot = "hard", board = "2011-1" }, { board = "2011-2" }]
moves = ["start at 18"]
bronze = { margin = -20, filled = 9 }
silver = { win = true }
gold = { points = { animals = 30 }, limits = { workers = 2 } }
""",
    b"""format = 1
game = "santa-maria"
title = "Alone"
description = "Never buy."
components = "standard-1"
order = 3
seed = 42
limits = { buy = 0 }
bronze = { score = 9 }
silver = { win = true }
gold = { achievements = ["utopia"] }
""",
]
FACE_WORDS = st.sampled_from(
    "0 1 2 7 99 ² ٣ wood gem coins points shipping religion road , + / -> and :".split()  # noqa: SIM905
)


def fuzz(share=0.4):
    """Each example overwrites the files of the one before."""
    chosen = settings(examples(share), suppress_health_check=list(HealthCheck))
    return lambda test: chosen(given(data=st.data())(test))


def damaged(data, content):
    """TOML or JSON with a few bytes changed, or as JSON with one value changed."""
    if data.draw(st.integers(0, 2)) == 0:
        return with_bytes_damaged(data.draw, content)
    text = content.decode()
    table = json.loads(text) if text.startswith("{") else tomllib.loads(text)
    with_a_value_damaged(data.draw, table)
    return json.dumps(table).encode()


def store(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def check_playable(game, setup):
    seats = [Seat("A")] * setup.seats
    record = record_from_json(record_to_json(new_record(game, setup, seats, 1)))
    play_out(record.state(), Rng(2))


@cache
def positions(game_id, seats):
    state, rng, found = fresh(*[None] * seats, game=game_id).state(), Rng(1), []
    while not state.over:
        found.append(state.clone())
        state.apply(random_move(state, rng))
    return found


@pytest.mark.parametrize("seats", [1, 3])
@pytest.mark.parametrize("game_id", GAME_IDS)
@fuzz()
def test_moves(game_id, seats, data):
    states = st.integers(0, len(positions(game_id, seats)) - 1)
    state, other = (positions(game_id, seats)[data.draw(states)].clone() for _ in range(2))
    words = str(data.draw(st.sampled_from(other.legal_moves()))).split()
    at = data.draw(st.integers(0, len(words)))
    strays = TEXT | st.integers(-1, 40).map(str) | st.sampled_from([*words, "²", "9" * 5000])
    words[at : at + data.draw(st.integers(0, 1))] = data.draw(st.lists(strays, max_size=2))
    before, legal = state.fingerprint(), list(map(str, state.legal_moves()))
    try:
        move = state.parse(" ".join(words))
        state.apply(move)
    except BadInput as error:
        assert len(str(error).splitlines()) == 1 and state.fingerprint() == before
    else:
        assert str(move) in legal


@fuzz()
def test_islands(tmp_path, data):
    board = tomllib.loads(resource("burgundy", "islands.toml").read_text("utf-8"))["duchy"][0]
    content = json.dumps({"name": "Mine", "cells": board["cells"], "rivers": board["rivers"]})
    content = damaged(data, content.encode())
    if found := read_or_refuse(lambda path: load_board(BURGUNDY, path), tmp_path / "b", content):
        check_playable(BURGUNDY, BURGUNDY.setup([found]))


def check_set(path, content):
    if pieces := read_or_refuse(lambda path: load_components(SANTA_MARIA, path), path, content):
        check_playable(SANTA_MARIA, SANTA_MARIA.setup([None, None], None, pieces))


@fuzz()
def test_component_sets(tmp_path, data):
    check_set(tmp_path / "set", damaged(data, SET))


@fuzz()
def test_faces(tmp_path, data):
    face = "farm: " + " ".join(data.draw(st.lists(FACE_WORDS, max_size=6)))
    check_set(tmp_path / "set", SET.replace(b'"forest: 2 wood"', f'"{face}"'.encode()))


@fuzz()
def test_challenges(tmp_path, data):
    content = damaged(data, data.draw(st.sampled_from(CHALLENGES)))
    if record := read_or_refuse(read_challenge, tmp_path / "challenge", content):
        adopt_challenge(tmp_path / "challenge")
        assert standing_of(record_from_json(record_to_json(record))).medal == ""


@pytest.mark.parametrize("content", [SET, *CHALLENGES], ids=["set", "match", "solo"])
@fuzz(0.1)
def test_values_that_only_toml_has(tmp_path, content, data):
    parts = content.split(b" = ")
    at = data.draw(st.integers(1, len(parts) - 1))
    value = data.draw(st.sampled_from([b"2026-01-31", b"07:00:00", b"nan", b"-inf", b"0x7"]))
    parts[at] = value + parts[at][min(parts[at].find(b"\n") % 999, parts[at].find(b",") % 999) :]
    if content is SET:
        check_set(tmp_path / "set", b" = ".join(parts))
    else:
        read_or_refuse(adopt_challenge, tmp_path / "challenge", b" = ".join(parts))


@fuzz()
def test_what_the_history_reads_of_a_record(tmp_path, data):
    store(tmp_path / "challenge", CHALLENGES[0])
    record = read_challenge(tmp_path / "challenge")
    marks = {"profile": Owner("p", "P", 1), "daily": date(2026, 1, 1), "code": "A"}
    content = record_to_json(replace(record, meta=replace(record.meta, resigned=(1,), **marks)))
    with_a_value_damaged(data.draw, content["meta"])
    path = tmp_path / "game.json"
    if found := read_or_refuse(read_record, path, json.dumps(content).encode()):
        with suppress(BadInput):
            assert result_of(found).resigned == (found.own_seat in found.meta.resigned)
        with closing(History()) as history:
            history.add([path])
            assert not history.fresh_starts


@fuzz(1)
def test_share_codes(data):
    """Random text hardly ever passes the check digits, so most are given the right ones."""
    numbers = st.integers(0, 2**80).map(codes._spelt)
    with suppress(BadInput):
        record = codes.record_from_code(data.draw(st.text(max_size=20) | numbers | numbers))
        assert record.state().legal_moves()


@fuzz(0.1)
def test_settings(app, data):
    seats = [SeatChoice(name="A", board="2011-1"), SeatChoice(bot="easy")]
    last = Choices(seats=seats, options={"edition": "2019"}, components="standard-1").model_dump()
    setups = {game_id: deepcopy(last) for game_id in GAME_IDS}
    setups["solo"] = {"game": "burgundy", "board": "solo-a", "target": 50, "edition": "2011"}
    content = Settings().model_dump() | {"last_setup": setups}
    with_a_value_damaged(data.draw, data.draw(st.sampled_from([content, *setups.values()])))
    store(settings_path(), json.dumps(content).encode())
    window = MainWindow(load_settings())
    window.show_as_last_time()
    window.hide()
    for game_id in GAME_IDS:
        window.show_new_game(game_id)
    window.show_solo()
    window.show_home()
    assert window.close()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@fuzz()
def test_profiles(data):
    content = {"version": 1, "current": "b", "names": {"first": "Ann", "b": "Ben"}}
    store(profiles_path(), damaged(data, json.dumps(content).encode()))
    save_profiles(load_profiles().with_new("Someone new"))
    assert load_profiles().name == "Someone new"


@fuzz()
def test_lesson_progress(data):
    lesson = course("burgundy")[0]
    bookmark = {"finished": False, "step": 3, "moves": ["start at 18"]}
    content = {"version": 1, "lessons": {lesson.key: bookmark}}
    store(progress_path(), damaged(data, json.dumps(content).encode()))
    walk = resumed_walk(lesson)
    save_place(walk)
    assert walk.at_last_step or resumed_walk(lesson).number == walk.number


@fuzz()
def test_reviews(data):
    """With the checksum put right, since otherwise any damage is seen at once."""
    record = sample(12)
    path = review_path(record)
    path.unlink(missing_ok=True)
    reviewed(record, {2: 4.0}, [2])
    content = json.loads(path.read_bytes())
    del content["checksum"]
    with_a_value_damaged(data.draw, data.draw(st.sampled_from([content, *content["verdicts"]])))
    store(path, json.dumps(content | {"checksum": digest(content)}).encode())
    summary_of(path)
    if (review := kept_review(record)) is not None:
        for verdict in review.verdicts:
            assert verdict.played == tuple(map(str, record.moves[verdict.index : verdict.end]))
            assert len(verdict.expected) == 2 and account(review.verdicts, verdict.seat)
            state = record.state(verdict.index)
            for move in verdict.best:
                state.apply(move)
