"""Santa Maria and The Castles of Burgundy: rules, bots and a desktop table.

The names here are the public Python API. Importing them loads neither Qt nor pydantic.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from santa_maria_burgundy.ai.bot import Bot
from santa_maria_burgundy.core.errors import BadInput, IllegalMove, MalformedMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

__all__ = [
    "BadInput",
    "Bot",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Rng",
    "State",
    "load_game",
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
    from secrets import randbits

    from santa_maria_burgundy.core.registry import get_game
    from santa_maria_burgundy.storage.setups import load_setup

    chosen = get_game(game)
    if boards is None or isinstance(boards, str | Path):
        boards = [boards] * players
    if len(boards) != max(players, 0):
        raise BadInput("{boards} boards for {players} players", boards=len(boards), players=players)
    setup = load_setup(chosen, boards, options, components, rules)
    return chosen.start(setup, chosen.deal(setup, randbits(32) if seed is None else seed))


def load_game(path: str | Path, moves: int | None = None) -> State:
    """A record's position after its first `moves` moves, or after all of them."""
    from santa_maria_burgundy.storage.records import read_record

    return read_record(Path(path), moves).state()
