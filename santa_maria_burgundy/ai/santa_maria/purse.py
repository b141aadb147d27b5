"""The moves that a player can pay for, if need be by selling and buying first."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.prices import Prices
from santa_maria_burgundy.ai.search import Step
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import funding, goods, legal, moves
from santa_maria_burgundy.santa_maria.costs import purchase_price
from santa_maria_burgundy.santa_maria.player import Player

_PILE_BITS: Final = 20


class Shelf:
    """The moves of one price."""

    def __init__(self, trades: Step, loss: float) -> None:
        self.trades: Final = trades
        """The sales and purchases that must come first."""
        self.loss: Final = loss
        """The points that the stock and the coins lose in all."""
        self.moves: Final[list[Move]] = []


class Purse(legal.Basket):
    """Hand it to `legal.collect`. It never trades for a move that is affordable as it is."""

    def __init__(self, player: Player, prices: Prices) -> None:
        super().__init__(player)
        self._prices: Final = prices
        self._worth: Final[float] = prices.holding(player.stock, player.coins)
        self._by_price: Final[dict[int, Shelf | None]] = {}
        self.shelves: Final[list[Shelf]] = []

    def shelf(self, pile: int, coins: int) -> list[Move] | None:
        key = coins << _PILE_BITS | pile
        if key not in self._by_price:
            self._by_price[key] = cheapest = self.cheapest(pile, coins)
            if cheapest is not None:
                self.shelves.append(cheapest)
        found = self._by_price[key]
        return None if found is None else found.moves

    def cheapest(self, pile: int, coins: int) -> Shelf | None:
        if self.player.can_pay(pile, coins):
            return Shelf((), self._loss((), pile, coins))
        best: Shelf | None = None
        for trades in funding.plans(self.player, pile, coins):
            loss = self._loss(trades, pile, coins)
            if best is None or loss < best.loss:
                best = Shelf(trades, loss)
        return best

    def _loss(self, trades: Step, pile: int, price: int) -> float:
        stock, coins = self.player.stock, self.player.coins
        for trade in trades:
            if isinstance(trade, moves.Sell):
                stock -= goods.one(trade.resource)
                coins += goods.sale_price(trade.resource)
            elif isinstance(trade, moves.Buy):
                stock += goods.one(trade.resource)
                coins -= purchase_price(self.player, trade.resource)
        return self._worth - self._prices.holding(stock - pile, coins - price)
