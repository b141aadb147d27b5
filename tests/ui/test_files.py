"""Autosave, Open and Save As."""

import json
from dataclasses import replace

import pytest
from PySide6.QtGui import QKeySequence

from santa_maria_burgundy.burgundy import pending
from santa_maria_burgundy.storage.records import read_record, record_to_json, write_record
from santa_maria_burgundy.storage.saves import games_dir, save_path, saved_paths
from santa_maria_burgundy.storage.settings import load_settings
from santa_maria_burgundy.ui.features.home.screen import HomeScreen
from santa_maria_burgundy.ui.shell.app import open_window
from tests.cli.test_real_game import RECORD as REAL_GAME
from tests.storage.history.games import finished
from tests.storage.samples import sample, typed
from tests.ui.driver import Driver, wait_until
from tests.ui.looking import lines
from tests.ui.records import fresh, played_until, with_moves

OPEN, SAVE = QKeySequence.StandardKey.Open, QKeySequence.StandardKey.Save
BAD_FILES = {
    "damaged": (json.dumps(typed())[:-9], "not valid JSON"),
    "illegal": (json.dumps(typed(moves=["start at 0"])), "move 1 ('start at 0')"),
    "newer": (json.dumps(typed(format=3)), "update the program"),
}


def test_every_move_and_every_undo_is_saved(launch):
    user = launch(fresh())
    for _ in range(8):
        user.follow(user.routes()[0])
        assert read_record(save_path(user.record)).moves == user.record.moves
        user.settle()
    user.undo()
    (path,) = saved_paths()
    assert read_record(path).moves == user.record.moves


def test_a_game_resumes_in_the_middle_of_a_chained_action(launch):
    chained = played_until(
        fresh(None, None, None, None), lambda state: state.owed == pending.CASTLE_ACTION
    )
    first = launch(replace(chained, moves=chained.moves[:-1]))
    first.play(chained.moves[-1])
    position, log = first.state.fingerprint(), lines(first.table.log)
    first.window.close()
    user = launch()
    user.push_row(user.window.current.list, 0)
    user.wait_for_layout()
    assert (user.state.fingerprint(), lines(user.table.log)) == (position, log)
    assert "castle gives you an extra action" in user.table.header.prompt.text()
    user.play("workers")
    assert len(saved_paths()) == 1


@pytest.mark.skipif(not REAL_GAME.exists(), reason="the real game is not here")
def test_a_real_game_opens_and_is_played_on(launch, pick):
    content = pick(REAL_GAME).read_bytes()
    user = launch()
    user.shortcut(OPEN)
    user.wait_for_layout()
    assert len(user.moves) == 77
    while user.state.round < 12:
        user.follow(user.routes()[-1])
        user.settle()
    assert REAL_GAME.read_bytes() == content
    assert read_record(save_path(user.record)).moves == user.record.moves


def test_save_as_and_open_an_old_copy_without_losing_later_moves(launch, pick, tmp_path):
    user = launch(with_moves(fresh(), "start at 18"))
    copy = pick(tmp_path / "my game.json")
    user.shortcut(SAVE)
    assert record_to_json(read_record(copy)) == record_to_json(user.record)
    user.play("start at 6")
    user.shortcut(OPEN)
    user.wait_for_layout()
    user.play("start at 2")
    last_moves = {str(read_record(path).moves[-1]) for path in (copy, *saved_paths())}
    assert last_moves == {"start at 18", "start at 6", "start at 2"}


def test_save_as_adds_the_ending_that_open_looks_for(launch, pick, tmp_path):
    user = launch(with_moves(fresh(), "start at 18"))
    pick(tmp_path / "mine")
    user.shortcut(SAVE)
    assert len(read_record(tmp_path / "mine.json").moves) == 1


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_gets_a_message_and_nothing_is_lost(launch, pick, fault):
    content, cause = BAD_FILES[fault]
    games_dir().mkdir(parents=True)
    path = pick(games_dir() / "bad.json")
    path.write_text(content)
    user = launch()
    user.push_row(user.window.current.list, 0)
    assert cause in user.reply("Close")
    user.window.play(fresh())
    user.wait_for_layout()
    user.shortcut(OPEN)
    message = user.reply("Close")
    assert "bad.json" in message and cause in message
    user.play("start at 18")
    assert path.read_text("utf-8") == content


def test_an_unwritable_data_folder(launch, home, pick, tmp_path):
    home.write_text("A file where the folder should be stops even an administrator.")
    user = launch(fresh())
    user.play("start at 18")
    assert user.table.alert.isVisible() and "could not be saved" in user.table.trouble.text()
    user.wait_for_layout()
    user.play("start at 6")
    assert not user.window.close()
    assert "Save as" in user.reply("Cancel")
    pick(home / "game.json")
    user.shortcut(SAVE)
    assert "cannot be written" in user.reply("Close")
    rescued = pick(tmp_path / "game.json")
    user.shortcut(SAVE)
    assert user.window.close() and len(read_record(rescued).moves) == 2


def test_saving_goes_on_when_the_folder_is_back(launch, home):
    home.touch()
    user = launch(fresh())
    user.play("start at 18")
    user.wait_for_layout()
    home.unlink()
    user.play("start at 6")
    assert not user.table.alert.isVisible()
    assert len(read_record(save_path(user.record)).moves) == 2


def test_an_unsaved_game_can_be_left_on_purpose(launch, home):
    home.touch()
    user = launch(fresh())
    user.play("start at 18")
    user.window.close()
    user.reply("Leave anyway")
    assert not user.window.isVisible()


def test_the_warning_of_an_unsaved_game_offers_to_save_it(launch, home, pick, tmp_path):
    home.touch()
    user, path = launch(fresh()), pick(tmp_path / "kept.json")
    user.play("start at 18")
    user.window.close()
    user.reply("Save as…")
    wait_until(lambda: not user.window.isVisible())
    assert len(read_record(path).moves) == 1


def test_the_score_sheet_has_save_as(launch, pick, tmp_path):
    user, path, record = launch(), pick(tmp_path / "kept.json"), finished(sample())
    user.window.reopen(record)
    user.push(user.window.current.save_as)
    assert read_record(path).moves == record.moves


def test_deleting_an_unfinished_game_asks_first(launch):
    record = fresh()
    write_record(record, save_path(record))
    user = launch()
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        games = user.window.current.list
        games.setCurrentIndex(games.model().index(0))
        user.shortcut(QKeySequence.StandardKey.Delete)
        user.reply(answer)
        assert len(saved_paths()) == left
    assert isinstance(user.window.current, HomeScreen) and not user.window.current.saves.games


def test_closing_remembers_the_window(launch):
    launch().window.close()
    assert load_settings().window_geometry


def test_damaged_settings_and_profiles_are_reported_once(home):
    home.mkdir()
    (home / "settings.json").write_text('{"animation": -1}')
    (home / "profiles.json").write_text("{")
    user = Driver(open_window(None))
    said = user.reply("Close")
    assert "settings.unread-1.json" in said and "animation" in said
    assert (
        "profiles.unread-1.json" in said
        and (home / "profiles.unread-1.json").read_text("utf-8") == "{"
    )
    user.window.close()
    user = Driver(open_window(None))
    assert not user.messages()
    (home / "profiles.json").write_text("[]")
    user.window.show_history()
    assert "profiles.unread-2.json" in user.window.current.trouble.text()
    user.window.close()


@pytest.mark.parametrize("expansions", [(), ("inns",)])
def test_a_saved_game_says_if_it_has_expansions(launch, expansions):
    user = launch(fresh(options={"expansions": expansions}))
    user.play(user.state.legal_moves()[0])
    user.window.show_home()
    (listed,) = lines(user.window.current.saves)
    assert ("With expansions" in listed) == bool(expansions)
