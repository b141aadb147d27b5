"""Santa Maria's moves. Docks and spaces count from 0 in fields, and from 1 in the notation."""

from typing import Final

from santa_maria_burgundy.core.copying import shared
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.goods import (
    GOLD,
    GRAIN,
    NOTHING,
    ONE_OF,
    RESOURCES,
    WOOD,
    Goods,
)
from santa_maria_burgundy.santa_maria.grid import CELLS, cell_name, line_mask
from santa_maria_burgundy.santa_maria.tiles import Face, Tile

WHITE: Final = 0
BLUE: Final = 1
COLOURS: Final[tuple[str, ...]] = ("white", "blue")


class ChooseBoard(Move):
    def __init__(self, board: str) -> None:
        super().__init__(f"board {board}")
        self.board: Final = board


class Placement(Move):
    """A tile with its anchor on `cell`, turned clockwise by `rotation` quarters."""

    def __init__(self, verb: str, tile: Tile, cell: int, rotation: int, suffix: str) -> None:
        super().__init__(f"{verb} {tile.name} at {cell_name(cell)} turn {rotation}{suffix}")
        self.tile: Final = tile
        self.cell: Final = cell
        self.rotation: Final = rotation

    def covered(self) -> list[tuple[int, Face]]:
        return self.tile.covered(self.cell, self.rotation)


class Draft(Placement):
    """Take a town hall tile with its scholar, and place it."""

    def __init__(self, tile: Tile, cell: int, rotation: int) -> None:
        super().__init__("hall", tile, cell, rotation, "")


class Expand(Placement):
    def __init__(self, tile: Tile, cell: int, rotation: int, pay: Goods) -> None:
        super().__init__("expand", tile, cell, rotation, f" pay {pay}")
        self.pay: Final = pay


class Activate(Move):
    """Activate one building with coins."""

    def __init__(self, cell: int) -> None:
        super().__init__(f"activate {cell_name(cell)}")
        self.cell: Final = cell


class UseDie(Move):
    """Take a die showing `die`, make it `value`, and activate that column or row."""

    def __init__(self, colour: int, die: int, value: int, column: bool, pay: Goods) -> None:
        words = f"line {'column' if column else 'row'} {value} {COLOURS[colour]} {die}"
        super().__init__(f"{words} pay {pay}" if pay.pile else words)
        self.colour: Final = colour
        self.die: Final = die
        self.value: Final = value
        self.column: Final = column
        self.pay: Final = pay
        """The Botanist's resource, or nothing."""
        self.coins: Final[int] = 0 if pay.pile else abs(value - die)
        self.mask: Final[int] = line_mask(column, value)


class Retire(Move):
    def __init__(self, space: int) -> None:
        super().__init__(f"retire {space + 1}")
        self.space: Final = space


class Gain(Move):
    """Use a production."""

    def __init__(self, gain: Goods) -> None:
        super().__init__(f"gain {gain}")
        self.gain: Final = gain


class Trade(Move):
    def __init__(self, pay: Goods, gain: Goods) -> None:
        super().__init__(f"trade {pay} for {gain}")
        self.pay: Final = pay
        self.gain: Final = gain


class Ship(Move):
    """Take the shipment at `offer` to one's own `dock`, which only the Astronomer can change."""

    def __init__(self, offer: int, dock: int, pay: Goods) -> None:
        moved = "" if dock == offer else f" to {dock + 1}"
        super().__init__(f"ship dock {offer + 1}{moved} pay {pay}")
        self.offer: Final = offer
        self.dock: Final = dock
        self.pay: Final = pay
        self.coins: Final[int] = pay.coins + abs(dock - offer)
        """All the coins that it costs, the Astronomer's included."""


class Conquer(Move):
    def __init__(self) -> None:
        super().__init__("conquistador")


class Pray(Move):
    """The free first step of a religion action."""

    def __init__(self) -> None:
        super().__init__("religion")


class ExtraStep(Move):
    def __init__(self, pay: Goods) -> None:
        super().__init__(f"step pay {pay}")
        self.pay: Final = pay


class PlaceMonk(Move):
    def __init__(self, space: int) -> None:
        super().__init__(f"monk on {spaces.NAMES[space]}")
        self.space: Final = space
        """In the numbering of `spaces`."""


class PlaceRoad(Move):
    def __init__(self, cell: int) -> None:
        super().__init__(f"road at {cell_name(cell)}")
        self.cell: Final = cell


class RestDie(Move):
    """The Architect's choice."""

    def __init__(self, cell: int) -> None:
        super().__init__(f"rest at {cell_name(cell)}")
        self.cell: Final = cell


class Skip(Move):
    """Decline all that is left of the pending decision."""

    def __init__(self) -> None:
        super().__init__("skip")


class End(Move):
    def __init__(self) -> None:
        super().__init__("end")


class FreeAction(Move):
    """A move that leaves the turn where it was."""


class Sell(FreeAction):
    def __init__(self, resource: int) -> None:
        super().__init__(f"sell {RESOURCES[resource]}")
        self.resource: Final = resource


class Buy(FreeAction):
    def __init__(self, resource: int) -> None:
        super().__init__(f"buy {RESOURCES[resource]}")
        self.resource: Final = resource


class ShiftDie(FreeAction):
    """The Logistician's move."""

    def __init__(self, source: int, target: int) -> None:
        super().__init__(f"shift {cell_name(source)} to {cell_name(target)}")
        self.source: Final = source
        self.target: Final = target


DIE_PAYMENTS: Final[list[Goods]] = [NOTHING, ONE_OF[WOOD], ONE_OF[GRAIN], ONE_OF[GOLD]]


def _die_moves(colour: int, column: bool) -> list[list[list[UseDie]]]:
    """By the die's face from 0, the final value from 0, and the place in `DIE_PAYMENTS`."""
    return [
        [[UseDie(colour, die, value, column, pay) for pay in DIE_PAYMENTS] for value in range(1, 7)]
        for die in range(1, 7)
    ]


# The moves that are the same in every component set. `catalogue` keeps the others.
WHITE_COLUMNS: Final = _die_moves(WHITE, True)
BLUE_ROWS: Final = _die_moves(BLUE, False)
BLUE_COLUMNS: Final = _die_moves(BLUE, True)
ACTIVATE: Final = [Activate(cell) for cell in range(CELLS)]
RETIRE: Final = [Retire(space) for space in range(5)]
EXTRA_STEPS: Final = [ExtraStep(ONE_OF[GRAIN]), ExtraStep(ONE_OF[GOLD])]
PLACE_MONK: Final = [PlaceMonk(space) for space in range(len(spaces.NAMES))]
PLACE_ROAD: Final = [PlaceRoad(cell) for cell in range(CELLS)]
REST_DIE: Final = [RestDie(cell) for cell in range(CELLS)]
SELL: Final = [Sell(resource) for resource in range(5)]
BUY: Final = [Buy(resource) for resource in range(5)]
SHIFT_DIE: Final = [[ShiftDie(source, to) for to in range(CELLS)] for source in range(CELLS)]
CONQUER: Final = Conquer()
PRAY: Final = Pray()
SKIP: Final = Skip()
END: Final = shared(End())
