"""Santa Maria as the value net's machinery sees it."""

from typing import Final

from santa_maria_burgundy.ai.learning.student import Values
from santa_maria_burgundy.ai.santa_maria import columns
from santa_maria_burgundy.ai.santa_maria.choices import Breadth
from santa_maria_burgundy.ai.santa_maria.encoder import SantaMariaEncoder
from santa_maria_burgundy.ai.santa_maria.foresight import without_stack
from santa_maria_burgundy.ai.santa_maria.guide import SantaMariaGuide
from santa_maria_burgundy.ai.santa_maria.openings import training_game
from santa_maria_burgundy.ai.search import Plan, Step, search_turn
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_POSITIONS_A_WIDTH: Final = 100


class SantaMariaStudent:
    def __init__(self) -> None:
        self.features: Final = columns.FEATURES

    def encoder(self) -> SantaMariaEncoder:
        return SantaMariaEncoder()

    def plans(self, state: State, judge: Values, width: int) -> list[Plan]:
        assert isinstance(state, SantaMariaState)
        return turn_plans(state, judge, width, 0.0)

    def far_enough(self, root: State, reached: State) -> bool:
        """At the end of the seat's year."""
        assert isinstance(root, SantaMariaState) and isinstance(reached, SantaMariaState)
        return reached.year > root.year or has_retired(reached, root.mover)

    def opening(self, rng: Rng) -> State:
        return training_game(rng)


def has_retired(state: State, seat: int) -> bool:
    """And has finished the turn in which it did."""
    assert isinstance(state, SantaMariaState)
    return state.players[seat].retired != ACTIVE and not (state.mover == seat and state.acted)


def turn_plans(state: SantaMariaState, judge: Values, width: int, spite: float) -> list[Plan]:
    """Best first. A plan goes on after a shipment, whose place stays empty."""
    root = without_stack(state)
    breadth = Breadth(3 + width, 3 + width, 2 + width // 2, 1 + width // 2, 1 + width)
    guide = _NetGuide(root, judge, breadth, spite)
    return search_turn(root, guide, breadth.beam, width * _POSITIONS_A_WIDTH)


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


class _NetGuide(SantaMariaGuide):
    def __init__(
        self, root: SantaMariaState, judge: Values, breadth: Breadth, spite: float
    ) -> None:
        encoder = judge.encoder
        assert isinstance(encoder, SantaMariaEncoder)
        appraisal = encoder.appraisal(root, root.mover)
        super().__init__(root, appraisal, encoder.choices(appraisal), breadth, False)
        self._judge: Final = judge
        self._spite: Final = spite
        self._retirement: Final = SantaMariaGuide(
            root, appraisal, encoder.choices(appraisal), breadth, True
        )

    def steps(self, state: State) -> list[Step]:
        """Retiring is tried unless there is a die that could be used first."""
        assert isinstance(state, SantaMariaState)
        steps = super().steps(state)
        if state.pending or state.acted:
            return steps
        for step in steps:
            for move in step:
                if isinstance(move, (moves.UseDie, moves.Retire)):
                    return steps
        return steps + self._retirement.steps(state)

    def values(self, states: list[State], seat: int) -> list[float]:
        return spiteful_values(states, seat, self._judge, self._spite)
