"""A position of the solo game: fill all 37 spaces within 25 rounds."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final

from santa_maria_burgundy.burgundy import (
    actions,
    legal,
    refusals,
    scoring,
    solo_cargo,
    solo_decisions,
    solo_placing,
    solo_target,
)
from santa_maria_burgundy.burgundy.deal import BurgundyDeal
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.events import TileRemoved
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_parts import Parts
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.move import Move


class SoloState(BurgundyState):
    """The score is the number of spaces filled. Points only move `counter`."""

    def __init__(self, edition: Edition, deal: BurgundyDeal, players: list[Player]) -> None:
        super().__init__(edition, deal, players)
        self.player: Final = players[0]
        self.counter = 0
        self.target = edition.first_target
        self.parts: tuple[Parts, ...] = ()
        """One entry for each `NEXT_PART` in `pending`, in the same order."""
        self.offered = 0
        """During an exchange, the goods of the hold that have not been kept back."""
        self.removed: Tile | None = None
        """The tile that the white die took out this round."""
        self.removed_from = 0

    @property
    def missing(self) -> int:
        """The points from the counter to the target."""
        return self.target - self.counter

    @property
    def points_owed(self) -> int:
        """The points of the parts that are still waiting."""
        return sum([parts.points_left() for parts in self.parts])

    def award(self, player: Player, reason: str, points: int) -> None:
        if points:
            solo_target.count(self, player, reason, points)

    def lay(self, player: Player, tile: Tile, cell: int) -> None:
        super().lay(player, tile, cell)
        super().award(player, scoring.SPACES, 1)

    def place(self, player: Player, tile: Tile, cell: int) -> None:
        solo_placing.place(self, player, tile, cell)

    def load(self, player: Player, depots: tuple[int, ...]) -> None:
        solo_cargo.load(self, player, depots)

    def round_began(self) -> None:
        """The white die removes the first tile of its depot, or of the next that has one."""
        white = self.deal.rolls[self.round].white
        self.removed = None
        self.removed_from = 0
        for step in range(6):
            depot = (white + step - 1) % 6 + 1
            if self.depots[depot]:
                tile = self.depots[depot][0]
                actions.take_from_depot(self, tile, depot)
                self.removed = tile
                self.removed_from = depot
                if self.events is not None:
                    self.events.append(TileRemoved(NOBODY, tile, depot))
                return

    def legal_moves(self) -> list[Move]:
        owed = self.owed
        if solo_decisions.is_own(owed):
            return solo_decisions.answers(self, self.player, owed)
        return legal.legal_moves(self)

    def advance(self, move: Move) -> None:
        if solo_decisions.is_own(self.owed):
            solo_decisions.answer(self, self.player, move)
        else:
            actions.play(self, move)
        solo_placing.carry_on(self, self.player)

    def refusal(self, move: Move) -> IllegalMove:
        if solo_decisions.is_own(self.owed):
            return solo_decisions.refusal(self, self.player, move)
        return refusals.refusal(self, move)

    def clone(self) -> SoloState:
        copy = SoloState(self.edition, self.deal, [self.player.clone()])
        self.copy_table(copy)
        copy.counter = self.counter
        copy.target = self.target
        copy.parts = self.parts
        copy.offered = self.offered
        copy.removed = self.removed
        copy.removed_from = self.removed_from
        return copy

    def fingerprint(self) -> Hashable:
        return (
            (self.round, self.mover, self.counter, self.target, self.offered),
            (self.depots, self.depot_goods, self.pending, self.bought, self.fetched),
            tuple([parts.key() for parts in self.parts]),
            self.player.fingerprint(),
        )

    def closing_points(self, seat: int) -> dict[str, int]:
        return {}

    def final_points(self, seat: int) -> dict[str, int]:
        return {}

    def holdings(self, seat: int) -> dict[str, object]:
        owned = super().holdings(seat)
        owned["counter"] = self.counter
        owned["target"] = self.target
        owned["rounds"] = self.round + 1
        return owned

    def table(self) -> dict[str, object]:
        table = super().table()
        if self.removed is not None:
            table["removed"] = {"tile": self.removed.name, "depot": self.removed_from}
        return table

    def describe(self, names: list[str]) -> list[str]:
        progress = f"Counter {self.counter}, target {self.target}"
        lines = [*super().describe(names), "", f"{progress}; {self.score(0)} of {CELLS} spaces"]
        if self.removed is not None:
            lines.append(f"The white die removed {self.removed} from depot {self.removed_from}")
        return lines

    def winners(self) -> list[int]:
        return [0] if self.player.filled == ALL_CELLS else []
