"""The sales and purchases that would make a move affordable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import goods, legal, moves
from santa_maria_burgundy.santa_maria.costs import NOT_FOR_SALE, purchase_price
from santa_maria_burgundy.santa_maria.goods import GOLD, Goods
from santa_maria_burgundy.santa_maria.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

_PILE_BITS: Final = 20
_SALES: Final[dict[int, list[tuple[Move, ...]]]] = {}


class Funding:
    """The moves of one price that the mover cannot pay yet, and the ways to raise it."""

    def __init__(self, price: Goods, plans: list[tuple[Move, ...]]) -> None:
        self.price: Final = price
        self.plans: Final = plans
        """Each is sales and then purchases, and makes all of `moves` legal. Cheapest first."""
        self.moves: Final[list[Move]] = []


class _Shortfalls(legal.Basket):
    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.by_price: Final[dict[int, Funding | None]] = {}

    def shelf(self, pile: int, coins: int) -> list[Move] | None:
        if self.player.can_pay(pile, coins):
            return None
        key = coins << _PILE_BITS | pile
        if key not in self.by_price:
            ways = plans(self.player, pile, coins)
            self.by_price[key] = Funding(Goods(pile, coins), ways) if ways else None
        funding = self.by_price[key]
        return None if funding is None else funding.moves


def fundings(state: SantaMariaState) -> list[Funding]:
    """Every move, free actions aside, that selling and buying would make legal, by price.

    A payment that could only be met by selling gold in order to buy is left out: the same move
    with that gold paid directly costs no more, and is legal or listed.
    """
    if state.over:
        return []
    basket = _Shortfalls(state.players[state.mover])
    legal.collect(state, basket)
    return [found for found in basket.by_price.values() if found is not None and found.moves]


def plans(player: Player, pile: int, coins: int) -> list[tuple[Move, ...]]:
    """The ways to come by a price, with no step to spare and no sale of what it asks for."""
    missing = goods.beyond(pile, player.stock)
    spare = goods.beyond(player.stock, pile)
    purchases: tuple[Move, ...] = ()
    for resource in range(5):
        for _ in range(goods.count(missing, resource)):
            each = purchase_price(player, resource)
            if each == NOT_FOR_SALE:
                return []
            coins += each
            purchases = (*purchases, moves.BUY[resource])
    if purchases:
        spare -= goods.count(spare, GOLD) * goods.one(GOLD)
    short = coins - player.coins
    if short <= 0:
        return [purchases]
    if short > goods.worth(spare):
        return []
    return [sales + purchases for sales in _sales(spare, short)]


def _sales(spare: int, short: int) -> list[tuple[Move, ...]]:
    key = short << _PILE_BITS | spare
    if key not in _SALES:
        piles: list[int] = []
        _choose(spare, short, GOLD, 0, piles)
        ranked = sorted([(goods.worth(pile), pile) for pile in piles])
        _SALES[key] = [_selling(pile) for _, pile in ranked]
    return _SALES[key]


def _choose(spare: int, short: int, resource: int, chosen: int, found: list[int]) -> None:
    """Dearest resources first: the sale that closes the gap is the cheapest, so none is spare."""
    if short <= 0:
        found.append(chosen)
    elif resource >= 0:
        if goods.count(chosen, resource) < goods.count(spare, resource):
            rest = short - goods.sale_price(resource)
            _choose(spare, rest, resource, chosen + goods.one(resource), found)
        _choose(spare, short, resource - 1, chosen, found)


def _selling(pile: int) -> tuple[Move, ...]:
    return tuple([moves.SELL[kind] for kind in range(5) for _ in range(goods.count(pile, kind))])
