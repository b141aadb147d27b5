"""The values that Burgundy's facts carry, and what every finder asks about the two plans."""

from typing import Final, TypedDict, Unpack

from santa_maria_burgundy.burgundy import cargo, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.deal import ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.events import PointsCounted
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.coach.facts import Fact, Outcome, PlanPair
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import Scored
from santa_maria_burgundy.core.state import State

COMPLETION: Final = (scoring.REGIONS, scoring.PHASE_BONUS)
GOODS: Final = (scoring.SALES, scoring.UNSOLD_GOODS)
SOONER_SALE: Final = 0.3
"""The share of a sale's points that selling now gains, since most goods are sold in the end."""


class Values(TypedDict, total=False):
    tile: Tile
    other: Tile
    charter: Tile
    rule: Tile
    effect: Tile
    tiles: list[Tile]
    region: tuple[int, ...]  # Its colour, its size, and any larger size that it scores as.
    shield: int
    power: int  # A shield, for its rule.
    rewards: list[str]
    depot: int
    depots: tuple[int, ...]
    colour: int
    colours: list[int]
    goods: int  # A pile, as is `fewer_goods`.
    fewer_goods: int
    rival: int  # A seat.
    rivals: list[int]
    phase: int
    points: int
    rounds: int
    spaces: int
    tile_count: int
    workers: int
    silver: int
    target: int
    count: int  # This and the rest count whatever the kind of fact is about.
    more: int
    fewer: int
    less: int
    kept: int
    left: int
    empty: int
    missing: int


def fact(
    kind: str,
    weight: float,
    reasons: tuple[str, ...] = (),
    topic: object = None,
    **values: Unpack[Values],
) -> Fact:
    return Fact(kind, values, weight, reasons, topic)


class Plans(PlanPair[BurgundyState]):
    @property
    def players(self) -> tuple[Player, Player, Player]:
        """The mover before the decision, after the better plan and after the played one."""
        best, played = (plan.after.players[self.seat] for plan in self.both)
        return self.before.players[self.seat], best, played

    @property
    def rounds_left(self) -> int:
        return ROUNDS - 1 - self.before.round

    @property
    def phase_is_ending(self) -> bool:
        return self.before.round % ROUNDS_PER_PHASE == ROUNDS_PER_PHASE - 1


def scores_at_the_end(tile: Tile) -> bool:
    """For a knowledge tile."""
    abilities = (knowledge.ALWAYS_ON_TOP, knowledge.HIRE_FOR_SILVER)
    return tile.variety >= knowledge.SCORE_GOODS_TYPES and tile.variety not in abilities


def pays_in(tile: Tile) -> tuple[str, ...]:
    """The ledger reasons under which one more such tile in the duchy should show."""
    if tile.colour == tiles.KNOWLEDGE and not scores_at_the_end(tile):
        return ()  # An ability pays in no one kind of points.
    own = {
        tiles.ANIMAL: (scoring.ANIMALS,),
        tiles.KNOWLEDGE: (scoring.KNOWLEDGE,),
        tiles.SHIP: GOODS,
    }
    return own.get(tile.colour, (*COMPLETION, scoring.COLOUR_BONUS))


def empty_spaces(player: Player, colour: int) -> int:
    if colour == tiles.NO_COLOUR:
        return player.placed.count(None)
    return bits.count(player.duchy.colour_masks[colour] & ~player.filled)


def region_at(player: Player, cell: int) -> tuple[int, int]:
    return player.duchy.colours[cell], bits.count(player.duchy.region_of[cell])


def as_scored(plans: Plans, player: Player, cells: int) -> tuple[int, ...]:
    """A region whose points are quoted, since an inn or a shield may have raised them."""
    region = region_at(player, bits.cells_in(cells)[0])
    size = scoring.scored_size(player, cells, plans.before.edition)
    return (*region, size) if size > region[1] else region


def scored(plan: Outcome[State], *reasons: str) -> int:
    """The points scored for these reasons or, in the solo game, put on the counter."""
    scorings = (each for each in plan.events if isinstance(each, Scored | PointsCounted))
    return sum(each.points for each in scorings if each.reason in reasons)


def sale_points(state: BurgundyState, seat: int, count: int) -> int:
    return cargo.sale_proceeds(state.players[seat], state.seats, count)[1]
