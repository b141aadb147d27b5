"""The moves that a player can pay for, if need be by selling and buying first."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.prices import Prices
from santa_maria_burgundy.ai.search import Step
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import funding, goods, legal, moves
from santa_maria_burgundy.santa_maria.costs import purchase_price
from santa_maria_burgundy.santa_maria.player import Player

_PILE_BITS: Final = 20


class Payment:
    def __init__(self, trades: Step, loss: float) -> None:
        self.trades: Final = trades
        """The sales and purchases that must come first."""
        self.loss: Final = loss
        """The points that the stock and the coins lose in all."""


class Means:
    """The cheapest way to each price, for any player who has this one's goods and economists."""

    def __init__(self, player: Player, prices: Prices) -> None:
        self._player: Final[Player] = player.clone()
        self._prices: Final = prices
        self._worth: Final[float] = prices.holding(player.stock, player.coins)
        self._wealth: Final[int] = player.coins + goods.worth(player.stock)
        self._payments: Final[dict[int, Payment | None]] = {}

    def payment(self, pile: int, coins: int) -> Payment | None:
        """The cheapest way to pay. A cost that the stock covers is paid with no trade."""
        key = coins << _PILE_BITS | pile
        if key not in self._payments:
            self._payments[key] = self._cheapest(pile, coins)
        return self._payments[key]

    def _cheapest(self, pile: int, coins: int) -> Payment | None:
        if self._player.can_pay(pile, coins):
            return Payment((), self._loss((), pile, coins))
        # Gold cannot be bought, which rules out most of the ways to pay for a shipment.
        if coins > self._wealth or goods.count(pile, goods.GOLD) > self._player.held(goods.GOLD):
            return None
        best: Payment | None = None
        for trades in funding.plans(self._player, pile, coins):
            loss = self._loss(trades, pile, coins)
            if best is None or loss < best.loss:
                best = Payment(trades, loss)
        return best

    def _loss(self, trades: Step, pile: int, price: int) -> float:
        stock, coins = self._player.stock, self._player.coins
        for trade in trades:
            if isinstance(trade, moves.Sell):
                stock -= goods.one(trade.resource)
                coins += goods.sale_price(trade.resource)
            elif isinstance(trade, moves.Buy):
                stock += goods.one(trade.resource)
                coins -= purchase_price(self._player, trade.resource)
        return self._worth - self._prices.holding(stock - pile, coins - price)


class Purse(legal.Basket):
    """Hand it to `legal.collect`, and it sorts the moves in reach by their payment."""

    def __init__(self, player: Player, means: Means) -> None:
        super().__init__(player)
        self.means: Final = means
        self.shelves: Final[dict[Payment, list[Move]]] = {}

    def shelf(self, pile: int, coins: int) -> list[Move] | None:
        payment = self.means.payment(pile, coins)
        if payment is None:
            return None
        if payment not in self.shelves:
            self.shelves[payment] = []
        return self.shelves[payment]
