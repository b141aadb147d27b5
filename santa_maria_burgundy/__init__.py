"""Santa Maria and The Castles of Burgundy: rules, bots and a desktop table.

The names here are the public Python API. Importing them loads neither Qt nor pydantic.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from santa_maria_burgundy.ai import levels
from santa_maria_burgundy.ai.bot import Bot, ask
from santa_maria_burgundy.core.errors import BadInput, IllegalMove, MalformedMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.playthrough import Advice, Decision, Playthrough

__all__ = [
    "Advice",
    "BadInput",
    "Bot",
    "Decision",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Playthrough",
    "Rng",
    "State",
    "ask",
    "load_game",
    "make_bot",
    "new_game",
]


def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    boards: str | Path | Sequence[str | Path | None] | None = None,
    options: Mapping[str, object] | None = None,
    components: str | Path | None = None,
    rules: int | None = None,
) -> State:
    """The position before the first move. Without a seed, the deal is random.

    `boards` is an id or a file for every seat, or a list with one a seat. `rules` names an
    earlier revision of the rules than the newest.

    >>> new_game("burgundy", 3, seed=7, options={"edition": "2019"}).scores()
    [0, 0, 0]
    """
    return Playthrough.new(
        game, players, seed=seed, boards=boards, options=options, components=components, rules=rules
    ).state


def load_game(path: str | Path, moves: int | None = None) -> State:
    """A record's position after its first `moves` moves, or after all of them."""
    return Playthrough.open(path, moves).state


def make_bot(game: str, name: str) -> Bot:
    """A built-in bot, such as `hard`. A name of the form `module:Class` imports that module.

    >>> state = new_game("santa-maria", 2, seed=7)
    >>> bot, rng = make_bot("santa-maria", "easy"), Rng(1)
    >>> while not state.over:
    ...     for move in ask(bot, state, rng):
    ...         events = state.apply(move)
    >>> len(state.winners())
    1
    """
    return levels.make_bot(game, name)
