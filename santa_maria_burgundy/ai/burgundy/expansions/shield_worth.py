"""What shields are worth: the points that they are sure of, and a guess at their powers."""

from typing import Final

from santa_maria_burgundy.burgundy import goods, rounds, scoring, tiles
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.expansions.shield_moves import CLAIMING, is_ready
from santa_maria_burgundy.burgundy.expansions.shields import has_paid_tribute, printed_points
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits

_FREE_TILE: Final = 7.0
"""A tile put straight into the duchy spares two dice."""
_POINTS_A_ROUND: Final = {
    heraldry.TRIBUTE_IN_WORKERS: 0.08,
    heraldry.ENDLESS_STORAGE: 0.15,
    heraldry.BORROW_KNOWLEDGE: 0.35,
    heraldry.DOUBLE_BONUS_TILES: 0.35,
    heraldry.SILVER_FOR_EACH_GOODS: 0.2,
    heraldry.DOUBLE_KNOWLEDGE: 0.4,
    heraldry.DOUBLE_SHIELDS: 0.15,
    heraldry.SET_DIE: 0.8,
    # Most of what these two bring shows in the regions' points and in the spaces within reach.
    heraldry.LARGER_REGIONS: 0.2,
    heraldry.PLACE_ANYWHERE: 0.1,
}


def tributes_left(state: BurgundyState, seat: int) -> int:
    return PHASES - state.phase - (1 if has_paid_tribute(state, seat) else 0)


def means(player: Player) -> int:
    """How many shields the player could pay tribute for."""
    return player.silver + (player.workers if player.holds(heraldry.TRIBUTE_IN_WORKERS) else 0)


def kept(state: BurgundyState, player: Player, phase_is_played: bool) -> int:
    """The shields held, less the cheapest ones if the tribute comes next and cannot be paid."""
    shields = player.shields
    if phase_is_played and not has_paid_tribute(state, player.seat):
        for _ in range(bits.count(shields) - means(player)):
            shields ^= 1 << (shields.bit_length() - 1)
    return shields


def sure_points(state: BurgundyState, player: Player, shields: int) -> int:
    """What these shields add to the final score, less their tribute."""
    points = sum([printed_points(shield) for shield in bits.cells_in(shields)])
    if shields >> heraldry.DOUBLE_SHIELDS & 1:
        points *= 2
    if shields >> heraldry.DOUBLE_KNOWLEDGE & 1:
        own = player.knowledge & ~player.borrowed
        points += scoring.knowledge_total(player, own, state.edition)
    return points - bits.count(shields) * tributes_left(state, player.seat)


def power(state: BurgundyState, player: Player, shield: int, rounds_left: int) -> float:
    """The points that a shield's effect may yet bring."""
    if shield in CLAIMING:
        return _FREE_TILE * _claims_left(state, player, shield)
    if shield == heraldry.ONE_PASTURE:
        herds = sum([tile.animals for tile in player.tiles(tiles.ANIMAL)])
        return _tiles_to_come(player, tiles.ANIMAL, rounds_left) * (0.8 + 0.1 * herds)
    if shield == heraldry.SHARE_WORKERS:
        return 0.25 * rounds_left * (state.seats - 1)
    if shield == heraldry.GATHER_GOODS:
        return 0.8 * state.seats * _tiles_to_come(player, tiles.SHIP, rounds_left)
    if shield == heraldry.DOUBLE_MINES:
        mines = len(player.tiles(tiles.MINE)) + _tiles_to_come(player, tiles.MINE, rounds_left)
        return 0.6 * mines * (PHASES - 1 - state.phase)
    if shield == heraldry.CASTLE_TAKES_SHIELD:
        return 1.5 * _tiles_to_come(player, tiles.CASTLE, rounds_left)
    if shield == heraldry.DOUBLE_SALES:
        in_hold = min(goods.total(player.hold), 2 * rounds_left)
        return state.seats * (0.6 * in_hold + 0.2 * rounds_left)
    return _POINTS_A_ROUND[shield] * rounds_left


def _tiles_to_come(player: Player, colour: int, rounds_left: int) -> float:
    empty = bits.count(player.duchy.colour_masks[colour] & ~player.filled)
    return min(float(empty), rounds_left / 4)


def _claims_left(state: BurgundyState, player: Player, shield: int) -> int:
    later = PHASES - 1 - state.phase
    if not state.closing:
        return later + 1
    if state.closing != rounds.LAST_TILES or player.seat not in state.waiting:
        return later
    return later + (1 if player.seat != state.mover or is_ready(state, player, shield) else 0)
