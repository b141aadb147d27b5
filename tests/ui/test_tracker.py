"""The sheet that shows what is left, by mouse and by keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt

from tests.ui.access.tour import settle, under_way
from tests.ui.records import fresh, with_moves


def point(user, title):
    tracker = user.table.tracker
    rect = next(entry.rect for entry in tracker.tracked.entries if entry.title == title)
    centre = QPoint(round(rect.cx * tracker.unit), round(rect.cy * tracker.unit))
    user.hover(tracker.mapTo(user.window, centre))
    return tracker.pointed.figures


def test_it_opens_by_mouse_and_follows_undo(launch):
    user = launch(with_moves(fresh(), "start at 18", "start at 18"))
    user.push(user.table.tracker_button)
    assert point(user, "Castle") == "14 in all: 11 unseen, 1 on offer, 2 gone"
    assert point(user, "Castles") == "Ann: 3 spaces · Ben: 3 spaces"
    user.undo()
    assert point(user, "Castle") == "14 in all: 12 unseen, 0 on offer, 2 gone"
    assert point(user, "Castles") == "Ann: 3 spaces · Ben: 4 spaces"
    user.push(user.table.tracker.close_button)
    assert not user.table.tracker.isVisible()
    user.play("start at 18")


@pytest.mark.parametrize(("game", "seats"), [("burgundy", 4), ("santa-maria", 1)])
def test_the_keys_open_it_read_every_entry_and_close_it(launch, game, seats):
    user = launch(under_way(*[None] * seats, game=game, moves=8))
    tracker, moves = user.table.tracker, user.moves
    user.key(Qt.Key.Key_T)
    entries, read = tracker.tracked.entries, []
    for _ in entries:
        user.key(Qt.Key.Key_Right)
        read.append(tracker.pointed)
    assert read == entries
    assert not any(a.rect.overlap(b.rect) > 0.01 for a in entries for b in entries if a is not b)
    user.key(Qt.Key.Key_Up)
    assert tracker.pointed.rect.bottom <= entries[-1].rect.y
    user.key(Qt.Key.Key_Return)
    user.key(Qt.Key.Key_Escape)
    assert not tracker.isVisible() and user.table.view.hasFocus() and user.moves == moves


def test_it_works_nothing_out_while_hidden(launch, monkeypatch):
    user, asked = launch(fresh()), []
    frontend = user.table.frontend
    tracked = frontend.tracked
    monkeypatch.setattr(frontend, "tracked", lambda *how: asked.append(how) or tracked(*how))
    user.play("start at 18")
    assert not asked
    user.key(Qt.Key.Key_T)
    settle(user)
    user.key(Qt.Key.Key_T)
    user.play("start at 18")
    settle(user)
    assert len(asked) == 1
