"""A seat's points, each with its reason."""

from __future__ import annotations

from typing import Final

from santa_maria_burgundy.core.copying import Copyable


class Ledger(Copyable):
    """An immutable chain of entries, newest first, so that clones of a state share it."""

    def __init__(self, reason: str = "", points: int = 0, earlier: Ledger | None = None) -> None:
        self.reason: Final = reason
        self.points: Final = points
        self.earlier: Final = earlier
        self.total: Final[int] = points if earlier is None else earlier.total + points

    def plus(self, reason: str, points: int) -> Ledger:
        return Ledger(reason, points, self)

    def by_reason(self, reasons: tuple[str, ...]) -> dict[str, int]:
        """The sum for each of a game's reasons, in their order."""
        sums = dict.fromkeys(reasons, 0)
        entry = self
        while entry.earlier is not None:
            sums[entry.reason] += entry.points
            entry = entry.earlier
        return sums


EMPTY_LEDGER: Final = Ledger()
