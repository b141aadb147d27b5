"""The official solo games, on a deal of one's own or on the day's."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Final

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Record, Seat, new_record
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.storage.setups import load_setup

_REVISED_FROM: Final = {"burgundy": (date(2027, 1, 1),)}
"""The first daily deal under each revision after the first. A day once offered never changes."""


def solo_game(
    game: Game,
    board: str | None,
    options: Mapping[str, object],
    seed: int,
    revision: int | None = None,
    components: str | None = None,
) -> Record:
    setup = load_setup(game, [board], options, components, revision)
    return new_record(game, setup, [Seat("")], seed)


def daily_game(game: Game, day: date) -> Record:
    """The same for everyone on that date. Past days' deals depend on every detail here."""
    rules = solo_rules(game)
    seed = Rng(day.toordinal(), f"daily/{game.id}").below(10**9)
    revision = 1 + sum(first <= day for first in _REVISED_FROM.get(game.id, ()))
    board = next(iter(rules.boards), None)
    record = solo_game(game, board, dict(rules.daily_options), seed, revision)
    return replace(record, meta=replace(record.meta, daily=day))
