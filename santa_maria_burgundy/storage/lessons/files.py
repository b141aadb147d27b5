"""Reads the lessons that ship."""

from functools import cache
from pathlib import Path
from typing import Any, Final

from pydantic import Field

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.play.lesson import Lesson, LessonStep
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.files import in_file, read_table
from santa_maria_burgundy.storage.record_schema import FORMAT, Format, Header
from santa_maria_burgundy.storage.records import record_from_json, refuse_newer
from santa_maria_burgundy.storage.schema import Id, Integer, Schema, Text, validated

LESSON_FORMAT: Final = 1


class _StepEntry(Schema):
    title: Text
    text: Text
    legend: dict[str, Text] = Field(default_factory=dict)
    first: list[Id] = Field(default_factory=list)
    look: list[Id] = Field(default_factory=list)
    task: Text = ""
    moves: list[Id] = Field(default_factory=list)
    otherwise: Text = ""
    result: Text = ""
    see: list[Id] = Field(default_factory=list)
    figures: dict[str, Integer] = Field(default_factory=dict)


class _LessonFile(Header, Format):
    order: Integer
    title: Text
    summary: Text
    picture: str
    guided: bool = False
    boards: list[str] = Field(min_length=2, max_length=2)
    options: dict[str, Any] = Field(default_factory=dict)
    seed: Integer | None = None
    deal: str | None = None
    moves: list[str] = Field(default_factory=list)
    steps: list[_StepEntry] = Field(min_length=1)


def read_lesson(path: Path) -> Lesson:
    data = read_table(path)
    with in_file(path):
        refuse_newer(data, LESSON_FORMAT)
        typed = validated(_LessonFile, data)
        for index, step in enumerate(typed.steps):
            with at_place(f"steps[{index}]"):
                if not bool(step.task) == bool(step.moves) == bool(step.otherwise):
                    raise BadInput("'task', 'moves' and 'otherwise' go together")
        if typed.steps[-1].task:
            raise BadInput("the last step sums up, so it takes no 'task'")
        opening = _opening(typed, path.parent)
    return Lesson(
        path.stem,
        typed.order,
        typed.title,
        typed.summary,
        typed.picture,
        opening,
        tuple(LessonStep(**dict(step)) for step in typed.steps),
        typed.guided,
    )


def course(game_id: str) -> tuple[Lesson, ...]:
    """A game's lessons for a newcomer, in the order in which to take them."""
    return _lessons_in(resource("lessons", game_id))


def expansion_course(game_id: str) -> tuple[Lesson, ...]:
    """A lesson for each expansion, if the game has any."""
    return _lessons_in(resource("lessons", game_id, "expansions"))


@cache
def _lessons_in(folder: Path) -> tuple[Lesson, ...]:
    lessons = map(read_lesson, folder.glob("*.toml"))
    return tuple(sorted(lessons, key=lambda lesson: lesson.order))


def lesson_texts() -> list[str]:
    """Every text of every lesson once, for translators."""
    found: list[str] = []
    for game_id in GAME_IDS:
        for lesson in (*course(game_id), *expansion_course(game_id)):
            found += [lesson.title, lesson.summary]
            found += [words for step in lesson.steps for words in step.texts if words]
    return list(dict.fromkeys(found))


def _opening(typed: _LessonFile, folder: Path) -> Record:
    if typed.seed is None and typed.deal is None:
        raise BadInput("a lesson needs a 'seed' or a 'deal'")
    data: dict[str, Any] = typed.model_dump(include={"game", "rules", "options", "seed", "moves"})
    data["seats"] = [{"name": "", "board": board} for board in typed.boards]
    data["deal"] = None if typed.deal is None else read_table(folder / typed.deal)
    return record_from_json(data | {"format": FORMAT})
