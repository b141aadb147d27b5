"""A position of Burgundy's solo game as its net sees it. Values are in spaces, not points."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import DuchyViews
from santa_maria_burgundy.ai.burgundy.options import Options
from santa_maria_burgundy.ai.burgundy.outlook import NOWHERE, OPEN
from santa_maria_burgundy.ai.burgundy.seat_view import Clock, write_seat
from santa_maria_burgundy.ai.learning.row import add, byte, lift
from santa_maria_burgundy.burgundy import goods, pending, solo_target
from santa_maria_burgundy.burgundy.deal import PHASES, ROUNDS
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_cargo import BLANK_PRICE
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State

_EXACT: Final = bytes(columns.SOLO_FEATURES)
_SPACES_A_DIE: Final = 0.7
_COLOUR_WORTH: Final = 9
"""The free tile for a filled colour, in points."""
_GOODS_TYPES: Final = 6
_MISSING_STEPS: Final = bytes([1, 2, 4, 6, 9, 13, 18, 25])


def result(state: SoloState) -> int:
    """The spaces filled. A full board counts one more, and one for each round to spare."""
    filled = state.player.filled
    return bits.count(filled) + (ROUNDS - state.round if filled == ALL_CELLS else 0)


class SoloEncoder:
    def __init__(self) -> None:
        self._views: Final[list[DuchyViews]] = []
        self._depths: Final[dict[int, bytes]] = {}

    def encode(self, state: State, seat: int, rows: bytearray) -> float:
        assert isinstance(state, SoloState)
        player = state.player
        clock = Clock(state, player)
        if state.over or clock.done:
            rows += _EXACT
            return float(result(state))
        while len(self._views) < PHASES:
            bonuses = [_COLOUR_WORTH] * columns.COLOURS
            self._views.append(
                DuchyViews(state.edition, len(self._views), bonuses, columns.SOLO_FEATURES)
            )
        view = self._views[clock.phase].view(player)
        row = view.row[:]
        options = Options(row, state, player, view)
        write_seat(options, clock, 2, _GOODS_TYPES)
        _write_target(row, state, clock)
        _write_owed(row, state)
        if not clock.fresh_phase:
            _write_depots(options)
        held = goods.total(player.hold)
        row[columns.HOLD] = held
        for count in range(min(held, BLANK_PRICE)):
            row[columns.HOLD + 1 + count] = 1
        for depth, spaces in enumerate(self._depths_of(player)):
            row[columns.DEPTHS + depth] = spaces
        empty = row[columns.EMPTY_SPACES]
        effort = 2 * empty - options.usable
        row[columns.SLACK] = byte(effort - clock.dice)
        row[columns.SLACK + 1] = byte(clock.dice + 8 - effort)
        row[columns.SLACK + 2] = min(16 * effort // (clock.dice + 4), 60)
        rows += row
        return CELLS - empty + _SPACES_A_DIE * clock.dice

    def _depths_of(self, player: Player) -> bytes:
        """How many empty spaces lie 3, 4, 5 and more steps away, and how far the furthest is."""
        depths = self._depths.get(player.filled)
        if depths is None:
            counts = bytearray(5)
            reached = edge = player.filled
            while edge:
                around = 0
                for cell in bits.cells_in(edge):
                    around |= player.duchy.neighbours[cell]
                edge = around & ~reached
                reached |= edge
                add(counts, 4)
                if counts[4] >= 3:
                    add(counts, min(counts[4], 6) - 3, bits.count(edge))
            depths = self._depths[player.filled] = bytes(counts)
        return depths


def _write_target(row: bytearray, state: SoloState, clock: Clock) -> None:
    missing = state.missing
    row[columns.TARGET] = state.target
    row[columns.TARGET + 1] = state.counter
    for step in range(8):
        row[columns.LOW_TARGET + step] = 1 if state.target <= 10 + 5 * step else 0
        row[columns.FEW_MISSING + step] = 1 if missing <= _MISSING_STEPS[step] else 0
    stored = 0
    for colour in range(columns.COLOURS):
        stored += row[columns.STORED_POINTS + colour]
    row[columns.MISSING] = missing
    row[columns.MISSING + 1] = byte(missing - state.player.silver)
    row[columns.MISSING + 2] = byte(missing - stored)
    in_hand = state.counter + stored + row[columns.GOODS]
    row[columns.TARGETS_IN_SIGHT] = _targets(state.target, in_hand)
    row[columns.TARGETS_IN_SIGHT + 1] = _targets(state.target, state.counter + 5 * clock.dice)
    left = 0
    for colour in range(columns.COLOURS):
        left += row[columns.COLOUR_BLOCKS + colour * columns.COLOUR_WIDTH + columns.YIELDS + 4]
    row[columns.TARGETS_IN_SIGHT + 2] = _targets(state.target, state.counter + left)


def _targets(target: int, points: int) -> int:
    """How many targets so many points would reach, in eighths."""
    eighths = 0
    while points >= target and eighths < 120:
        points -= target + 3  # About what is lost beyond a target.
        target = solo_target.next_target(target)
        eighths += 8
    return eighths + max(8 * points // target, 0) if eighths < 120 else eighths


def _write_owed(row: bytearray, state: SoloState) -> None:
    for decision in state.pending:
        if decision >= pending.TARGET_ACTION:
            # The net has one column for a claim, whether or not it may be declined.
            known = pending.CLAIM if pending.is_claim(decision) else decision
            add(row, columns.SOLO_OWED + known - pending.TARGET_ACTION)
    for parts in state.parts:
        if parts.left & pending.EFFECT and parts.decision != pending.NOTHING:
            row[columns.OWED + parts.decision] = 1
        row[columns.SOLO_OWED + 6] = byte(row[columns.SOLO_OWED + 6] + parts.points_left())
        if parts.left & pending.COLOUR:
            add(row, columns.SOLO_OWED + pending.CLAIM - pending.TARGET_ACTION)
    if row[columns.SOLO_OWED + 6] >= state.missing:
        row[columns.SOLO_OWED + 7] = 1


def _write_depots(options: Options) -> None:
    row, view, depots = options.row, options.view, options.state.depots
    for tile in depots[BLACK_DEPOT]:
        offer = view.offer(tile)
        if offer.distance == OPEN:
            add(row, columns.CLAIMS)
            lift(row, columns.CLAIMS + 1, offer.gain)
    for depot in range(1, 7):
        if depots[depot]:
            offer = view.offer(depots[depot][0])
            if offer.distance != NOWHERE:
                add(row, columns.FIRST_TO_GO + offer.colour)
