"""Whose turn it is, and how a year begins and ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.core.events import NOBODY, GameEnded
from santa_maria_burgundy.santa_maria import events, pending, scoring, tracks
from santa_maria_burgundy.santa_maria.components import DISPLAY, YEARS
from santa_maria_burgundy.santa_maria.player import ACTIVE

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState


def open_game(state: SantaMariaState) -> None:
    _begin_year(state)
    if state.variant.choose_boards:
        state.owe(pending.BOARD)
    else:
        _roll_blue_dice(state)
        if not state.variant.advanced:
            return
        state.owe(pending.DRAFT)
    state.mover = state.seats
    pass_setup_choice(state)


def pass_setup_choice(state: SantaMariaState) -> None:
    """Boards and town halls are chosen in reverse turn order, by the seats without an A board."""
    for seat in range(state.mover - 1, -1, -1):
        if state.players[seat].board is state.components.b_board:
            state.mover = seat
            return
    state.mover = state.starter
    state.spare_boards = ()
    state.halls = ()
    if state.settle().kind == pending.BOARD:
        _roll_blue_dice(state)


def end_turn(state: SantaMariaState) -> None:
    state.acted = False
    for step in range(1, state.seats + 1):
        seat = (state.mover + step) % state.seats
        if state.players[seat].retired == ACTIVE:
            state.mover = seat
            return
    _end_year(state)


def _end_year(state: SantaMariaState) -> None:
    if state.events is not None:
        state.events.append(events.YearEnded(NOBODY, state.year))
    awards = scoring.conquistador_awards(state)
    for place, seat in enumerate(state.conquistadors):
        player = state.players[seat]
        if state.events is not None:
            state.events.append(
                events.ConquistadorRanked(seat, place, player.conquistador, awards[seat])
            )
        state.award(player, scoring.CONQUISTADORS, awards[seat])
    state.conquistadors = ()
    for player in state.players:
        player.conquistador = player.blocked = player.white_used = player.blue_used = 0
        player.resting = ()
        player.coin_cells = ()
    if state.year == YEARS:
        _end_game(state)
        return
    state.starter = min([(player.retired, player.seat) for player in state.players])[1]
    for player in state.players:
        player.retired = ACTIVE
    state.year += 1
    _begin_year(state)
    _roll_blue_dice(state)


def _begin_year(state: SantaMariaState) -> None:
    end = state.year * DISPLAY
    state.doubles = state.deal.doubles[end - DISPLAY : end]
    state.triples = state.deal.triples[end - DISPLAY : end]
    state.white = tuple(sorted(state.deal.rolls[state.year - 1].white))
    state.mover = state.starter
    state.reveals += 1
    if state.events is not None:
        state.events.append(events.YearBegan(NOBODY, state.year, state.starter, state.white))


def _roll_blue_dice(state: SantaMariaState) -> None:
    state.blue = ()
    for player in state.players:
        player.blue = ()
        for ordinal in range(player.blue_unlocked):
            tracks.roll_blue_die(state, player, ordinal, False)


def _end_game(state: SantaMariaState) -> None:
    if state.events is not None:
        state.events.append(GameEnded(NOBODY))
    for player in state.players:
        for reason, points in scoring.final_points(player, state.components).items():
            state.award(player, reason, points)
    state.mover = NOBODY
