"""A change of language reaches whatever is shown, and loses nothing."""

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QTabBar, QWidget

from santa_maria_burgundy.storage.settings import Settings, load_settings, settings_path
from santa_maria_burgundy.ui.shell.settings_dialog import SettingsDialog
from tests.ui.access.tour import open_review, screens, settle, under_way
from tests.ui.driver import wait_until
from tests.ui.learn.pupil import advance, open_lesson
from tests.ui.looking import lines
from tests.ui.records import fresh

MARK = "§"


@pytest.fixture
def marking(monkeypatch):
    """While the language is Chinese every text bears a mark, whether it is translated or not."""

    def translate(context, words, meaning=""):
        return words + MARK * (QCoreApplication.instance().property("language") == "zh-Hant")

    monkeypatch.setattr(QCoreApplication, "translate", translate)


def switch(user, language="zh-Hant"):
    user.window.change_settings({"language": language})


def texts(window):
    top = window.current
    found = [window.windowTitle(), *(action.text() for action in window.menu_actions)]
    for each in top.findChildren(QWidget):
        found += [each.accessibleName(), each.toolTip()]
        if isinstance(each, QLabel | QAbstractButton):
            found.append(each.text())
        elif isinstance(each, QTabBar):
            found += map(each.tabText, range(each.count()))
    found += [action.text() for action in top.findChildren(QAction)]
    if top is window.table:
        found += [
            *lines(top.log),
            *lines(top.scores),
            repr([p.look for p in top.model.presenter.pieces]),
        ]
    return found


def test_no_text_of_any_screen_stays_in_the_old_language(launch, marking):
    user, stale = launch(), {}
    switch(user)
    for name in screens(user):
        assert sum(MARK in words for words in texts(user.window)) > 12
        switch(user, "en")
        # A seat's name is part of the game's record, and stays.
        now = (
            words.replace(f"Player 1{MARK}", "") if name == "challenge" else words
            for words in texts(user.window)
        )
        stale[name] = [words[:80] for words in now if MARK in words]
        switch(user)
    assert {name: found for name, found in stale.items() if found} == {}


def test_the_settings_dialog_switches_itself_and_the_choice_is_kept(launch, marking):
    user = launch()
    user.shortcut(QKeySequence("Ctrl+,"))
    dialog = user.window.findChild(SettingsDialog)
    QTest.keyClick(dialog.language, Qt.Key.Key_End)
    assert dialog.isVisible() and dialog.language.currentText() == "繁體中文"
    assert MARK in dialog.confirm.text() and MARK in dialog.animation.currentText()
    assert load_settings().language == "zh-Hant"


def test_settings_from_before_these_choices_still_open(home):
    home.mkdir()
    settings_path().write_text('{"version": 1, "animation": 0.5}')
    assert load_settings() == Settings(animation=0.5, language="", text_size=1, review_quiz=True)


def test_a_drag_and_the_undo_history_carry_on(launch):
    user = launch(under_way())
    route = next(
        r for r in user.routes() if r.gesture.source and r.gesture.moves[0].kind == "workers"
    )
    user.follow(route)
    after = user.moves
    user.undo()
    user.lift(route.gesture.source)
    switch(user)
    QTest.qWait(150)  # Long enough for a new layout, which would end the drag.
    assert user.table.scene.carried is not None and user.table.redo.isEnabled()
    user.carry(route.gesture.target)
    user.release()
    assert user.moves == after


def test_a_thinking_bot_is_not_disturbed(launch):
    user = launch(fresh("random", None))
    bots = user.table.autoplay.bots
    process = bots.process
    switch(user)
    assert bots.thinking
    wait_until(lambda: user.moves)
    assert bots.process is process


def test_a_try_in_a_review_and_a_lessons_step_carry_on(launch):
    user = launch()
    open_lesson(user, "burgundy", 1)
    advance(user)
    switch(user)
    assert user.table.walk.number == 1
    open_review(user)
    review = user.table.review
    user.table.reviewer.begin_try()
    position = review.number
    switch(user, "en")
    assert review.trying and review.number == position and user.presenter.view.playable


def test_what_was_entered_on_other_screens_stays(launch):
    user = launch()
    window = user.window
    window.show_new_game("burgundy")
    user.push(window.current.counts.button(3))
    window.current.seats[2].name.setText("Cy")
    window.current.seed.setText("12")
    switch(user)
    screen = window.current
    assert [card.name.text() for card in screen.seats[:3]] == ["", "", "Cy"]
    assert (screen.counts.checkedId(), screen.seed.text()) == (3, "12")
    window.show_history()
    window.current.game.choose("santa-maria")
    window.current.search.setText("Cy")
    switch(user, "en")
    assert (window.current.game.currentData(), window.current.search.text()) == (
        "santa-maria",
        "Cy",
    )
    window.show_solo("santa-maria")
    settle(user)
    user.push(window.current.challenges.ladder.rungs[1])
    chosen = window.current.challenges.entries[1].challenge.id
    switch(user)
    assert window.current.challenges.chosen_id == chosen
