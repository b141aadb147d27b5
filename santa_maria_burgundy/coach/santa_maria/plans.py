"""The values that Santa Maria's facts carry, and what every finder asks about the two plans."""

from collections.abc import Sequence
from typing import Final, TypedDict, Unpack

from santa_maria_burgundy.coach.facts import Fact, PlanPair
from santa_maria_burgundy.santa_maria import scoring
from santa_maria_burgundy.santa_maria.components import YEARS
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Tile

LINES: Final = [(column, value) for column in (False, True) for value in range(1, SIDE + 1)]
BISHOPS: Final = (scoring.BISHOPS, scoring.BISHOP_COSTS)
SHIPMENTS: Final = (scoring.SHIPMENTS, scoring.SHIPMENT_SETS, scoring.DOCK_INCOME)


class Values(TypedDict, total=False):
    line: tuple[bool, int]  # Whether it is a column, and its number; so is `other_line`.
    other_line: tuple[bool, int]
    yields: Sequence[Effect]
    other_yields: Sequence[Effect]
    income: Sequence[Effect]
    reward: Sequence[Effect]
    effects: Sequence[Effect]
    goods: Goods
    cost: Goods
    gained: Goods
    given_up: Goods
    scholar: int  # A monk's space, as are `bishop` and `ability`.
    bishop: int
    ability: int
    space: int  # A space of a track, as is `monk`.
    monk: int
    face: int
    dock: int
    tile: Tile
    cell: int
    reason: str
    points: int
    coins: int
    count: int  # This and the rest count whatever the kind of fact is about.
    more: int
    fewer: int
    less: int


def fact(
    kind: str,
    weight: float,
    reasons: tuple[str, ...] = (),
    topic: object = None,
    **values: Unpack[Values],
) -> Fact:
    return Fact(kind, values, weight, reasons, topic)


class Plans(PlanPair[SantaMariaState]):
    @property
    def players(self) -> tuple[Player, Player, Player]:
        """The mover before the decision, after the better plan and after the played one."""
        best, played = (plan.after.players[self.seat] for plan in self.both)
        return self.before.players[self.seat], best, played

    def retirements_left(self, player: Player) -> int:
        """A player retires once a year, so this is also the number of years left to act in."""
        return YEARS - self.before.year + (player.retired == ACTIVE)
