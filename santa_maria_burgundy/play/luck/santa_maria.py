"""The slots of a Santa Maria deal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Final, TypeVar

from santa_maria_burgundy.core.game import Deal, Setup
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.slots import DIE, Bag, Known, Luck, Slot, Value, listed, numbers
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.components import DISPLAY, YEARS, ColonyBoard
from santa_maria_burgundy.santa_maria.deal import (
    DICE_PER_SEAT,
    REVEALED,
    Opening,
    Roll,
    SantaMariaDeal,
    blue_bit,
)
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile
from santa_maria_burgundy.santa_maria.variant import Variant

Named = TypeVar("Named", Tile, Shipment, ColonyBoard)

STACKS: Final = ("doubles", "triples", "shipments")


def by_name(pieces: Iterable[Named]) -> dict[str, Named]:
    return {piece.name: piece for piece in pieces}


def _spaces_by_name(numbers: Iterable[int]) -> dict[str, int]:
    return {spaces.NAMES[space]: space for space in numbers}


class SantaMariaLuck(Luck):
    """A bag has the name of the list that it fills."""

    def __init__(self, setup: Setup) -> None:
        variant = Variant(setup)
        pieces = variant.components
        self.pieces: dict[str, dict[str, Any]] = {
            "boards": by_name(variant.spare_boards),
            "scholars": _spaces_by_name(spaces.SCHOLARS),
            "bishops": _spaces_by_name(spaces.BISHOPS),
            "starting_shipments": by_name(pieces.starting_shipments),
            "shipments": by_name(pieces.shipments),
            "doubles": by_name(pieces.doubles),
            "triples": by_name(pieces.triples),
        }
        """Each bag's, by name."""
        self.lengths = {
            "boards": variant.dealt_boards,
            "scholars": REVEALED,
            "bishops": REVEALED,
            "hall_scholars": len(pieces.halls) if variant.advanced else 0,
        } | {key: len(self.pieces[key]) for key in ("starting_shipments", *STACKS)}
        """Of the deal's lists of pieces."""
        super().__init__(setup)

    def _slots(self) -> Iterator[tuple[Slot, Bag]]:
        for key, length in self.lengths.items():
            yield from (((key, place), bag_of(key)) for place in range(length))
        seats, dice = self.setup.seats, range(DICE_PER_SEAT)
        for year in range(YEARS):
            yield from ((("years", year, "white", n), DIE) for n in range(seats * DICE_PER_SEAT))
            yield from ((("years", year, "blue", s, n), DIE) for s in range(seats) for n in dice)

    def contents(self) -> dict[Bag, Counter[Value]]:
        return {bag: Counter(iter(pieces)) for bag, pieces in self.pieces.items()}

    def tree(self, deal: Deal) -> dict[str, Any]:
        assert isinstance(deal, SantaMariaDeal)
        opening = deal.opening
        lists: dict[str, Any] = {
            "boards": [board.name for board in opening.boards],
            "scholars": [spaces.NAMES[space] for space in opening.scholars],
            "bishops": [spaces.NAMES[space] for space in opening.bishops],
            "hall_scholars": [spaces.NAMES[space] for space in opening.hall_scholars],
            "starting_shipments": [shipment.name for shipment in opening.offers],
            "shipments": [shipment.name for shipment in deal.shipments],
            "doubles": [tile.name for tile in deal.doubles],
            "triples": [tile.name for tile in deal.triples],
            "years": [
                {"white": list(roll.white), "blue": [list(dice) for dice in roll.blue]}
                for roll in deal.rolls
            ],
        }
        return {key: entries for key, entries in lists.items() if entries}

    def deal(self, values: Known) -> SantaMariaDeal:
        def dealt(key: str) -> tuple[Any, ...]:
            return tuple(self.pieces[bag_of(key)][str(name)] for name in listed(values, key))

        def roll(year: int) -> Roll:
            blue = (numbers(values, "years", year, "blue", s) for s in range(self.setup.seats))
            return Roll(numbers(values, "years", year, "white"), tuple(blue))

        opening = ("boards", "starting_shipments", "scholars", "bishops", "hall_scholars")
        return SantaMariaDeal(
            Opening(*map(dealt, opening)),
            dealt("doubles"),
            dealt("triples"),
            dealt("shipments"),
            tuple(map(roll, range(YEARS))),
        )

    def has_seen(self, state: State, slot: Slot) -> bool:
        assert isinstance(state, SantaMariaState)
        match slot:
            case "doubles" | "triples", int(place):
                return place < state.year * DISPLAY
            case "shipments", int(place):
                return place < state.drawn
            case "years", int(year), "white", _:
                return year < state.year
            case "years", int(year), "blue", int(seat), int(ordinal):
                return bool(state.blue_seen & blue_bit(year + 1, seat, ordinal))
        return True


def bag_of(key: str) -> str:
    return "scholars" if key == "hall_scholars" else key


LUCK = SantaMariaLuck
