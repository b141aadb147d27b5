"""What the expansions report, besides the base game's events. Points come as `Scored`."""

from dataclasses import dataclass

from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.events import Event


@dataclass(frozen=True)
class BoardChosen(Event):
    board: str


@dataclass(frozen=True)
class MarkerRaised(Event):
    """Knowledge 27 brought the order marker to the top of its stack."""


@dataclass(frozen=True)
class WorkersBought(Event):
    """Knowledge 28. `Paid` and `Gained` follow."""


@dataclass(frozen=True)
class BuildingCopied(Event):
    """The crane's choice. The building's effect follows."""

    building: Tile


@dataclass(frozen=True)
class WhiteDieUsed(Event):
    """A white castle's action follows, after `Paid` if the number was changed."""

    white: int


@dataclass(frozen=True)
class InnArrived(Event):
    """An inn went on the pile beside the black depot."""

    pile: int


@dataclass(frozen=True)
class CastlesPiled(Event):
    """Castles that were cleared from the depots went on the castle pile."""

    depots: tuple[int, ...]
    """The depot of each."""


@dataclass(frozen=True)
class CastleRecovered(Event):
    """A castle went from the pile into storage."""

    dice: tuple[int, ...]


@dataclass(frozen=True)
class PostsConnected(Event):
    connection: int
    """Which of the player's connections it is, from 1."""
    cells: int
    """The line, or all filled spaces that hang together with the chain."""


@dataclass(frozen=True)
class BorderBonusWon(Event):
    large: bool


@dataclass(frozen=True)
class ShieldTaken(Event):
    """It follows the `ShieldLost` of one that it replaces."""

    shield: int
    depot: int
    dice: tuple[int, ...]
    """Empty if it was a castle's action."""


@dataclass(frozen=True)
class ShieldLost(Event):
    shield: int
    replaced: bool
    """Otherwise it was dropped at the tribute."""


@dataclass(frozen=True)
class ShieldUsed(Event):
    """Shield 2 or 5 worked. `Gained` or `GoodsLoaded` follows."""

    shield: int


@dataclass(frozen=True)
class TileSeized(Event):
    """Shield 14 or 15 took a tile from a depot. `TilePlaced` follows."""

    shield: int
    tile: Tile
    depot: int


@dataclass(frozen=True)
class ShieldLapsed(Event):
    """Shield 14 or 15 found no tile that fits."""

    shield: int


@dataclass(frozen=True)
class TributePaid(Event):
    """`Paid` follows, unless no shield was kept."""

    shields: tuple[int, ...]


@dataclass(frozen=True)
class MentorNamed(Event):
    mentor: int


@dataclass(frozen=True)
class DieSet(Event):
    die: int
    face: int


@dataclass(frozen=True)
class RouteTileLaid(Event):
    number: int
    place: int
    """From 0, on the left."""


@dataclass(frozen=True)
class RouteCovered(Event):
    """A sold goods tile covered a space. The effect of its reward follows."""

    space: int
    goods: int
    reward: str | None
    """None if the space shows another type."""
