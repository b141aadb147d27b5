"""Border posts: points for joining the three posts outside the duchy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.expansions import events, pieces
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Options
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.game import Option
from santa_maria_burgundy.core.text import listed

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "border-posts"
CONNECTIONS: Final = "border-posts"
BONUS: Final = "border-bonus"
OPTION: Final[Option] = Option("posts", ("edition", "lines", "chain"), file_format=2)

LARGE: Final = 1
SMALL: Final = 2
_BONUS_NAMES: Final[list[str | None]] = [None, "large", "small"]


def _mask(cells: list[int]) -> int:
    return sum([1 << cell for cell in cells])


def bonuses_taken(state: BurgundyState) -> int:
    return len([player for player in state.players if player.border_bonus])


class BorderPosts(Expansion):
    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        facts, edition, rule = pieces.facts(ID), options["edition"], options["posts"]
        self.by_chain: Final[bool] = edition == "2019" if rule == "edition" else rule == "chain"
        self.rule: Final[str] = "chain" if self.by_chain else "lines"
        self.goal: Final[int] = 2 if self.by_chain else 3
        """The connections that win a border bonus."""
        self.lines: Final[list[int]] = [_mask(cells) for cells in facts["lines"]]
        self.posts: Final[list[int]] = [_mask(cells) for cells in facts["posts"].values()]
        """For each post, the two cells that it touches."""
        self.flat_points: Final[int] = facts["line_vp_2011"] if edition == "2011" else 0
        self.bonus_is_a_tile: Final[bool] = edition == "special"

    def connections(self, duchy: Duchy, filled: int) -> list[int]:
        """The cells of each connection. A chain that joins all three posts is there twice."""
        if not self.by_chain:
            return [line for line in self.lines if not line & ~filled]
        # A post's two cells touch, so no two chains can meet at a post.
        for post in self.posts[:2]:
            chain = bits.flood(post & filled, filled, duchy.neighbours)
            joined = len([other for other in self.posts if other & chain])
            if joined > 1:
                return [chain] * (joined - 1)
        return []

    def connection_points(self, phase: int) -> int:
        return self.flat_points or scoring.phase_points(phase)

    def reasons(self) -> tuple[str, ...]:
        return CONNECTIONS, BONUS

    def tile_placed(self, state: BurgundyState, player: Player, tile: Tile, cell: int) -> None:
        joined = self.connections(player.duchy, player.filled)
        through = [cells for cells in joined if cells >> cell & 1]
        if not through:
            return
        before = len(self.connections(player.duchy, player.filled & ~(1 << cell)))
        for number in range(before, len(joined)):
            state.report(events.PostsConnected(player.seat, number + 1, through[number - before]))
            state.award(player, CONNECTIONS, self.connection_points(state.phase))
        if before < self.goal == len(joined) and bonuses_taken(state) < 2:
            self._win_bonus(state, player, bonuses_taken(state) == 0)

    def _win_bonus(self, state: BurgundyState, player: Player, large: bool) -> None:
        player.border_bonus = LARGE if large else SMALL
        state.report(events.BorderBonusWon(player.seat, large))
        if self.bonus_is_a_tile:
            state.award(player, BONUS, scoring.bonus_tile_points(player, self.seats, large))
        else:
            state.award(player, BONUS, scoring.bonus_points(self.seats, large))

    def bonus_tiles(self, player: Player) -> int:
        return 1 if player.border_bonus and self.bonus_is_a_tile else 0

    def table(self, state: BurgundyState) -> dict[str, object]:
        return {"posts": self.rule, "border_bonuses": self._bonuses_left(state)}

    def holdings(self, state: BurgundyState, player: Player) -> dict[str, object]:
        return {
            "connections": len(self.connections(player.duchy, player.filled)),
            "border_bonus": _BONUS_NAMES[player.border_bonus],
        }

    def table_lines(self, state: BurgundyState) -> list[str]:
        return [f"Border posts joined by {self.rule}; bonuses {listed(self._bonuses_left(state))}"]

    def seat_lines(self, state: BurgundyState, player: Player, names: list[str]) -> list[str]:
        joined = len(self.connections(player.duchy, player.filled))
        bonus = _BONUS_NAMES[player.border_bonus] or "none"
        return [f"border connections {joined} of {self.goal}; border bonus {bonus}"]

    def _bonuses_left(self, state: BurgundyState) -> list[int]:
        points = [scoring.bonus_points(self.seats, large) for large in (True, False)]
        return points[bonuses_taken(state) :]
