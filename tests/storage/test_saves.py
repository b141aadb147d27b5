import os
from dataclasses import replace

import pytest

from santa_maria_burgundy.storage import saves
from santa_maria_burgundy.storage.changes import save_changes
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.records import write_record
from santa_maria_burgundy.storage.saves import (
    safe_to_autosave,
    save_path,
    saved_paths,
    unfinished_games,
)
from santa_maria_burgundy.storage.settings import Settings, load_settings, settings_path
from tests.storage.samples import sample, sample_json, saved

pytestmark = pytest.mark.usefixtures("home")


def autosave(record, written=1000):
    path = save_path(record)
    write_record(record, path)
    os.utime(path, (written, written))
    return path


def test_the_variable_moves_the_data_folder(home, monkeypatch):
    assert data_dir() == home
    monkeypatch.delenv("SANTA_MARIA_BURGUNDY_HOME")
    assert data_dir().name == "santa-maria-burgundy"


def test_no_id_leads_out_of_the_games_folder(home):
    ids = ["../../x", "/tmp/x", "a\\b", "con", "x" * 999, "\0", "A" * 32, "a" * 32]
    paths = [autosave(sample(0, id=name)) for name in ids]
    assert {path.parent for path in paths} == {home / "games"}
    assert len({path.name.lower() for path in paths}) == len(ids)


def test_nothing_is_listed_or_made_before_the_first_game(home):
    assert (saved_paths(), unfinished_games(), load_settings()) == ([], [], Settings())
    assert not home.exists()


def test_unfinished_and_damaged_games_are_listed_newest_first(home):
    old = autosave(sample(5, id="old"), 1000)
    new = autosave(sample(9, id="new"), 3000)
    done = autosave(sample(id="done"), 2000)
    damaged = saved(home / "games" / "damaged.json", '{"format": 1, "ga')
    assert saved_paths() == [damaged, new, done, old]
    broken, *games = unfinished_games()
    assert (broken.path, broken.record) == (damaged, None)
    assert "damaged.json: line 1" in str(broken.error)
    assert [(game.path, len(game.record.moves)) for game in games] == [(new, 9), (old, 5)]


def test_a_game_marked_finished_is_moved_without_a_replay_and_overwrites_nothing():
    for move in ("would not replay", "nor would this"):
        saved(autosave(sample(0)), sample_json() | {"moves": [move], "meta": {"finished": True}})
        assert unfinished_games() == saved_paths() == []
    assert len({path.read_text("utf-8") for path in saves.finished_dir().iterdir()}) == 2


def test_a_game_that_ends_leaves_the_games_folder_and_is_safe_from_old_copies():
    saves.autosave(sample(5), finished=False)
    saves.autosave(sample(), finished=True)
    assert saved_paths() == [] and saves.finished_path(sample()).exists()
    again = safe_to_autosave(sample(5))
    assert again.meta.repeated and again.meta.id != sample().meta.id


def test_a_finished_game_without_the_mark_is_not_offered():
    saved(autosave(sample(0)), sample_json(None) | {"meta": {}})
    assert unfinished_games() == []


def test_opening_an_old_copy_does_not_overwrite_later_play():
    assert safe_to_autosave(sample(5)) == sample(5)
    path = autosave(sample(10))
    assert safe_to_autosave(sample(10)) == sample(10)
    assert safe_to_autosave(sample(15)) == sample(15)
    for other in (sample(5), replace(sample(10, seats=3), meta=sample().meta)):
        assert save_path(safe_to_autosave(other)) != path
    saved(path, "damaged")
    assert save_path(safe_to_autosave(sample(10))) != path


@pytest.mark.parametrize("mark", [{"assisted": (0,)}, {"repeated": True}])
def test_opening_an_old_copy_does_not_wipe_a_mark(mark):
    path = autosave(sample(10, **mark))
    assert safe_to_autosave(sample(10, **mark)) == sample(10, **mark)
    copy = safe_to_autosave(sample(10))
    assert copy.meta.repeated and save_path(copy) != path


def test_settings_come_back():
    choices = {"burgundy": {"Names": ["小明", None], "seats": 3}}
    settings = Settings(
        animation=0, confirm_unused=False, last_setup=choices, window_geometry="AQ="
    )
    save_changes(Settings(), settings, settings_path())
    assert load_settings() == settings


def test_unreadable_settings_are_set_aside_one_by_one(home):
    home.mkdir()
    contents = ["{oops", '{"version": 2}', '{"animation": -1}', '{"animation": NaN}']
    for content in contents:
        saved(home / "settings.json", content)
        assert load_settings() == Settings()
        save_changes(Settings(), Settings(), settings_path())
    assert [path.read_text("utf-8") for path in sorted(home.glob("settings.unread-*"))] == contents
