"""Random play to the end of a game. It is compiled with the rules."""

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State


def play_out(state: State, rng: Rng) -> int:
    """Finish the game in place with uniformly random moves, and return how many it took."""
    played = 0
    while not state.over:
        moves = state.legal_moves()
        state.advance(moves[rng.below(len(moves))])
        played += 1
    return played
