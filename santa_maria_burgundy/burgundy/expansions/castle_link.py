"""The castle link: tiles must be joined to a castle, and cleared castles can be recovered."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import actions, tiles
from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.expansions import events, heraldry
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion
from santa_maria_burgundy.burgundy.expansions.moves import RECOVER_CASTLE
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED, Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import BadInput, IllegalMove
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "castle-link"
REASON: Final = "castle-pile"
RECOVERY_POINTS: Final = 5
DEFAULT_BOARD: Final = "se-11"

_CASTLE: Final = TILE_NAMED["castle"]


def _around(duchy: Duchy, cells: int) -> int:
    found = 0
    for cell in bits.cells_in(cells):
        found |= duchy.neighbours[cell]
    return found


def linked_cells(duchy: Duchy, filled: int, castles: int, wanted: int) -> int:
    """Those of the `wanted` cells that have the link. A castle space needs none."""
    beside = _around(duchy, castles)
    linked = beside | duchy.colour_masks[tiles.CASTLE]
    for spaces in duchy.colour_masks:
        own = spaces & filled
        if spaces & wanted & ~linked and own & beside:
            linked |= spaces & _around(duchy, bits.flood(own & beside, own, duchy.neighbours))
    return linked & wanted


def check_board(duchy: Duchy) -> None:
    """Refuse a board that cannot be filled from each of its castle spaces."""
    for start in duchy.colour_cells[tiles.CASTLE]:
        filled, more = 0, 1 << start
        while more:
            filled |= more
            castles = filled & duchy.colour_masks[tiles.CASTLE]
            more = linked_cells(duchy, filled, castles, _around(duchy, filled) & ~filled)
        if filled != ALL_CELLS:
            raise BadInput(
                "board {name} cannot be filled under the castle link; se-11 to se-18 can",
                name=duchy.name,
            )


class CastleLink(Expansion):
    def reasons(self) -> tuple[str, ...]:
        return (REASON,)

    def open_cells(self, player: Player, tile: Tile, cells: int) -> int:
        if player.holds(heraldry.PLACE_ANYWHERE):
            return cells
        duchy, castles = player.duchy, 0
        for cell in duchy.colour_cells[tiles.CASTLE]:
            if player.placed[cell] is _CASTLE:
                castles |= 1 << cell
        if tile.colour != tiles.NO_COLOUR:
            cells &= duchy.colour_masks[tile.colour]
        return linked_cells(duchy, player.filled, castles, cells)

    def closed_cell(self) -> IllegalMove:
        return IllegalMove("a tile must touch a castle, or be joined to one by its own colour")

    def phase_began(self, state: BurgundyState, cleared: tuple[tuple[Tile, ...], ...]) -> None:
        depots = [depot for depot in range(7) for tile in cleared[depot] if tile is _CASTLE]
        if depots:
            state.castle_pile += len(depots)
            state.report(events.CastlesPiled(NOBODY, tuple(depots)))

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        has_both_dice = len(player.dice) == 2 and not state.pending
        if state.castle_pile and has_both_dice and player.ledger.total >= RECOVERY_POINTS:
            found.append(RECOVER_CASTLE)

    def play(self, state: BurgundyState, player: Player, move: Move) -> bool:
        if move is not RECOVER_CASTLE:
            return False
        state.report(events.CastleRecovered(player.seat, player.dice))
        player.dice = ()
        state.castle_pile -= 1
        state.award(player, REASON, -RECOVERY_POINTS)
        actions.add_to_storage(state, player, _CASTLE)
        return True

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        if move != RECOVER_CASTLE or state.pending:
            return None
        if not state.castle_pile:
            return IllegalMove("the castle pile is empty")
        if len(player.dice) < 2:
            return IllegalMove("recovering a castle takes both dice")
        return IllegalMove(
            "recovering a castle costs 5 points, with {owned} at hand", owned=player.ledger.total
        )

    def table(self, state: BurgundyState) -> dict[str, object]:
        return {"castle_pile": state.castle_pile}

    def table_lines(self, state: BurgundyState) -> list[str]:
        return [f"Castle pile  {state.castle_pile}"]
