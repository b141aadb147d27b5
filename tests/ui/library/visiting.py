"""Reaches the library and its editors by mouse."""

from PySide6.QtCore import QPoint

from santa_maria_burgundy.ui.base.drawn import unit
from tests.ui.access.tour import settle


def open_library(user, game):
    user.push(user.window.current.new_game_buttons[game])
    user.push(user.window.current.library)
    return user.window.current


def push_card(user, grid, value):
    settle(user)
    grid.ensureWidgetVisible(grid.buttons[value])
    user.push(grid.buttons[value])


def start_from(user, game, built_in):
    library = open_library(user, game)
    push_card(user, library.grid, built_in)
    user.push(library.new)
    settle(user)
    return user.window.current


def point_of(editor, part):
    place, scale = editor.canvas.place_of(part), unit(editor.canvas)
    return editor.canvas.mapTo(
        editor.window(), QPoint(int(place.cx * scale), int(place.cy * scale))
    )


def problems(editor):
    return [editor.problems.item(row).text() for row in range(editor.problems.count())]


def back_to_set_up(user):
    """From an editor, with what was edited chosen."""
    user.push(user.window.current.back)
    user.push(user.window.current.play)
    return user.window.current
