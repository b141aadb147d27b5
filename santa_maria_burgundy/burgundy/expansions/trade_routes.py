"""Trade routes: sold goods cover a row of spaces, and a matching one gives that space's reward."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import pending, placing, scoring
from santa_maria_burgundy.burgundy.expansions import events, pieces, route_tiles
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Lot, Options
from santa_maria_burgundy.burgundy.expansions.moves import ROUTE_TILES, LayRoute
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.game import Option
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.text import listed

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "trade-routes"
REASON: Final = "trade-routes"
ORDER_OPTION: Final[Option] = Option("route_order", ("dealt", "chosen"), file_format=2)
TILES_OPTION: Final[Option] = route_tiles.Corrections("route_tiles", ((),), file_format=2)


class TradeRoutes(Expansion):
    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        self.faces: Final = route_tiles.faces(options)
        self.is_arranged: Final[bool] = options["route_order"] == "chosen"
        self.tiles_each: Final[int] = pieces.facts(ID)["tiles_each"][str(seats)]

    def space(self, player: Player, place: int) -> tuple[int, str]:
        """The goods type and the reward of the route's space, counted from 0 on the left."""
        return self.faces[player.route[place // route_tiles.SPACES]][place % route_tiles.SPACES]

    def free_spaces(self, player: Player) -> int:
        return route_tiles.SPACES * len(player.route) - len(player.route_goods)

    def unlaid(self, state: BurgundyState, player: Player) -> list[int]:
        """The tiles that the player was dealt and has yet to arrange."""
        dealt = self.lots()[0].numbers(state.deal.lots, player.seat)
        return [number for number in dealt if number not in player.route]

    def lots(self) -> list[Lot]:
        return [Lot("routes", list(range(1, ROUTE_TILES + 1)), [self.tiles_each] * self.seats)]

    def lay_out(self, state: BurgundyState) -> None:
        if not self.is_arranged:
            for player in state.players:
                player.route = tuple(self.unlaid(state, player))

    def seat_sets_up(self, state: BurgundyState, player: Player) -> None:
        for _ in self.unlaid(state, player):
            state.owe(pending.ARRANGE_ROUTE)

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        if state.owed == pending.ARRANGE_ROUTE:
            found += [LayRoute(number) for number in self.unlaid(state, player)]

    def play(self, state: BurgundyState, player: Player, move: Move) -> bool:
        if not isinstance(move, LayRoute):
            return False
        state.settle()
        state.report(events.RouteTileLaid(player.seat, move.number, len(player.route)))
        player.route = (*player.route, move.number)
        return True

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        if isinstance(move, LayRoute) and not self.unlaid(state, player):
            return IllegalMove("the whole route has been laid")
        return None

    def what_is_owed(self, owed: int) -> IllegalMove | None:
        if owed == pending.ARRANGE_ROUTE:
            return IllegalMove("one of the route tiles in hand must be laid first")
        if owed == pending.ANY_TAKE:
            return IllegalMove("the reward must take a tile, without a die, or be skipped")
        return None

    def goods_sold(self, state: BurgundyState, player: Player, kind: int, count: int) -> None:
        for _ in range(count):
            state.owe(pending.COVER_ROUTE + kind)

    def move_played(self, state: BurgundyState, player: Player) -> None:
        while pending.COVER_ROUTE < state.owed <= pending.COVER_ROUTE + 6:
            kind = state.owed - pending.COVER_ROUTE
            state.settle()
            if self.free_spaces(player):
                self._cover(state, player, kind)

    def _cover(self, state: BurgundyState, player: Player, kind: int) -> None:
        place = len(player.route_goods)
        wanted, reward = self.space(player, place)
        player.route_goods = (*player.route_goods, kind)
        won = reward if kind == wanted else None
        state.report(events.RouteCovered(player.seat, place, kind, won))
        if won == route_tiles.ANY_TILE:
            state.owe(pending.ANY_TAKE)
        elif won == "watchtower":
            state.award(player, REASON, scoring.WATCHTOWER_POINTS)
        elif won is not None:
            placing.open_building(state, player, TILE_NAMED[won].variety)

    def reasons(self) -> tuple[str, ...]:
        return (REASON,)

    def holdings(self, state: BurgundyState, player: Player) -> dict[str, object]:
        spaces = []
        for place in range(route_tiles.SPACES * len(player.route)):
            kind, reward = self.space(player, place)
            cover = player.route_goods[place] if place < len(player.route_goods) else None
            spaces.append({"goods": kind, "reward": reward, "covered_by": cover})
        return {
            "route_tiles": list(player.route),
            "route_tiles_in_hand": self.unlaid(state, player),
            "route": spaces,
        }

    def seat_lines(self, state: BurgundyState, player: Player, names: list[str]) -> list[str]:
        covered, length = len(player.route_goods), route_tiles.SPACES * len(player.route)
        spaces = [self.space(player, place) for place in range(covered, length)]
        ahead = listed([f"{kind} {reward}" for kind, reward in spaces])
        lines = [f"route spaces covered {covered}; to come {ahead}"]
        for number in self.unlaid(state, player):
            lines.append(f"in hand, route tile {route_tiles.written(number, self.faces[number])}")
        return lines
