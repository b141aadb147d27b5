"""The moves that depend on the component set, each built once, when first needed."""

from functools import lru_cache
from typing import Final

from santa_maria_burgundy.santa_maria.components import DOCKS, ComponentSet
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods, payments
from santa_maria_burgundy.santa_maria.moves import Draft, Expand, Gain, Ship, Trade
from santa_maria_burgundy.santa_maria.tiles import DOUBLE_COST, SPOTS, TRIPLE_COST, Shipment, Tile

DOUBLE_PAYMENTS: Final[tuple[Goods, ...]] = payments(DOUBLE_COST)
TRIPLE_PAYMENTS: Final[tuple[Goods, ...]] = payments(TRIPLE_COST)


class Catalogue:
    def __init__(self) -> None:
        self._expansions: Final[dict[Tile, dict[int, list[Expand]]]] = {}
        self._drafts: Final[dict[Tile, list[Draft]]] = {}
        self._gains: Final[dict[Effect, Gain]] = {}
        self._trades: Final[dict[Effect, list[Trade]]] = {}
        self._ships: Final[dict[Shipment, list[list[Ship]]]] = {}

    def expansions(self, tile: Tile, pay: Goods) -> list[Expand]:
        """In the order of `SPOTS`, as are `drafts`."""
        if tile not in self._expansions:
            self._expansions[tile] = {}
        by_payment = self._expansions[tile]
        if pay.pile not in by_payment:
            spots = SPOTS[tile.size]
            by_payment[pay.pile] = [Expand(tile, spot.cell, spot.rotation, pay) for spot in spots]
        return by_payment[pay.pile]

    def drafts(self, tile: Tile) -> list[Draft]:
        if tile not in self._drafts:
            self._drafts[tile] = [Draft(tile, spot.cell, spot.rotation) for spot in SPOTS[2]]
        return self._drafts[tile]

    def gain(self, effect: Effect) -> Gain:
        if effect not in self._gains:
            self._gains[effect] = Gain(effect.gains[0])
        return self._gains[effect]

    def trades(self, effect: Effect) -> list[Trade]:
        if effect not in self._trades:
            pays = [pay for cost in effect.costs for pay in payments(cost)]
            # Gold in place of either side of a slash is the same move.
            trades = dict.fromkeys([Trade(pay, gain) for pay in pays for gain in effect.gains])
            self._trades[effect] = list(trades)
        return self._trades[effect]

    def ships(self, shipment: Shipment, offer: int) -> list[Ship]:
        """For every payment and every dock."""
        if shipment not in self._ships:
            pays = payments(shipment.cost)
            self._ships[shipment] = [
                [Ship(source, dock, pay) for pay in pays for dock in range(DOCKS)]
                for source in range(DOCKS)
            ]
        return self._ships[shipment][offer]


@lru_cache(maxsize=4)
def catalogue_of(components: ComponentSet) -> Catalogue:
    return Catalogue()
