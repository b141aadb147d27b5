"""A Burgundy position as it is written down. The fields are the keys of a record's `position`."""

from dataclasses import dataclass, field
from typing import Final

from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.player import LAST_TRACK_SPACE
from santa_maria_burgundy.burgundy.tiles import BLANK, TILE_NAMED

TILES_BY_NAME: Final = TILE_NAMED | {BLANK.name: BLANK}
LARGE: Final = "large"
SMALL: Final = "small"
ADDED_KEYS: Final = frozenset(
    {"inn_pile", "castle_pile", "shields"}
    | {"board", "sheet", "border_bonus", "follows", "route_tiles", "route_goods"}
)
"""A position has each of these only with the expansion that it belongs to."""


@dataclass
class Estate:
    duchy: list[str | None]
    dice: list[int]
    """As they were rolled, even if the seat has had its turn."""
    storage: list[str] = field(default_factory=list)
    goods: list[int] = field(default_factory=list)
    sold: list[int] = field(default_factory=list)
    silver: int = 0
    workers: int = 0
    bonuses: dict[str, str] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    board: str | None = None
    sheet: str | None = None
    border_bonus: str | None = None
    shields: list[int] = field(default_factory=list)
    follows: int | None = None
    route_tiles: list[int] = field(default_factory=list)
    route_goods: list[int] = field(default_factory=list)

    @property
    def filled(self) -> int:
        return sum(1 << cell for cell, name in enumerate(self.duchy) if name)

    @property
    def track(self) -> int:
        return min(self.duchy.count("ship"), LAST_TRACK_SPACE)


@dataclass
class Removed:
    tile: str
    depot: int


@dataclass
class Solo:
    counter: int
    target: int
    removed: Removed | None = None


@dataclass
class BurgundyDraft:
    phase: str
    round: int
    to_move: int
    turn_order: list[int]
    next_turn_order: list[int]
    white_die: int
    coming_goods: list[int]
    depots: list[list[str | None]]
    black_depot: list[str | None]
    quays: list[list[int]]
    seats: list[Estate]
    solo: Solo | None = None
    inn_pile: int = 0
    castle_pile: int = 0
    shields: list[list[int | None]] = field(default_factory=list)

    @property
    def phase_index(self) -> int:
        return PHASE_LETTERS.index(self.phase.upper())

    @property
    def round_index(self) -> int:
        """From 0 to 24."""
        return self.phase_index * ROUNDS_PER_PHASE + self.round - 1

    @property
    def all_depots(self) -> list[list[str | None]]:
        """The black one first, so that each other stands at its number."""
        return [self.black_depot, *self.depots]


def shared_out(held: list[str | None], earned: list[bool]) -> list[str | None]:
    """Each seat's large or small bonus. Whoever earned it first keeps the large one."""
    earners = [seat for seat, has_earned in enumerate(earned) if has_earned]
    earners.sort(key=lambda seat: (LARGE, SMALL, None).index(held[seat]))
    sizes = dict(zip(earners, (LARGE, SMALL), strict=False))
    return [sizes.get(seat) for seat in range(len(held))]
