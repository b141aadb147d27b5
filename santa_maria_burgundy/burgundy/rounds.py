"""What happens between turns: rounds, phases and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import goods, scoring
from santa_maria_burgundy.burgundy.deal import ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.events import MinesPaid, PhaseBegan, RoundBegan
from santa_maria_burgundy.core.events import NOBODY, GameEnded

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def end_turn(state: BurgundyState) -> None:
    state.bought = False
    state.fetched = False
    state.turn += 1
    if state.turn < state.seats:
        state.mover = state.round_order[state.turn]
        return
    if state.round % ROUNDS_PER_PHASE == ROUNDS_PER_PHASE - 1:
        _pay_mines(state)
    if state.round == ROUNDS - 1:
        finish(state)
    else:
        begin_round(state)


def begin_round(state: BurgundyState) -> None:
    state.round += 1
    state.reveals += 1
    supply = state.deal.supplies[state.phase]
    round_in_phase = state.round % ROUNDS_PER_PHASE
    if round_in_phase == 0:
        state.depots = supply.depots
        if state.events is not None:
            state.events.append(PhaseBegan(NOBODY, state.phase))
    roll = state.deal.rolls[state.round]
    for player in state.players:
        player.dice = roll.dice[player.seat]
    kind = supply.goods[round_in_phase]
    piles = list(state.depot_goods)
    piles[roll.white] += goods.single(kind)
    state.depot_goods = tuple(piles)
    state.round_order = state.track_order
    state.turn = 0
    state.mover = state.round_order[0]
    if state.events is not None:
        state.events.append(RoundBegan(NOBODY, state.round, roll.white, kind))
    state.round_began()


def _pay_mines(state: BurgundyState) -> None:
    for player in state.players:
        mines, workers = scoring.mine_income(player)
        player.silver += mines
        player.workers += workers
        if mines and state.events is not None:
            state.events.append(MinesPaid(player.seat, mines, workers))


def finish(state: BurgundyState) -> None:
    final = [state.final_points(seat) for seat in range(state.seats)]
    state.mover = NOBODY
    if state.events is not None:
        state.events.append(GameEnded(NOBODY))
    for player in state.players:
        for reason, points in final[player.seat].items():
            state.award(player, reason, points)
