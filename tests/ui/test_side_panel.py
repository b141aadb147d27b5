"""The panel of the log and the scores, where it shares its column with three rivals."""

from PySide6.QtCore import QPoint, QRect, Qt

from santa_maria_burgundy.ui.games.burgundy.spots import DIE
from santa_maria_burgundy.ui.model.presenter import RIVAL
from tests.ui.access.tour import under_way
from tests.ui.driver import wait_until


def four_players():
    return under_way(None, None, None, None, moves=4)


def covers_a_rival(user):
    return user.table.side.geometry().intersects(user.table.view.pixels_of((RIVAL, 1)))


def test_it_grows_over_the_rivals_by_mouse_or_key_and_stays_so_during_play(launch):
    user = launch(four_players())
    side = user.table.side
    short = side.geometry()
    user.push(side.enlarge_button)
    assert covers_a_rival(user) and side.geometry().bottomRight() == short.bottomRight()
    user.follow(user.routes()[0])
    assert side.height() > 3 * short.height()
    user.key(Qt.Key.Key_L)
    assert side.geometry() == short
    user.key(Qt.Key.Key_L)
    assert side.geometry() != short
    user.key(Qt.Key.Key_Escape)
    assert side.geometry() == short


def test_a_hint_borrows_the_rivals_room(launch):
    user = launch(four_players())
    user.push(user.table.hint_button)
    wait_until(lambda: user.table.hints.plans)
    assert covers_a_rival(user)
    user.table.hints.dismiss()
    assert not covers_a_rival(user)


def test_a_carried_piece_passes_over_it(launch):
    user = launch(four_players())
    side = user.table.side
    middle = side.mapTo(user.window, side.rect().center())

    def seen():
        return user.window.grab(QRect(middle - QPoint(8, 8), middle + QPoint(8, 8))).toImage()

    bare = seen()
    user.lift((DIE, 0, 0))
    user.carry(middle)
    assert seen() != bare
    user.key(Qt.Key.Key_Escape)
    assert seen() == bare
