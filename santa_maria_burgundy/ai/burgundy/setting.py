"""What stays the same through one seat's turn: the time left, the tiles to come, the rivals."""

from typing import Final

from santa_maria_burgundy.burgundy import placing, scoring
from santa_maria_burgundy.burgundy.deal import PHASES, ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BAGS, BLACK_BAG, COLOURS, slot_bags
from santa_maria_burgundy.core import bits

_BLACK_SHARES: Final = [
    sum(tile.colour == colour for tile in BAGS[BLACK_BAG]) / len(BAGS[BLACK_BAG])
    for colour in range(len(COLOURS))
]


class Setting:
    def __init__(self, state: BurgundyState, seat: int) -> None:
        self.seats: Final = state.seats
        self.edition: Final = state.edition
        self.next_round: Final = state.round + 1
        self.rounds_left: Final = min(ROUNDS - self.next_round, ROUNDS - 1)
        self.rounds_left_in_phase: Final = -self.next_round % ROUNDS_PER_PHASE
        self.mine_payouts: Final = PHASES - state.phase
        self.tiles_to_come: Final = _tiles_to_come(state)
        """By colour, one seat's share of what later phases will put out."""
        self.bonuses: Final = next_bonuses(state, state.players[seat])
        self.rival_gaps: Final = [_rival_gap(state, seat, colour) for colour in range(len(COLOURS))]
        """By colour, the fewest empty spaces of any rival that has some."""

    def phase_points_after(self, rounds: int) -> int:
        """The phase bonus for a region completed so many rounds after the next."""
        return scoring.phase_points(min(self.next_round + rounds, ROUNDS - 1) // ROUNDS_PER_PHASE)


def next_bonuses(state: BurgundyState, player: Player) -> list[int]:
    """By colour, what the best bonus tile still on the table would score for this player."""
    bonuses = [placing.next_bonus(state, colour) for colour in range(len(COLOURS))]
    for expansion in player.expansions:
        bonuses = [expansion.bonus_tile_points(player, points) for points in bonuses]
    return bonuses


def _tiles_to_come(state: BurgundyState) -> list[float]:
    tiles = [0.0] * len(COLOURS)
    for phase in range(state.round // ROUNDS_PER_PHASE + 1, PHASES):
        for depot in range(1, 7):
            for colour in slot_bags(depot, state.seats, phase):
                tiles[colour] += 1 / state.seats
        for colour, share in enumerate(_BLACK_SHARES):
            tiles[colour] += 2 * share
    return tiles


def _rival_gap(state: BurgundyState, seat: int, colour: int) -> int:
    fewest = len(state.players[seat].duchy.colour_cells[colour])
    for rival in state.players:
        gap = bits.count(rival.duchy.colour_masks[colour] & ~rival.filled)
        if rival.seat != seat and 0 < gap < fewest:
            fewest = gap
    return fewest
