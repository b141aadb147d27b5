"""What one seat owns."""

from __future__ import annotations

from typing import ClassVar, Final

from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.ledger import EMPTY_LEDGER, Ledger
from santa_maria_burgundy.santa_maria import goods, spaces
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.components import DOCKS, ColonyBoard
from santa_maria_burgundy.santa_maria.tiles import Shipment

ACTIVE: Final = -1
"""In place of a retirement space."""
NO_SCHOLAR: Final = -1

_NO_SHIPMENTS: Final[tuple[tuple[Shipment, ...], ...]] = ((),) * DOCKS


class RestingDie(Copyable):
    def __init__(self, cell: int, colour: int, value: int) -> None:
        self.cell: Final = cell
        self.colour: Final = colour
        self.value: Final = value


class Player(Copyable):
    """Every field is immutable and replaced whole, so a clone shares all of them."""

    SETS_FIELDS_LATER: ClassVar[bool] = True

    def __init__(self, seat: int, board: ColonyBoard) -> None:
        self.seat: Final = seat
        self.board = board
        """The B board stands in until the seat has chosen an A board."""
        self.colony: Colony = board.colony
        self.stock = 0
        """A pile; `held` reads it."""
        self.coins = 0
        self.blocked = 0
        """The buildings with a die or coins on them."""
        self.resting: tuple[RestingDie, ...] = ()
        self.coin_cells: tuple[int, ...] = ()
        """The buildings activated singly this year: the first holds 1 coin, the next 2, ..."""
        self.blue: tuple[int, ...] = ()
        """The seat's own unused blue dice, lowest first. Empty when they are shared."""
        self.blue_unlocked = 1
        self.blue_used = 0
        self.white_used = 0
        self.conquistador = 0
        self.religion = 0
        self.monks = 0
        """Bit n stands for a monk on space n of `spaces`."""
        self.private_scholar = NO_SCHOLAR
        self.docks = _NO_SHIPMENTS
        self.retired = ACTIVE
        """The retirement space, from 0 at the top."""
        self.ledger: Ledger = EMPTY_LEDGER

    @property
    def vacant(self) -> int:
        return self.colony.buildings & ~self.blocked

    def held(self, resource: int) -> int:
        return goods.count(self.stock, resource)

    def has(self, space: int) -> bool:
        """Whether the seat has this scholar, bishop or station."""
        return self.monks & (1 << space) != 0 or self.private_scholar == space

    def can_pay(self, pile: int, coins: int) -> bool:
        return self.coins >= coins and goods.covers(self.stock, pile)

    def scholars(self) -> list[int]:
        return [scholar for scholar in spaces.SCHOLARS if self.has(scholar)]

    def bishops(self) -> list[int]:
        return [bishop for bishop in spaces.BISHOPS if self.has(bishop)]

    def dock_counts(self) -> list[int]:
        return [len(dock) for dock in self.docks]

    def clone(self) -> Player:
        copy = Player(self.seat, self.board)
        copy.colony = self.colony
        copy.stock = self.stock
        copy.coins = self.coins
        copy.blocked = self.blocked
        copy.resting = self.resting
        copy.coin_cells = self.coin_cells
        copy.blue = self.blue
        copy.blue_unlocked = self.blue_unlocked
        copy.blue_used = self.blue_used
        copy.white_used = self.white_used
        copy.conquistador = self.conquistador
        copy.religion = self.religion
        copy.monks = self.monks
        copy.private_scholar = self.private_scholar
        copy.docks = self.docks
        copy.retired = self.retired
        copy.ledger = self.ledger
        return copy

    def fingerprint(self) -> object:
        coin_mask = 0
        for cell in self.coin_cells:
            coin_mask |= 1 << cell
        shipment_points = 0
        for dock in self.docks:
            for shipment in dock:
                shipment_points += shipment.points
        return (
            (self.colony.faces, self.blocked, coin_mask, self.stock, self.coins),
            (self.blue, self.blue_unlocked, self.blue_used, self.white_used),
            (self.conquistador, self.religion, self.monks, self.private_scholar),
            (tuple(self.dock_counts()), shipment_points, self.retired, self.ledger.total),
        )
