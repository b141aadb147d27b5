"""What a solo placement still owes, and whether the order of those parts could matter."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import goods, knowledge, pending, scoring, tiles
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.pending import COLOUR, EFFECT, PHASE, REGION
from santa_maria_burgundy.burgundy.placing import BANK_SILVER
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.copying import Copyable

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.solo_state import SoloState

_NO_LIMIT: Final = 1000
_MOST_SALE_SILVER: Final = 2


class Parts(Copyable):
    """Immutable. The points are fixed when the tile is laid, whenever they are counted."""

    def __init__(
        self,
        cell: int,
        left: int,
        decision: int,
        effect_points: int,
        region_points: int,
        phase_points: int,
        claim: int,
    ) -> None:
        self.cell: Final = cell
        self.left: Final = left
        """The parts not yet begun: `pending.PARTS` as bits."""
        self.decision: Final = decision
        """What the effect asks for, or `pending.NOTHING` if it scores `effect_points` instead."""
        self.effect_points: Final = effect_points
        self.region_points: Final = region_points
        self.phase_points: Final = phase_points
        self.claim: Final = claim
        """What a filled colour asks for: `pending.CLAIM` or `pending.FURTHER_CLAIM`."""

    def points(self, part: int) -> int:
        """What a part scores by itself, if it is still left."""
        if part == COLOUR or not self.left & part:
            return 0
        if part == EFFECT:
            return self.effect_points
        return self.region_points if part == REGION else self.phase_points

    def points_left(self) -> int:
        return self.points(EFFECT) + self.points(REGION) + self.points(PHASE)

    def without(self, part: int) -> Parts:
        left = self.left & ~part
        return Parts(
            self.cell,
            left,
            self.decision,
            self.effect_points,
            self.region_points,
            self.phase_points,
            self.claim,
        )

    def key(self) -> int:
        """Within one round, the cell's tile and region settle the fields that are left out."""
        return self.effect_points << 15 | self.claim << 10 | self.cell << 4 | self.left


def region_points(state: SoloState, player: Player, cell: int) -> int:
    """What the cell's region scores if the cell is, or would be, the last one filled."""
    region = player.duchy.region_of[cell]
    if region & ~player.filled & ~(1 << cell):
        return 0
    return scoring.region_points(bits.count(region)) + scoring.phase_points(state.phase)


def fills_colour(player: Player, cell: int) -> bool:
    duchy = player.duchy
    return duchy.colour_masks[duchy.colours[cell]] & ~player.filled & ~(1 << cell) == 0


def obvious_part(state: SoloState, player: Player, parts: Parts) -> int:
    """The part to take next without asking, or 0 if the order could matter."""
    left = parts.left
    if left & (left - 1) == 0:  # Only one is left.
        return left
    asks = parts.decision if left & EFFECT else pending.NOTHING
    if asks != pending.NOTHING and left & COLOUR:
        return 0
    first = EFFECT if parts.points(EFFECT) else REGION if left & REGION else PHASE
    most = parts.points_left()
    if left & COLOUR:
        most += _most_from(state, player, state.depots[tiles.BLACK_DEPOT])
    elif asks != pending.NOTHING:
        most += _most_from_decision(state, player, asks)
    else:
        # Plain scorings: their sum is the same in any order, so only those before the last differ.
        scorings = [parts.points(part) for part in (EFFECT, REGION, PHASE) if left & part]
        if min(scorings) == max(scorings):
            return first
        most -= min(scorings)
    return 0 if most + player.silver >= state.missing else first


def _most_from_decision(state: SoloState, player: Player, decision: int) -> int:
    """An upper limit to the points and silver that a decision and its chain can bring."""
    if decision == pending.WAREHOUSE_SALE:
        return _most_from_sale(player)
    if decision != pending.CASTLE_ACTION and decision != pending.CITY_HALL_PLACE:
        return 0
    if state.edition.buy_during_action:
        return _NO_LIMIT
    placing = _most_from(state, player, player.storage)
    return max(placing, _most_from_sale(player)) if decision == pending.CASTLE_ACTION else placing


def _most_from_sale(player: Player) -> int:
    largest = 0
    for kind in range(1, 7):
        largest = max(largest, goods.count(player.hold, kind))
    return scoring.sale_points(1, largest) + _MOST_SALE_SILVER


def _most_from(state: SoloState, player: Player, candidates: tuple[Tile, ...]) -> int:
    """Likewise for placing one of these tiles."""
    most = 0
    for tile in candidates:
        for cell in bits.cells_in(open_cells(player, tile)):
            if fills_colour(player, cell):
                return _NO_LIMIT
            gain = _most_from_effect(state, player, tile, cell) + region_points(state, player, cell)
            most = max(most, gain)
    return most


def _most_from_effect(state: SoloState, player: Player, tile: Tile, cell: int) -> int:
    if tile.colour == tiles.CASTLE:
        return _NO_LIMIT
    if tile.colour == tiles.ANIMAL:
        herd = scoring.herd_points(player, player.duchy.region_of[cell], tile.variety)
        return herd + tile.animals + (1 if player.knows(knowledge.ANIMAL_BONUS) else 0)
    if tile.colour == tiles.KNOWLEDGE:
        return scoring.knowledge_points(player, tile.variety, state.edition)
    if tile.colour != tiles.BUILDING:
        return 0
    if tile.variety == tiles.CITY_HALL:
        return _NO_LIMIT
    if tile.variety == tiles.WAREHOUSE:
        return _most_from_sale(player)
    if tile.variety == tiles.WATCHTOWER:
        return scoring.WATCHTOWER_POINTS
    return BANK_SILVER if tile.variety == tiles.BANK else 0
