"""Inns: tiles for a space of any colour, which make its region score as a larger one.

Their pile is kept at the front of the black depot, since all that reaches the one reaches both.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.expansions import events, pieces
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Options
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, INN, INN_BAG, Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import NOBODY

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "inns"


def inn_cells(player: Player) -> list[int]:
    return [cell for cell in range(CELLS) if player.placed[cell] is INN]


class Inns(Expansion):
    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        self.have_a_pile: Final = options["edition"] != "2011"
        """Otherwise each takes the black depot's last slot, and is cleared with it."""
        self.one_a_region: Final = options["edition"] != "2011"

    def add_tiles(self, bags: list[list[Tile]]) -> None:
        if not self.have_a_pile:
            bags.insert(INN_BAG, [INN] * int(pieces.facts(ID)["count"]))

    def depot_slots(self, depot: int, slots: tuple[int, ...]) -> tuple[int, ...]:
        return slots if self.have_a_pile or depot != BLACK_DEPOT else (*slots[:-1], INN_BAG)

    def phase_began(self, state: BurgundyState, cleared: tuple[tuple[Tile, ...], ...]) -> None:
        if self.have_a_pile:
            pile = cleared[BLACK_DEPOT].count(INN) + 1
            state.depots = ((INN,) * pile + state.depots[BLACK_DEPOT], *state.depots[1:])
            state.report(events.InnArrived(NOBODY, pile))

    def open_cells(self, player: Player, tile: Tile, cells: int) -> int:
        if tile is INN and self.one_a_region:
            for cell in inn_cells(player):
                cells &= ~player.duchy.region_of[cell]
        return cells

    def closed_cell(self) -> IllegalMove:
        return IllegalMove("that region already has an inn")

    def extra_size(self, player: Player, region: int) -> int:
        return len([cell for cell in inn_cells(player) if region >> cell & 1])

    def table(self, state: BurgundyState) -> dict[str, object]:
        if not self.have_a_pile:
            return {}
        black = state.depots[BLACK_DEPOT]
        dealt = [tile.name for tile in black if tile is not INN]
        return {"black_depot": dealt, "inn_pile": black.count(INN)}
