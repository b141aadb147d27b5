"""Plays any game in the window as a person does: by mouse and keyboard alone.

Events enter at the window, so Qt finds the widget under the pointer and honours focus and dialogs.
"""

import time
from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from santa_maria_burgundy.ui.kit.cards import ANSWER
from santa_maria_burgundy.ui.model.gestures import Gesture

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Manner(Enum):
    DRAG = "drag"
    CLICK = "click"
    KEYS = "keys"


class Turning(Enum):
    WHEEL = "wheel"
    RIGHT_CLICK = "right click"
    KEY = "R"


@dataclass(frozen=True)
class Route:
    """One way to make a gesture: the tool to pick for it, and which way to answer if asked."""

    gesture: Gesture
    tool: tuple | None
    answer: int | None

    @property
    def notations(self):
        return tuple(move.notation for move in self.gesture.moves)


def routes(gestures, manner=Manner.DRAG):
    """All that can be played in a manner. Routes that pick no tool come first."""
    found = []
    one_click = gestures.targets(None)
    for tool in (None, *sorted(gestures.tools, key=repr)):
        for source in (None, *gestures.sources):
            if tool is not None and (source is None or source in gestures.tools):
                continue
            # A click on such a source plays something at once, instead of lifting it.
            if manner is not Manner.DRAG and source in one_click:
                continue
            if manner is Manner.KEYS and tool is not None and source in gestures.targets(tool):
                continue
            for turn in gestures.turns(source):
                for ways in gestures.targets(source, tool, turn).values():
                    asks = len(ways) > 1 or ways[0].listed or (ways[0].fallback and tool is None)
                    for index, gesture in enumerate(ways):
                        found.append(Route(gesture, tool, index if asks else None))
    return found


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    QApplication.processEvents()
    while not condition():
        assert time.monotonic() < deadline, "the window has stalled"
        QTest.qWait(1)


class Driver:
    """It looks at the table to know where to go, but never calls the hand or the model."""

    def __init__(self, window):
        self.window = window
        self.pointer = QPoint()

    @property
    def table(self):
        return self.window.table

    @property
    def presenter(self):
        return self.table.model.presenter

    @property
    def state(self):
        return self.table.game.state

    @property
    def record(self):
        return self.table.game.record

    @property
    def moves(self):
        game = self.table.game
        return [move.notation for move in (*game.position.moves(), *game.held)]

    @property
    def note(self):
        """The line under the prompt: advice, what a target would do, or a refusal."""
        return self.table.header.note.text()

    def settle(self):
        """Wait for bots and forced steps, until a person must decide or the game has ended."""
        game = self.table.game
        wait_until(lambda: game.awaits_person or game.finished)

    def wait_for_layout(self):
        """Wait until the table has been drawn for the room that it has now."""
        view = self.table.view
        wait_until(lambda: view.sceneRect().size().toSize() == view.viewport().size())

    # Whole moves.

    def routes(self, manner=Manner.DRAG):
        return routes(self.presenter.gestures, manner)

    def play(self, *moves, manner=Manner.DRAG, turning=Turning.WHEEL):
        """Make the one gesture that plays these moves, given as moves or as notation."""
        wanted = tuple(str(move) for move in moves)
        found = [route for route in self.routes(manner) if route.notations == wanted]
        assert found, f"no gesture plays {wanted}"
        self.follow(found[0], manner, turning)

    def follow(self, route, manner=Manner.DRAG, turning=Turning.WHEEL):
        """Make a gesture, say yes to any warning, and check that it played its moves."""
        before = len(self.moves)
        source, target = route.gesture.source, route.gesture.target
        choose = self.select if manner is Manner.KEYS else self.click
        if source is None:
            choose(target)
        elif manner is Manner.DRAG:
            if route.tool is not None:
                self.click(route.tool)
            self.lift(source)
            self._turn_to(route.gesture, turning)
            self.carry(target)
            self.release()
        else:
            for key in self._picks(route):
                choose(key)
            self._turn_to(route.gesture, Turning.KEY if manner is Manner.KEYS else turning)
            choose(target)
        if route.answer is not None:
            choose((ANSWER, route.answer))
        if len(self.moves) == before and self.table.scene.hand.question is not None:
            choose((ANSWER, 0))
        played = tuple(self.moves[before : before + len(route.notations)])
        assert played == route.notations, f"{route} by {manner.value} played {played}: {self.note}"

    def _picks(self, route):
        """The tool goes first, unless a click on the source would then play it."""
        source, tool = route.gesture.source, route.tool
        if tool is None:
            return [source]
        return [source, tool] if source in self.presenter.gestures.targets(tool) else [tool, source]

    def _turn_to(self, gesture, turning):
        turns = self.presenter.gestures.turns(gesture.source)
        resting = self.presenter.resting_turn(gesture.source)
        start = turns.index(resting) if resting in turns else 0
        for _ in range((turns.index(gesture.turn) - start) % len(turns)):
            self.rotate(turning)

    # Parts of a gesture. A place is a spot's key, or a point of the window.

    def point_of(self, place):
        if isinstance(place, QPoint):
            return place
        view = self.table.view
        return view.viewport().mapTo(self.window, view.pixels_of(place).center())

    def hover(self, place):
        self.pointer = self.point_of(place)
        QTest.mouseMove(self.window.windowHandle(), self.pointer)

    def press(self, place):
        self.hover(place)
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, self.pointer)

    def release(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self.pointer)
        QApplication.processEvents()

    def click(self, place):
        self.press(place)
        self.release()

    def double_click(self, place):
        self.hover(place)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.pointer)

    def lift(self, place):
        """Press, and move far enough for a drag to begin."""
        self.press(place)
        self.hover(self.pointer + QPoint(12, -12))

    def carry(self, place):
        end = self.point_of(place)
        self.hover((self.pointer + end) / 2)
        self.hover(end)

    def drag(self, source, target):
        self.lift(source)
        self.carry(target)
        self.release()

    def rotate(self, turning):
        handle = self.window.windowHandle()
        if turning is Turning.WHEEL:
            QTest.wheelEvent(handle, self.pointer, QPoint(0, -120))
        elif turning is Turning.RIGHT_CLICK:
            QTest.mouseClick(handle, RIGHT, PLAIN, self.pointer)
        else:
            self.key(Qt.Key.Key_R)

    def key(self, key):
        QTest.keyClick(self.window.windowHandle(), key)

    def shortcut(self, standard_key):
        QTest.keySequence(self.window.windowHandle(), standard_key)

    def select(self, key):
        """Walk to a spot with the arrow keys, and press Enter."""
        scene, passed = self.table.scene, []
        while scene.pointed != key:
            assert scene.pointed not in passed, f"the arrow keys never reach {key}"
            passed.append(scene.pointed)
            self.key(Qt.Key.Key_Right)
        self.key(Qt.Key.Key_Return)

    # Widgets and messages.

    def push(self, widget, point=None):
        QApplication.processEvents()
        assert widget.isVisible()
        top = widget.window()
        position = widget.mapTo(top, widget.rect().center() if point is None else point)
        QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, position)
        QApplication.processEvents()

    def push_row(self, view, row):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        self.push(view.viewport(), view.visualRect(index).topLeft() + QPoint(30, 6))

    def undo(self):
        self.push(self.table.header.undo)

    def redo(self):
        self.push(self.table.header.redo)

    def messages(self):
        return [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]

    def reply(self, words):
        """Push a button of the one open message, and return the message's text."""
        (box,) = self.messages()
        said = box.text()
        (button,) = [each for each in box.findChildren(QPushButton) if each.text() == words]
        self.push(button)
        self.window.activateWindow()
        wait_until(lambda: self.window.isActiveWindow() or not self.window.isVisible())
        return said
