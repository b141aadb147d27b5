"""What a Santa Maria move can report. Points come separately, as `Scored`.

A `cell` is `grid.NO_CELL` when no building is involved. Docks and spaces count from 0.
"""

from dataclasses import dataclass
from typing import Final

from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.tiles import Face, Shipment, Tile

# Causes of a gain, besides the sources in `pending`. A trade is the cause of a payment too.
TRADE: Final = "trade"
TAXES: Final = "taxes"
GOLD_SYMBOL: Final = "gold-symbol"
MATHEMATICIAN: Final = "mathematician"
# Causes of a payment.
EXPANSION: Final = "expansion"
ACTIVATION: Final = "activation"
DIE_CHANGE: Final = "die-change"
SHIPMENT: Final = "shipment"
EXTRA_STEP: Final = "extra-step"
LOGISTICIAN: Final = "logistician"


@dataclass(frozen=True)
class YearBegan(Event):
    year: int
    starter: int
    white: tuple[int, ...]


@dataclass(frozen=True)
class YearEnded(Event):
    """Reported before the awards."""

    year: int


@dataclass(frozen=True)
class ConquistadorRanked(Event):
    place: int
    """From 0."""
    space: int
    points: int


@dataclass(frozen=True)
class BoardChosen(Event):
    board: str


@dataclass(frozen=True)
class ScholarDrafted(Event):
    scholar: int


@dataclass(frozen=True)
class TilePlaced(Event):
    tile: Tile
    cell: int
    rotation: int


@dataclass(frozen=True)
class RoadPlaced(Event):
    face: Face
    cell: int


@dataclass(frozen=True)
class Gained(Event):
    """Resources and coins, counting those that `OverflowSold` then reports."""

    goods: Goods
    cause: str
    cell: int


@dataclass(frozen=True)
class ScoredAt(Scored):
    """Points that a building gave."""

    cell: int


@dataclass(frozen=True)
class Paid(Event):
    goods: Goods
    cause: str
    cell: int


@dataclass(frozen=True)
class OverflowSold(Event):
    goods: Goods
    coins: int


@dataclass(frozen=True)
class Sold(Event):
    resource: int
    coins: int


@dataclass(frozen=True)
class Bought(Event):
    resource: int
    coins: int


@dataclass(frozen=True)
class DieTaken(Event):
    """A die showing `die` activates the column or row `value`."""

    colour: int
    die: int
    value: int
    column: bool
    cells: tuple[int, ...]


@dataclass(frozen=True)
class BuildingFired(Event):
    """The building's effects are up next."""

    cell: int


@dataclass(frozen=True)
class Declined(Event):
    decision: int
    """One of the kinds in `pending`."""
    effects: tuple[Effect, ...]
    cell: int


@dataclass(frozen=True)
class DieRested(Event):
    colour: int
    value: int
    cell: int


@dataclass(frozen=True)
class DieShifted(Event):
    source: int
    target: int


@dataclass(frozen=True)
class BlueDieRolled(Event):
    value: int
    unlocked: bool
    """By a monk symbol just now, rather than for a new year."""


@dataclass(frozen=True)
class ConquistadorStepped(Event):
    before: int
    after: int
    """The same as `before` on the last space; likewise in `ReligionStepped`."""


@dataclass(frozen=True)
class ReligionStepped(Event):
    before: int
    after: int


@dataclass(frozen=True)
class FeePaid(Event):
    receiver: int
    coins: int


@dataclass(frozen=True)
class MonkPlaced(Event):
    space: int


@dataclass(frozen=True)
class ShipmentDocked(Event):
    shipment: Shipment
    offer: int
    dock: int


@dataclass(frozen=True)
class ShipmentOffered(Event):
    shipment: Shipment
    offer: int


@dataclass(frozen=True)
class Retired(Event):
    space: int


@dataclass(frozen=True)
class IncomeBegan(Event):
    dock: int
    shipments: int
