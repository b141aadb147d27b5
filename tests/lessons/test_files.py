"""Lesson files, and the file that keeps a player's place."""

import json

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.storage.lessons.files import course, lesson_texts, read_lesson
from santa_maria_burgundy.storage.lessons.progress import (
    load_progress,
    progress_path,
    resumed_walk,
    save_place,
)

LESSON = """
format = 1
game = "burgundy"
order = 1
title = "A castle"
summary = "Where to begin"
picture = "burgundy/castle"
boards = ["2011-1", "2011-1"]
seed = 1

[[steps]]
title = "Begin"
text = "Choose."
task = "Click a castle space."
moves = ["start at 18|start at [12]"]
otherwise = "Not there."

[[steps]]
title = "Done"
text = "That is all."
"""


def written(tmp_path, text):
    path = tmp_path / "castle.toml"
    path.write_text(text, encoding="utf-8")
    return path


def test_a_task_accepts_its_alternatives_and_shows_the_first(tmp_path):
    walk = Walk(read_lesson(written(tmp_path, LESSON)))
    assert list(map(str, walk.answers())) == ["start at 18", "start at 1", "start at 2"]
    assert list(map(str, walk.model_answer())) == ["start at 18"]
    assert not walk.accepts([walk.state.parse("start at 6")])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed = 1", "", "needs a 'seed' or a 'deal'"),
        ("seed = 1", 'deal = "lost.json"', "lost.json: there is no such file"),
        ('otherwise = "Not there."', "", r"steps\[0\]: 'task', 'moves' and 'otherwise'"),
        ("task =", "tusk =", "did you mean 'task'"),
        ("seed = 1", 'seed = 1\nmoves = ["start at 0"]', "start at 0"),
        ("format = 1", "format = 2", "newer"),
    ],
)
def test_a_faulty_lesson_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(BadInput, match=f"castle.toml.*{cause}"):
        read_lesson(written(tmp_path, LESSON.replace(old, new)))


def test_translators_get_each_text_once():
    texts, lesson = lesson_texts(), course("santa-maria")[0]
    step = lesson.steps[2]
    assert {lesson.title, lesson.summary, step.text, step.task, step.otherwise} <= set(texts)
    assert texts.count("How to win") == 1 and "" not in texts


def test_a_bookmark_that_no_longer_fits_leads_as_far_as_it_can(home):
    home.mkdir()
    bookmark = {"step": 99, "moves": ["start at 18", "no such move"]}
    progress_path().write_text(json.dumps({"lessons": {"burgundy/first-turn": bookmark}}))
    walk = resumed_walk(course("burgundy")[0])
    assert (walk.step.title, walk.own) == ("Take a tile", ["start at 18"])


def test_continue_prefers_the_lesson_left_half_done():
    lessons = course("burgundy")
    assert load_progress().next_of(lessons) is lessons[0]
    walk = Walk(lessons[2])
    walk.answer(walk.answers()[0])
    save_place(walk)
    assert load_progress().next_of(lessons) is lessons[2]
    assert load_progress().next_of(course("santa-maria")) is course("santa-maria")[0]


def test_a_newer_file_is_never_written_over(home):
    home.mkdir()
    progress_path().write_text('{"version": 2}')
    save_place(Walk(course("burgundy")[0]))
    assert (home / "lessons.unread-1.json").read_text("utf-8") == '{"version": 2}'
