from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QFileDialog

from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui import new_records
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import ENGLISH, current_language, use_language
from santa_maria_burgundy.ui.model import comparison
from santa_maria_burgundy.ui.shell.app import application
from santa_maria_burgundy.ui.shell.window import MainWindow
from tests.ui.driver import Driver, wait_until


@pytest.fixture(autouse=True)
def app(qapp):
    return application()


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    monkeypatch.setattr(comparison, "LEVEL", "random")


@pytest.fixture(autouse=True)
def same_deals_in_every_run(monkeypatch):
    monkeypatch.setattr(new_records, "secrets", SimpleNamespace(randbelow=Random(1).randrange))


@pytest.fixture
def launch(app):
    """Opens a window at a record, or else at the home screen, and returns its driver."""
    windows = []

    def open_window(record=None, animation=0.0, size=(1366, 768), confirm_turns="never"):
        window = MainWindow(Settings(animation=animation, confirm_turns=confirm_turns))
        windows.append(window)
        window.resize(*size)
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow)
        driver = Driver(window)
        # Qt remembers the pointer and its buttons from the test before.
        driver.hover(QPoint(1, 1))
        driver.release()
        if record is None:
            window.show_home()
        else:
            window.play(record)
            driver.wait_for_layout()
        return driver

    yield open_window
    for window in windows:
        if window.table is not None:
            window.table.shut_down()
        window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    theme.use_text_size(1.0)
    theme.use_shrinkage(1.0)
    theme.dress_seats([0, 1, 2, 3])
    if current_language() != ENGLISH:
        use_language(ENGLISH)


@pytest.fixture
def pick(monkeypatch):
    """Sets the file that the system's file dialogs answer with."""

    def answer_with(path):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
        return path

    return answer_with
