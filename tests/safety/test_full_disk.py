"""A disk that is full or read-only: the player is told, plays on, and saving resumes."""

import errno
import os
import sqlite3
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.changes import save_changes
from santa_maria_burgundy.storage.files import write_text
from santa_maria_burgundy.storage.lessons.progress import load_progress
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.reviews.files import kept_review
from santa_maria_burgundy.storage.saves import autosave, finished_path, save_path, saved_paths
from santa_maria_burgundy.storage.settings import Settings, load_settings, settings_path
from santa_maria_burgundy.storage.solo.bot_games import keep_game, kept_game
from santa_maria_burgundy.storage.solo.challenge_files import adopt_challenge, own_challenges
from santa_maria_burgundy.ui.base import writer as keeper
from santa_maria_burgundy.ui.parts.profile_button import NameDialog
from santa_maria_burgundy.ui.parts.unusable_files import unusable_settings
from tests.storage.reviews.made_up import reviewed
from tests.storage.samples import sample
from tests.storage.solo.files import challenge_file
from tests.ui.driver import wait_until
from tests.ui.learn.pupil import advance, open_lesson
from tests.ui.records import fresh


class Disk:
    """A full one fails part of the way through a write, and a read-only one at its start."""

    def __init__(self, monkeypatch, number):
        self.failing, self.cause = False, os.strerror(number)
        self._number = number
        if number == errno.ENOSPC:
            monkeypatch.setattr(os, "fsync", self._guarded(os.fsync))
        else:
            monkeypatch.setattr(Path, "mkdir", self._guarded(Path.mkdir))
        monkeypatch.setattr(sqlite3, "connect", self._connect(sqlite3.connect))

    def _guarded(self, call):
        def guarded(*arguments, **keywords):
            if self.failing:
                raise OSError(self._number, self.cause)
            return call(*arguments, **keywords)

        return guarded

    def _connect(self, connect):
        def limited(place, **options):
            db = connect(place, **options)
            if self.failing and place != ":memory:":
                full = self._number == errno.ENOSPC
                db.execute("PRAGMA max_page_count = 1" if full else "PRAGMA query_only = ON")
            return db

        return limited


@pytest.fixture(params=[errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def disk(request, monkeypatch):
    monkeypatch.setattr(keeper, "RETRY_MS", 20)
    return Disk(monkeypatch, request.param)


def alert(user):
    QApplication.processEvents()
    return user.table.trouble.text() if user.table.alert.isVisible() else ""


def test_a_game(launch, disk, home):
    user = launch(fresh(None, None, None))
    user.play("start at 18")
    disk.failing = True
    user.play("start at 6")
    assert "could not be saved" in alert(user) and disk.cause in alert(user)
    user.wait_for_layout()
    user.play("start at 2")
    assert len(read_record(save_path(user.record)).moves) == 1
    assert list((home / "games").iterdir()) == [save_path(user.record)]
    disk.failing = False
    wait_until(lambda: not alert(user))
    assert len(read_record(save_path(user.record)).moves) == 3 and user.window.close()


def test_the_end_of_a_game(launch, disk):
    autosave(sample(5), finished=False)
    table = launch(sample(5).with_bot(1, None)).table
    disk.failing = True
    table.model.resign(0)
    assert table.autosave.unsaved and len(saved_paths()) == 1
    disk.failing = False
    wait_until(lambda: not table.autosave.unsaved)
    assert read_record(finished_path(table.game.record)).conceded


def test_settings(launch, disk):
    user = launch()
    disk.failing = True
    user.window.change_settings({"confirm_unused": False})
    user.window.change_settings({"animation": 0.5})
    assert disk.cause in user.reply("Close") and user.window.settings.animation == 0.5
    disk.failing = False
    wait_until(lambda: not load_settings().confirm_unused)
    assert load_settings().animation == 0.5


def test_profiles_and_the_history(launch, disk, home):
    autosave(sample(), finished=True)
    disk.failing = True
    window = launch().window
    window.show_history()
    assert len(window.current.profile_results.results) == 1 and not list(home.glob("*damaged*"))
    window.current.profile._ask_for_new()
    dialog = window.findChild(NameDialog)
    dialog.name.setText("Ann")
    dialog.save.click()
    assert disk.cause in dialog.problem.text()
    disk.failing = False
    dialog.save.click()
    assert load_profiles().name == "Ann"


def test_a_lesson(launch, disk):
    user = launch()
    disk.failing = True
    open_lesson(user, "burgundy", 1)
    advance(user)
    assert disk.cause in alert(user)
    disk.failing = False
    wait_until(lambda: not alert(user))
    assert load_progress().of(user.table.walk.lesson).under_way


def test_a_review(launch, disk):
    record = sample(12)
    verdict = reviewed(record, {2: 4.0})[2]
    user = launch()
    screen = user.window.reviews.show(record, lambda: "Back", user.window.show_home)
    disk.failing = True
    screen.reviewer.analysis.note_solved(verdict)
    assert disk.cause in alert(user)
    disk.failing = False
    wait_until(lambda: not alert(user))
    assert kept_review(record).solved == {verdict.index}


def test_a_challenge_and_the_experts_game(disk, tmp_path):
    path = challenge_file(tmp_path)
    disk.failing = True
    with pytest.raises(BadInput, match=f"cannot be written: {disk.cause}"):
        adopt_challenge(path)
    keep_game(sample())
    assert kept_game(sample(0)) is None
    disk.failing = False
    assert len(own_challenges(adopt_challenge(path).game)) == 1


@pytest.mark.parametrize(("content", "barred"), [('{"animation": 0}', "open"), ("{", "rename")])
def test_settings_that_cannot_be_opened_or_moved_are_told_of_and_kept(
    home, monkeypatch, content, barred
):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    write_text(settings_path(), content)
    with monkeypatch.context() as patch:
        patch.setattr(Path, barred, refuse)
        (notice,) = unusable_settings()
        with pytest.raises(BadInput):
            save_changes(Settings(), Settings(), settings_path())
    assert "defaults apply" in notice and "kept as" not in notice
    assert [path.read_text("utf-8") for path in home.glob("settings*")] == [content]


def test_a_file_that_another_program_holds_for_a_moment(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def as_on_windows(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(os, "replace", as_on_windows)
    write_text(tmp_path / "game.json", "new")
    assert (tmp_path / "game.json").read_text("utf-8") == "new"
