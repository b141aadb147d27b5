"""A Santa Maria turn as `normal` searches it, with the hand-written evaluation."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import races
from santa_maria_burgundy.ai.santa_maria.choices import Breadth, Choices, retirements
from santa_maria_burgundy.ai.santa_maria.evaluation import Evaluation
from santa_maria_burgundy.ai.santa_maria.foresight import advance_blind
from santa_maria_burgundy.ai.search import Branch, Step, follow
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import effects, moves, pending
from santa_maria_burgundy.santa_maria.state import SantaMariaState


class NormalTree:
    """Serves the search of one turn. Retiring is searched apart from the other actions."""

    def __init__(
        self,
        start: SantaMariaState,
        evaluation: Evaluation,
        choices: Choices,
        breadth: Breadth,
        retiring: bool,
    ) -> None:
        self._evaluation: Final = evaluation
        self._choices: Final = choices
        self._breadth: Final = breadth
        self._retiring: Final = retiring
        dice = 0 if retiring else races.dice_left(start.players[start.mover])
        self.stage: Final = evaluation.stage(dice)
        self.positions = 0
        """How many positions have been valued."""

    def branches(self, state: State) -> list[Branch]:
        return [follow(state, step, _unrevealed) for step in self._steps(state)]

    def key(self, state: State) -> object:
        return state.fingerprint()

    def _steps(self, state: State) -> list[Step]:
        """Each choice, with the moves after it that need no thought."""
        assert isinstance(state, SantaMariaState)
        if state.pending:
            free = free_move(state)
            if free is not None:
                return [_carried_on(state, (free,))]
            steps = self._choices.answers(state, self.stage, self._breadth)
        elif state.acted:
            return [(moves.END,)]
        elif self._retiring:
            steps = retirements(state)
        else:
            steps = self._choices.actions(state, self.stage, self._breadth) or retirements(state)
        return [_carried_on(state, step) for step in steps]

    def values(self, states: list[State], seat: int) -> list[float]:
        self.positions += len(states)
        values = []
        for state in states:
            assert isinstance(state, SantaMariaState)
            values.append(self._evaluation.value(state, self.stage))
        return values


def _unrevealed(before: State, move: Move) -> State:
    assert isinstance(before, SantaMariaState)
    after = before.clone()
    advance_blind(after, move)
    return after


def free_move(state: SantaMariaState) -> Move | None:
    """An effect that costs nothing. Religion comes last, so that new grain can pay for a step."""
    if state.owed != pending.EFFECTS:
        return None
    religion = False
    for effect in state.pending[-1].effects:
        if effect.kind == effects.PRODUCTION:
            return state.variant.catalogue.gain(effect)
        if effect.kind == effects.CONQUISTADOR:
            return moves.CONQUER
        religion = religion or effect.kind == effects.RELIGION
    return moves.PRAY if religion else None


def _carried_on(state: SantaMariaState, step: Step) -> Step:
    if state.setting_up:
        return step
    if isinstance(step[-1], moves.Expand):
        return (*step, moves.END)
    trial = state.clone()
    for move in step:
        trial.advance(move)
    played = list(step)
    while trial.reveals == state.reveals:
        free = free_move(trial)
        if free is None:
            if trial.acted and not trial.pending:
                played.append(moves.END)
            break
        trial.advance(free)
        played.append(free)
    return tuple(played)
