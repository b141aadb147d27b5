"""An exception in one of the scene's event handlers must reach the hook, and crash nothing."""

import sys

from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent

from santa_maria_burgundy.ui.kit.scene import TableScene
from tests.ui.records import fresh


def test_the_table_plays_on_after_an_exception_under_the_mouse(app, launch, monkeypatch):
    user, caught = launch(fresh()), []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: caught.append(kind))
    monkeypatch.setattr(TableScene, "_rotate", lambda *_: 1 / 0)
    at, held = QPointF(600, 400), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120), *held, Qt.ScrollPhase.NoScrollPhase, False
    )
    # Through an event loop, as in the program: PySide treats a direct call differently.
    app.postEvent(user.window.windowHandle(), wheel)
    loop = QEventLoop()
    QTimer.singleShot(0, loop.quit)
    loop.exec()
    assert caught == [ZeroDivisionError]
    user.play("start at 18")
