"""How a game pictures and words the parts of a score."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.counting.parts import Part, Place
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Group, Look, Sprite, signed


@dataclass(frozen=True)
class Item:
    """One line in the account of a figure."""

    look: Look
    title: str
    detail: str
    points: int
    lit: frozenset[Place] = frozenset()
    source: Place | None = None
    """Where on the board its points are shown."""

    def __str__(self) -> str:
        name = self.title
        if self.detail:
            name = tr("{title} ({detail})", title=self.title, detail=self.detail)
        return tr("{reason} {points}", reason=name, points=signed(self.points))


class Counting(ABC):
    points: Sprite

    def item(self, part: Part, state: State, seat: int) -> Item:
        if part.given:
            return Item(Sprite("common/hourglass"), tr("Before this position"), "", part.points)
        lit = part.counted | ({part.source} if part.source else set())
        return Item(*self.describe(part, state, seat), part.points, lit, part.source)

    @abstractmethod
    def describe(self, part: Part, state: State, seat: int) -> tuple[Look, str, str]:
        """Its picture, its name, and how its points come about."""

    @abstractmethod
    def emblem(self, reason: str) -> Look: ...

    @abstractmethod
    def rule(self, reason: str, state: State) -> str:
        """How such points are won, in one short sentence."""

    @abstractmethod
    def board(self, state: State, seat: int, small: bool) -> Group:
        """Each piece's key is its place. A large board also has what the seat keeps beside it."""
