"""A Burgundy position as the net sees it."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import DuchyView, DuchyViews
from santa_maria_burgundy.ai.burgundy.options import STORED, Options
from santa_maria_burgundy.ai.burgundy.seat_view import Clock, write_seat
from santa_maria_burgundy.ai.burgundy.setting import next_bonuses
from santa_maria_burgundy.ai.learning.row import add
from santa_maria_burgundy.burgundy import cargo, goods, knowledge
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State

_EXACT: Final = bytes(columns.FEATURES)
_POINTS_A_DIE: Final = 3.8


class _Demand:
    """By colour: the fewest dice in which a rival could finish it, and how much it wants a tile."""

    def __init__(self, rival: Player, rivals: int) -> None:
        self.placed: Final = rival.placed
        self.storage: Final = rival.storage
        self.efforts: Final = bytearray(columns.COLOURS)
        self.wants: Final = bytearray(columns.COLOURS)
        stored = bytearray(columns.COLOURS)
        for tile in rival.storage:
            if tile.colour < columns.COLOURS:
                add(stored, tile.colour)
        for colour, mask in enumerate(rival.duchy.colour_masks):
            empty = mask & ~rival.filled
            gap = bits.count(empty)
            held = min(stored[colour], gap)
            self.efforts[colour] = 2 * gap - held
            if gap > held:
                self.wants[colour] = (12 if empty & rival.touched and not held else 6) // rivals


class BurgundyEncoder:
    """The baseline is the points that the seat is sure of, and a flat rate for each die to come."""

    def __init__(self) -> None:
        self._views: Final[dict[object, DuchyViews]] = {}
        self._demands: Final[list[_Demand | None]] = [None] * 4

    def encode(self, state: State, seat: int, rows: bytearray) -> float:
        assert isinstance(state, BurgundyState)
        if state.over:
            rows += _EXACT
            return float(state.score(seat))
        player = state.players[seat]
        clock = Clock(state, player)
        view = self._view(state, player, clock.phase)
        payouts = PHASES - state.phase
        points = player.ledger.total + player.silver + view.mine_silver * payouts
        points += view.knowledge_points + goods.total(player.hold)
        if clock.done:
            rows += _EXACT
            hired = view.mines * payouts if player.knows(knowledge.MINES_GIVE_WORKERS) else 0
            return float(points + (player.workers + hired) // 2)
        row = view.row[:]
        options = Options(row, state, player, view)
        sold_for = cargo.sale_proceeds(player, state.seats, 1)[1]
        write_seat(options, clock, sold_for - 1, goods.HOLD_TYPES)
        _write_rivals(options, self._demands)
        rows += row
        return points + 0.5 * player.workers + _POINTS_A_DIE * clock.dice

    def _view(self, state: BurgundyState, player: Player, phase: int) -> DuchyView:
        taken = 0
        for owner in state.players:
            taken |= owner.large_bonuses << 6 | owner.small_bonuses
        own = player.large_bonuses | player.small_bonuses
        key: object = ((taken << 6 | own) << 3 | phase) << 2 | player.seat
        if player.expansions:
            key = (key, player.duchy.name, player.shields, player.borrowed, player.border_bonus)
        views = self._views.get(key)
        if views is None:
            bonuses = next_bonuses(state, player)
            views = self._views[key] = DuchyViews(state.edition, phase, bonuses, columns.FEATURES)
        return views.view(player)


def _write_rivals(options: Options, demands: list[_Demand | None]) -> None:
    row, state, player = options.row, options.state, options.player
    row[columns.SEATS + state.seats - 2] = 1
    waiting = workers = buyers = 0
    lead = 2
    for place in range(state.seats):
        rival = state.players[state.track_order[place]]
        if rival is player:
            row[columns.NEXT_PLACE + place] = 1
            continue
        lead = min(lead, player.track - rival.track)
        waiting += 1 if rival.dice else 0
        workers += min(rival.workers, 5)
        buyers += 1 if rival.silver >= TILE_PRICE else 0
        demand = demands[rival.seat]
        if (
            demand is None
            or demand.placed is not rival.placed
            or demand.storage is not rival.storage
        ):
            demand = demands[rival.seat] = _Demand(rival, state.seats - 1)
        for number in range(columns.COLOURS):
            effort, least = demand.efforts[number], row[columns.RIVAL_LACK + number]
            if effort and (least == 0 or effort < least):
                row[columns.RIVAL_LACK + number] = effort
            add(row, columns.RIVAL_DEMAND + number, demand.wants[number])
    row[columns.STILL_TO_MOVE + (1 if player.dice else 0)] = waiting
    row[columns.TRACK_LEAD + max(lead, -2) + 2] = 1
    row[columns.RIVAL_HANDS] = 6 * workers // (state.seats - 1)
    row[columns.RIVAL_HANDS + 1] = 6 * buyers // (state.seats - 1)
    row[columns.RIVAL_HANDS + 2] = buyers
    for number, colour in enumerate(options.view.colours):
        if colour.bonus:
            effort = 2 * colour.gap - options.notes[STORED + number]
            lead = (row[columns.RIVAL_LACK + number] or 2 * colour.gap + 4) - effort
            row[columns.RACE_LEAD + number] = colour.bonus * max(0, min(lead + 4, 8))
