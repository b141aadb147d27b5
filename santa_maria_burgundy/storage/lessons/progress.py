"""How far the lessons have been taken on this machine."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from pydantic import Field

from santa_maria_burgundy.play.lesson import Lesson
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.schema import Integer, Schema, Text
from santa_maria_burgundy.storage.settings import read_or_default, write_preferences

_VERSION: Final = 1


class Bookmark(Schema):
    finished: bool = False
    """It stays so while the lesson is taken again."""
    step: Integer = Field(default=0, ge=0)
    moves: list[Text] = Field(default_factory=list)
    """The learner's own."""

    @property
    def under_way(self) -> bool:
        return bool(self.step or self.moves)


class Bookmarks(Schema):
    version: int = Field(default=_VERSION, ge=1, le=_VERSION)
    lessons: dict[Text, Bookmark] = Field(default_factory=dict)
    """By `Lesson.key`, with the lesson last taken at the end."""

    def of(self, lesson: Lesson) -> Bookmark:
        return self.lessons.get(lesson.key, Bookmark())

    def next_of(self, course: Sequence[Lesson]) -> Lesson | None:
        """The lesson last taken if it was left half done, or else the first unfinished one."""
        by_key = {lesson.key: lesson for lesson in course}
        taken = [by_key[key] for key in self.lessons if key in by_key]
        if taken and self.of(taken[-1]).under_way:
            return taken[-1]
        return next((lesson for lesson in course if not self.of(lesson).finished), None)


def progress_path() -> Path:
    return data_dir() / "lessons.json"


def load_progress() -> Bookmarks:
    return read_or_default(Bookmarks, progress_path())


def resumed_walk(lesson: Lesson) -> Walk:
    walk, bookmark = Walk(lesson), load_progress().of(lesson)
    if bookmark.under_way:
        walk.resume(bookmark.step, bookmark.moves)
    return walk


def save_place(walk: Walk) -> None:
    """The file is read first, so that what another window has done is kept."""
    with data_lock():
        progress = load_progress()
        before = progress.lessons.pop(walk.lesson.key, Bookmark())
        progress.lessons[walk.lesson.key] = (
            Bookmark(finished=True)
            if walk.at_last_step
            else Bookmark(finished=before.finished, step=walk.number, moves=walk.own)
        )
        write_preferences(progress, progress_path())
