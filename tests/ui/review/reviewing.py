"""Reaches a review, and plays tries in it, by mouse."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.ui.base.drawn import unit
from santa_maria_burgundy.ui.features.review.screen import ReviewScreen
from santa_maria_burgundy.ui.kit.advice import badge
from tests.ui.driver import wait_until
from tests.ui.looking import badges
from tests.ui.solo.playing import last_screen


def menu_entry(user, words):
    return next(a for a in user.table.header.menu_button.menu().actions() if words in a.text())


def use_menu(user, words):
    menu = user.table.header.menu_button.menu()
    menu.popup(user.table.mapToGlobal(QPoint()))
    user.push(menu, menu.actionGeometry(menu_entry(user, words)).center())


def on_review(user):
    assert isinstance(user.window.current, ReviewScreen)
    user.wait_for_layout()
    return user.table


def review_finished(user):
    QApplication.processEvents()
    if user.window.current is user.table:
        user.push(user.table.header.leave)
    user.push(last_screen(user).review)
    return on_review(user)


def review_unfinished(user):
    use_menu(user, "Review")
    user.reply("Review")
    return on_review(user)


def on_graph(screen, x, y):
    """A point of the graph, in the window."""
    scale = unit(screen.graph)
    return screen.graph.mapTo(screen.window(), QPoint(round(x * scale), round(y * scale)))


def marks_as_played(screen):
    """For the kinds of numbered mark on the table, whether they are those of the move played."""
    return {
        piece.look in (badge(number, True), badge(number, True, filled=False))
        for number, piece in badges(screen.scene.advice)
    }


def play_try(user, notations):
    """The window plays the forced steps, and the try ends by itself."""
    review, start = user.table.review, user.table.review.span.start
    while review.trying:
        rest = notations[len(user.moves) - start :]
        route = next(r for r in user.routes() if r.notations == rest[: len(r.notations)])
        if route.notations[-1] == "end":  # It completes the try, but is not played on the table.
            user.click(route.gesture.target)
        else:
            user.follow(route)
        wait_until(lambda: user.table.game.awaits_person or not review.trying)
    assert review.attempt == notations
    wait_until(lambda: user.table.reviewer.outcome is not None, 120)
