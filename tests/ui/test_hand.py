"""Drags that go astray, interrupted animations, and pieces that turn."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.ui.games.burgundy.presenter import BurgundyPresenter
from santa_maria_burgundy.ui.games.burgundy.spots import DIE, HIRE, STORED
from santa_maria_burgundy.ui.model.gestures import Gesture
from tests.ui.driver import Manner, Turning, wait_until
from tests.ui.looking import is_tidy
from tests.ui.records import fresh, with_moves

OPENED = with_moves(fresh(), "start at 18", "start at 18")
A_DIE = (DIE, 0, 0)


def hand_is_empty(user):
    return user.table.scene.hand.held is None and is_tidy(user)


def test_a_drag_that_ends_on_its_source_does_nothing(launch):
    user = launch(OPENED)
    advice = user.note
    user.lift(A_DIE)
    user.carry(HIRE)
    assert not hand_is_empty(user)
    user.carry(A_DIE)
    user.release()
    assert hand_is_empty(user) and (len(user.moves), user.note) == (2, advice)


@pytest.mark.qt_log_ignore("Mouse event .* outside target window")
def test_a_drag_that_ends_outside_the_window_plays_nothing(launch):
    user = launch(OPENED)
    user.drag(A_DIE, QPoint(-200, 3000))
    assert hand_is_empty(user) and len(user.moves) == 2
    user.drag(A_DIE, HIRE)
    assert len(user.moves) == 3


def test_losing_the_focus_ends_a_drag(launch, qtbot):
    user = launch(OPENED)
    user.lift(A_DIE)
    user.carry(HIRE)
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    assert hand_is_empty(user)
    user.release()
    assert len(user.moves) == 2


@pytest.mark.parametrize("cancel", ["escape", "right click", "resize"])
def test_a_cancelled_drag_plays_nothing_when_released(launch, cancel):
    user = launch(OPENED)
    user.lift(A_DIE)
    if cancel == "escape":
        user.key(Qt.Key.Key_Escape)
    elif cancel == "right click":
        user.rotate(Turning.RIGHT_CLICK)
    else:
        user.window.resize(1400, 800)
        user.wait_for_layout()
    user.carry(HIRE)
    user.release()
    assert hand_is_empty(user) and len(user.moves) == 2


def test_undo_in_the_middle_of_a_drag(launch):
    user = launch(OPENED)
    user.lift(A_DIE)
    user.shortcut(QKeySequence.StandardKey.Undo)
    user.carry(HIRE)
    user.release()
    assert hand_is_empty(user) and user.moves == ["start at 18"]


def test_resting_on_a_spot_shows_its_rule(launch):
    user = launch(OPENED)
    user.hover(HIRE)
    wait_until(lambda: user.table.scene.tips.shown)
    (card,) = user.table.scene.tips.shown
    assert user.presenter.tip(HIRE).rule in repr(card.piece.look)
    user.lift(A_DIE)
    assert not user.table.scene.tips.shown


@pytest.mark.parametrize("interruption", ["undo", "undo and redo", "resize"])
def test_an_interrupted_animation_leaves_the_table_tidy(launch, interruption):
    user = launch(OPENED, animation=0.4)
    animator = user.table.scene.animator
    user.drag(A_DIE, HIRE)
    assert animator.busy
    if interruption == "resize":
        user.window.resize(1500, 850)
        user.wait_for_layout()
    else:
        user.undo()
    if interruption == "undo and redo":
        user.redo()
    wait_until(lambda: not animator.busy)
    assert is_tidy(user) and len(user.moves) == (2 if interruption == "undo" else 3)


@pytest.mark.parametrize("leave", ["close", "show_home"])
def test_no_animation_outlives_the_table(launch, leave):
    user = launch(OPENED, animation=100)
    user.lift(A_DIE)
    user.table.model.play(
        user.state.legal_moves()[-1:]
    )  # A press would have skipped its animation.
    table, destroyed = user.table, []
    table.destroyed.connect(lambda: destroyed.append(True))
    assert table.scene.animator.busy
    getattr(user.window, leave)()
    user.release()
    QTest.qWait(50)
    assert destroyed


@pytest.mark.parametrize(
    ("manner", "turning"),
    [(Manner.KEYS, Turning.KEY)] + [(m, t) for m in (Manner.DRAG, Manner.CLICK) for t in Turning],
)
def test_a_held_piece_turns(launch, monkeypatch, manner, turning):
    """The first castle stands in for a piece whose quarter turn says where it goes."""

    def by_turn(presenter):
        castle = (STORED, presenter.state.mover, 0)
        moves = enumerate(presenter.state.legal_moves())
        return [replace(Gesture((move,), castle, HIRE), turn=turn) for turn, move in moves]

    monkeypatch.setattr(BurgundyPresenter, "find_gestures", by_turn)
    user = launch(fresh(None, None, None))
    user.play("start at 6", manner=manner, turning=turning)
    user.play("start at 1", manner=manner, turning=turning)
    assert user.moves == ["start at 6", "start at 1"]
