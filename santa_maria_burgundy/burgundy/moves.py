"""Burgundy's moves and their notation. Every move is built once, in the tables below."""

from functools import cache
from typing import Final

from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.edition import HIGHEST_TARGET
from santa_maria_burgundy.burgundy.expansions import moves as expansion_moves
from santa_maria_burgundy.burgundy.pending import COLOUR, EFFECT, PHASE, REGION
from santa_maria_burgundy.burgundy.tiles import (
    ALL_TILES,
    BLACK_DEPOT,
    BLANK,
    TILE_NAMED,
    TILES,
    Tile,
)
from santa_maria_burgundy.core.copying import shared
from santa_maria_burgundy.core.errors import MalformedMove
from santa_maria_burgundy.core.move import Move

NO_DIE: Final = 0
"""In place of a face, for an action that a castle or a building grants."""


class Start(Move):
    def __init__(self, cell: int) -> None:
        super().__init__(f"start at {cell}")
        self.cell: Final = cell


class Action(Move):
    """One of the four things that a die can be spent on."""

    def __init__(self, words: str, die: int) -> None:
        super().__init__(f"{words} die {die}" if die else words)
        self.die: Final = die


class Take(Action):
    def __init__(self, tile: Tile, depot: int, die: int) -> None:
        super().__init__(f"take {tile.name} depot {depot}", die)
        self.tile: Final = tile
        self.depot: Final = depot


class Place(Action):
    def __init__(self, tile: Tile, cell: int, die: int) -> None:
        super().__init__(f"place {tile.name} at {cell}", die)
        self.tile: Final = tile
        self.cell: Final = cell


class Sell(Action):
    def __init__(self, goods: int, die: int) -> None:
        super().__init__(f"sell {goods}", die)
        self.goods: Final = goods


class Hire(Action):
    def __init__(self, die: int) -> None:
        super().__init__("workers", die)


class Buy(Move):
    def __init__(self, tile: Tile, depot: int, workers: int) -> None:
        words = f"buy {tile.name} depot {'black' if depot == BLACK_DEPOT else depot}"
        super().__init__(f"{words} workers {workers}" if workers else words)
        self.tile: Final = tile
        self.depot: Final = depot
        self.workers: Final = workers
        """How many of the two silver are paid in workers (2019 knowledge 6)."""


class Fetch(Move):
    """The Special Edition's knowledge 6."""

    def __init__(self, tile: Tile, depot: int) -> None:
        super().__init__(f"fetch {tile.name} depot {depot}")
        self.tile: Final = tile
        self.depot: Final = depot


class Discard(Move):
    def __init__(self, tile: Tile) -> None:
        super().__init__(f"discard {tile.name}")
        self.tile: Final = tile


class Load(Move):
    def __init__(self, depots: tuple[int, ...]) -> None:
        super().__init__("load " + "+".join([str(depot) for depot in depots]))
        self.depots: Final = depots


class Keep(Move):
    def __init__(self, goods: int) -> None:
        super().__init__(f"keep {goods}")
        self.goods: Final = goods


class Jettison(Move):
    def __init__(self, goods: int) -> None:
        super().__init__(f"jettison {goods}")
        self.goods: Final = goods


class Exchange(Move):
    """Solo: five goods for a tile of the black depot, which becomes a blank."""

    def __init__(self, tile: Tile) -> None:
        super().__init__(f"exchange {tile.name}")
        self.tile: Final = tile


class Claim(Move):
    """Solo: a tile of the black depot goes straight into the duchy, for a colour filled."""

    def __init__(self, tile: Tile, cell: int) -> None:
        super().__init__(f"claim {tile.name} at {cell}")
        self.tile: Final = tile
        self.cell: Final = cell


class BuyPoints(Move):
    """Solo: silver for the points that are missing to the target."""

    def __init__(self, points: int) -> None:
        super().__init__(f"points {points}")
        self.points: Final = points


class Resolve(Move):
    """Solo: which part of a placement comes next."""

    def __init__(self, name: str, part: int) -> None:
        super().__init__(f"resolve {name}")
        self.name: Final = name
        self.part: Final = part


# Tables are indexed by tile index, cell, depot, goods type and face as they are. Where a depot or
# a goods type cannot be 0, row 0 only keeps the indexes straight.
_SEVEN: Final = range(7)
START: Final = [Start(cell) for cell in range(CELLS)]
TAKE: Final = [[[Take(tile, d, die) for die in _SEVEN] for d in _SEVEN] for tile in ALL_TILES]
PLACE: Final = [[[Place(t, c, die) for die in _SEVEN] for c in range(CELLS)] for t in ALL_TILES]
SELL: Final = [[Sell(goods, die) for die in _SEVEN] for goods in _SEVEN]
HIRE: Final = [Hire(die) for die in _SEVEN]
BUY: Final = [[[Buy(t, d, workers) for workers in range(3)] for d in _SEVEN] for t in ALL_TILES]
FETCH: Final = [[Fetch(tile, depot) for depot in _SEVEN] for tile in ALL_TILES]
DISCARD: Final = [Discard(tile) for tile in ALL_TILES]
LOAD: Final = [Load((depot,)) for depot in _SEVEN]
LOAD_PAIR: Final = [Load((depot, depot % 6 + 1)) for depot in _SEVEN]
KEEP: Final = [Keep(goods) for goods in _SEVEN]
JETTISON: Final = [Jettison(goods) for goods in _SEVEN]
EXCHANGE: Final = [Exchange(tile) for tile in TILES]
CLAIM: Final = [[Claim(tile, cell) for cell in range(CELLS)] for tile in TILES]
BUY_POINTS: Final = [BuyPoints(points) for points in range(HIGHEST_TARGET)]
RESOLVE_EFFECT: Final = Resolve("effect", EFFECT)
RESOLVE_REGION: Final = Resolve("region", REGION)
RESOLVE_PHASE: Final = Resolve("phase", PHASE)
RESOLVE_COLOUR: Final = Resolve("colour", COLOUR)
RESOLVE: Final = [RESOLVE_EFFECT, RESOLVE_REGION, RESOLVE_PHASE, RESOLVE_COLOUR]
SKIP: Final = shared(Move("skip"))
END: Final = shared(Move("end"))


def with_die(action: Action, die: int) -> Action:
    """The same action with another die, or with none."""
    if isinstance(action, Take):
        return TAKE[action.tile.index][action.depot][die]
    if isinstance(action, Place):
        return PLACE[action.tile.index][action.cell][die]
    return SELL[action.goods][die] if isinstance(action, Sell) else HIRE[die]


@cache
def _by_notation() -> dict[str, Move]:
    moves: list[Move] = [SKIP, END, *START, *HIRE, *DISCARD, *EXCHANGE, *BUY_POINTS[1:]]
    moves += RESOLVE
    moves += [move for row in PLACE[BLANK.index] for move in row]
    for number in range(1, 7):
        moves += [LOAD[number], LOAD_PAIR[number], KEEP[number], JETTISON[number], *SELL[number]]
    for tile in TILE_NAMED.values():
        moves += [move for row in TAKE[tile.index][1:] for move in row]
        moves += [move for row in PLACE[tile.index] for move in row]
        moves += [move for row in BUY[tile.index] for move in row]
        moves += FETCH[tile.index][1:]
    moves += [move for row in CLAIM for move in row]
    return {move.notation: move for move in moves}


def parse_move(notation: str) -> Move:
    words = " ".join(notation.lower().replace("+", " + ").split()).replace(" + ", "+")
    move = _by_notation().get(words) or expansion_moves.by_notation().get(words)
    if move is None:
        raise MalformedMove(
            "{text} is not a Burgundy move; one looks like 'take ship depot 1 die 3'",
            text=repr(notation[:80]),
        )
    return move
