import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from santa_maria_burgundy.play.record import Owner, Seat
from santa_maria_burgundy.storage.history import database, seen
from santa_maria_burgundy.storage.history.database import History, database_path
from santa_maria_burgundy.storage.history.results import result_path
from santa_maria_burgundy.storage.history.seen import deal_was_seen
from santa_maria_burgundy.storage.saves import autosave, finished_dir
from tests.storage.history.games import finished, indexed, keep
from tests.storage.samples import sample
from tests.storage.solo.files import challenge
from tests.ui.records import fresh

NAME = "Rob'); DROP TABLE results;--"


@pytest.fixture
def paths(tmp_path):
    renamed = replace(sample(), seats=(Seat("A"), Seat(NAME)))
    attempt = challenge(tmp_path, title=NAME, bronze={"limits": {"buy": 999}})
    return [keep(finished(renamed, 1)), keep(finished(attempt, 2, profile=Owner("p", NAME, 0)))]


def in_sql(statement):
    with closing(sqlite3.connect(database_path())) as db, db:
        db.execute(statement)


def in_bytes(change):
    database_path().write_bytes(change(database_path().read_bytes()))


def test_results_come_from_the_records_and_are_then_not_read_again(paths, monkeypatch):
    (match, attempt), set_aside = indexed()
    assert ([result_path(match), result_path(attempt)], set_aside) == (paths, [])
    assert (match.profile, match.score, match.rivals[0][0]) == (
        "first",
        sample().state().score(0),
        NAME,
    )
    assert (attempt.profile, attempt.title, attempt.medal) == ("p", NAME, "bronze")
    monkeypatch.delattr(database, "read_record")
    assert indexed()[0] == [match, attempt]


def test_it_follows_records_that_come_change_and_go(paths):
    indexed()
    paths[1].unlink()
    paths[0].write_text(paths[0].read_text("utf-8").replace("Rob", "Robin"), "utf-8")
    added = keep(finished(sample(), 3))
    changed, new = indexed()[0]
    assert (changed.rivals[0][0][:5], result_path(new)) == ("Robin", added)


@pytest.mark.parametrize(
    "damage",
    [
        lambda: in_bytes(lambda content: b"This is no database. " * 99),
        lambda: in_bytes(lambda content: content[: len(content) // 2]),
        lambda: in_bytes(lambda content: content[:4096] + b"\xff" * (len(content) - 4096)),
        lambda: in_bytes(lambda content: content.replace(b"bronze", b"silver")),
        lambda: in_bytes(lambda content: content.replace(b"bronze", b"br\xffnze")),
        lambda: in_sql("DROP TABLE results"),
        lambda: in_sql("ALTER TABLE results DROP COLUMN medal"),
        lambda: in_sql("PRAGMA user_version = 99"),
    ],
)
def test_a_damaged_or_newer_database_is_set_aside_and_rebuilt(paths, home, damage):
    before = indexed()[0]
    damage()
    content = database_path().read_bytes()
    assert indexed() == (before, ["history.damaged-1.sqlite3"])
    assert (home / "history.damaged-1.sqlite3").read_bytes() == content
    assert indexed() == (before, [])


@pytest.mark.parametrize(
    "loss", [lambda: database_path().unlink(), lambda: in_sql("PRAGMA user_version = 0")]
)
def test_a_missing_or_older_database_is_rebuilt_without_a_word(paths, loss):
    before = indexed()
    loss()
    assert indexed() == before


def test_a_locked_database_is_left_alone(paths, home, monkeypatch):
    before = indexed()
    monkeypatch.setattr(database, "_LOCK_SECONDS", 0)
    with closing(sqlite3.connect(database_path())) as other_window:
        other_window.execute("BEGIN EXCLUSIVE")
        assert indexed() == before
    assert not list(home.glob("*damaged*"))


def test_a_data_folder_that_cannot_be_made_gives_an_empty_history(home):
    home.touch()
    assert indexed() == ([], [])


def test_files_that_are_no_finished_games_are_named_and_kept(paths):
    autosave(sample(9, id="open"), finished=True)
    (finished_dir() / "bad.json").write_text("{")
    with closing(History()) as history:
        causes = sorted(
            str(error).rpartition(os.sep)[2] for error in history.add(history.lacking())
        )
        assert len(history.results()) == 2
    assert causes[0].startswith("bad.json: line 1") and "is not finished" in causes[1]
    assert len(list(finished_dir().iterdir())) == 4


def test_half_a_character_in_a_record_is_no_damage(paths):
    paths[1].write_text(paths[1].read_text("utf-8").replace("Rob", "\\ud800"), "utf-8")
    (_, attempt), set_aside = indexed()
    assert (attempt.title[0], attempt.profile_name[0], set_aside) == ("?", "?", [])


def test_reading_stops_when_its_time_is_up(paths):
    with closing(History()) as history:
        unread = history.lacking()
        history.add(unread, seconds=0)
        assert len(unread) == len(history.results()) == 1


def test_a_deal_is_seen_by_the_profile_that_played_it(monkeypatch):
    mine = fresh(seed=5)
    theirs = replace(mine, meta=replace(mine.meta, profile=Owner("other", "B", 0)))
    assert not deal_was_seen(mine)
    autosave(sample(3), finished=False)
    assert deal_was_seen(mine) and not deal_was_seen(theirs)
    path = keep(sample())
    assert deal_was_seen(mine) and not deal_was_seen(theirs)
    indexed()
    monkeypatch.delattr(seen, "read_json")  # The index answers for all that it holds.
    assert deal_was_seen(mine) and not deal_was_seen(theirs) and not deal_was_seen(fresh(seed=6))
    path.unlink()
    assert not deal_was_seen(mine)
