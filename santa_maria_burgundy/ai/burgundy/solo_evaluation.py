"""`normal`'s view of the solo game: the spaces filled, and a rough price for what leads to more."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.seat_view import Clock
from santa_maria_burgundy.ai.burgundy.solo_encoder import result
from santa_maria_burgundy.burgundy import goods, knowledge, pending, scoring, tiles
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.solo_target import TARGET_STEP
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State

# In spaces. One die takes a tile and another places it, so an action is about half a space.
_ACTION: Final = 0.55
_POINT: Final = 0.022
_SILVER: Final = 0.17
_GOODS: Final = 0.09
_WORKERS: Final = [0.0, 0.22, 0.4, 0.54, 0.65, 0.73, 0.79, 0.83]
_OPEN_SPACE: Final = 0.03
_EASING_KNOWLEDGE: Final = 0.6
_FULL_WORTH_DICE: Final = 8
"""With fewer dice left, what is in hand counts for less."""
_ACTION_BUILDINGS: Final = (tiles.CARPENTER, tiles.CHURCH, tiles.MARKET, tiles.CITY_HALL)


class SoloEvaluation:
    def values(self, states: list[State], seat: int) -> list[float]:
        values = []
        for state in states:
            assert isinstance(state, SoloState)
            values.append(_value(state))
        return values


def _value(state: SoloState) -> float:
    player = state.player
    clock = Clock(state, player)
    if state.over or clock.done:
        return float(result(state))
    actions = clock.dice + sum([_owed_actions(decision) for decision in state.pending], 0.0)
    hand = _WORKERS[min(player.workers, len(_WORKERS) - 1)] + _SILVER * player.silver
    hand += _GOODS * goods.total(player.hold)
    # A target reached keeps its worth here, and its action is counted when it is used.
    first = state.edition.first_target
    for target in range(first, state.target, -TARGET_STEP):
        hand += _POINT * target / 2
    hand += _ACTION * state.counter / state.target + _POINT * state.counter / 2
    for tile in player.storage:
        hand += _stored(player, tile)
    share = min((clock.dice + 2 * len(state.pending)) / _FULL_WORTH_DICE, 1.0)
    return result(state) + _ACTION * actions + share * hand + _duchy(player, clock)


def _owed_actions(decision: int) -> float:
    if pending.is_claim(decision):
        return 2.0
    return 1.0 if pending.grants_any_action(decision) or decision == pending.NEXT_PART else 0.7


def _stored(player: Player, tile: Tile) -> float:
    if tile is tiles.BLANK:
        return 1.2 * _ACTION
    if not player.duchy.colour_masks[tile.colour] & ~player.filled:
        return 0.0
    worth = _ACTION if open_cells(player, tile) else _ACTION / 2
    if tile.colour == tiles.CASTLE or (
        tile.colour == tiles.BUILDING and tile.variety in _ACTION_BUILDINGS
    ):
        worth += _ACTION / 2
    return worth + _POINT * tile.animals


def _duchy(player: Player, clock: Clock) -> float:
    time = clock.dice / 50
    worth = _OPEN_SPACE * time * bits.count(player.touched & ~player.filled)
    worth += _SILVER * len(player.tiles(tiles.MINE)) * (clock.dice // 10)
    for number in range(knowledge.DOUBLE_STEPS, knowledge.FREE_STEP_TAKE + 1):
        if player.knows(number):
            worth += _EASING_KNOWLEDGE * time
    if clock.dice >= _FULL_WORTH_DICE:
        for cell in bits.cells_in(player.filled):
            region = player.duchy.region_of[cell]
            if region & ~player.filled:
                size = bits.count(region)
                worth += _POINT * scoring.region_points(size) / size
    return worth
