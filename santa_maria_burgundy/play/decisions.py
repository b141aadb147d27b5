"""A game as a series of decisions: one seat's moves up to its turn's end, or to something new."""

from collections.abc import Sequence

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record


def ends_decision(before: State, move: Move, after: State) -> bool:
    turn_over = after.mover != before.mover or move.ends_turn or before.setting_up
    return turn_over or after.reveals != before.reveals


def first_decision(state: State, moves: Sequence[Move]) -> tuple[Move, ...]:
    """As many of the moves as are decided at once. They are checked."""
    after = state.clone()
    for count, move in enumerate(moves, 1):
        after.apply(move)
        if ends_decision(state, move, after):
            return tuple(moves[:count])
    return tuple(moves)


def decisions(record: Record) -> list[range]:
    """As indexes of moves. A starting position is left out.

    One may be half a turn, where the record ends or the seat changes hands.
    """
    start = record.given_moves
    state, spans = record.state(start), []
    while start < len(record.moves):
        handovers = (each.move for each in record.seats[state.mover].handovers)
        stop = next((move for move in handovers if move > start), None)
        moves = first_decision(state, record.moves[start:stop])
        for move in moves:
            state.apply(move)
        spans.append(range(start, start + len(moves)))
        start += len(moves)
    return spans
