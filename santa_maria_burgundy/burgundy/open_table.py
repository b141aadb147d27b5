"""What lies open on Burgundy's main board, as JSON values. The keys are public."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import goods, placing, scoring
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, COLOURS

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def open_table(state: BurgundyState) -> dict[str, object]:
    begun = not state.setting_up
    table: dict[str, object] = {
        "phase": PHASE_LETTERS[state.phase] if begun else None,
        "round": state.round % ROUNDS_PER_PHASE + 1 if begun else None,
        "white_die": state.deal.rolls[state.round].white if begun else None,
        "dice": [list(player.dice) for player in state.players],
        "coming_goods": coming_goods(state),
        "depots": [_depot(state, number) for number in range(1, 7)],
        "black_depot": [tile.name for tile in state.depots[BLACK_DEPOT]],
        "turn_order": list(state.round_order),
        "next_turn_order": list(state.track_order),
        "turn_order_track": [player.track for player in state.players],
        "bonus_tiles": bonus_tiles(state),
        "removed": None,
    }
    for expansion in state.expansions:
        table.update(expansion.table(state))
    return table


def coming_goods(state: BurgundyState) -> list[int]:
    """The goods that lie face up for the later rounds of this phase."""
    if state.setting_up:
        return []
    return list(state.deal.supplies[state.phase].goods[state.round % ROUNDS_PER_PHASE + 1 :])


def bonus_tiles(state: BurgundyState) -> dict[str, list[int]]:
    """The points of each colour's bonus tiles that are left. The solo game has none."""
    points = [scoring.bonus_points(state.seats, large) for large in (True, False)]
    return {
        name: points[placing.bonuses_taken(state, colour) :] if state.seats > 1 else []
        for colour, name in enumerate(COLOURS)
    }


def _depot(state: BurgundyState, number: int) -> dict[str, object]:
    return {
        "number": number,
        "tiles": [tile.name for tile in state.depots[number]],
        "goods": goods.listed(state.depot_goods[number]),
    }
