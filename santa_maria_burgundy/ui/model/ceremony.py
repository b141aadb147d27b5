"""What is seen and heard of a step that has just been played, as plain values.

Times are milliseconds from its start, at the normal pace.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from santa_maria_burgundy.core.events import Event, GameEnded, Scored
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Key, Phrase, Piece
from santa_maria_burgundy.ui.base.sound import Sound


class Pose(NamedTuple):
    at: float
    rect: Rect
    opacity: float = 1.0


@dataclass(frozen=True)
class Flourish:
    """A passing piece that moves through some poses. It is drawn once, at the piece's size."""

    piece: Piece
    poses: tuple[Pose, ...]


class Cue(NamedTuple):
    at: float
    sound: Sound
    rise: int = 0


class Roll(NamedTuple):
    """The die on a spot tumbles into place."""

    at: float
    key: Key


@dataclass
class Count:
    """The number `final`, on a spot, first reads each of these from its time on."""

    final: int
    readings: list[tuple[float, int]]


class Figure(NamedTuple):
    parts: Phrase
    spoken: str


@dataclass(frozen=True)
class Summary:
    title: str
    columns: tuple[str, ...]
    rows: Mapping[int, tuple[Figure, ...]]
    """By seat."""
    notes: tuple[str, ...]


@dataclass
class Ceremony:
    flourishes: list[Flourish] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    counts: dict[Key, Count] = field(default_factory=dict)
    length: float = 0
    """When play may go on. Words may still be fading then."""
    after_landing: bool = False
    """It begins only when the piece that was played has come down."""
    summary: Summary | None = None
    sequel: Ceremony | None = None
    """What follows the summary: the opening of the next phase or year, or the end."""


def closed_chapter(history: Sequence[Step], opening: type[Event]) -> list[Event]:
    """The events of the phase or year that has closed last, without the final scoring."""
    chapters: list[list[Event]] = [[]]
    for event in (event for step in history for event in step.events):
        if isinstance(event, (opening, GameEnded)):
            chapters.append([])
        chapters[-1].append(event)
    return chapters[-2]


def best_first(rows: Mapping[int, tuple[Figure, ...]], step: Step) -> dict[int, tuple[Figure, ...]]:
    return {seat: rows[seat] for seat in sorted(rows, key=lambda seat: -score_in_play(step, seat))}


def before_final_scoring(step: Step) -> list[Event]:
    """The rest is for the score sheet to tell."""
    return list(takewhile(lambda event: not isinstance(event, GameEnded), step.events))


def score_in_play(step: Step, seat: int) -> int:
    """After the step, but without the final scoring."""
    scorings = (event for event in before_final_scoring(step) if isinstance(event, Scored))
    return step.before.score(seat) + sum(each.points for each in scorings if each.seat == seat)
