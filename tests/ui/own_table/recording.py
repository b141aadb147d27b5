"""Enters a game that is known beforehand, as a person would: by mouse and keys."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driver import wait_until


def choose(user, chooser, value):
    """With the arrow keys."""
    chooser.setFocus()
    user.key(Qt.Key.Key_Home)
    for _ in range(chooser.findData(value)):
        user.key(Qt.Key.Key_Down)
    assert chooser.currentData() == value


def pick_entry(user, action):
    """From a menu, without the nested event loop that its button would run."""
    (menu,) = [each for each in action.associatedObjects() if hasattr(each, "actionGeometry")]
    menu.popup(user.window.mapToGlobal(user.window.rect().center()))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    user.window.activateWindow()
    wait_until(user.window.isActiveWindow)


class Scribe:
    def __init__(self, user, luck):
        self.user, self.luck = user, luck
        self.clicks = self.keys = 0

    @property
    def sheet(self):
        return self.user.table.recorder.sheet

    def put(self, value):
        if isinstance(value, int) and self.sheet.entry.current[0] != "lots":
            self.user.key(Qt.Key.Key_0 + value)
            self.keys += 1
        else:
            self.user.push(self.sheet.options[value])
            self.clicks += 1

    def settle(self):
        """Enter all luck that is asked for, until a person has a choice or the game is over."""
        game = self.user.table.game
        while True:
            wait_until(lambda: game.awaits_person or game.finished or game.awaited)
            if not game.awaited:
                return
            entry = self.sheet.entry
            if entry.complete:
                wait_until(lambda entry=entry: self.sheet.entry is not entry)
            else:
                self.put(self.luck[entry.current])

    def play(self, moves):
        """`moves` are all of the game's, from its first."""
        user = self.user
        self.settle()
        while (done := len(user.moves)) < len(moves):
            rest = tuple(moves[done:])
            fitting = [r for r in user.routes() if rest[: len(r.notations)] == r.notations]
            assert fitting, f"no gesture plays {rest[0]}"
            user.follow(min(fitting, key=lambda route: len(route.notations)))
            self.settle()
