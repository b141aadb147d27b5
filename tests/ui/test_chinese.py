"""With Chinese chosen, no English is left in what the window shows."""

import errno
import re
from dataclasses import fields, is_dataclass
from itertools import permutations

import pytest
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QAction, QImage, QTextDocumentFragment, QTextLayout
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QMessageBox, QTabBar, QWidget

from santa_maria_burgundy.core.errors import BadInput, IllegalMove, Phrase
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria.goods import ONE_OF, WOOD
from santa_maria_burgundy.storage.files import read_table, system_cause
from santa_maria_burgundy.storage.lessons.files import course
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing, DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import (
    current_language,
    effect_listing,
    explain,
    paragraph,
    preferred_language,
    tr,
    use_language,
)
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import Label, Piece, Sprite
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.parts.reference import ReferenceDialog
from santa_maria_burgundy.ui.shell.render import render_png
from tests.ui.records import NAMES, fresh, played_until
from tests.ui.review.test_reasons import random_plan, told
from tests.ui.test_presenters import presenters, random_game

NOT_WORDS = {
    *NAMES,
    *("Stefan", "Feld", "Eilif", "Svensson", "Kristian", "Amundsen", "stby"),
    *("Enter", "Esc", "Ctrl", "Shift", "Alt", "Tab", "English", "standard-1"),
}
NOT_SHOWN = {"colour", "pill", "fill", "border", "backdrop"}
TEXT_PROPERTIES = ("text", "title", "windowTitle", "toolTip", "placeholderText")
SPOKEN_PROPERTIES = ("accessibleName", "accessibleDescription")
ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


@pytest.fixture(autouse=True)
def chinese(app):
    use_language("zh-Hant")
    yield
    use_language("en")


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, Piece):
        yield from texts_in(value.look)
    elif is_dataclass(value) and not isinstance(value, Sprite):
        for field in fields(value):
            if field.name not in NOT_SHOWN:
                yield from texts_in(getattr(value, field.name))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)


def english_in(*values):
    """The texts that hold an English word. Single letters name phases, boards and keys."""
    texts = set(texts_in(values))
    assert any(re.search("[一-鿿]", text) for text in texts)
    return sorted(
        text for text in texts if set(re.findall(r"[A-Za-z]{2,}(?:-1\b)?", text)) - NOT_WORDS
    )


def cut_short(pieces):
    labels = [each for each in pieces if isinstance(each.look, Label) and len(each.look.parts) == 1]
    words = [each for each in labels if isinstance(each.look.parts[0], str)]
    return [each.look.parts for each in words if label_width(each.look) > each.rect.w + 1]


def shown_by(window):
    """What its widgets and menus show or say, hidden or not."""
    found = []
    for each in [window, *window.findChildren(QWidget), *window.findChildren(QAction)]:
        for name in TEXT_PROPERTIES + SPOKEN_PROPERTIES:
            if isinstance(words := each.property(name), str):
                found.append(QTextDocumentFragment.fromHtml(words).toPlainText())
        if isinstance(each, Drawing | DrawnButton) and each.isVisible():
            lay_out = each._lay_out if isinstance(each, Drawing) else each.lay_out
            found += lay_out(Rect(0, 0, 600, 400))
        elif isinstance(each, QTabBar):
            found += map(each.tabText, range(each.count()))
        elif isinstance(each, QComboBox):
            found += map(each.itemText, range(each.count()))
        elif isinstance(each, QAbstractItemView) and (model := each.model()) is not None:
            for row in range(model.rowCount()):
                cells = (model.index(row, column) for column in range(8))
                found += [cell.data(role) for cell in cells if cell.isValid() for role in ROLES]
    return found


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["zh-TW"], "zh-Hant"),
        (["zh-HK", "en"], "zh-Hant"),
        (["zh-Hant-US"], "zh-Hant"),
        (["ja", "zh-TW", "en"], "zh-Hant"),
        (["en-GB", "zh-TW"], "en"),
        (["zh-CN"], "en"),
        (["de"], "en"),
        ([], "en"),
    ],
)
def test_the_systems_languages_are_followed_in_order(tags, language):
    assert preferred_language(tags) == language


def test_a_switch_changes_our_texts_qts_buttons_and_dates_both_ways():
    for language, expected in 2 * [
        ("zh-Hant", ("zh-Hant", "城堡", "取消", "星期五")),
        ("en", ("en", "Castle", "Cancel", "Friday")),
    ]:
        use_language(language)
        box = QMessageBox(standardButtons=QMessageBox.StandardButton.Cancel)
        day = QLocale().toString(QDate(2027, 1, 1), "dddd")
        assert (current_language(), tr("Castle"), box.buttons()[0].text(), day) == expected


def test_effects_and_sentences_are_joined_as_each_language_does():
    assert effect_listing(["甲", "乙和丙", "丁"]) == "甲、乙和丙、丁"
    assert paragraph(["甲。", "", "乙。"]) == "甲。乙。"
    use_language("en")
    assert effect_listing(["a", "b", "c"]) == "a, b and c"
    assert paragraph(["A.", "", "B."]) == "A. B."


@pytest.mark.parametrize("heading", [False, True])
def test_chinese_is_set_in_the_font_that_ships(heading):
    layout = QTextLayout("城堡，", theme.font(14, heading=heading))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {"Table Sans TC"}


def test_an_error_is_translated_with_its_places_and_values_but_not_a_players_words(tmp_path):
    get_frontend("santa-maria")
    refusal = IllegalMove("points cannot be paid").within("{place}", place=Phrase("black depot"))
    assert (
        explain(refusal.within("{file}", file="Castle {x}")) == "Castle {x}：黑市：分數不能用來支付"
    )
    assert "1個木頭" in explain(
        BadInput("nobody can store enough to pay {cost}", cost=ONE_OF[WOOD])
    )
    cause = system_cause(OSError(errno.EACCES, "Permission denied"))
    assert "權限" in explain(BadInput("cannot be read: {cause}", cause=cause))
    (tmp_path / "a.json").write_text('{"a" 1}')
    with pytest.raises(BadInput) as caught:
        read_table(tmp_path / "a.json")
    assert explain(caught.value).endswith("JSON 格式有誤：這裡應該有冒號")


@pytest.mark.parametrize("seats", [1, 3])
@pytest.mark.parametrize("game", GAME_IDS)
def test_the_table_its_log_tooltips_and_refusals(game, seats):
    frontend, rng = get_frontend(game), Rng(seats)
    record, steps = random_game(game, seats, seed=seats)
    shown = [line.text for step in steps for line in frontend.narrate(step, list(NAMES))]
    for presenter, step in presenters(record, steps, stride=40):
        state, gestures, keys = presenter.view.state, presenter.gestures, list(presenter.spots)
        shown += [presenter.pieces, *map(presenter.tip, keys)]
        shown.append(frontend.progress(state))
        act = frontend.ceremony(presenter, step, steps[: steps.index(step) + 1])
        shown += [act.flourishes, act.summary, act.sequel and act.sequel.flourishes]
        assert cut_short(presenter.pieces) == []
        if state.over:
            shown.append(frontend.result_notes(state))
            continue
        shown += [presenter.prompt(), *map(presenter.preview, gestures.all[::7])]
        for source in [key for key in keys if presenter.spots[key].grip] + gestures.sources:
            for target in (None, rng.choice(keys), rng.choice(gestures.all).target):
                shown.append(presenter.why_not(source, target, None, 0))
    assert english_in(shown) == []


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("game", GAME_IDS)
def test_the_coachs_reasons(game, seats):
    state, rng, shown = fresh(*[None] * seats, game=game).state(), Rng(2), []
    while not state.over:
        plans = list(dict.fromkeys(random_plan(state, rng) for _ in range(2)))
        shown += [told(state, best, played, game) for best, played in permutations(plans, 2)]
        for notation in plans[0].split(", "):
            state.apply(notation)
    assert english_in(shown) == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_screen(app, launch, game):
    window, frontend = launch().window, get_frontend(game)
    finished = played_until(fresh(game=game), lambda state: state.over)
    shown = [frontend.reference(None), list(frontend.how_to_play().items())]
    for visit in (
        lambda: window.show_new_game(game),
        lambda: window.show_solo(game),
        window.show_history,
        window.learn.show_course,
        lambda: window.learn.open_lesson(course(game)[0]),
        lambda: window.play(fresh(None, game=game)),
        lambda: window.reopen(finished),
        lambda: window.reviews.show(fresh(game=game), lambda: "", window.show_home),
        window.show_home,
        window._show_settings,
        lambda: ReferenceDialog(frontend, window),
    ):
        visit()
        app.processEvents()
        shown += shown_by(window)
    assert english_in(shown) == []


def test_render_pictures_the_language_asked_for(tmp_path):
    for language in ("en", "zh-Hant"):
        render_png(fresh(), (1366, 768), language, tmp_path / f"{language}.png")
    assert QImage(tmp_path / "en.png") != QImage(tmp_path / "zh-Hant.png")
