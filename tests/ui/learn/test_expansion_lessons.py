"""The lessons on Burgundy's expansions, taken through the window by mouse."""

import pytest

from santa_maria_burgundy.storage.lessons.files import course, expansion_course
from tests.ui.learn.pupil import advance, open_course, settle
from tests.ui.learn.test_lessons import check_the_page

LESSONS = expansion_course("burgundy")


def open_list(user):
    user.push(open_course(user).expansion_buttons["burgundy"])
    return user.window.current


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
def test_each_leads_by_mouse_into_a_game_with_its_expansion(launch, lesson):
    user, seen = launch(), set()
    user.push(open_list(user).rows[lesson.key])
    settle(user)
    while hasattr(user.table, "walk"):
        check_the_page(user)
        seen.add(user.table.walk.number)
        advance(user)
    assert seen == set(range(len(lesson.steps)))
    assert user.record.setup.options["expansions"] == (lesson.id,)
    assert [seat.bot for seat in user.record.seats] == [None, "easy"]
