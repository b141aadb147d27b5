"""Records for the window's tests to open."""

from dataclasses import dataclass, replace

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Meta, Record, Seat, new_record

NAMES = ("Ann", "Ben", "Cy", "Di")


def fresh(*bots, game="burgundy", seed=1, mode="practice", options=None):
    """A game not yet begun, with a bot's name or None for each seat. The default is two people."""
    rules = get_game(game)
    seats = [Seat(name, bot) for name, bot in zip(NAMES, bots or (None, None), strict=False)]
    record = new_record(rules, rules.setup([None] * len(seats), options), seats, seed)
    return replace(record, meta=Meta(mode=mode))


def random_move(state, rng):
    """Every kind of move is equally likely, so that rare ones come up and boards fill."""
    legal = state.legal_moves()
    kind = rng.choice(sorted({move.kind for move in legal}))
    return rng.choice([move for move in legal if move.kind == kind])


def played_until(record, reached, seed=1):
    """The record with random moves added until `reached(state)` holds."""
    state, rng, moves = record.state(), Rng(seed), list(record.moves)
    while not reached(state):
        assert not state.over, "the game ended first"
        moves.append(random_move(state, rng))
        state.apply(moves[-1])
    return replace(record, moves=tuple(moves))


def with_moves(record, *notations):
    state = record.state()
    return replace(record, moves=(*record.moves, *map(state.parse, notations)))


@dataclass(frozen=True)
class _Arranged(Record):
    start: State | None = None

    def state(self, moves=None):
        state = self.start.clone()
        for move in self.moves[:moves]:
            state.apply(move)
        return state

    unchecked_state = state


def arranged(state, game="burgundy"):
    """A game between people that starts from a hand-made position. Its saves cannot be resumed."""
    return _Arranged(**vars(fresh(*[None] * state.seats, game=game)), start=state)


def last_turn_but_one(**kinds):
    """Of a random game of Burgundy. Nothing is left to luck, so the coach is quick and exact."""
    return played_until(fresh(**kinds), lambda state: state.round == 24)
