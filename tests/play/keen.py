"""Random games in which points are scored: a wholly random Santa Maria player retires at once."""

from functools import cache

from santa_maria_burgundy.core.rng import Rng
from tests.ui.records import fresh

_WASTEFUL = {"retire", "skip", "sell", "buy", "workers", "end"}


def keen_move(state, rng):
    legal = state.legal_moves()
    kinds = sorted({move.kind for move in legal})
    useful = [kind for kind in kinds if kind not in _WASTEFUL] * 30 + ["end"] * 4 * ("end" in kinds)
    kind = rng.choice(useful + kinds)
    return rng.choice([move for move in legal if move.kind == kind])


@cache
def keen_game(game="burgundy", seats=2, seed=1, **options):
    record = fresh(*[None] * seats, game=game, seed=seed, options=options)
    state, rng, moves = record.state(), Rng(seed), []
    while not state.over:
        moves.append(keen_move(state, rng))
        state.advance(moves[-1])
    return record.with_moves(moves)
