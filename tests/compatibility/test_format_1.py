"""Files of the first release, which every later one must read alike.

`format-1/` is never regenerated. Its `expected.json` holds what the first release made of them.
"""

import json
import os
import shutil
import tomllib
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.history import database
from santa_maria_burgundy.storage.history.seen import deal_was_seen
from santa_maria_burgundy.storage.lessons.files import course
from santa_maria_burgundy.storage.lessons.progress import load_progress, resumed_walk
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.storage.records import (
    opening_json,
    read_record,
    record_from_json,
    record_to_json,
)
from santa_maria_burgundy.storage.reviews.files import kept_review
from santa_maria_burgundy.storage.saves import finished_path, save_path, unfinished_games
from santa_maria_burgundy.storage.settings import load_settings
from santa_maria_burgundy.storage.setups import is_stock, load_board, load_components
from santa_maria_burgundy.storage.solo.challenge_files import (
    own_challenges,
    read_challenge,
    shipped_challenges,
    task_of,
)
from santa_maria_burgundy.storage.solo.codes import code_of, record_from_code
from santa_maria_burgundy.storage.solo.deals import daily_game
from santa_maria_burgundy.ui.new_records import Choices

FOLDER = Path(__file__).parent / "format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
RECORDS = EXPECTED["records"]
BURGUNDY, SANTA_MARIA = get_game("burgundy"), get_game("santa-maria")


def assert_holds(found, expected, place=""):
    """A later release may add keys, but must keep these."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert key in found, f"{place}.{key}"
            assert_holds(found[key], value, f"{place}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), place
        for index, value in enumerate(expected):
            assert_holds(found[index], value, f"{place}[{index}]")
    else:
        assert found == expected, place


def stored(name):
    return json.loads((FOLDER / RECORDS[name]["file"]).read_bytes())


def record_named(name):
    return read_record(FOLDER / RECORDS[name]["file"])


def outcome(record):
    state = record.state()
    seats = range(state.seats)
    return {
        "to_move": state.to_move,
        "winners": state.winners(),
        "scores": state.scores(),
        "breakdown": [state.breakdown(seat) for seat in seats],
        "holdings": [state.holdings(seat) for seat in seats],
        "legal": sorted(map(str, state.legal_moves())),
    }


@pytest.fixture
def old_home(home):
    """The data folder as it was left, with the times that its index knows."""
    shutil.copytree(FOLDER / "home", home)
    for path in home.glob("*/*.json"):
        os.utime(path, (EXPECTED["written"],) * 2)
    return home


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_plays_out_as_it_did_and_loses_nothing_when_saved(name):
    record = record_named(name)
    assert_holds(outcome(record), RECORDS[name]["outcome"])
    assert_holds(record_to_json(record, record.conceded or None), stored(name))


@pytest.mark.parametrize("name", [name for name in RECORDS if "deal" in stored(name)])
def test_a_seed_and_built_in_ids_mean_what_they_did(name):
    data = stored(name)
    del data["deal"]
    if RECORDS[name]["stock"]:
        data.pop("components", None)
        for seat in data["seats"]:
            seat.pop("layout", None)
    record = record_from_json(data)
    assert opening_json(record) == opening_json(record_named(name))
    assert is_stock(record_named(name)) == RECORDS[name]["stock"]


@pytest.mark.parametrize(("code", "name"), EXPECTED["codes"].items())
def test_share_codes(code, name):
    assert opening_json(record_from_code(code)) == opening_json(record_named(name))
    assert code_of(record_named(name)) == code


@pytest.mark.parametrize("game", [BURGUNDY, SANTA_MARIA], ids=lambda game: game.id)
def test_daily_deals(game):
    played = record_named(f"{game.id}-daily")
    assert opening_json(daily_game(game, date(2026, 3, 14))) == opening_json(played)


def test_the_built_in_boards():
    for name, layout in EXPECTED["boards"].items():
        assert_holds(files_of(BURGUNDY).board_to_json(BURGUNDY.boards()[name]), layout, name)


def test_the_standard_set():
    """Its order counts, as that decides what a seed deals. Only the statuses may be corrected."""

    def pieces(table):
        if not isinstance(table, dict):
            return table
        return [(key, pieces(value)) for key, value in table.items() if key != "status"]

    today = tomllib.loads(resource("santa_maria", "standard-1.toml").read_text("utf-8"))
    assert pieces(today) == pieces(stored("santa-maria-standard")["components"])


def as_windows_saves(source, folder, encoding):
    """With a byte order mark, CRLF and trailing spaces, under a Chinese name."""
    copy = folder / "我的 文件" / f"副本 {source.name.upper()}"
    copy.parent.mkdir()
    copy.write_bytes(source.read_text("utf-8").replace("\n", " \r\n").encode(encoding))
    return copy


@pytest.fixture(params=["", "utf-8-sig", "utf-16"])
def typed_file(request, tmp_path):
    def path_of(name):
        source = FOLDER / "typed" / name
        return as_windows_saves(source, tmp_path, request.param) if request.param else source

    return path_of


@pytest.mark.parametrize("name", ["burgundy-typed", "santa-maria-typed"])
def test_a_typed_record(typed_file, name):
    assert_holds(outcome(read_record(typed_file(f"{name}.json"))), RECORDS[name]["outcome"])


@pytest.mark.parametrize("name", ["board", "islands"])
def test_a_board_file(typed_file, name):
    board = files_of(BURGUNDY).board_to_json(load_board(BURGUNDY, typed_file(f"{name}.toml")))
    seat = stored(f"burgundy-own-{name}")["seats"][0]
    assert_holds(board, seat["layout"] | {"name": seat["board"]})


def test_a_set_file(typed_file):
    pieces = load_components(SANTA_MARIA, typed_file("set.toml"))
    expected = stored("santa-maria-own-set")["components"]
    assert_holds(files_of(SANTA_MARIA).components_to_json(pieces), expected)
    assert [str(face) for face in pieces.doubles[0].faces] == ["mountain: 2 gems", "road 2"]


@pytest.mark.parametrize("game", [BURGUNDY, SANTA_MARIA], ids=lambda game: game.id)
def test_a_challenge_keeps_the_id_that_its_medals_are_under(typed_file, old_home, game):
    challenge = read_challenge(typed_file(f"{game.id}-challenge.toml"))
    attempt = record_named(f"{game.id}-challenge")
    assert challenge.meta.challenge == attempt.meta.challenge
    assert task_of(challenge) == task_of(attempt)
    (copy,) = own_challenges(game)
    assert copy.record.meta.challenge == attempt.meta.challenge


def test_shipped_challenges_keep_their_ids():
    for game_id, ids in EXPECTED["challenges"].items():
        shipped = {each.meta.challenge.id for each in shipped_challenges(get_game(game_id))}
        assert shipped >= set(ids)


def test_saved_games_are_found_under_their_names(old_home):
    listed = unfinished_games()
    assert {game.path for game in listed} == set(old_home.glob("games/*"))
    assert listed and all(game.path == save_path(game.record) for game in listed)
    assert all(path == finished_path(read_record(path)) for path in old_home.glob("finished/*"))


def test_settings_and_profiles(old_home):
    settings = load_settings()
    assert_holds(settings.model_dump(), json.loads((old_home / "settings.json").read_bytes()))
    last = settings.last_setup["burgundy"]
    assert_holds(Choices.remembered(last).model_dump(), last)
    assert list(load_profiles().names.values()) == ["Ann", "小明"]
    assert load_profiles().name == "小明"


def test_lesson_progress(old_home):
    first, second, *_ = lessons = course("burgundy")
    assert load_progress().of(first).finished and load_progress().next_of(lessons) is second
    walk = resumed_walk(second)
    assert [walk.number, walk.own] == EXPECTED["lesson"]


def test_a_review(old_home):
    review = kept_review(record_named("burgundy-resigned"))
    found = {"solved": sorted(review.solved), "verdicts": [vars(v) for v in review.verdicts]}
    (path,) = old_home.glob("reviews/*")
    assert_holds(found, {key: json.loads(path.read_bytes())[key] for key in found})


@pytest.mark.parametrize("indexed", [True, False], ids=["from the database", "from the records"])
def test_the_history(old_home, indexed):
    if not indexed:
        database.database_path().unlink()
    with closing(database.History()) as history:
        lacking = history.lacking()
        assert bool(lacking) != (indexed and database.VERSION == 1)
        assert not history.add(lacking) and not history.take_set_aside()
        results = {result.file: result._asdict() for result in history.results()}
        reviews = {key: summary._asdict() for key, summary in history.reviews().items()}
    assert results.keys() == EXPECTED["history"].keys()
    assert_holds(results, EXPECTED["history"])
    assert_holds(reviews, EXPECTED["reviews"])
    assert deal_was_seen(record_named("burgundy-solo"))
