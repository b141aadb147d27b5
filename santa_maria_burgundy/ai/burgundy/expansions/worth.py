"""A hand-written estimate of what the expansions add to a seat's final score.

`normal` plays by it, and the net takes it as part of its baseline.
"""

from typing import Final

from santa_maria_burgundy.ai.burgundy.expansions import shield_worth
from santa_maria_burgundy.ai.burgundy.expansions.post_gaps import PostGaps
from santa_maria_burgundy.ai.burgundy.expansions.route_worth import RouteProspect
from santa_maria_burgundy.ai.burgundy.weighted_sum import sufficiency
from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.deal import ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts, bonuses_taken
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits

_ROUNDS_A_TILE: Final = 2
"""For a tile that must go on one particular way between the posts."""
_MOST_REMEMBERED: Final = 4000


class ExpansionWorth:
    """Serves positions of one game."""

    def __init__(self, state: BurgundyState) -> None:
        self.posts: BorderPosts | None = None
        self.routes: TradeRoutes | None = None
        for expansion in state.expansions:
            if isinstance(expansion, BorderPosts):
                self.posts = expansion
            elif isinstance(expansion, TradeRoutes):
                self.routes = expansion
        self._gaps: Final[dict[int, PostGaps]] = {}
        self._prospects: Final[dict[object, RouteProspect]] = {}

    def points(
        self, state: BurgundyState, player: Player, rounds_left: int, phase_is_played: bool
    ) -> float:
        points = 0.0
        if player.shields:
            shields = shield_worth.kept(state, player, phase_is_played)
            points += shield_worth.sure_points(state, player, shields)
            for shield in bits.cells_in(shields):
                points += shield_worth.power(state, player, shield, rounds_left)
        if rounds_left and self.posts is not None:
            points += self._post_points(self.posts, state, player, rounds_left)
        if rounds_left and self.routes is not None:
            route = self.route(self.routes, player)
            points += 0.3 * (route.by_one_sale + route.by_all_sales)
            points += 0.4 * min(float(route.free), 0.5 * rounds_left)
        return points

    def gaps(self, posts: BorderPosts, player: Player) -> PostGaps:
        gaps = self._gaps.get(player.filled)
        if gaps is None:
            if len(self._gaps) >= _MOST_REMEMBERED:
                self._gaps.clear()
            gaps = self._gaps[player.filled] = PostGaps(posts, player.duchy, player.filled)
        return gaps

    def route(self, routes: TradeRoutes, player: Player) -> RouteProspect:
        key = (player.route, len(player.route_goods), player.hold)
        prospect = self._prospects.get(key)
        if prospect is None:
            prospect = self._prospects[key] = RouteProspect(routes, player)
        return prospect

    def _post_points(
        self, posts: BorderPosts, state: BurgundyState, player: Player, rounds_left: int
    ) -> float:
        points = chance = 0.0
        for tiles in self.gaps(posts, player).tiles:
            rounds = _ROUNDS_A_TILE * tiles
            phase = min(ROUNDS - rounds_left + rounds, ROUNDS - 1) // ROUNDS_PER_PHASE
            chance = 0.85 * sufficiency(rounds_left / rounds)
            points += chance * posts.connection_points(phase)
        return points + 0.7 * chance * border_bonus(state)


def border_bonus(state: BurgundyState) -> int:
    """The points of the best one still on the table, or 0."""
    taken = bonuses_taken(state)
    return scoring.bonus_points(state.seats, taken == 0) if taken < 2 else 0
