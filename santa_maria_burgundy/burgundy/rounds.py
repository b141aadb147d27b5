"""What happens between turns: rounds, phases and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import goods, scoring
from santa_maria_burgundy.burgundy.deal import ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.events import MinesPaid, PhaseBegan, RoundBegan
from santa_maria_burgundy.core.events import NOBODY, GameEnded

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


# The steps of a phase's end in which players decide something. Mine income follows them.
LAST_TILES: Final = 1
DUES: Final = 2


def end_turn(state: BurgundyState) -> None:
    state.bought = False
    state.fetched = False
    state.used = 0
    state.turn += 1
    if state.turn < state.seats:
        state.mover = state.round_order[state.turn]
    elif state.round % ROUNDS_PER_PHASE < ROUNDS_PER_PHASE - 1:
        begin_round(state)
    else:
        state.closing = LAST_TILES
        state.waiting = state.track_order


def close_phase(state: BurgundyState) -> None:
    """Go on through the end of a phase, until someone must decide or it is over."""
    while not state.pending:
        if state.waiting:
            state.mover = state.waiting[0]
            for expansion in state.expansions:
                expansion.phase_closing(state, state.players[state.mover])
            if not state.pending:
                state.waiting = state.waiting[1:]
                state.used = 0
        elif state.closing < DUES:
            state.closing += 1
            state.waiting = state.track_order
        else:
            _end_phase(state)
            return


def _end_phase(state: BurgundyState) -> None:
    state.closing = 0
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
        cleared, state.depots = state.depots, supply.depots
        if state.events is not None:
            state.events.append(PhaseBegan(NOBODY, state.phase))
        for expansion in state.expansions:
            expansion.phase_began(state, cleared)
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
        if workers:
            for expansion in state.expansions:
                expansion.workers_gained(state, player)


def finish(state: BurgundyState) -> None:
    final = [state.final_points(seat) for seat in range(state.seats)]
    state.mover = NOBODY
    if state.events is not None:
        state.events.append(GameEnded(NOBODY))
    for player in state.players:
        for reason, points in final[player.seat].items():
            state.award(player, reason, points)
