"""The lessons on Burgundy's expansions, taken through the window by mouse."""

import pytest

from santa_maria_burgundy.storage.lessons.files import course, expansion_course
from santa_maria_burgundy.storage.lessons.progress import load_progress
from tests.ui.learn.pupil import advance, open_course, settle
from tests.ui.learn.test_lessons import check_the_page

LESSONS = expansion_course("burgundy")


def test_they_are_listed_only_on_request(launch):
    user = launch()
    first_lessons = [lesson.key for lesson in course("burgundy")]
    screen = open_course(user)
    assert list(screen.rows)[:6] == [*first_lessons, course("santa-maria")[0].key]
    assert list(screen.expansion_buttons) == ["burgundy"]
    user.push(screen.expansion_buttons["burgundy"])
    user.push(user.window.current.continue_buttons["burgundy"])
    assert user.table.walk.lesson is LESSONS[0]
    user.push(user.table.all_lessons)
    assert list(user.window.current.rows)[:7] == [lesson.key for lesson in LESSONS]
    user.push(user.window.current.expansion_buttons["burgundy"])
    assert list(user.window.current.rows)[:5] == first_lessons


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_each_is_played_to_its_end_by_mouse(launch, lesson):
    user = launch()
    user.window.learn.open_lesson(lesson)
    settle(user)
    check_the_page(user)
    while not user.table.walk.at_last_step:
        advance(user)
        check_the_page(user)
    assert load_progress().of(lesson).finished
    if lesson.id == "castle-link":  # It needs other boards, too.
        user.push(user.table.card.next)
        assert user.record.setup.options["expansions"] == (lesson.id,)
        assert [seat.bot for seat in user.record.seats] == [None, "easy"]
