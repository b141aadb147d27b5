"""The window fits any desktop, and a player's text never pushes it wider."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QRect

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import NameChooser
from santa_maria_burgundy.ui.new_records import rematch
from santa_maria_burgundy.ui.shell import desktop
from tests.storage.history.games import finished
from tests.storage.samples import sample
from tests.ui.access.desktop_tour import faults_of
from tests.ui.access.tour import settle, under_way
from tests.ui.driver import wait_until


def monitor(name, width, height, scale=1.0, x=0):
    size = {"x": x, "y": 0, "width": width, "height": height}
    return {"name": name, "logicalDpi": round(96 * scale), "logicalBaseDpi": 96} | size


@pytest.mark.parametrize(
    ("monitors", "factor", "language", "text_size"),
    [
        ([monitor("only", 1280, 650)], 2.5, "en", 1.4),
        ([monitor("large", 1920, 1080), monitor("small", 1280, 650, 2, 1920)], 1, "zh-Hant", 1.4),
    ],
    ids=["scaled by Qt", "moved to a monitor scaled by the system"],
)
def test_every_screen_and_dialog_fits(tmp_path, monitors, factor, language, text_size):
    (tmp_path / "screens.json").write_text(json.dumps({"screens": monitors}), encoding="utf-8")
    platform = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "QT_SCALE_FACTOR": str(factor),
        "PYTHONPATH": str(Path(__file__).parents[3]),
    }
    command = [sys.executable, "-m", "tests.ui.access.desktop_tour", language, str(text_size)]
    output = subprocess.check_output(command, cwd=tmp_path, env=os.environ | platform, timeout=300)
    seen = json.loads(output)
    assert seen["screen"] == monitors[-1]["name"] and len(seen["faults"]) > 20
    assert {name: found for name, found in seen["faults"].items() if found} == {}


def test_the_window_follows_a_desktop_that_shrinks_and_grows_again(launch, monkeypatch):
    earlier = launch(size=(2400, 1300)).window
    saved = earlier.saveGeometry().toBase64().toStdString()
    user = launch()
    window, margins = user.window, user.window.current.layout().contentsMargins()

    def use(room):
        monkeypatch.setattr(desktop, "room_for", lambda _: room)
        window.screen().availableGeometryChanged.emit(room)
        return room

    room = use(QRect(40, 20, 600, 330))
    window.show_at(saved)
    window.showNormal()
    wait_until(lambda: room.contains(window.geometry()) and theme.shrinkage() == 0.5)
    assert window.current.layout().contentsMargins().left() * 2 == margins.left()
    use(QRect(0, 0, 1920, 1080))
    wait_until(lambda: theme.shrinkage() == 1)
    assert window.current.layout().contentsMargins() == margins
    assert (window.minimumWidth(), window.minimumHeight()) == (1200, 660)


def renamed(record, name):
    return replace(record, seats=tuple(replace(seat, name=name) for seat in record.seats))


@pytest.mark.parametrize("name", ["W" * 200, "名" * 200, "Ann " * 49 + "Anne"], ids=range(3))
def test_a_name_of_200_characters_is_elided_but_kept(launch, name):
    user = launch(renamed(under_way(), name))
    menu = user.table.header.menu_button.menu()
    assert "…" in menu.actions()[0].text() and menu.sizeHint().width() < 500
    user.window.reopen(renamed(finished(sample()), name))
    settle(user)
    assert [each for each in faults_of(user.window.current) if each is not user.window] == []
    assert "…" in user.window.current.headline.text()
    assert {seat.name for seat in rematch(user.record).seats} == {name}


def test_a_long_name_is_elided_in_its_list():
    chooser = NameChooser("Components", {"mine": "W" * 200 + " box"})
    assert chooser.value == "mine"
    assert chooser.currentText().endswith("W box") and len(chooser.currentText()) < 40
