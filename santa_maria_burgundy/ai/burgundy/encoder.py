"""A Burgundy position as the net sees it."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.combinations import write_combinations
from santa_maria_burgundy.ai.burgundy.contest import write_contest
from santa_maria_burgundy.ai.burgundy.duchy_view import DuchyView, DuchyViews
from santa_maria_burgundy.ai.burgundy.options import Options
from santa_maria_burgundy.ai.burgundy.rival_view import Rival, write_rivals
from santa_maria_burgundy.ai.burgundy.seat_view import Clock, write_seat
from santa_maria_burgundy.ai.burgundy.setting import next_bonuses
from santa_maria_burgundy.burgundy import cargo, goods, knowledge
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.state import State

_EXACT: Final = bytes(columns.FEATURES)
_POINTS_A_DIE: Final = 3.8


class BurgundyEncoder:
    """The baseline is the points that the seat is sure of, and a flat rate for each die to come."""

    def __init__(self) -> None:
        self._views: Final[dict[object, DuchyViews]] = {}
        self._rivals: Final[list[Rival | None]] = [None] * 4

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
        write_combinations(options, clock)
        rivals = [self._rival(state, each) for each in state.players if each is not player]
        write_rivals(options, rivals)
        if not clock.fresh_phase:
            write_contest(options, rivals)
        rows += row
        return points + 0.5 * player.workers + _POINTS_A_DIE * clock.dice

    def _rival(self, state: BurgundyState, player: Player) -> Rival:
        view, rival = self._view(state, player, state.phase), self._rivals[player.seat]
        if rival is None or rival.view is not view or rival.storage is not player.storage:
            rival = self._rivals[player.seat] = Rival(player, view, state.seats - 1)
        rival.player = player
        return rival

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
