"""An exception that nothing expected."""

import tempfile

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.storage import autosave, error_log
from santa_maria_burgundy.storage.error_log import log_error, log_path
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.ui.base import widgets
from santa_maria_burgundy.ui.shell import app as start
from santa_maria_burgundy.ui.shell.unexpected import MOST_MESSAGES, SafetyNet
from tests.ui.driver import wait_until
from tests.ui.records import fresh

pytestmark = pytest.mark.qt_no_exception_capture


def fail(*_, **__):
    raise ZeroDivisionError("<b>on purpose</b>")


def in_the_loop(slot):
    """In a real event loop: elsewhere, older Qt raises a slot's error in whoever called it."""
    loop = QEventLoop()
    QTimer.singleShot(0, slot)
    QTimer.singleShot(20, loop.quit)
    loop.exec()


def raise_in_the_loop(error):
    def slot():
        raise error

    in_the_loop(slot)


def test_the_move_is_kept_and_the_log_is_named(launch, monkeypatch):
    user = launch(fresh())

    def cut_a_move_short():
        with monkeypatch.context() as patch:
            patch.setattr(user.table.model, "commit", fail)
            user.table.model.play(user.state.legal_moves()[:1])

    with SafetyNet(user.window).spread():
        in_the_loop(cut_a_move_short)
        wait_until(user.messages)
        said = user.reply("Close")
        assert str(log_path()) in said and "Your games are saved" in said
        assert len(read_record(save_path(user.record)).moves) == 1
        user.play("start at 18")
    log = log_path().read_text("utf-8")
    assert "ZeroDivisionError: <b>on purpose</b>" in log and "in fail" in log
    assert f"{save_path(user.record).name} after 1 moves" in log


def test_a_fault_in_saving_is_not_called_saved(launch, monkeypatch):
    user = launch(fresh())
    monkeypatch.setattr(autosave, "autosave", fail)
    with SafetyNet(user.window).spread():
        in_the_loop(lambda: user.play("start at 18"))
        wait_until(user.messages)
        assert "Save as" in user.reply("Close")
    assert not user.window.close()


def test_a_fault_in_every_frame_is_told_and_logged_once(launch, monkeypatch):
    """In a real event loop: elsewhere, Qt raises such an error in whoever asked it to paint."""
    user, loop, frames, said = launch(), QEventLoop(), [], []

    def fail_to_paint(*_):
        frames.append(None)
        fail()

    def close_messages_and_paint():
        for box in user.messages():
            said.append(box.text())
            box.close()
        user.window.update()
        if len(frames) > 20:
            loop.quit()

    ticker = QTimer(loop, interval=5)
    ticker.timeout.connect(close_messages_and_paint)
    ticker.start()
    with SafetyNet(user.window).spread(), monkeypatch.context() as patch:
        patch.setattr(widgets, "paint_look", fail_to_paint)
        loop.exec()
    ticker.stop()
    assert len(said) == 1
    assert log_path().read_text("utf-8").count("Traceback") == 1


def test_many_faults_are_all_logged_but_bring_few_messages(launch):
    user, told = launch(), 0
    kinds = [type(f"Fault{number}", (Exception,), {}) for number in range(12)]
    with SafetyNet(user.window).spread():
        for first, second in zip(kinds[::2], kinds[1::2], strict=True):
            raise_in_the_loop(first())
            raise_in_the_loop(second())
            if user.messages():
                told += bool(user.reply("Close"))
    assert told == MOST_MESSAGES and log_path().read_text("utf-8").count("Traceback") == 12


def test_a_fault_at_the_start_is_told_too(monkeypatch):
    said = []

    def read_and_close():
        box = QApplication.activeModalWidget()
        said.append(box.text())
        box.close()

    monkeypatch.setattr(start, "open_window", fail)
    monkeypatch.setattr(start.signal, "signal", lambda *_: None)
    QTimer.singleShot(0, read_and_close)
    assert start.run(None) == 1
    assert "could not start" in said[0] and str(log_path()) in said[0]


def test_the_log_goes_elsewhere_if_the_data_folder_fails(home, tmp_path, monkeypatch):
    home.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert "KeyError: 7" in log_error(KeyError(7)).read_text("utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert log_error(KeyError(7)) is None


def test_the_log_does_not_grow_without_end(home, monkeypatch):
    monkeypatch.setattr(error_log, "MAX_BYTES", 10)
    for number in range(3):
        log_error(KeyError(number))
    last_words = {path.name: path.read_text("utf-8").split()[-1] for path in home.iterdir()}
    assert last_words == {"errors.log": "2", "errors.old.log": "1"}
