"""Painting a Burgundy board."""

from PySide6.QtCore import Qt

from santa_maria_burgundy.storage.library import shelf
from tests.storage.samples import BURGUNDY
from tests.ui.library.visiting import back_to_set_up, point_of, problems, push_card, start_from
from tests.ui.solo.playing import begin, open_solo


def top_row():
    (item,) = shelf.items(BURGUNDY)
    return item.draft["rows"][0]


def test_a_stroke_paints_is_counted_and_is_undone_as_one(launch):
    user = launch()
    editor = start_from(user, "burgundy", "2011-1")
    user.push(editor.colours[3])
    user.press(point_of(editor, 0))
    user.hover(point_of(editor, 1))
    user.release()
    assert top_row() == "M6 M5 C4 K3"
    assert [key.caption for key in editor.colours] == ["3/4", "6/6", "5/6", "5/3", "6/6", "12/12"]
    assert problems(editor) == [
        "Spaces for castle tiles: 1 too few",
        "Spaces for animal tiles: 1 too few",
        "Spaces for mine tiles: 2 too many",
    ]
    user.push_row(editor.problems, 1)
    user.click(point_of(editor, 1))
    assert top_row() == "M6 A5 C4 K3"
    user.push(editor.undo)
    user.push(editor.undo)
    assert (top_row(), problems(editor)) == ("A6 C5 C4 K3", [])


def test_a_board_painted_by_mouse_and_keys_is_played(launch):
    user = launch()
    editor = start_from(user, "burgundy", "2011-1")
    for key in (Qt.Key.Key_Space, Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_7):
        user.key(key)
    user.push(editor.colours[2])
    user.click(point_of(editor, 1))
    user.push(editor.numbers[6])
    user.click(point_of(editor, 3))
    screen = back_to_set_up(user)
    screen.seats[1].kind.choose("")
    begin(user, screen.start)
    assert [board.rows()[0] for board in user.record.setup.boards] == ["C1 A2 C4 K6"] * 2
    user.play("start at 0")
    assert user.moves[0] == "start at 0"


def test_repainted_islands_are_played_from_the_solo_screen(launch):
    user = launch()
    card = open_solo(user, "burgundy").official
    card.handicap.choose(46)
    user.push(card.library)
    push_card(user, user.window.current.grid, "solo-a")
    user.push(user.window.current.new)
    user.key(Qt.Key.Key_2)
    begin(user, back_to_set_up(user).official.play)
    duchy = user.state.player.duchy
    assert (duchy.name, duchy.spaces()[0], user.state.target) == ("My board", "S2", 46)
    assert duchy.rivers == BURGUNDY.boards()["solo-a"].rivers
    user.window.show_solo("burgundy")
    assert user.window.current.official.pieces.currentText() == "My board"
