"""What is left in Burgundy's bags, and the race for each colour."""

from collections import Counter
from collections.abc import Hashable, Iterable

from santa_maria_burgundy.burgundy import deal, goods, placing, tiles
from santa_maria_burgundy.burgundy.expansions.inns import Inns
from santa_maria_burgundy.burgundy.open_table import coming_goods
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_BAG, BLACK_DEPOT, INN, INN_BAG, Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.play.tracking.stock import Pile, Race, Stock

_DEPOTS = range(7)


def bags(state: BurgundyState) -> list[Pile]:
    """By colour, then the black one, then any inns. The first castles count as gone."""
    supplies = deal.revealed_part(state.deal, state.round + 1).supplies
    seen = [_bagged(supply.depots) for supply in supplies]
    offered = _bagged(state.depots)
    to_come = Counter(
        bag
        for phase in range(len(supplies), deal.PHASES)
        for depot in _DEPOTS
        for bag in deal.depot_slots(depot, state.seats, phase, state.expansions)
    )
    piles = []
    in_box = deal.full_bags(0, state.expansions)
    for bag, left in enumerate(deal.full_bags(state.seats, state.expansions)[:INN_BAG]):
        unseen = Counter(left) - Counter(tile for phase in seen for tile in phase[bag])
        faces = sorted(in_box[bag], key=lambda tile: tile.index)
        piles.append(Pile(_stocks(faces, offered[bag], unseen), to_come[bag]))
    if any(isinstance(each, Inns) for each in state.expansions):
        later = deal.PHASES - len(supplies)  # In every edition, each phase brings one.
        piles.append(Pile((Stock(INN, deal.PHASES, len(offered[INN_BAG]), later),), later))
    return piles


def goods_pile(state: BurgundyState) -> Pile:
    """Goods that lie face up for the later rounds of this phase count as on offer."""
    known = deal.revealed_part(state.deal, state.round + 1)
    piles = (*known.start_goods, *(supply.goods for supply in known.supplies))
    unseen = Counter(deal.full_goods()) - Counter(kind for pile in piles for kind in pile)
    offered = [kind for pile in state.depot_goods for kind in goods.listed(pile)]
    stocks = _stocks(deal.full_goods(), offered + coming_goods(state), unseen)
    return Pile(stocks, (deal.PHASES - len(known.supplies)) * deal.ROUNDS_PER_PHASE)


def colour_races(state: BurgundyState) -> list[Race]:
    """By colour, in empty spaces. Alone, a full colour brings a black tile instead of points."""
    races = []
    for colour in range(len(tiles.COLOURS)):
        points = placing.next_bonus(state, colour) if state.seats > 1 else 0
        distances: list[int | None] = []
        for player in state.players:
            won = (player.large_bonuses | player.small_bonuses) >> colour & 1
            empty = bits.count(player.duchy.colour_masks[colour] & ~player.filled)
            distances.append(empty if won or points or state.seats == 1 else None)
        races.append(Race(points, tuple(distances)))
    return races


def _bagged(depots: tuple[tuple[Tile, ...], ...]) -> list[list[Tile]]:
    """The tiles by the bag that they came from."""
    found: list[list[Tile]] = [[] for _ in range(INN_BAG + 1)]
    for depot, lying in enumerate(depots):
        for tile in lying:
            bag = INN_BAG if tile is INN else BLACK_BAG if depot == BLACK_DEPOT else tile.colour
            found[bag].append(tile)
    return found


def _stocks(
    pieces: Iterable[Hashable], offered: Iterable[Hashable], unseen: Counter[Tile] | Counter[int]
) -> tuple[Stock, ...]:
    lying, hidden = Counter(offered), Counter[Hashable](unseen)
    return tuple(
        Stock(piece, total, lying[piece], hidden[piece]) for piece, total in Counter(pieces).items()
    )
