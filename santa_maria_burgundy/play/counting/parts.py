"""The parts of a seat's points. Each game finds its own in the module of its name."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.events import GameEnded
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.tree import Position

Place = tuple[Any, ...]
"""Something on a seat's board, such as `("cell", 18)`."""

CELL = "cell"


@dataclass(frozen=True)
class Part:
    """What `subject` and `count` stand for depends on the reason; each game lists that."""

    reason: str
    points: int
    subject: Any = None
    count: int = 0
    counted: frozenset[Place] = frozenset()
    source: Place | None = None
    """The piece that scores."""
    period: int | None = None
    """The phase or the year, for points won during play."""
    given: bool = False
    """The game started from a position that already had these points."""


def cells(mask: int) -> frozenset[Place]:
    return frozenset((CELL, cell) for cell in cells_in(mask))


def scored_parts(game_id: str, position: Position, seat: int) -> list[Part]:
    """They add up to the seat's `breakdown`, reason by reason."""
    game, start = game_part("play.counting", game_id), position.line()[0].state
    parts = [
        Part(reason, points, given=True)
        for reason, points in start.breakdown(seat).items()
        if points
    ]
    for step in position.steps():
        in_play = takewhile(lambda event: not isinstance(event, GameEnded), step.events)
        parts += game.played_parts(step, [event for event in in_play if event.seat == seat])
        if step.after.over:
            parts += game.final_parts(step.after, seat)
    return _merged(parts, game.REPEATING)


def coming_parts(game_id: str, state: State, seat: int, conceded: bool = False) -> list[Part]:
    """They add up to `points_to_come`, or for a game given up to `final_points`."""
    if state.over:
        return []
    game = game_part("play.counting", game_id)
    closing = [] if conceded else game.closing_parts(state, seat)
    return [*game.final_parts(state, seat), *closing]


def _merged(parts: Iterable[Part], repeating: Iterable[str]) -> list[Part]:
    """Under these reasons, all that one subject scored is one part."""
    found: dict[Hashable, Part] = {}
    for index, part in enumerate(parts):
        repeats = part.reason in repeating and not part.given
        key = (part.reason, part.subject, part.source) if repeats else index
        if (earlier := found.get(key)) is not None:
            part = replace(
                part,
                points=earlier.points + part.points,
                count=earlier.count + part.count,
                counted=earlier.counted | part.counted,
            )
        found[key] = part
    return list(found.values())
