"""Takes lessons through the window, as a person does."""

from santa_maria_burgundy.storage.lessons.files import course
from tests.ui.driver import Manner, wait_until


def open_course(user):
    user.push(user.window.current.learn)
    return user.window.current


def open_lesson(user, game_id, number):
    user.push(open_course(user).rows[course(game_id)[number - 1].key])
    settle(user)


def settle(user):
    user.wait_for_layout()
    wait_until(lambda: user.table.walk.due() is None)


def advance(user, manner=Manner.DRAG):
    """Make the move that the card asks for, or else press Next."""
    walk = user.table.walk
    if walk.wanted:
        user.play(walk.model_answer()[0], manner=manner)
    else:
        user.push(user.table.card.next)
    if hasattr(user.table, "walk"):
        settle(user)


def advance_to(user, title):
    while user.table.card.title.text() != title:
        advance(user)
