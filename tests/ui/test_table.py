"""Undo, the seats' menu, the log, the rivals' boards and the score sheet."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel

from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.storage.records import read_record, record_to_json
from santa_maria_burgundy.storage.saves import save_path, unfinished_games
from santa_maria_burgundy.ui.features.table.score_sheet import ScoreSheet
from santa_maria_burgundy.ui.games.burgundy.spots import DIE, HIRE
from santa_maria_burgundy.ui.shell.settings_dialog import SettingsDialog
from tests.ui.driver import wait_until
from tests.ui.looking import lines, score_rows
from tests.ui.records import fresh, played_until, with_moves

KEYS = QKeySequence.StandardKey


def opened(*bots, **kinds):
    record = fresh(*bots, **kinds)
    return with_moves(record, *["start at 18"] * len(record.seats))


def hire_until(user, reached):
    while not reached(user.state):
        user.play(next(move for move in user.state.legal_moves() if move.kind in "workers end"))
        user.settle()


def choose_from_menu(user, *titles):
    """Click through the header's menu. It runs a loop of its own while it is open."""

    def click_through():
        menu = QApplication.activePopupWidget()
        try:
            for title in titles:
                (action,) = [a for a in menu.actions() if a.text() == title and a.isVisible()]
                user.push(menu, menu.actionGeometry(action).center())
                if action.menu() is not None:
                    menu = action.menu()
                    wait_until(menu.isVisible, 5)
        finally:
            while popup := QApplication.activePopupWidget():
                popup.close()

    button = user.table.header.menu_button
    button.menu().aboutToShow.connect(
        lambda: QTimer.singleShot(0, click_through), Qt.ConnectionType.SingleShotConnection
    )
    user.push(button)


def sheet_of(user):
    wait_until(lambda: isinstance(user.window.current, ScoreSheet))
    return user.window.current


@pytest.mark.parametrize("mode", ["practice", "strict"])
def test_undo_is_free_until_something_new_is_seen(launch, mode):
    user = launch(opened(mode=mode))
    hire_until(user, lambda state: len(state.players[0].dice) == 1)
    user.shortcut(KEYS.Undo)
    assert len(user.moves) == 2 and user.record.meta.assisted == ()
    user.shortcut(KEYS.Redo)
    assert len(user.moves) == 3


def test_a_strict_game_cannot_undo_a_roll(launch):
    user = launch(opened(mode="strict"))
    hire_until(user, lambda state: state.round == 1)
    moves = user.moves
    user.undo()
    user.shortcut(KEYS.Undo)
    assert user.moves == moves and not user.table.header.undo.isEnabled()


def test_undoing_a_roll_marks_the_seat_and_rolls_the_same_again(launch):
    user = launch(opened())
    hire_until(user, lambda state: state.round == 1)
    rolled = [player.dice for player in user.state.players]
    user.undo()
    assert (user.state.round, user.state.mover) == (0, 1)
    assert read_record(save_path(user.record)).meta.assisted == (1,)
    hire_until(user, lambda state: state.round == 1)
    assert [player.dice for player in user.state.players] == rolled
    assert not user.table.header.redo.isEnabled()


def test_resigning_a_game_of_two(launch):
    user = launch(opened())
    choose_from_menu(user, "Ann", "Resign…")
    user.reply("Cancel")
    assert user.record.meta.resigned == ()
    choose_from_menu(user, "Ann", "Resign…")
    user.reply("Resign")
    assert sheet_of(user).headline.text() == "Ben wins by resignation"
    assert not unfinished_games()


def test_a_game_given_up_among_bots_is_ranked_as_it_stands(launch):
    # Only the workers differ: seat 3's four are worth 2 points, seat 1's two and seat 2's three 1.
    user = launch(fresh(None, "random", "random", "random"))
    choose_from_menu(user, "Ann", "Resign…")
    user.reply("Resign")
    assert sheet_of(user).headline.text() == "The game is given up, with Di ahead"


def test_the_others_play_on_after_a_resignation(launch):
    user = launch(opened(None, None, None))
    choose_from_menu(user, "Ann", "Resign…")
    user.reply("Resign")
    user.settle()
    assert user.state.mover == 1 and user.presenter.view.playable
    assert read_record(save_path(user.record)).meta.resigned == (0,)


def test_handing_a_seat_to_a_bot_and_taking_it_back(launch):
    user = launch(opened())
    choose_from_menu(user, "Ann", "Hand to: Random bot")
    user.settle()
    assert user.state.mover == 1 and user.record.seats[0].bot == "random"
    choose_from_menu(user, "Ann", "Play this seat")
    hire_until(user, lambda state: state.mover == 0)
    saved = read_record(save_path(user.record))
    assert (saved.seats[0].bot, saved.meta.assisted) == (None, (0,))
    assert user.presenter.view.playable


def test_a_log_line_shows_its_position_and_nothing_can_be_played_there(launch):
    user = launch(played_until(fresh(), lambda state: state.round == 3))
    moves = user.moves
    user.push_row(user.table.side.log, lines(user.table.log).index("Ben places the first castle."))
    assert user.presenter.view.state.fingerprint() == user.record.state(2).fingerprint()
    user.drag((DIE, 1, 0), HIRE)
    assert user.moves == moves
    user.push(user.table.header.leave)
    user.drag((DIE, user.state.mover, 0), HIRE)
    assert user.moves[:-1] == moves


@pytest.mark.parametrize("last_round", [6, 20])
def test_the_live_scores_add_up(launch, last_round):
    user = launch(played_until(fresh(), lambda state: state.round == last_round))
    rows = score_rows(user.table.scores)
    now, points = list(rows).index("Score now"), list(rows.values())
    assert now > 0
    assert [sum(each) for each in zip(*points[:now], strict=True)] == user.state.scores()
    assert points[now] == user.state.scores()
    assert [sum(each) for each in zip(*points[now:-1], strict=True)] == rows["If it ended now"]


@pytest.mark.parametrize("button", ["rematch", "same_deal"])
def test_playing_again_from_the_score_sheet(launch, button):
    over = played_until(fresh(), lambda state: state.over)
    user = launch(over)
    user.push(user.table.header.leave)
    user.push(sheet_of(user).table)
    user.push(user.table.header.leave)
    user.push(getattr(sheet_of(user), button))
    user.wait_for_layout()
    user.play("start at 18")
    again = read_record(save_path(user.record))
    same = record_to_json(again)["deal"] == record_to_json(over)["deal"]
    found = (same, again.seats[0].name, again.meta.assisted)
    assert found == ((False, "Ben", ()) if button == "rematch" else (True, "Ann", (0, 1)))
    assert again.meta.id != over.meta.id


@pytest.mark.parametrize("name", ["<b>Al</b><br>", "{name} {0} %1", "R&D &amp;"])
def test_names_stay_text(launch, name):
    user = launch(replace(fresh(), seats=(Seat(name), Seat(name + "!"))))
    assert user.table.header.prompt.text().startswith(f"{name}: ")
    user.play("start at 18")
    assert lines(user.table.log) == [f"{name} places the first castle."]
    choose_from_menu(user, name.replace("&", "&&") + "!", "Resign…")
    assert user.messages()[0].textFormat() == Qt.TextFormat.PlainText
    assert name in user.reply("Resign")
    assert sheet_of(user).headline.text() == f"{name} wins by resignation"
    labels = [label for label in user.window.findChildren(QLabel) if name in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_full_screen_and_settings_from_the_menu(launch):
    user = launch(opened())
    for full in (True, False):
        choose_from_menu(user, "Full screen")
        assert user.window.isFullScreen() == full
    choose_from_menu(user, "Settings…")
    dialog = user.window.findChild(SettingsDialog)
    user.push(dialog.confirm, dialog.confirm.rect().center() / 4 + dialog.confirm.rect().topLeft())
    assert not user.table.scene.hand.heeds_warnings
