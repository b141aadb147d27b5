"""The decisions that can be owed in the middle of a turn. The state keeps them as a stack."""

from __future__ import annotations

from typing import Final

from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.grid import NO_CELL

NOTHING: Final = 0
BOARD: Final = 1
DRAFT: Final = 2
EFFECTS: Final = 3
EXTRA_STEP: Final = 4
MONK: Final = 5
REST_DIE: Final = 6

# Where effects come from.
BUILDING: Final = "building"
DOCK: Final = "dock"
STATION: Final = "station"
RETIREMENT: Final = "retirement"


class Decision(Copyable):
    """The fields after `kind` are those of `EFFECTS`."""

    def __init__(
        self,
        kind: int,
        effects: tuple[Effect, ...] = (),
        source: str = "",
        place: int = NO_CELL,
        traded: bool = False,
    ) -> None:
        self.kind: Final = kind
        self.effects: Final = effects
        """Those not used yet. A dock lists its income once a shipment."""
        self.source: Final = source
        self.place: Final = place
        """The building's cell, or the dock, station or retirement space from 0."""
        self.traded: Final = traded
        """The Industrialist has made the first of the two trades."""
        self.cell: Final[int] = place if source == BUILDING else NO_CELL

    def leaving(self, effects: tuple[Effect, ...], traded: bool) -> Decision:
        return Decision(EFFECTS, effects, self.source, self.place, traded)

    def fingerprint(self) -> object:
        return (self.kind, self.effects, self.source, self.place, self.traded)


PLAIN: Final = [Decision(kind) for kind in range(REST_DIE + 1)]


class Line(Copyable):
    """A row or column that a die is activating."""

    def __init__(
        self, colour: int, value: int, column: bool, cells: tuple[int, ...], fired: int
    ) -> None:
        self.colour: Final = colour
        self.value: Final = value
        self.column: Final = column
        self.cells: Final = cells
        """All its vacant buildings, in firing order."""
        self.fired: Final = fired
        """How many of them have begun, the current one included."""

    @property
    def current(self) -> int:
        return self.cells[self.fired - 1]

    @property
    def remaining(self) -> tuple[int, ...]:
        return self.cells[self.fired :]

    def advanced(self) -> Line:
        return Line(self.colour, self.value, self.column, self.cells, self.fired + 1)

    def fingerprint(self) -> object:
        return (self.cells, self.fired)
