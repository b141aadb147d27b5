"""What selling goods would win on a trade route."""

from typing import Final

from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.expansions.route_tiles import ANY_TILE
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.player import Player

_REWARD: Final = 3
_RICH_REWARD: Final = 4
_RICH: Final = (ANY_TILE, "watchtower", "bank", "boarding-house")
SPACES_IN_SIGHT: Final = 6


class RouteProspect:
    """Serves one route, covered so far, with one hold. Gains are in points."""

    def __init__(self, routes: TradeRoutes, player: Player) -> None:
        self.free: Final = routes.free_spaces(player)
        first = len(player.route_goods)
        spaces = [routes.space(player, first + n) for n in range(min(self.free, SPACES_IN_SIGHT))]
        self.kinds: Final = [kind for kind, _ in spaces]
        self.rewards: Final = [_RICH_REWARD if gift in _RICH else _REWARD for _, gift in spaces]
        self.by_one_sale: Final = self._best(player.hold, 0, 1)
        self.by_two_sales: Final = self._best(player.hold, 0, 2)
        self.by_all_sales: Final = self._best(player.hold, 0, goods.HOLD_TYPES)

    def gain(self, kind: int, count: int, first: int) -> int:
        last = min(first + count, len(self.kinds))
        return sum([self.rewards[n] for n in range(first, last) if self.kinds[n] == kind])

    def _best(self, hold: int, first: int, sales: int) -> int:
        best = 0
        for kind in goods.kinds(hold if sales else 0):
            count = goods.count(hold, kind)
            rest = self._best(hold - count * goods.single(kind), first + count, sales - 1)
            best = max(best, self.gain(kind, count, first) + rest)
        return best
