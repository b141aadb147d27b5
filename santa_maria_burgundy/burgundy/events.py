"""What a Burgundy move can report. Points come separately, as `Scored`."""

from dataclasses import dataclass

from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.events import Event


@dataclass(frozen=True)
class PhaseBegan(Event):
    phase: int


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    """Counted from 0 over the whole game."""
    white: int
    goods: int


@dataclass(frozen=True)
class Paid(Event):
    silver: int
    workers: int


@dataclass(frozen=True)
class Gained(Event):
    silver: int
    workers: int


@dataclass(frozen=True)
class MinesPaid(Event):
    silver: int
    workers: int


@dataclass(frozen=True)
class TileStored(Event):
    tile: Tile
    depot: int


@dataclass(frozen=True)
class TileDiscarded(Event):
    tile: Tile


@dataclass(frozen=True)
class TilePlaced(Event):
    tile: Tile
    cell: int


@dataclass(frozen=True)
class RegionCompleted(Event):
    colour: int
    size: int


@dataclass(frozen=True)
class BonusWon(Event):
    colour: int
    large: bool


@dataclass(frozen=True)
class GoodsSold(Event):
    goods: int
    count: int


@dataclass(frozen=True)
class GoodsLoaded(Event):
    goods: int
    count: int


@dataclass(frozen=True)
class GoodsJettisoned(Event):
    goods: int
    count: int
