"""A Santa Maria turn as the net searches it."""

from typing import Final

from santa_maria_burgundy.ai.learning.adapter import Values
from santa_maria_burgundy.ai.learning.row import mixed
from santa_maria_burgundy.ai.santa_maria import races
from santa_maria_burgundy.ai.santa_maria.choices import Breadth, retirements
from santa_maria_burgundy.ai.santa_maria.encoder import SantaMariaEncoder
from santa_maria_burgundy.ai.santa_maria.foresight import advance_blind, without_stack
from santa_maria_burgundy.ai.santa_maria.normal_tree import free_move
from santa_maria_burgundy.ai.search import Branch, Plan, Step, search_turn
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.components import YEARS
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_POSITIONS_A_WIDTH: Final = 100


def has_retired(state: State, seat: int) -> bool:
    """Whether the seat has retired, and has finished the turn in which it did."""
    assert isinstance(state, SantaMariaState)
    return state.players[seat].retired != ACTIVE and not (state.mover == seat and state.acted)


def turn_plans(state: SantaMariaState, judge: Values, width: int, spite: float) -> list[Plan]:
    """Best first. A plan goes on after a shipment, whose place stays empty."""
    root = without_stack(state)
    breadth = Breadth(3 + width, 3 + width, 2 + width // 2, 1 + width // 2, 1 + width)
    tree = _TurnTree(root, judge, breadth, spite)
    return search_turn(root, tree, breadth.beam, width * _POSITIONS_A_WIDTH)


def foreseen(state: SantaMariaState, step: Step) -> Branch:
    """Where anyone's moves lead, as the tree would see it."""
    return _played(without_stack(state), step)


def spiteful_values(states: list[State], seat: int, judge: Values, spite: float) -> list[float]:
    """The seat's values, with a share of its conquistador prize again, as the rivals' loss."""
    values = judge.values(states, seat)
    if spite > 0.0:
        encoder = judge.encoder
        assert isinstance(encoder, SantaMariaEncoder)
        for index, state in enumerate(states):
            assert isinstance(state, SantaMariaState)
            values[index] += spite * encoder.prize(state, seat)
    return values


class _TurnTree:
    def __init__(
        self, root: SantaMariaState, judge: Values, breadth: Breadth, spite: float
    ) -> None:
        encoder = judge.encoder
        assert isinstance(encoder, SantaMariaEncoder)
        appraisal = encoder.appraisal(root, root.mover)
        self._choices: Final = encoder.choices(appraisal)
        self._stage: Final = appraisal.stage(races.dice_left(root.players[root.mover]))
        self._breadth: Final = breadth
        self._judge: Final = judge
        self._spite: Final = spite

    def values(self, states: list[State], seat: int) -> list[float]:
        return spiteful_values(states, seat, self._judge, self._spite)

    def key(self, state: State) -> object:
        assert isinstance(state, SantaMariaState)
        return _key(state, state.mover, False)

    def branches(self, state: State) -> list[Branch]:
        assert isinstance(state, SantaMariaState)
        return [_played(state, step) for step in self._steps(state)]

    def _steps(self, state: SantaMariaState) -> list[Step]:
        """Retiring is tried unless there is a die that could be used first."""
        unasked = _unasked(state)
        if unasked is not None:
            return [(unasked,)]
        if state.pending:
            return self._choices.answers(state, self._stage, self._breadth)
        steps = self._choices.actions(state, self._stage, self._breadth)
        for step in steps:
            if isinstance(step[-1], moves.UseDie):
                return steps
        return steps + retirements(state)


def _unasked(state: SantaMariaState) -> Move | None:
    if state.pending:
        return free_move(state)
    return moves.END if state.acted else None


def _played(before: SantaMariaState, step: Step) -> Branch:
    """The step and the moves after it that need no thought, as far as a reveal."""
    state, seat = before.clone(), before.mover
    played = list(step)
    done = 0
    while True:
        move = played[done] if done < len(played) else _unasked(state)
        if move is None:
            return Branch(tuple(played), state, False, _key(state, seat, False))
        if done == len(played):
            played.append(move)
        done += 1
        if move is moves.END and not _ends_a_year(state):
            state.advance(move)
        else:
            advance_blind(state, move)
        if move is moves.END or state.reveals != before.reveals or before.setting_up:
            return Branch(tuple(played[:done]), state, True, _key(state, seat, True))


def _ends_a_year(state: SantaMariaState) -> bool:
    """Whether ending this turn would begin another year."""
    return state.year < YEARS and all(player.retired != ACTIVE for player in state.players)


def _key(state: SantaMariaState, seat: int, finished: bool) -> object:
    """Tells apart the positions of one turn."""
    player = state.players[seat]
    key = mixed(player.blocked << 20 | player.stock, player.coins << 24 | player.monks)
    small = player.religion << 8 | player.conquistador
    small = (small << 3 | player.retired + 1) << 3 | state.next_dock
    for dock in player.docks:
        small = small << 6 | len(dock)
    key = mixed(key, small << 2 | (2 if finished else 0) | (1 if state.acted else 0))
    dice = 1
    for die in state.white:
        dice = dice << 3 | die
    key = mixed(key, dice)
    dice = len(player.coin_cells) + 1
    for die in player.blue + state.blue:
        dice = dice << 3 | die
    key = mixed(mixed(key, dice), player.ledger.total & 0xFFFF)
    for offer in state.offers:
        key = mixed(key, 0 if offer is None else 1)
    for decision in state.pending:
        key = mixed(key, hash(decision.fingerprint()) >> 4 & 0xFFFFFFFFFFFFFFF)
    if state.line is not None:
        for cell in state.line.cells:
            key = mixed(key, cell << 3 | state.line.fired)
    return (key, player.colony)
