"""A rival's board beside one's own, and all boards at once."""

import pytest
from PySide6.QtCore import QPoint, Qt

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.games.burgundy.spots import CELL, DIE, HIRE
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE
from tests.ui.access.tour import under_way
from tests.ui.driver import wait_until
from tests.ui.records import fresh, with_moves

OPENED = with_moves(fresh(None, None, None), *["start at 18"] * 3)


def point_of(user, key):
    view = user.table.view
    return view.mapTo(user.window, view.pixels(user.table.boards.spots[key].rect).center())


@pytest.mark.parametrize("game", GAME_IDS)
def test_resting_on_a_rival_shows_that_board_beside_ones_own(launch, game):
    user = launch(under_way(game=game, moves=8))
    boards, view = user.table.boards, user.table.view
    user.hover((RIVAL, 1))
    wait_until(boards.isVisible)
    assert not boards.geometry().intersects(view.pixels(user.presenter.large_board))
    small = user.presenter.spots[RIVAL, 1, "cell", 1, 0].rect
    assert boards.spots[1, "cell", 1, 0].rect.w > small.w
    user.hover((SCORE, 0))
    assert boards.isHidden() and user.presenter.view.playable


def test_a_click_keeps_it_with_its_tooltips_until_a_piece_is_lifted(launch):
    user = launch(OPENED)
    boards = user.table.boards
    user.click((RIVAL, 2))
    user.hover(point_of(user, (2, CELL, 2, 18)))
    wait_until(lambda: boards.tips.shown)
    assert boards.accessibleName().startswith("Cy’s board\nCastle")
    user.lift((DIE, 0, 0))
    assert boards.isHidden()
    user.carry((RIVAL, 1))
    user.key(Qt.Key.Key_2)
    assert boards.isHidden()
    user.carry(HIRE)
    user.release()
    assert user.moves[-1].startswith("workers")


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_button_shows_all_boards_and_a_click_puts_one_on_the_table(launch, game):
    user = launch(under_way(None, None, None, None, game=game, moves=12))
    boards, button, moves = user.table.boards, user.table.boards_button, user.moves
    user.push(button)
    assert button.isChecked() and {key[0] for key in boards.spots} == {0, 1, 2, 3}
    user.click(point_of(user, (3, SCORE, 3)))
    assert not button.isChecked() and user.presenter.view.focus == 3 and user.moves == moves
    user.click((RIVAL, 0))
    assert user.presenter.view.playable and boards.isHidden()


def test_the_keys_read_all_boards_and_play_nothing_under_them(launch):
    user = launch(OPENED)
    boards = user.table.boards
    user.hover(QPoint(1, 1))
    user.key(Qt.Key.Key_B)
    user.key(Qt.Key.Key_Right)
    assert boards.accessibleName() == "Ann’s board\nAnn"
    user.key(Qt.Key.Key_Return)
    assert boards.isHidden() and len(user.moves) == 3 and user.table.scene.hand.held is None
    user.key(Qt.Key.Key_B)
    user.key(Qt.Key.Key_B)
    assert boards.isHidden() and user.table.view.hasFocus()


def test_a_solo_game_has_no_other_boards(launch):
    user = launch(fresh(None))
    user.key(Qt.Key.Key_B)
    user.key(Qt.Key.Key_1)
    assert user.table.boards_button.isHidden() and user.table.boards.isHidden()
