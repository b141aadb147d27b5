"""Every place where an expansion can change the game. By default each hook changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.game import OptionValue
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.edition import Edition
    from santa_maria_burgundy.burgundy.moves import Action
    from santa_maria_burgundy.burgundy.player import Player
    from santa_maria_burgundy.burgundy.state import BurgundyState

Options = dict[str, OptionValue]
Lots = dict[str, tuple[str | int, ...]]
"""By a lot's key, the pieces drawn, one group after the other."""


class Lot:
    """Pieces that are drawn once, at the set-up, and lie open from then on."""

    def __init__(
        self, key: str, pool: list[str | int], sizes: list[int], put_back: bool = False
    ) -> None:
        self.key: Final = key
        """Its key in a record's deal."""
        self.pool: Final = pool
        self.sizes: Final = sizes
        """How many each seat or depot gets."""
        self.put_back: Final = put_back
        """Whether every draw is from the whole pool."""

    def drawn(self, seed: int) -> tuple[str | int, ...]:
        rng, count = Rng(seed, f"burgundy/{self.key}"), sum(self.sizes)
        if self.put_back:
            return tuple([rng.choice(self.pool) for _ in range(count)])
        return tuple(rng.shuffled(self.pool)[:count])

    def numbers(self, lots: Lots, group: int) -> tuple[int, ...]:
        """The numbered pieces that one seat or depot got."""
        first = sum(self.sizes[:group])
        return tuple([int(piece) for piece in lots[self.key][first : first + self.sizes[group]]])


class Expansion(Copyable):
    """It keeps nothing that changes: what does is in the state and the players."""

    def __init__(self, options: Options, seats: int) -> None:
        self.options: Final = options
        self.seats: Final = seats

    # The deal and the set-up.

    def add_tiles(self, bags: list[list[Tile]]) -> None:
        """Put tiles at the ends of the bags."""

    def depot_slots(self, depot: int, slots: tuple[int, ...]) -> tuple[int, ...]:
        return slots

    def lots(self) -> list[Lot]:
        return []

    def lay_out(self, state: BurgundyState) -> None:
        """Put the pieces of the lots on the table."""

    def seat_sets_up(self, state: BurgundyState, player: Player) -> None:
        """Owe what the seat chooses before its first castle."""

    def first_castles(self, state: BurgundyState, player: Player, cells: list[int]) -> list[int]:
        return cells

    # Moves.

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        """Add its own legal moves, and the answers to its own decisions."""

    def play(self, state: BurgundyState, player: Player, move: Move) -> bool:
        """Play the move and return True, if it is its own."""
        return False

    def granted_action(self, state: BurgundyState, player: Player, action: Action) -> None:
        """An action without a die is about to be taken. Its decision is still owed."""

    def move_played(self, state: BurgundyState, player: Player) -> None:
        """Carry out what was waiting for the move and needs no decision."""

    def open_cells(self, player: Player, tile: Tile, cells: int) -> int:
        """Those of the cells that it lets the tile go on."""
        return cells

    def closed_cell(self) -> IllegalMove:
        """Why `open_cells` leaves a cell out."""
        return IllegalMove("that tile cannot go on that space")

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        """Why a move is illegal, if it knows better than the base rules.

        While nothing is owed, it must have a reason for each of its own moves.
        """
        return None

    def what_is_owed(self, owed: int) -> IllegalMove | None:
        """The refusal of any move that does not answer one of its decisions."""
        return None

    # What has just happened.

    def open_building(self, state: BurgundyState, player: Player, building: int) -> None:
        """Use the effect of a building that the base game lacks."""

    def tile_placed(self, state: BurgundyState, player: Player, tile: Tile, cell: int) -> None:
        """The tile's region and colour have scored, and its decision is owed."""

    def ship_launched(self, state: BurgundyState, player: Player) -> None:
        """What is owed here comes after the ship's load."""

    def goods_sold(self, state: BurgundyState, player: Player, kind: int, count: int) -> None:
        """The sale has been paid for."""

    def workers_gained(self, state: BurgundyState, player: Player) -> None:
        """Once for each gain, of any size."""

    def phase_began(self, state: BurgundyState, cleared: tuple[tuple[Tile, ...], ...]) -> None:
        """The depots are filled anew. `cleared` is what they held before."""

    def phase_closing(self, state: BurgundyState, player: Player) -> None:
        """Owe a decision of the step `state.closing`. It is asked again until it owes none."""

    # Points and income.

    def reasons(self) -> tuple[str, ...]:
        """Its own reasons in the ledger."""
        return ()

    def extra_size(self, player: Player, region: int) -> int:
        return 0

    def pasture(self, player: Player, cells: int) -> int:
        """The cells whose animals score with a tile in this pasture."""
        return cells

    def extra_animal_points(self, player: Player, pasture: int, tile: Tile) -> int:
        return 0

    def bonus_tile_points(self, player: Player, points: int) -> int:
        return points

    def bonus_tiles(self, player: Player) -> int:
        """How many of its own the player has won."""
        return 0

    def sale_proceeds(
        self, player: Player, count: int, silver: int, points: int
    ) -> tuple[int, int]:
        return silver, points

    def mine_silver(self, player: Player, silver: int) -> int:
        return silver

    def knowledge_points(self, player: Player, number: int) -> int:
        """What one of its own knowledge tiles scores at the end."""
        return 0

    def extra_knowledge_points(self, player: Player, known: int) -> int:
        """What a set of knowledge tiles scores beyond the sum of its tiles."""
        return 0

    def add_final_points(self, player: Player, edition: Edition, points: dict[str, int]) -> None:
        """Add to the final scoring, by reason."""

    # What programs see, as JSON values. The keys are public.

    def table(self, state: BurgundyState) -> dict[str, object]:
        return {}

    def holdings(self, state: BurgundyState, player: Player) -> dict[str, object]:
        return {}

    # What people see in a position's text.

    def table_lines(self, state: BurgundyState) -> list[str]:
        return []

    def seat_lines(self, state: BurgundyState, player: Player, names: list[str]) -> list[str]:
        return []
