"""All the luck of a game: what is revealed at set-up, the order of the stacks, and every roll."""

from typing import Final, TypeVar

from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.game import Deal
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.components import DISPLAY, YEARS, ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile
from santa_maria_burgundy.santa_maria.variant import Variant

T = TypeVar("T")

DICE_PER_SEAT: Final = 3
"""Of each colour."""
REVEALED: Final = 3
"""The scholars, and the bishops, on the main board."""


class Opening(Copyable):
    """The part of a deal that everyone sees from the start."""

    def __init__(
        self,
        boards: tuple[ColonyBoard, ...],
        offers: tuple[Shipment, ...],
        scholars: tuple[int, ...],
        bishops: tuple[int, ...],
        hall_scholars: tuple[int, ...],
    ) -> None:
        self.boards: Final = boards
        """For the seats that are dealt one, in seat order."""
        self.offers: Final = offers
        self.scholars: Final = scholars
        self.bishops: Final = bishops
        self.hall_scholars: Final = hall_scholars
        """In the advanced set-up, the scholar of each town hall tile, in the set's order."""
        self.spaces: Final[tuple[int, ...]] = scholars + bishops + spaces.STATIONS


class Roll(Copyable):
    """One year's dice. Blue ones are rolled ahead, so that unlocking one shifts no other."""

    def __init__(self, white: tuple[int, ...], blue: tuple[tuple[int, ...], ...]) -> None:
        self.white: Final = white
        self.blue: Final = blue
        """By seat: its first, second and third die."""


class SantaMariaDeal(Deal):
    def __init__(
        self,
        opening: Opening,
        doubles: tuple[Tile, ...],
        triples: tuple[Tile, ...],
        shipments: tuple[Shipment, ...],
        rolls: tuple[Roll, ...],
    ) -> None:
        self.opening: Final = opening
        self.doubles: Final = doubles
        """Each stack from its top."""
        self.triples: Final = triples
        self.shipments: Final = shipments
        self.rolls: Final = rolls


def blue_bit(year: int, seat: int, ordinal: int) -> int:
    """Stands for one blue roll in a mask of those seen. `ordinal` counts from 0."""
    return 1 << (((year - 1) * 4 + seat) * DICE_PER_SEAT + ordinal)


def draw_deal(variant: Variant, rng: Rng) -> SantaMariaDeal:
    """The options change nothing else in the deal, so that one seed compares them."""
    pieces = variant.components
    boards = [b for b in rng.shuffled(list(pieces.a_boards)) if b in variant.spare_boards]
    scholars = rng.shuffled(list(spaces.SCHOLARS))
    opening = Opening(
        tuple(boards[: variant.dealt_boards]),
        tuple(rng.shuffled(list(pieces.starting_shipments))),
        tuple(scholars[:REVEALED]),
        tuple(rng.shuffled(list(spaces.BISHOPS))[:REVEALED]),
        tuple(scholars[REVEALED : REVEALED + len(pieces.halls)]) if variant.advanced else (),
    )
    return SantaMariaDeal(
        opening,
        _restacked((), pieces.doubles, rng),
        _restacked((), pieces.triples, rng),
        _restacked((), pieces.shipments, rng),
        tuple([_roll(variant.seats, rng) for _ in range(YEARS)]),
    )


def redraw(
    deal: SantaMariaDeal, pieces: ComponentSet, year: int, drawn: int, blue_seen: int, rng: Rng
) -> SantaMariaDeal:
    """Keep what is known in `year` with `drawn` shipments off the stack, and draw the rest."""
    rolls = []
    for index, old in enumerate(deal.rolls):
        new = _roll(len(old.blue), rng)
        blue = []
        for seat, dice in enumerate(old.blue):
            mixed = list(new.blue[seat])
            for ordinal in range(DICE_PER_SEAT):
                if blue_seen & blue_bit(index + 1, seat, ordinal):
                    mixed[ordinal] = dice[ordinal]
            blue.append(tuple(mixed))
        rolls.append(Roll(old.white if index < year else new.white, tuple(blue)))
    return SantaMariaDeal(
        deal.opening,
        _restacked(deal.doubles[: year * DISPLAY], pieces.doubles, rng),
        _restacked(deal.triples[: year * DISPLAY], pieces.triples, rng),
        _restacked(deal.shipments[:drawn], pieces.shipments, rng),
        tuple(rolls),
    )


def _restacked(seen: tuple[T, ...], pieces: tuple[T, ...], rng: Rng) -> tuple[T, ...]:
    return seen + tuple(rng.shuffled([piece for piece in pieces if piece not in seen]))


def _roll(seats: int, rng: Rng) -> Roll:
    white = _dice(seats * DICE_PER_SEAT, rng)
    return Roll(white, tuple([_dice(DICE_PER_SEAT, rng) for _ in range(seats)]))


def _dice(count: int, rng: Rng) -> tuple[int, ...]:
    return tuple([rng.die() for _ in range(count)])
