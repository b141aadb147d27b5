"""How many points things are worth."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.santa_maria import events, goods, pending
from santa_maria_burgundy.santa_maria.bishops import BISHOP_COST, bishop_points
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.grid import LINES
from santa_maria_burgundy.santa_maria.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

BUILDINGS: Final = "buildings"
TRADES: Final = "trades"
DOCK_INCOME: Final = "dock-income"
MISSIONS: Final = "missions"
RELIGION: Final = "religion"
CONQUISTADORS: Final = "conquistadors"
COINS: Final = "coins"
COLONISTS: Final = "colonists"
SCHOLARS: Final = "scholars"
BISHOPS: Final = "bishops"
BISHOP_COSTS: Final = "bishop-costs"
SHIPMENT_SETS: Final = "shipment-sets"
SHIPMENTS: Final = "shipments"
REASONS: Final[tuple[str, ...]] = (
    BUILDINGS,
    TRADES,
    DOCK_INCOME,
    MISSIONS,
    RELIGION,
    CONQUISTADORS,
    COINS,
    COLONISTS,
    SCHOLARS,
    BISHOPS,
    BISHOP_COSTS,
    SHIPMENT_SETS,
    SHIPMENTS,
)
REASON_OF_CAUSE: Final = {
    pending.BUILDING: BUILDINGS,
    events.TRADE: TRADES,
    pending.DOCK: DOCK_INCOME,
    pending.STATION: MISSIONS,
}

COINS_PER_POINT: Final = 3
POINTS_PER_SET: Final = 3
SOLO_WIN: Final = 100


def conquistador_awards(state: SantaMariaState) -> list[int]:
    """What each seat would get if the year ended now."""
    tracks = state.components.tracks
    prizes = tracks.awards[state.seats][state.year - 1]
    awards = [0] * state.seats
    if state.variant.solo and state.players[0].conquistador < tracks.trees[state.year - 1]:
        return awards
    for place, seat in enumerate(state.conquistadors[: len(prizes)]):
        awards[seat] = prizes[place]
    return awards


def full_lines(colony: Colony) -> list[int]:
    return [line for line in LINES if colony.developed & line == line]


def colonist_points(colony: Colony) -> int:
    return sum([colony.colonists(line) for line in full_lines(colony)])


def final_points(player: Player, components: ComponentSet) -> dict[str, int]:
    bishops = player.bishops()
    return {
        COINS: (player.coins + goods.worth(player.stock)) // COINS_PER_POINT,
        COLONISTS: colonist_points(player.colony),
        SCHOLARS: sum([components.scholar_points[scholar] for scholar in player.scholars()]),
        BISHOPS: sum([bishop_points(player, bishop, components) for bishop in bishops]),
        BISHOP_COSTS: -BISHOP_COST * len(bishops),
        SHIPMENT_SETS: POINTS_PER_SET * min(player.dock_counts()),
        SHIPMENTS: sum([shipment.points for dock in player.docks for shipment in dock]),
    }
