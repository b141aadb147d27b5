"""What holds on every screen: names, the way of the Tab key, F1, and room for large text."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QTabWidget,
    QWidget,
)

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.storage.settings import load_settings
from santa_maria_burgundy.ui.base import focus
from santa_maria_burgundy.ui.base.fitted_line import FittedLine
from santa_maria_burgundy.ui.base.focus import FocusRing
from santa_maria_burgundy.ui.base.pieces import Label
from santa_maria_burgundy.ui.parts.reference import ReferenceDialog
from tests.ui.access.tour import dialogs, open_review, screens, settle, under_way
from tests.ui.driver import wait_until


def shown(top, kind=QWidget):
    return [each for each in top.findChildren(kind) if each.isVisible()]


def controls(top):
    takes_tab = Qt.FocusPolicy.TabFocus.value
    found = (each for each in shown(top) if each.focusPolicy().value & takes_tab)
    return [each for each in found if each.isEnabled() and not each.focusProxy()]


def nameless(top):
    def name(widget):
        # On Linux, Qt reports a drop-down list's value as its name.
        if isinstance(widget, QComboBox):
            return widget.accessibleName()
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)

    return [each for each in controls(top) if not name(each)]


def out_of_reach(top):
    """Of a group of choices, Tab visits one and the arrow keys the rest."""
    visited = set()
    for _ in range(len(controls(top)) + 1):
        QTest.keyClick(top.window().windowHandle(), Qt.Key.Key_Tab)
        visited.add(focused := QApplication.focusWidget())
        assert shown(focused, FocusRing), focused
        if isinstance(focused, QAbstractButton) and focused.group():
            visited.update(focused.group().buttons())
        elif isinstance(focused, QAbstractButton) and focused.autoExclusive():
            visited.update(focused.parent().findChildren(type(focused)))
    return [each for each in controls(top) if each not in visited]


def clipped(top):
    def too_small(each):
        if isinstance(each, FittedLine):
            return not each.fits(each.fitted_font())
        if isinstance(each, QLabel) and each.wordWrap():
            return each.height() < each.heightForWidth(each.width())
        need = each.tabBar().sizeHint() if isinstance(each, QTabWidget) else each.sizeHint()
        return each.width() < need.width() or each.height() < need.height()

    kinds = (QLabel, QAbstractButton, QTabWidget)
    found = [each for kind in kinds for each in shown(top, kind) if too_small(each)]
    return [each.text() if hasattr(each, "text") else each for each in found]


def test_every_control_has_a_name_and_is_reached_by_tab_and_f1_opens_the_rules(launch):
    user, faults = launch(), {}
    for name in screens(user):
        faults[name] = nameless(user.window.current) + out_of_reach(user.window.current)
        user.key(Qt.Key.Key_F1)
        (rules,) = shown(user.window, ReferenceDialog)
        if name.endswith(GAME_IDS):
            assert rules.game_buttons[name.split()[-1]].isChecked()
        rules.reject()
        user.window.activateWindow()
        wait_until(user.window.isActiveWindow)
    for name, dialog in dialogs(user):
        wait_until(dialog.isActiveWindow)
        faults[name] = nameless(dialog) + out_of_reach(dialog)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_the_largest_text_is_not_clipped_in_the_smallest_window(launch, language):
    user, faults = launch(), {}
    user.window.change_settings({"text_size": 1.4, "language": language})
    for name in screens(user):
        screen = user.window.current
        faults[name] = clipped(screen)
        assert screen.font().pixelSize() == 21
        assert screen.minimumSizeHint().boundedTo(screen.size()) == screen.minimumSizeHint(), name
    for name, dialog in dialogs(user):
        faults[name] = clipped(dialog)
    assert {name: found for name, found in faults.items() if found} == {}


def label_pixels(user):
    scene = user.table.scene
    looks = (shown.piece.look for shown in scene.table.shown)
    return [look.size * scene.zoom.scale for look in looks if isinstance(look, Label)]


def test_the_text_size_reaches_the_table_and_its_tooltips(launch):
    user = launch(under_way())

    def sizes():
        user.hover(("score", 0))
        wait_until(lambda: user.table.scene.tips.shown)
        return sum(label_pixels(user)), user.table.scene.tips.shown[0].rect.w

    labels, tooltip = sizes()
    user.window.change_settings({"text_size": 1.4})
    settle(user)
    larger_labels, larger_tooltip = sizes()
    assert larger_labels > 1.1 * labels and larger_tooltip >= 1.39 * tooltip
    assert load_settings().text_size == 1.4


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_caption_of_a_review_is_under_11_pixels(launch, game):
    user = launch()
    screen = user.window.reviews.show(under_way(game=game, moves=12), lambda: "Back", print)
    screen.reviewer.analysis.cancel()
    settle(user)
    assert screen.scene.zoom.scale < 0.85 and min(label_pixels(user)) >= 11


def test_the_reviews_quiz_switch_is_remembered(launch):
    user = launch()
    open_review(user)
    user.table.reviewer.go_to(len(user.table.reviewer.analysis.spans))
    user.push(user.table.panel.quiz, user.table.panel.quiz.rect().center() / 2)
    assert load_settings().review_quiz is False
    open_review(user)
    assert not user.table.reviewer.answer_hidden and user.table.panel.better.words


def test_a_new_prompt_is_announced_once(launch, monkeypatch):
    user, heard = launch(under_way(moves=0)), []

    class Listener:
        def updateAccessibility(self, event):
            heard.append(event.message().splitlines()[0])

    monkeypatch.setattr(focus, "QAccessible", Listener())
    user.play("start at 18")
    user.table.view.fit()
    prompt = user.table.header.prompt
    assert heard == [prompt.text()] == [prompt.accessibleName()] and heard[0].startswith("Ben")
