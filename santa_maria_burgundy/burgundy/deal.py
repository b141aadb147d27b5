"""All the luck of a game: the tiles and goods of each phase, and every roll."""

from typing import Final

from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Lots
from santa_maria_burgundy.burgundy.goods import GOODS_COPIES
from santa_maria_burgundy.burgundy.tiles import BAGS, BLANK, CASTLE, Tile, slot_bags
from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.game import Deal
from santa_maria_burgundy.core.rng import Rng

PHASES: Final = 5
PHASE_LETTERS: Final = "ABCDE"
ROUNDS_PER_PHASE: Final = 5
ROUNDS: Final = PHASES * ROUNDS_PER_PHASE
START_GOODS: Final = 3


class Supply(Copyable):
    """What one phase puts on the table."""

    def __init__(self, depots: tuple[tuple[Tile, ...], ...], goods: tuple[int, ...]) -> None:
        self.depots: Final = depots
        """The black depot, then depots 1-6."""
        self.goods: Final = goods


class Roll(Copyable):
    """One round's white die, and two dice a seat."""

    def __init__(self, white: int, dice: tuple[tuple[int, ...], ...]) -> None:
        self.white: Final = white
        self.dice: Final = dice


class BurgundyDeal(Deal):
    def __init__(
        self,
        start_goods: tuple[tuple[int, ...], ...],
        supplies: tuple[Supply, ...],
        rolls: tuple[Roll, ...],
        lots: Lots | None = None,
    ) -> None:
        self.start_goods: Final = start_goods
        self.supplies: Final = supplies
        self.rolls: Final = rolls
        self.lots: Final[Lots] = lots or {}
        """What the expansions draw at the set-up. All of it lies open."""


def full_bags(seats: int, expansions: tuple[Expansion, ...] = ()) -> list[list[Tile]]:
    """The bags once the starting castles have been taken out."""
    bags = [list(bag) for bag in BAGS]
    del bags[CASTLE][:seats]
    for expansion in expansions:
        expansion.add_tiles(bags)
    return bags


def depot_slots(
    depot: int, seats: int, phase: int, expansions: tuple[Expansion, ...]
) -> tuple[int, ...]:
    """The bag that fills each slot of a depot, with the expansions in play."""
    slots = slot_bags(depot, seats, phase)
    for expansion in expansions:
        slots = expansion.depot_slots(depot, slots)
    return slots


def full_goods() -> list[int]:
    return [kind for kind in range(1, 7) for _ in range(GOODS_COPIES)]


def draw_deal(seats: int, seed: int, expansions: tuple[Expansion, ...] = ()) -> BurgundyDeal:
    """Expansions draw from streams of their own, so a seed's dice and goods are always the same."""
    rng = Rng(seed, "burgundy")
    lots = {lot.key: lot.drawn(seed) for each in expansions for lot in each.lots()}
    goods = rng.shuffled(full_goods())
    start_goods = tuple([_draw_goods(goods, START_GOODS) for _ in range(seats)])
    return draw_rest(
        BurgundyDeal(start_goods, (), (), lots), expansions, rng, Rng(seed, "burgundy/added-tiles")
    )


def revealed_part(deal: BurgundyDeal, rounds_begun: int) -> BurgundyDeal:
    phases_begun = (rounds_begun + ROUNDS_PER_PHASE - 1) // ROUNDS_PER_PHASE
    return BurgundyDeal(
        deal.start_goods, deal.supplies[:phases_begun], deal.rolls[:rounds_begun], deal.lots
    )


def draw_rest(
    known: BurgundyDeal, expansions: tuple[Expansion, ...], rng: Rng, added_rng: Rng
) -> BurgundyDeal:
    """Complete the beginning of a deal from the pieces that it leaves in the bags."""
    seats = len(known.start_goods)
    bags, goods = _left_over(known, expansions)
    bags = [_shuffled(bag, rng, added_rng) for bag in bags]
    goods = rng.shuffled(goods)
    supplies = list(known.supplies)
    for phase in range(len(supplies), PHASES):
        depots = [
            tuple([bags[bag].pop() for bag in depot_slots(depot, seats, phase, expansions)])
            for depot in range(7)
        ]
        supplies.append(Supply(tuple(depots), _draw_goods(goods, ROUNDS_PER_PHASE)))
    rolls = list(known.rolls)
    while len(rolls) < ROUNDS:
        white = rng.die()
        rolls.append(Roll(white, tuple([(rng.die(), rng.die()) for _ in range(seats)])))
    return BurgundyDeal(known.start_goods, tuple(supplies), tuple(rolls), known.lots)


def _shuffled(bag: list[Tile], rng: Rng, added_rng: Rng) -> list[Tile]:
    """The expansions' tiles, which come last in a bag, are slipped in among the others."""
    usual = len(bag)
    while usual and bag[usual - 1].index > BLANK.index:
        usual -= 1
    mixed = rng.shuffled(bag[:usual])
    for tile in bag[usual:]:
        mixed.insert(added_rng.below(len(mixed) + 1), tile)
    return mixed


def _draw_goods(goods: list[int], count: int) -> tuple[int, ...]:
    return tuple([goods.pop() for _ in range(count)])


def _left_over(
    known: BurgundyDeal, expansions: tuple[Expansion, ...]
) -> tuple[list[list[Tile]], list[int]]:
    seats = len(known.start_goods)
    bags = full_bags(seats, expansions)
    goods = full_goods()
    for hand in known.start_goods:
        for kind in hand:
            goods.remove(kind)
    for phase, supply in enumerate(known.supplies):
        for kind in supply.goods:
            goods.remove(kind)
        for depot, tiles in enumerate(supply.depots):
            for slot, bag in enumerate(depot_slots(depot, seats, phase, expansions)):
                _take_out(bags[bag], tiles[slot])
    return bags, goods


def _take_out(bag: list[Tile], tile: Tile) -> None:
    """`list.remove` by identity, which is much faster when compiled."""
    place = 0
    while bag[place] is not tile:
        place += 1
    bag.pop(place)
