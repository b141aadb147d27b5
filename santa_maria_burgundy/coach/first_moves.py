"""`hint` promises scripts that its `candidates` all begin with different moves.

Two good plans can begin alike. Often one of them comes to the same in another order, and so both
can be listed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.decisions import first_decision

Order = tuple[Move, ...]


def with_own_first_moves(state: State, plans: Sequence[Candidate]) -> list[tuple[Candidate, Order]]:
    """As many of the plans as can be, the earlier ones first, each with the order to play it in."""
    orders = [list(_orders(state, plan.moves)) for plan in plans]
    holders: dict[Move, tuple[int, Order]] = {}

    def seat(number: int, tried: set[Move]) -> bool:
        for order in sorted(orders[number], key=lambda order: order[0] in holders):
            if (first := order[0]) not in tried:
                tried.add(first)
                if first not in holders or seat(holders[first][0], tried):
                    holders[first] = number, order
                    return True
        return False

    for number in range(len(plans)):
        seat(number, set())
    return [(plans[number], order) for number, order in sorted(holders.values())]


def _orders(state: State, moves: Order) -> Iterator[Order]:
    """The plan itself, and each way to begin it in the middle that comes to the same."""
    yield moves
    goal, (*body, last) = _reached(state, moves), moves
    for cut in range(1, len(body)):
        order = (*body[cut:], *body[:cut], last)
        with suppress(IllegalMove):
            if first_decision(state, order) == order and _reached(state, order) == goal:
                yield order


def _reached(state: State, moves: Order) -> object:
    after = state.clone()
    for move in moves:
        after.apply(move)
    return after.fingerprint()
