"""Fits Santa Maria to the value nets."""

from santa_maria_burgundy.ai.learning.adapter import Encoder, Values
from santa_maria_burgundy.ai.santa_maria import columns
from santa_maria_burgundy.ai.santa_maria.encoder import SantaMariaEncoder
from santa_maria_burgundy.ai.santa_maria.openings import training_game
from santa_maria_burgundy.ai.santa_maria.tree import foreseen, has_retired, turn_plans
from santa_maria_burgundy.ai.search import Branch, Plan, Step
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.state import SantaMariaState


class SantaMariaAdapter:
    name = "santa-maria"
    generation = 2
    features = columns.FEATURES
    layout = columns.LAYOUT
    point = 1.0
    gates = len(columns.KNOTS)
    reasons = GAME.reasons

    def suits(self, state: State) -> bool:
        return True

    def encoder(self) -> Encoder:
        return SantaMariaEncoder()

    def plans(self, state: State, judge: Values, width: int) -> list[Plan]:
        assert isinstance(state, SantaMariaState)
        return turn_plans(state, judge, width, 0.0)

    def foreseen(self, state: State, moves: Step) -> Branch:
        assert isinstance(state, SantaMariaState)
        return foreseen(state, moves)

    def far_enough(self, root: State, reached: State) -> bool:
        """A look-ahead stops at the end of the seat's year."""
        assert isinstance(root, SantaMariaState) and isinstance(reached, SantaMariaState)
        return reached.year > root.year or has_retired(reached, root.mover)

    def opening(self, rng: Rng) -> State:
        return training_game(rng)
