"""A name or a text from someone else's file is never markup, a path, SQL or code."""

import json
import sys
import tomllib
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtGui import Qt as QtGui
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QMenu,
    QWidget,
)

from santa_maria_burgundy.cli.main import main
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.play.record import Owner, Seat
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.library.shelf import import_file
from santa_maria_burgundy.storage.profiles import Profiles, save_profiles
from santa_maria_burgundy.storage.records import read_record, write_record
from santa_maria_burgundy.storage.saves import autosave, games_dir
from santa_maria_burgundy.storage.solo.challenge_files import adopt_challenge
from santa_maria_burgundy.ui.features.table.stand_ins import StandInDialog
from santa_maria_burgundy.ui.new_records import attempt, played_on, rematch
from tests.storage.reviews.made_up import reviewed
from tests.storage.samples import ROWS, sample, saved
from tests.storage.solo.files import challenge_file
from tests.ui.driver import wait_until
from tests.ui.records import fresh, played_until

TRAP = "<i>Zq&Zq</i>"
"""Read as markup it loses its tags, and in a menu or on a button its ampersand."""


def as_read(words, rich):
    return QTextDocumentFragment.fromHtml(words).toPlainText() if rich else words


def shown_texts(window):
    """What Qt makes of every label, tool tip, button and menu entry."""
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    tips = [widget.toolTip() for widget in window.findChildren(QWidget)]
    for model in (view.model() for view in window.findChildren(QAbstractItemView)):
        if model is not None and model.rowCount():
            row = (model.index(0, column) for column in range(12) if model.hasIndex(0, column))
            tips += [index.data(Qt.ItemDataRole.ToolTipRole) or "" for index in row]
    yield from (as_read(tip, QtGui.mightBeRichText(tip)) for tip in tips)
    for label in window.findChildren(QLabel):
        yield as_read(label.text(), label.textFormat() != Qt.TextFormat.PlainText)
    for each in (*window.findChildren(QAbstractButton), *window.findChildren(QAction)):
        yield "&".join(part.replace("&", "") for part in each.text().split("&&"))


def check(window):
    QApplication.processEvents()
    found = [words for words in shown_texts(window) if "Zq" in words]
    assert [words for words in found if "Zq" in words.replace(TRAP, "")] == []
    return len(found)


def trapped_challenge(folder):
    seats = [{"board": TRAP, "layout": {"rows": ROWS}}, {"bot": "random", "name": TRAP}]
    return challenge_file(folder, game="burgundy", title=TRAP, description=TRAP, seats=seats)


def test_the_check_sees_a_label_that_reads_markup(app):
    holder = QWidget()
    QLabel(TRAP, holder)
    with pytest.raises(AssertionError):
        check(holder)


def test_no_screen_reads_a_name_as_markup(launch, tmp_path):
    save_profiles(Profiles().renamed(TRAP))
    begun = attempt(adopt_challenge(trapped_challenge(tmp_path)))
    over = played_until(begun, lambda state: state.over)
    autosave(over, finished=True)
    reviewed(over, {4: 7.0, 5: 7.0})
    window = launch().window
    window.show_solo("burgundy", begun.meta.challenge.id)
    assert check(window)
    window.show_history()
    assert check(window)
    window.show_record(replace(over, moves=over.moves[:9]))
    assert check(window)
    window.reopen(over)
    assert check(window)
    review = window.reviews.show(over, lambda: "Back", window.show_home).reviewer
    review.set_quizzing(False)
    for position in (4, 5):
        review.go_to(position)
        assert check(window)
    window.show_new_game("burgundy")
    check(window)
    window.open_file(saved(games_dir() / "bad.json", {TRAP: 1, "format": 1, "game": TRAP}))
    assert any("<i>" in words for words in shown_texts(window))


def test_the_library_reads_no_set_as_markup(launch, tmp_path):
    pieces = tomllib.loads(resource("santa_maria", "standard-1.toml").read_text("utf-8"))
    path = saved(tmp_path / "set.toml", pieces | {"name": TRAP})
    import_file(get_game("santa-maria"), path)
    window = launch().window
    window.show_new_game("santa-maria")
    window.current.library.click()
    assert check(window)
    window.current.edit.click()
    assert check(window)


@pytest.mark.parametrize("words", ["'); DROP TABLE results; --", "../../../out", "C:\\con", "%s\0"])
def test_no_text_becomes_sql_or_a_path(tmp_path, home, words):
    seats = (Seat(words), Seat(words, words))
    record = replace(sample(id=words, profile=Owner(words, words, 0), code=words), seats=seats)
    autosave(record, finished=True)
    reviewed(replace(record, moves=record.moves[:4]), {})
    adopt_challenge(challenge_file(tmp_path, title=words))
    history = History()
    assert not history.add(history.lacking())
    (result,) = history.with_deal(history.results()[0].deal, words)
    history.close()
    assert (result.profile_name, result.code, result.rivals[0][0]) == (words, words, words)
    files = [path.relative_to(tmp_path).parts[:2] for path in tmp_path.rglob("*") if path.is_file()]
    kept = ("challenges", "finished", "history.sqlite3", "reviews")
    files = [file for file in files if file != (home.name, "lock")]  # Windows removes it.
    assert sorted(files) == [("challenge.toml",), *((home.name, name) for name in kept)]


@pytest.fixture
def armed(tmp_path, monkeypatch):
    """A record whose second seat names a module that would leave a mark."""
    witness = tmp_path / "was-run"
    (tmp_path / "stranger.py").write_text(f"open({str(witness)!r}, 'w').close()\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    record = played_until(fresh(None, "stranger:Bot"), lambda state: state.mover == 1)
    write_record(record, tmp_path / "game.json")
    yield tmp_path / "game.json"
    assert not witness.exists() and "stranger" not in sys.modules


@pytest.mark.parametrize(
    "command", ["check", "replay", "hint --bot normal", "review --jobs 1", "render -o out.png"]
)
def test_no_command_runs_a_records_bot(armed, capsys, command):
    assert main([*command.split(), str(armed), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)


def test_the_window_runs_no_records_bot(armed, launch, monkeypatch):
    """Opening and playing on is in `tests/ui/test_bots.py`."""
    monkeypatch.setattr("santa_maria_burgundy.ai.seating.bot_names", lambda _: ["random"])
    record = read_record(armed)
    user = launch(rematch(record))
    user.table.findChild(StandInDialog).reject()
    user.settle()
    user.table.comparison.start()
    wait_until(lambda: user.table.comparison.game, 120)
    user.window.play(played_on(record, 1, 0))
    user.table.findChild(StandInDialog).reject()
    user.settle()
    user.table.hints.ask()
    wait_until(lambda: user.table.hints.plans, 120)
    analysis = user.window.reviews.show(
        record, lambda: "Back", user.window.show_home
    ).reviewer.analysis
    wait_until(lambda: analysis.complete, 120)
