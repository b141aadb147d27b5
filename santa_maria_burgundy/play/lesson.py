"""What a lesson says and asks for."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Final

from santa_maria_burgundy.play.record import Record

LEARNER: Final = 0
"""The seat of whoever takes the lesson."""


def alternatives(pattern: str) -> list[str]:
    return [part.strip() for part in pattern.split("|")]


def matches(name: str, pattern: str) -> bool:
    """Shell wildcards, with `|` between alternatives."""
    return any(fnmatchcase(name, part) for part in alternatives(pattern))


@dataclass(frozen=True)
class LessonStep:
    title: str
    text: str
    legend: dict[str, str]
    """Pictures from `resources/art`, each with a few words, to go under the text."""
    first: list[str]
    """Decisions that play themselves as the step begins, such as the rival's turn."""
    look: list[str]
    """Patterns for the spots that the text is about."""
    task: str
    moves: list[str]
    """A pattern for each decision that the task takes."""
    otherwise: str
    """Why another legal move is not the one."""
    result: str
    see: list[str]
    """Patterns for the spots that the result is about."""
    figures: dict[str, int]
    """The amounts that the step quotes, for the tests to hold against the engine."""

    @property
    def texts(self) -> tuple[str, ...]:
        return self.title, self.text, self.task, self.otherwise, self.result, *self.legend.values()


@dataclass(frozen=True)
class Lesson:
    id: str
    order: int
    title: str
    summary: str
    picture: str
    opening: Record
    """The set-up, the deal and the moves of the starting position."""
    steps: tuple[LessonStep, ...]
    guided: bool = False
    """Whether each move is pointed out unasked."""

    @property
    def key(self) -> str:
        return f"{self.opening.game.id}/{self.id}"
