"""The rules and tile reference, by mouse and keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.presenter import Tip
from santa_maria_burgundy.ui.model.topics import Topic, search
from santa_maria_burgundy.ui.parts.reference import ReferenceDialog
from tests.ui.driver import wait_until
from tests.ui.records import fresh, played_until


def opened(launch, game="burgundy"):
    user = launch(fresh(game=game))
    user.key(Qt.Key.Key_F1)
    page = user.window.findChild(ReferenceDialog)
    page.activateWindow()
    wait_until(page.query.hasFocus)
    return user, page


def titles(page):
    return [page.model.index(row).data() for row in range(page.model.rowCount())]


def press(page, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(page.focusWidget(), key, modifier)


def entries(game, setup=None):
    return [entry for topic in get_frontend(game).reference(setup) for entry in topic.entries]


@pytest.mark.parametrize("game", GAME_IDS)
def test_f1_tells_how_the_game_is_won_and_a_click_opens_each_topic(launch, game):
    user, page = opened(launch, game)
    assert titles(page)[0] == "How to win"
    topics = page.topics.model()
    for row in range(topics.rowCount()):
        user.push_row(page.topics, row)
        assert page.heading.text() == topics.index(row, 0).data() and titles(page)
        assert not page.grab().isNull()


def test_typing_searches_titles_first_whatever_the_case(launch):
    _, page = opened(launch)
    QTest.keyClicks(page.query, "WATCHTOWER")
    assert titles(page) == ["Watchtower", "Watchtower charter (knowledge 17)"]
    for _ in "WATCHTOWER":
        press(page, Qt.Key.Key_Backspace)
    assert titles(page)[0] == "How to win"


@pytest.mark.parametrize("query", ["<b>mine</b>", ".*", "{game}", "[a-z", "\\"])
def test_a_query_is_only_ever_text(launch, query):
    _, page = opened(launch)
    QTest.keyClicks(page.query, query)
    assert not page.entries.isVisible() and page.nothing.isVisible()
    assert f"“{query}”" in page.nothing.text()
    assert page.nothing.textFormat() == Qt.TextFormat.PlainText


def test_the_other_game_is_searched_for_the_same_words(launch):
    user, page = opened(launch)
    QTest.keyClicks(page.query, "botanist")
    assert titles(page) == []
    user.push(page.game_buttons["santa-maria"])
    assert titles(page) == ["Botanist"] and page.entries.isVisible()
    user.push_row(page.topics, 1)
    assert page.query.text() == "" and "Use the keyboard" in titles(page)


def test_the_keyboard_reaches_everything(launch):
    _, page = opened(launch)
    press(page, Qt.Key.Key_Tab)
    press(page, Qt.Key.Key_Down)
    assert page.heading.text() == "How to play"
    press(page, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(page.focusWidget(), "bank")
    press(page, Qt.Key.Key_Return)
    assert page.entries.hasFocus()
    read_aloud = page.entries.currentIndex().data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert "2 silver" in read_aloud
    press(page, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    press(page, Qt.Key.Key_Backtab)
    press(page, Qt.Key.Key_Right)
    press(page, Qt.Key.Key_Space)
    assert page.game_buttons["santa-maria"].isChecked() and titles(page) == []
    assert all(part.accessibleName() for part in (page.query, page.topics, page.entries))
    press(page, Qt.Key.Key_Escape)
    assert not page.isVisible()


def test_chinese_and_typed_apostrophes_are_found_inside_sentences():
    mine, guild = Tip("礦山", "每個階段結束時支付1枚銀幣。"), Tip("Miners’ guild", "")
    topics = [Topic("", Sprite(""), [mine, guild])]
    for query, entry in [("銀幣", mine), ("階段\u3000\uff11枚", mine), ("MINERS'", guild)]:
        assert [found.entry for found in search(topics, query)] == [entry]


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("burgundy", {"supply", "die", "silver", "workers"}),
        ("santa-maria", {"tile", "space", "stock", "coins", "retire", "dock"}),
    ],
)
def test_the_tooltips_say_what_the_reference_says(launch, game, kinds):
    record = played_until(fresh(game=game), lambda state: state.reveals > 0)
    presenter = launch(record).presenter
    rules = {entry.rule for entry in entries(game)}
    keys = [key for key in presenter.spots if key[0] in kinds]
    assert {key[0] for key in keys} == kinds
    assert [key for key in keys if presenter.tip(key).rule not in rules] == []


def test_every_piece_is_there_with_its_picture():
    def count(game, title):
        (topic,) = [each for each in get_frontend(game).reference(None) if each.title == title]
        return len({entry.picture for entry in topic.entries} - {None})

    assert [count("burgundy", title) for title in ("Knowledge", "Buildings")] == [26, 8]
    assert count("santa-maria", "Scholars") == 10
    assert count("santa-maria", "Bishops and stations") == 6 + 4


def test_it_follows_the_edition_in_play():
    def renown(setup):
        return next(e.rule for e in entries("burgundy", setup) if e.title.startswith("Renown"))

    assert "2 points" in renown(None)
    assert "3 points" in renown(GAME.setup([None, None], {"edition": "2019"}))
