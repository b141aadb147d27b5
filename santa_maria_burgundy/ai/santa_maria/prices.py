"""What goods and effects are worth in points at one moment of the game."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import weights
from santa_maria_burgundy.santa_maria import effects, goods
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.scoring import COINS_PER_POINT

_HANDFUL: Final = 6
_LEAST_COIN: Final = 1.0 / COINS_PER_POINT


class Prices:
    def __init__(self, years_left: float, religion_share: float) -> None:
        self.coin: Final[float] = max(weights.COIN.at(years_left), _LEAST_COIN)
        self._spare_coin: Final[float] = _LEAST_COIN + weights.SPARE_COIN.constant * (
            self.coin - _LEAST_COIN
        )
        curves = [weights.WOOD, weights.GRAIN, weights.LUXURY, weights.LUXURY, weights.GOLD]
        self.resources: Final[list[float]] = []
        self._held: Final[list[float]] = []
        for resource in range(5):
            sale = goods.sale_price(resource) * self._spare_coin
            first = max(curves[resource].at(years_left), sale)
            second = first + sale + (first - sale) * weights.SECOND_UNIT.constant
            third = second + sale + (first - sale) * weights.THIRD_UNIT.constant
            self.resources.append(first)
            self._held.extend([0.0, first, second, third])
        self.shipping: Final[float] = weights.SHIPPING.at(years_left)
        self.conquistador: Final[float] = weights.CONQUISTADOR.at(years_left)
        self.religion: Final[float] = max(weights.RELIGION.at(years_left) * religion_share, 1.0)
        self._production: Final[float] = weights.PRODUCTION_SHARE.at(years_left)
        self._effects: Final[dict[Effect, float]] = {}

    def holding(self, stock: int, coins: int) -> float:
        """The worth of a whole stock and purse, in which each further unit is worth less."""
        points = min(coins, _HANDFUL) * self.coin + max(coins - _HANDFUL, 0) * self._spare_coin
        for resource in range(5):
            points += self._held[4 * resource + goods.count(stock, resource)]
        return points

    def goods(self, amount: Goods) -> float:
        points = amount.points + amount.coins * self.coin
        for resource in range(5):
            points += goods.count(amount.pile, resource) * self.resources[resource]
        return points

    def effect(self, effect: Effect) -> float:
        if effect not in self._effects:
            self._effects[effect] = self._price(effect)
        return self._effects[effect]

    def effects(self, listed: tuple[Effect, ...]) -> float:
        points = 0.0
        for effect in listed:
            points += self.effect(effect)
        return points

    def _price(self, effect: Effect) -> float:
        if effect.kind == effects.PRODUCTION:
            gain = effect.gains[0]
            return gain.points + (self.goods(gain) - gain.points) * self._production
        if effect.kind == effects.TRADE:
            gained = max([self.goods(gain) for gain in effect.gains])
            paid = min([self.goods(cost) for cost in effect.costs]) * self._production
            return max(gained - paid, 0.0) * weights.TRADE_SHARE.constant
        if effect.kind == effects.SHIPPING:
            return self.shipping
        return self.religion if effect.kind == effects.RELIGION else self.conquistador
