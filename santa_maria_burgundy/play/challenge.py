"""What a challenge asks for. Its set-up, deal and starting position are those of its record."""

from dataclasses import dataclass
from typing import Final

BRONZE: Final = "bronze"
SILVER: Final = "silver"
GOLD: Final = "gold"
MEDALS: Final = (BRONZE, SILVER, GOLD)

SCORE: Final = "score"
POINTS: Final = "points"
ACHIEVEMENT: Final = "achievements"
WIN: Final = "win"
MARGIN: Final = "margin"
FILLED: Final = "filled"
ROUNDS: Final = "rounds"
LIMIT: Final = "limits"


@dataclass(frozen=True)
class Condition:
    kind: str
    amount: int = 0
    subject: str = ""
    """The reason for the points, the achievement, or the kind of move that is limited."""


@dataclass(frozen=True)
class Goal:
    medal: str
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Challenge:
    id: str
    title: str
    goals: tuple[Goal, ...]
    """Bronze, silver and gold."""
    limits: tuple[Condition, ...] = ()
    """These hold for every medal."""
    description: str = ""
    order: int = 0
    bots: tuple[str | None, ...] = (None,)
    """Who plays each seat. None is the player."""
    start: int = 0
    """How many of the record's moves make the starting position."""

    @property
    def seat(self) -> int:
        return self.bots.index(None)


def medal_rank(medal: str) -> int:
    """From 0 for no medal, which is the empty text, to 3 for gold."""
    return MEDALS.index(medal) + 1 if medal else 0
