"""What the engine reports about a move. Each game adds its own kinds; the window words them."""

from dataclasses import dataclass
from typing import Final

NOBODY: Final = -1


@dataclass(frozen=True)
class Event:
    seat: int
    """Whom it happened to, or `NOBODY` for the table as a whole."""


@dataclass(frozen=True)
class Scored(Event):
    reason: str
    points: int


@dataclass(frozen=True)
class GameEnded(Event):
    """Reported just before the end-game points."""
