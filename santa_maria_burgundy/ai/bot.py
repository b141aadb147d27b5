"""What a bot is, and how one is asked without showing it the deal."""

from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State


class Bot:
    """Write `choose`, or `plan` to answer with several moves at once.

    The state that a bot gets is its own copy, with the unrevealed deal drawn afresh.
    """

    def choose(self, state: State, rng: Rng) -> Move:
        """One of `state.legal_moves()`."""
        raise NotImplementedError

    def plan(self, state: State, rng: Rng) -> list[Move]:
        """Moves to play in a row. The bot is asked again if one reveals something new."""
        return [self.choose(state, rng)]


class PlanningBot(Bot):
    """The base of the built-in bots that write `plan`, so that `choose` works on them too."""

    def choose(self, state: State, rng: Rng) -> Move:
        return self.plan(state, rng)[0]


class RandomBot(Bot):
    def choose(self, state: State, rng: Rng) -> Move:
        return rng.choice(state.legal_moves())


def ask(bot: Bot, state: State, rng: Rng) -> list[Move]:
    """The bot's next moves: at least one, all legal, and none after a reveal or its turn's end."""
    plan = bot.plan(state.redealt(rng), rng)
    if not plan:
        raise IllegalMove("the bot answered with no move")
    trial = state.clone()
    moves = []
    for answer in plan:
        move = trial.parse(str(answer))
        trial.apply(move)
        moves.append(move)
        if trial.mover != state.mover or trial.reveals != state.reveals:
            break
    return moves
