"""A Burgundy turn as `normal` searches it, with the hand-written evaluation."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.evaluation import Evaluation
from santa_maria_burgundy.ai.search import Branch, Step, follow
from santa_maria_burgundy.burgundy import actions, moves, pending, placing
from santa_maria_burgundy.burgundy.expansions.moves import HIRE, RECOVER_CASTLE
from santa_maria_burgundy.burgundy.player import Player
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
    pending.CRANE_COPY: 6.5,
    pending.WHITE_CASTLE_ACTION: 5.5,
    pending.GATHER: 4.0,
    pending.ANY_TAKE: 6.0,
}
_MOST_WORKERS_NEEDED: Final = 4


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
        player = state.players[state.mover]
        steps: list[Step] = []
        for move in state.legal_moves():
            if is_idle(player, move):
                continue
            if len(player.storage) == player.capacity and stores_a_tile(move):
                for tile in player.storage:
                    steps.append((move, moves.DISCARD[tile.index]))
            else:
                steps.append((move,))
        return steps

    def values(self, states: list[State], seat: int) -> list[float]:
        values = []
        for state in states:
            assert isinstance(state, BurgundyState)
            rest = _UNSPENT_DIE * len(state.players[seat].dice) + rest_of_decisions(state)
            values.append(self._evaluation.value(state) + rest)
        return values


def _unrevealed(before: State, move: Move) -> State:
    """Only the last decision of a round or phase and the last first castle reveal anything."""
    assert isinstance(before, BurgundyState)
    if isinstance(move, moves.Start):
        return founded(before, move)
    if not before.closing:
        return before
    state = before.clone()
    actions.decide(state, move)
    return state


def founded(before: BurgundyState, start: moves.Start) -> BurgundyState:
    """A copy with the mover's first castle in place, and nothing revealed."""
    state = before.clone()
    placing.fill(state.players[state.mover], TILE_NAMED["castle"], start.cell)
    return state


def stores_a_tile(move: Move) -> bool:
    taken = isinstance(move, (moves.Take, moves.Buy, moves.Fetch, moves.Exchange))
    return taken or move is RECOVER_CASTLE


def is_idle(player: Player, move: Move) -> bool:
    """Workers can be bought whenever they are needed, so none are bought in stock."""
    return move is HIRE and player.workers >= _MOST_WORKERS_NEEDED


def rest_of_decisions(state: BurgundyState) -> float:
    points = 0.0
    for decision in state.pending:
        points += _OWED.get(decision, 0.0)
    return points
