"""A Burgundy turn as `normal` searches it, with the hand-written evaluation."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.evaluation import Evaluation
from santa_maria_burgundy.ai.search import Branch, Step, follow
from santa_maria_burgundy.burgundy import moves, pending, placing
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

# Hopeful points for what a turn has yet to do. They only rank unfinished plans in the beam.
_UNSPENT_DIE: Final = 4.5
_OWED: Final = {
    pending.LOAD: 5.0,
    pending.LOAD_OR_JETTISON: 5.0,
    pending.KEEP: 4.5,
    pending.CASTLE_ACTION: 7.0,
    pending.WAREHOUSE_SALE: 5.0,
    pending.CARPENTER_TAKE: 5.5,
    pending.CHURCH_TAKE: 5.5,
    pending.MARKET_TAKE: 5.5,
    pending.CITY_HALL_PLACE: 6.0,
}


class NormalTree:
    """Serves the search of one turn, which starts at `root`."""

    def __init__(self, root: BurgundyState) -> None:
        self._evaluation = Evaluation(root, root.mover)

    def branches(self, state: State) -> list[Branch]:
        return [follow(state, step, _unrevealed) for step in self._steps(state)]

    def key(self, state: State) -> object:
        return state.fingerprint()

    def _steps(self, state: State) -> list[Step]:
        """Every legal move, joined to each discard that it would force."""
        assert isinstance(state, BurgundyState)
        storage = state.players[state.mover].storage
        steps: list[Step] = []
        for move in state.legal_moves():
            if len(storage) == STORAGE_SPACES and stores_a_tile(move):
                for tile in storage:
                    steps.append((move, moves.DISCARD[tile.index]))
            else:
                steps.append((move,))
        return steps

    def values(self, states: list[State], seat: int) -> list[float]:
        values = []
        for state in states:
            assert isinstance(state, BurgundyState)
            values.append(self._evaluation.value(state) + _rest_of_turn(state, seat))
        return values


def _unrevealed(before: State, move: Move) -> State:
    """Only the last `end` of a round and the last starting castle reveal anything."""
    assert isinstance(before, BurgundyState)
    return founded(before, move) if isinstance(move, moves.Start) else before


def founded(before: BurgundyState, start: moves.Start) -> BurgundyState:
    """A copy with the mover's first castle in place, and nothing revealed."""
    state = before.clone()
    placing.fill(state.players[state.mover], TILE_NAMED["castle"], start.cell)
    return state


def stores_a_tile(move: Move) -> bool:
    return isinstance(move, (moves.Take, moves.Buy, moves.Fetch, moves.Exchange))


def _rest_of_turn(state: BurgundyState, seat: int) -> float:
    points = _UNSPENT_DIE * len(state.players[seat].dice)
    for decision in state.pending:
        points += _OWED.get(decision, 0.0)
    return points
