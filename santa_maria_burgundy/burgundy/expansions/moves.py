"""The expansions' moves and their notation. Each is built when it is first needed."""

from functools import cache
from typing import Final

from santa_maria_burgundy.burgundy.duchy import CELLS, built_in_duchies
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, BUILDINGS, TILE_NAMED, Tile
from santa_maria_burgundy.core.copying import shared
from santa_maria_burgundy.core.move import Move

SHIELDS: Final = 18
ROUTE_TILES: Final = 12
NO_SHIELD: Final = 0


class ExpansionMove(Move):
    """A move that the base game lacks."""


class ChooseBoard(ExpansionMove):
    def __init__(self, board: str) -> None:
        super().__init__(f"board {board}")
        self.board: Final = board


class Copy(ExpansionMove):
    """The crane's choice."""

    def __init__(self, building: Tile) -> None:
        super().__init__(f"copy {building.name}")
        self.building: Final = building


class TakeShield(ExpansionMove):
    def __init__(self, shield: int, depot: int, replaced: int) -> None:
        words = f"shield {shield} depot {depot}"
        super().__init__(f"{words} replace {replaced}" if replaced else words)
        self.shield: Final = shield
        self.depot: Final = depot
        self.replaced: Final = replaced
        """`NO_SHIELD` if it goes on a free castle."""


class Drop(ExpansionMove):
    def __init__(self, shield: int) -> None:
        super().__init__(f"drop {shield}")
        self.shield: Final = shield


class Pay(ExpansionMove):
    """The tribute for all shields that are still held."""

    def __init__(self, workers: int) -> None:
        super().__init__(f"pay workers {workers}" if workers else "pay")
        self.workers: Final = workers


class Gather(ExpansionMove):
    """Shield 5."""

    def __init__(self, goods: int) -> None:
        super().__init__(f"gather {goods}")
        self.goods: Final = goods


class Follow(ExpansionMove):
    """Shield 6. Seats count from 0."""

    def __init__(self, seat: int) -> None:
        super().__init__(f"follow {seat}")
        self.seat: Final = seat


class SetDie(ExpansionMove):
    """Shield 16."""

    def __init__(self, die: int, face: int) -> None:
        super().__init__(f"set die {die} to {face}")
        self.die: Final = die
        self.face: Final = face


class ShieldClaim(ExpansionMove):
    """Shields 14 and 15: a tile goes from a depot straight into the duchy."""

    def __init__(self, tile: Tile, depot: int, cell: int) -> None:
        source = "black" if depot == BLACK_DEPOT else depot
        super().__init__(f"claim {tile.name} depot {source} at {cell}")
        self.tile: Final = tile
        self.depot: Final = depot
        self.cell: Final = cell


class LayRoute(ExpansionMove):
    def __init__(self, number: int) -> None:
        super().__init__(f"route {number}")
        self.number: Final = number


HIRE: Final = shared(ExpansionMove("hire"))
"""Knowledge 28. The action that takes workers is `workers`."""
RECOVER_CASTLE: Final = shared(ExpansionMove("recover castle"))
COPY: Final = [Copy(TILE_NAMED[name]) for name in (*BUILDINGS, "white-castle")]
"""By building type."""


@cache
def take_shield(shield: int, depot: int, replaced: int) -> TakeShield:
    return TakeShield(shield, depot, replaced)


@cache
def by_notation() -> dict[str, Move]:
    shields, faces = range(1, SHIELDS + 1), range(1, 7)
    found: list[Move] = [HIRE, RECOVER_CASTLE, *COPY]
    found += [ChooseBoard(board) for board in built_in_duchies()]
    found += [take_shield(n, d, old) for n in shields for d in faces for old in range(SHIELDS + 1)]
    found += [Drop(shield) for shield in shields]
    found += [Pay(workers) for workers in range(5)]
    found += [Gather(goods) for goods in faces]
    found += [Follow(seat) for seat in range(4)]
    found += [SetDie(die, face) for die in faces for face in faces]
    for tile in TILE_NAMED.values():
        found += [ShieldClaim(tile, depot, cell) for depot in range(7) for cell in range(CELLS)]
    found += [LayRoute(number) for number in range(1, ROUTE_TILES + 1)]
    return {move.notation: move for move in found}
