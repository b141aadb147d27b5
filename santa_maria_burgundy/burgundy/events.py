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
    raised: int = 0
    """How many spaces larger it scores, for inns and shield 17."""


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


@dataclass(frozen=True)
class TileRemoved(Event):
    """Solo, like all that follow. The white die took a tile out of the game."""

    tile: Tile
    depot: int


@dataclass(frozen=True)
class GoodsCleared(Event):
    """A ship has loaded, and the goods of the other depots left the game."""

    pile: int


@dataclass(frozen=True)
class BlankTaken(Event):
    tile: Tile
    """The face that it had in the black depot."""


@dataclass(frozen=True)
class GoodsExchanged(Event):
    pile: int


@dataclass(frozen=True)
class PointsCounted(Event):
    """Points went on the counter. They are no part of the score."""

    reason: str
    points: int


@dataclass(frozen=True)
class TargetReached(Event):
    target: int
    lost: int
    next_target: int


@dataclass(frozen=True)
class ColourFilled(Event):
    colour: int


@dataclass(frozen=True)
class TileClaimed(Event):
    tile: Tile


@dataclass(frozen=True)
class ClaimLapsed(Event):
    """No tile of the black depot fits anywhere."""
