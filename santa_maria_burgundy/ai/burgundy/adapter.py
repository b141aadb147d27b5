"""Fits Burgundy to the value nets."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.encoder import BurgundyEncoder
from santa_maria_burgundy.ai.burgundy.expansions import columns as expansion_columns
from santa_maria_burgundy.ai.burgundy.expansions.encoder import ExpansionEncoder, in_play
from santa_maria_burgundy.ai.burgundy.openings import (
    solo_training_game,
    training_game,
    training_game_with_expansions,
)
from santa_maria_burgundy.ai.burgundy.seat_view import turn_is_closed
from santa_maria_burgundy.ai.burgundy.solo_encoder import SoloEncoder
from santa_maria_burgundy.ai.burgundy.tree import TurnTree, foreseen
from santa_maria_burgundy.ai.learning.adapter import Encoder, Values
from santa_maria_burgundy.ai.search import Branch, Plan, Step, search_turn
from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.deal import ROUNDS
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    shields,
    trade_routes,
)
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

_POSITIONS_A_WIDTH: Final = 150
_THOROUGH_WIDTH: Final = 6
_LAST_TURN_WIDTHS: Final = 3
"""The last turn's plans are valued exactly, so a wider beam is sure to pay there."""


class BurgundyAdapter:
    name = "burgundy"
    generation = 2
    features = columns.FEATURES
    layout = columns.LAYOUT
    point = 1.0
    gates = len(columns.KNOTS)
    reasons = scoring.REASONS

    def suits(self, state: State) -> bool:
        return True

    def encoder(self) -> Encoder:
        return BurgundyEncoder()

    def plans(self, state: State, judge: Values, width: int) -> list[Plan]:
        assert isinstance(state, BurgundyState)
        tree = TurnTree(judge, width < _THOROUGH_WIDTH)
        if state.round == ROUNDS - 1:
            width *= _LAST_TURN_WIDTHS
        return search_turn(state, tree, width, width * _POSITIONS_A_WIDTH)

    def foreseen(self, state: State, moves: Step) -> Branch:
        assert isinstance(state, BurgundyState)
        return foreseen(state, moves)

    def far_enough(self, root: State, reached: State) -> bool:
        """A look-ahead stops at the end of the next round."""
        assert isinstance(root, BurgundyState) and isinstance(reached, BurgundyState)
        return reached.round > root.round and turn_is_closed(reached)

    def opening(self, rng: Rng) -> State:
        return training_game(rng)


class SoloAdapter(BurgundyAdapter):
    name = "burgundy-solo"
    features = columns.SOLO_FEATURES
    layout = columns.SOLO_LAYOUT
    point = 0.2

    def suits(self, state: State) -> bool:
        return state.seats == 1

    def encoder(self) -> Encoder:
        return SoloEncoder()

    def opening(self, rng: Rng) -> State:
        return solo_training_game(rng)


class ExpansionAdapter(BurgundyAdapter):
    name = "burgundy-expansions"
    features = expansion_columns.FEATURES
    layout = expansion_columns.LAYOUT
    reasons = (
        *scoring.REASONS,
        castle_link.REASON,
        border_posts.CONNECTIONS,
        border_posts.BONUS,
        shields.REASON,
        trade_routes.REASON,
    )

    def suits(self, state: State) -> bool:
        assert isinstance(state, BurgundyState)
        return bool(in_play(state))

    def encoder(self) -> Encoder:
        return ExpansionEncoder()

    def opening(self, rng: Rng) -> State:
        return training_game_with_expansions(rng)
