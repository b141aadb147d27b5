"""What both games' trackers report. All of it is known to everyone at the table."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Stock:
    """The copies of one piece."""

    piece: Any
    total: int
    offered: int
    unseen: int

    @property
    def gone(self) -> int:
        """Taken, placed or discarded."""
        return self.total - self.offered - self.unseen


@dataclass(frozen=True)
class Pile:
    """A bag or a stack."""

    stocks: tuple[Stock, ...]
    to_come: int | None
    """How many of the unseen pieces this game will still deal. None if the players decide that."""

    @property
    def total(self) -> int:
        return sum(stock.total for stock in self.stocks)

    @property
    def unseen(self) -> int:
        return sum(stock.unseen for stock in self.stocks)


@dataclass(frozen=True)
class Race:
    """Something that the seats work towards."""

    points: int
    """What it is worth to whoever gets it next, if it brings points."""
    distances: tuple[int | None, ...]
    """By seat: 0 for one who has it, and None for one who cannot gain by it."""
