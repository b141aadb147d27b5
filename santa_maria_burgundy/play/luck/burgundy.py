"""The slots of a Burgundy deal."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from santa_maria_burgundy.burgundy.deal import (
    PHASES,
    ROUNDS,
    ROUNDS_PER_PHASE,
    START_GOODS,
    BurgundyDeal,
    Roll,
    Supply,
    depot_slots,
    full_bags,
    full_goods,
)
from santa_maria_burgundy.burgundy.expansions.catalogue import expansions_of
from santa_maria_burgundy.burgundy.expansions.hooks import Lot
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, TILE_NAMED, Tile
from santa_maria_burgundy.core.game import Deal, Setup
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.slots import DIE, Bag, Known, Luck, Slot, Value, listed, numbers

GOODS: Final = "goods"
"""The bags of tiles go by their place in `tiles.BAGS`, and a lot's by its key."""
LOTS: Final = "lots"
_OF_BOARDS: Final = ("sheets", "boards", "first_castles")
"""These lots are one list in a record. The others have a list for each seat or depot."""


def is_grouped(lot: Lot) -> bool:
    return lot.key not in _OF_BOARDS


def lot_slots(lot: Lot) -> list[Slot]:
    if not is_grouped(lot):
        return [(LOTS, lot.key, place) for place in range(sum(lot.sizes))]
    return [(LOTS, lot.key, group, n) for group, size in enumerate(lot.sizes) for n in range(size)]


def _lot_bags(lot: Lot) -> dict[Slot, Bag]:
    """Where a piece is put back, each slot draws from a bag of its own."""
    return {slot: slot if lot.put_back else lot.key for slot in lot_slots(lot)}


def depot_way(phase: int, depot: int) -> Slot:
    return ("phases", phase, *(("black",) if depot == BLACK_DEPOT else ("depots", depot - 1)))


def round_way(number: int) -> Slot:
    return "phases", number // ROUNDS_PER_PHASE, "rounds", number % ROUNDS_PER_PHASE


def supply_slots(state: BurgundyState, depot: int) -> list[Tile | None]:
    """A depot's tiles in the slots that they were dealt to."""
    if state.round < 0:
        return []
    left = list(state.depots[depot])
    slots: list[Tile | None] = []
    for tile in reversed(state.deal.supplies[state.phase].depots[depot]):
        slots.append(left.pop() if left and left[-1] is tile else None)
    return slots[::-1]


class BurgundyLuck(Luck):
    def __init__(self, setup: Setup) -> None:
        self.expansions = expansions_of(setup)
        self.lots = {lot.key: lot for each in self.expansions for lot in each.lots()}
        self.tile_bags = full_bags(setup.seats, self.expansions)
        super().__init__(setup)

    def depot_bags(self, depot: int, phase: int) -> tuple[int, ...]:
        """The bag that fills each slot of a depot."""
        return depot_slots(depot, self.setup.seats, phase, self.expansions)

    def _slots(self) -> Iterator[tuple[Slot, Bag]]:
        seats = self.setup.seats
        for lot in self.lots.values():
            yield from _lot_bags(lot).items()
        for seat in range(seats):
            yield from ((("start_goods", seat, place), GOODS) for place in range(START_GOODS))
        for number in range(ROUNDS):
            phase, within = divmod(number, ROUNDS_PER_PHASE)
            if not within:
                for depot in (*range(1, 7), BLACK_DEPOT):
                    for place, bag in enumerate(self.depot_bags(depot, phase)):
                        yield (*depot_way(phase, depot), place), bag
                yield from ((("phases", phase, "goods", n), GOODS) for n in range(ROUNDS_PER_PHASE))
            way = round_way(number)
            yield (*way, "white"), DIE
            yield from (((*way, "dice", seat, die), DIE) for seat in range(seats) for die in (0, 1))

    def contents(self) -> dict[Bag, Counter[Value]]:
        bags: dict[Bag, Counter[Value]] = {GOODS: Counter(full_goods())}
        for number, bag in enumerate(self.tile_bags):
            bags[number] = Counter(tile.name for tile in bag)
        for lot in self.lots.values():
            bags |= {bag: Counter(lot.pool) for bag in _lot_bags(lot).values()}
        return bags

    def tree(self, deal: Deal) -> dict[str, Any]:
        assert isinstance(deal, BurgundyDeal)
        lots = {key: _lot_tree(deal, lot) for key, lot in self.lots.items()}
        return ({LOTS: lots} if lots else {}) | {
            "start_goods": [list(hand) for hand in deal.start_goods],
            "phases": [_phase_tree(deal, phase) for phase in range(PHASES)],
        }

    def deal(self, values: Known) -> BurgundyDeal:
        seats = range(self.setup.seats)
        rolls = (
            Roll(
                int(values[*way, "white"]),
                tuple(numbers(values, *way, "dice", seat) for seat in seats),
            )
            for way in map(round_way, range(ROUNDS))
        )
        return BurgundyDeal(
            tuple(numbers(values, "start_goods", seat) for seat in seats),
            tuple(_supply(values, phase) for phase in range(PHASES)),
            tuple(rolls),
            {key: tuple(values[slot] for slot in lot_slots(lot)) for key, lot in self.lots.items()},
        )

    def has_seen(self, state: State, slot: Slot) -> bool:
        assert isinstance(state, BurgundyState)
        if slot[0] != "phases":
            return True
        within = int(slot[3]) if slot[2] == "rounds" else 0
        return int(slot[1]) * ROUNDS_PER_PHASE + within <= state.round


def _lot_tree(deal: BurgundyDeal, lot: Lot) -> list[Any]:
    if not is_grouped(lot):
        return list(deal.lots[lot.key])
    return [list(lot.numbers(deal.lots, group)) for group in range(len(lot.sizes))]


def _phase_tree(deal: BurgundyDeal, phase: int) -> dict[str, Any]:
    supply = deal.supplies[phase]
    black, *depots = [[tile.name for tile in depot] for depot in supply.depots]
    rolls = deal.rolls[phase * ROUNDS_PER_PHASE :][:ROUNDS_PER_PHASE]
    return {
        "depots": depots,
        "black": black,
        "goods": list(supply.goods),
        "rounds": [
            {"white": roll.white, "dice": [list(pair) for pair in roll.dice]} for roll in rolls
        ],
    }


def _supply(values: Known, phase: int) -> Supply:
    names = (listed(values, *depot_way(phase, depot)) for depot in range(7))
    depots = tuple(tuple(TILE_NAMED[str(name)] for name in depot) for depot in names)
    return Supply(depots, numbers(values, "phases", phase, "goods"))


LUCK = BurgundyLuck
