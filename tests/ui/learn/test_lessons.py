"""The lessons, taken through the window by mouse and keyboard."""

import multiprocessing

import pytest
from PySide6.QtCore import QPointF, Qt, QTranslator

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.storage.lessons.files import course
from santa_maria_burgundy.storage.lessons.progress import load_progress, progress_path
from santa_maria_burgundy.ui.base.pieces import Arrow
from santa_maria_burgundy.ui.features.learn.course import CourseScreen
from santa_maria_burgundy.ui.features.learn.spotlight import lights
from santa_maria_burgundy.ui.parts.reference import ReferenceDialog
from tests.ui.driver import Manner, wait_until
from tests.ui.learn.pupil import advance, advance_to, open_course, open_lesson, settle

MINE, STORAGE = ("supply", 5, 0), ("storage",)


def is_dimmed(user, key):
    centre = QPointF(user.table.view.pixels_of(key).center())
    return user.table.spotlight.veil.path().contains(centre)


def arrows(user):
    """The centres of each arrow's two ends, in table units."""
    marks = [shown.piece for shown in user.table.spotlight.pointer.shown]
    return [
        [
            round(value)
            for x, y in (m.look.start, m.look.end)
            for value in (m.rect.x + x, m.rect.y + y)
        ]
        for m in marks
        if isinstance(m.look, Arrow)
    ]


def between(user, *keys):
    rects = [user.presenter.spots[key].rect for key in keys]
    return [round(value) for rect in rects for value in (rect.cx, rect.cy)]


def check_the_page(user):
    walk, card = user.table.walk, user.table.card
    for pattern in walk.step.see if walk.done else walk.step.look:
        assert lights(user.presenter, pattern), f"{walk.step.title}: {pattern} names nothing"
    for name in walk.step.legend:
        assert resource("art", f"{name}.svg").is_file()
    assert card.isVisible() and card.page.verticalScrollBar().maximum() == 0, walk.step.title


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_whole_course_by_mouse_leads_into_a_real_game(launch, home, game_id):
    user, seen = launch(), set()
    helpers = multiprocessing.active_children()
    user.push(open_course(user).continue_buttons[game_id])
    settle(user)
    while hasattr(user.table, "walk"):
        assert set(multiprocessing.active_children()) <= set(helpers)
        assert [path.name for path in home.rglob("*.*")] == ["lessons.json"]
        check_the_page(user)
        seen.add((user.table.walk.lesson.id, user.table.walk.number))
        advance(user)
    lessons = course(game_id)
    assert seen == {(each.id, number) for each in lessons for number in range(len(each.steps))}
    forced = ["start at 18"] * 2 if game_id == "burgundy" else []
    user.settle()
    assert (user.record.game.id, user.moves) == (game_id, forced)
    assert [seat.bot for seat in user.record.seats] == [None, "easy"]
    user.window.show_home()
    screen = open_course(user)
    assert [screen.rows[each.key].status for each in lessons] == ["Done"] * len(lessons)
    assert game_id not in screen.continue_buttons


@pytest.mark.parametrize("manner", [Manner.CLICK, Manner.KEYS])
def test_a_lesson_without_dragging(launch, manner):
    user = launch()
    open_lesson(user, "santa-maria", 2)
    while not user.table.walk.at_last_step:
        if manner is Manner.KEYS and not user.table.walk.wanted:
            step = user.table.walk.step
            user.key(Qt.Key.Key_Return)
            assert user.table.walk.step is not step
            settle(user)
        else:
            advance(user, manner)
    assert load_progress().of(course("santa-maria")[1]).finished


def test_wrong_moves_are_refused_with_a_reason_and_the_lesson_goes_on(launch):
    user = launch()
    open_lesson(user, "burgundy", 1)
    advance_to(user, "Two dice, two actions")
    card, before = user.table.card, user.moves
    user.drag(MINE, STORAGE)
    assert "press Next" in user.note
    advance(user)
    for source, target, reason in (
        (("supply", 4, 0), STORAGE, "Use your 5 on the grey mine"),
        (("die", 0, 0), ("hire",), "allowed in a real game"),
        (MINE, ("cell", 0, 24), "two moves in one"),
        (("supply", 0, 0), STORAGE, "silver"),
    ):
        user.drag(source, target)
        assert reason in card.words.text()
        assert user.moves == before and card.task.isVisible()
    user.drag(MINE, STORAGE)
    assert card.title.text() == "Well played"


def test_any_move_that_fits_the_idea_is_accepted(launch):
    user = launch()
    open_lesson(user, "burgundy", 3)
    advance_to(user, "Grow the herd")
    user.play("take cow3 depot 3 die 3", "place cow3 at 9 die 1")
    assert user.table.card.words.text().startswith("7 points")


def test_the_spotlight_and_show_me(launch):
    user = launch(animation=0.05)
    open_lesson(user, "burgundy", 2)
    pottery, stall = ("held", 0, 6), ("stall",)
    dimmed = [is_dimmed(user, key) for key in (pottery, stall, STORAGE, ("held", 0, 3))]
    assert dimmed == [False, False, True, True]
    assert arrows(user) == []
    user.push(user.table.card.show_me)
    assert arrows(user) == [between(user, pottery, stall)]
    user.window.resize(1600, 900)
    wait_until(lambda: user.table.scene.zoom.scale > 1)
    user.wait_for_layout()
    assert arrows(user) == [between(user, pottery, stall)] and not is_dimmed(user, stall)
    advance(user)
    assert arrows(user) == []


def test_back_takes_back_the_move_and_then_the_step(launch):
    user = launch()
    open_lesson(user, "santa-maria", 1)
    card = user.table.card
    assert not card.back.isEnabled()
    advance_to(user, "Activate a column")
    asked = user.moves
    advance(user)
    user.push(card.back)
    assert (card.title.text(), user.moves) == ("Activate a column", asked)
    user.push(card.back)
    assert (card.title.text(), user.moves) == ("Expand", [])
    user.play("expand d6 at r2c5 turn 2 pay 2 wood")
    assert card.title.text() == "Well played"


def test_next_and_back_work_while_the_script_plays(launch):
    user = launch()
    open_lesson(user, "burgundy", 1)
    advance_to(user, "Your first castle")
    advance(user)
    user.table.autoplay.pace = 1000
    user.push(user.table.card.back)
    user.play("start at 18")
    assert user.moves == ["start at 18"]
    user.push(user.table.card.next)
    user.play("take mine depot 5 die 5")
    assert user.moves[:2] == ["start at 18"] * 2


def test_a_new_window_continues_in_the_middle_of_a_step(launch):
    user = launch()
    open_lesson(user, "burgundy", 4)
    advance(user)
    moves = user.moves
    user.window.close()
    user = launch()
    assert not user.window.current.learn.inviting and user.window.current.saves.games == []
    screen = open_course(user)
    assert screen.rows["burgundy/buildings-and-knowledge"].status == "Step 1 of 7"
    user.push(screen.continue_buttons["burgundy"])
    settle(user)
    assert user.moves == moves
    user.play("discard chicken2")
    assert user.table.card.title.text() == "Buildings"


def test_a_damaged_progress_file_is_set_aside(launch, home):
    home.mkdir()
    progress_path().write_text('{"lessons": {"burgundy/first-turn": {"step": -')
    user = launch()
    screen = open_course(user)
    assert "lessons.unread-1.json" in user.reply("Close")
    assert (home / "lessons.unread-1.json").read_text("utf-8").endswith("-")
    user.push(screen.continue_buttons["burgundy"])
    assert user.table.card.title.text() == "How to win"


def test_a_lesson_goes_on_when_nothing_can_be_saved(launch, home):
    home.write_text("a file in the folder's place")
    user = launch()
    open_lesson(user, "burgundy", 1)
    assert "could not be saved" in user.table.trouble.text()
    advance(user)
    assert user.table.walk.number == 1


def test_the_rules_and_the_course_are_a_click_away(launch):
    user = launch()
    open_lesson(user, "santa-maria", 1)
    user.push(user.table.rules)
    (dialog,) = user.window.findChildren(ReferenceDialog)
    dialog.close()
    user.push(user.table.all_lessons)
    assert isinstance(user.window.current, CourseScreen) and user.window.table is None


def test_a_lessons_words_are_translated_under_their_own_context(launch, app):
    class Shouting(QTranslator):
        def translate(self, context, words, *_):
            return words.upper() if context == "lessons" else None

    translator = Shouting()
    app.installTranslator(translator)
    try:
        user = launch()
        open_lesson(user, "burgundy", 2)
        card = user.table.card
        assert all(part.text().isupper() for part in (card.title, card.words, card.task))
    finally:
        app.removeTranslator(translator)
