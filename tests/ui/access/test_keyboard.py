"""Both games from the home screen to the score sheet, with no event but keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.ui.base.focus import FocusRing
from santa_maria_burgundy.ui.features.home.screen import HomeScreen
from santa_maria_burgundy.ui.kit.cursor import brackets
from tests.ui.access.tour import under_way
from tests.ui.driver import Manner, wait_until
from tests.ui.whole_games import check_the_result

KEY = Qt.Key


def ringed():
    rings = QApplication.focusWidget().findChildren(FocusRing)
    return any(ring.isVisible() for ring in rings)


def tab_to(user, *widgets):
    for _ in range(60):
        if QApplication.focusWidget() in widgets:
            return
        user.key(KEY.Key_Tab)
        assert ringed()
    pytest.fail("Tab never reaches it")


def press(user, button):
    tab_to(user, button)
    user.key(KEY.Key_Return)


def start_game(user, game, seats):
    press(user, user.window.current.new_game_buttons[game])
    screen = user.window.current
    tab_to(user, *screen.counts.buttons())
    for key in [KEY.Key_Left] * 3 + [KEY.Key_Right] * (seats - 1):
        user.key(key)
    user.key(KEY.Key_Space)
    if seats > 1:
        tab_to(user, screen.seats[1].kind)
        user.key(KEY.Key_End)
        assert screen.seats[1].kind.currentData() == "random"
    tab_to(user, screen.seed)
    user.key(KEY.Key_7)
    user.key(KEY.Key_Return)
    user.wait_for_layout()


def shows_its_place(user):
    scene = user.table.scene
    marks = [shown.piece for shown in scene._pointed_marks.shown]
    return ringed() and brackets(scene.spot(scene.pointed).rect) in marks


def spoken(user):
    return QAccessible.queryAccessibleInterface(user.table.view).text(QAccessible.Text.Name)


@pytest.mark.parametrize(("game", "seats"), [("burgundy", 2), ("burgundy", 1), ("santa-maria", 2)])
def test_a_whole_game_by_keys_alone(launch, monkeypatch, game, seats):
    user, rng = launch(), Rng(3)
    for mouse in ("mouseMove", "mousePress", "mouseRelease", "mouseClick"):
        monkeypatch.setattr(QTest, mouse, None)
    start_game(user, game, seats)
    assert len(user.record.seats) == seats
    user.settle()
    while not user.state.over:
        assert shows_its_place(user) and spoken(user).startswith("Game table: ")
        routes = user.routes(Manner.KEYS)
        kinds = sorted({move.kind for move in user.state.legal_moves()})
        assert set(kinds) <= {move.kind for route in routes for move in route.gesture.moves}
        kind = rng.choice(sorted({route.gesture.moves[0].kind for route in routes}))
        user.follow(rng.choice([r for r in routes if r.gesture.moves[0].kind == kind]), Manner.KEYS)
        user.settle()
    check_the_result(user)
    press(user, user.window.current.home)
    assert isinstance(user.window.current, HomeScreen)


def test_the_mouse_puts_the_keyboards_marks_away(launch):
    user = launch(under_way())
    user.key(KEY.Key_Right)
    assert shows_its_place(user)
    user.click(("score", 0))
    assert not ringed() and spoken(user) == "Game table"
    user.key(KEY.Key_Escape)
    assert not ringed()


def test_what_cannot_be_played_can_still_be_read(launch):
    user = launch(under_way())
    scene, passed = user.table.scene, set()
    user.key(KEY.Key_Right)
    while scene.pointed != ("score", 0):
        assert scene.pointed not in passed
        passed.add(scene.pointed)
        user.shortcut(QKeySequence("Ctrl+Left"))
    assert spoken(user) == "Game table: Ann"
    assert user.table.view.accessibleDescription().startswith("Points so far")
    wait_until(lambda: scene.tips.shown)


def test_a_number_shows_that_seats_board(launch):
    user = launch(under_way())
    user.key(KEY.Key_2)
    assert user.table.boards.seats == (1,) and user.table.boards.accessibleName() == "Ben’s board"
    user.key(KEY.Key_Escape)
    assert user.table.boards.isHidden() and user.table.view.hasFocus()
    assert user.presenter.view.focus == 0 and user.presenter.view.playable
