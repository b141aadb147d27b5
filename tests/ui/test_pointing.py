"""What resting the pointer shows, and what Esc and F1 do."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from santa_maria_burgundy.ui.base.pieces import Glow
from santa_maria_burgundy.ui.games.burgundy.spots import CELL, DIE, HIRE, SUPPLY
from tests.burgundy.positions import position
from tests.ui.driver import wait_until
from tests.ui.looking import lines
from tests.ui.records import arranged, fresh, with_moves

OPENED = with_moves(fresh(), "start at 18", "start at 18")


def test_no_tooltip_comes_up_after_a_drop_until_the_pointer_moves_on(launch):
    user = launch(OPENED)
    tips = user.table.scene.tips
    user.drag((DIE, 0, 0), HIRE)
    QTest.qWait(600)
    assert not tips.shown
    user.hover((CELL, 0, 18))
    wait_until(lambda: tips.shown)


def test_tiles_out_of_reach_are_dimmed(launch):
    user = launch(OPENED)
    # The first player's one worker turns either die by 1; one silver buys nothing.
    reached = {
        (face + step - 1) % 6 + 1 for face in user.state.players[0].dice for step in (-1, 0, 1)
    }
    veils = {
        p.rect for p in user.presenter.pieces if isinstance(p.look, Glow) and not p.look.strength
    }
    dimmed = {d for d in range(7) if user.presenter.spots[SUPPLY, d, 0].rect in veils}
    assert dimmed == set(range(7)) - reached


def test_a_ship_with_nothing_to_load_says_so(launch):
    user = launch(arranged(position(dice=(5, 3), storage="ship")))
    user.play("place ship at 19 die 5")
    user.settle()
    assert lines(user.table.log)[-1].endswith(
        "Ann gets nothing: no goods on the quays fit the hold."
    )


def test_escape_ends_a_look_back(launch):
    user = launch(OPENED)
    user.push_row(user.table.side.log, 0)
    assert not user.presenter.view.playable
    user.key(Qt.Key.Key_Escape)
    assert user.presenter.view.playable
