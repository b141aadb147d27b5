"""Matches between bots: the same deals in every rotation of the seats."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from santa_maria_burgundy.ai.levels import generation_of, make_bot
from santa_maria_burgundy.ai.processes import spread
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game, Setup
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.lab.arena_pieces import expansion_pieces
from santa_maria_burgundy.lab.arena_stats import Outcome, Standing, standing
from santa_maria_burgundy.play.record import Record, Seat, new_record
from santa_maria_burgundy.storage.records import (
    opening_json,
    read_record,
    record_to_json,
    write_record,
)


@dataclass(frozen=True)
class Match:
    """An endless series of games, each of which depends only on the match and its own index."""

    game: Game
    setup: Setup
    bots: tuple[str, ...]
    seed: int = 0
    folder: Path | None = None
    """Where finished games are saved, and found again by a rerun."""

    @property
    def games_per_deal(self) -> int:
        return 1 if len(set(self.bots)) == 1 else len(self.bots)

    def seat_of(self, bot: int, index: int) -> int:
        return (bot + index) % len(self.bots)

    def opening(self, index: int) -> Record:
        """A game before its first move."""
        seated = sorted(range(len(self.bots)), key=lambda bot: self.seat_of(bot, index))
        seats = [Seat(f"{self.bots[bot]} {bot + 1}", self.bots[bot]) for bot in seated]
        seed = Rng(self.seed, f"arena deal {index // self.games_per_deal}").word()
        return new_record(self.game, self.setup, seats, seed)

    def path(self, index: int) -> Path | None:
        return self.folder and self.folder / f"game-{index + 1:05}.json"


@dataclass(frozen=True)
class Report:
    games: int
    deals: int
    resumed: int
    """How many of the games were read from the folder instead of played."""
    bots: list[Standing]


def run_match(
    match: Match, games: int, jobs: int = 1, on_game: Callable[[], object] = lambda: None
) -> Report:
    with redirect_stdout(sys.stderr):
        for name in match.bots:
            make_bot(match.game.id, name)  # A mistyped name should fail before any work.
    results = {}
    for index in range(games):
        if (saved := _saved_game(match, index)) is not None:
            results[index] = _outcomes(match, index, saved)
            on_game()
    missing = [index for index in range(games) if index not in results]
    for index, outcomes in zip(missing, spread(partial(_play, match), missing, jobs), strict=True):
        results[index] = outcomes
        on_game()
    bots = [
        standing(name, generation_of(match.game.id, name), [results[i][bot] for i in range(games)])
        for bot, name in enumerate(match.bots)
    ]
    deals = (games - 1) // match.games_per_deal + 1
    return Report(games, deals, games - len(missing), bots)


def _saved_game(match: Match, index: int) -> Record | None:
    path = match.path(index)
    if path is None or not os.path.lexists(path):
        return None
    saved = read_record(path)
    expected = replace(match.opening(index), meta=saved.meta)
    if saved.setup.rules != expected.setup.rules and opening_json(saved) == opening_json(expected):
        expected = replace(expected, setup=saved.setup)  # The revisions play this game alike.
    if record_to_json(replace(saved, moves=())) != record_to_json(expected):
        raise BadInput(
            "{file}: it was played with other bots, seed or set-up; save to another folder",
            file=str(path),
        )
    if not saved.state().over:
        raise BadInput("{file}: the game is unfinished; move it out of the folder", file=str(path))
    return saved


def _outcomes(match: Match, index: int, record: Record) -> list[Outcome]:
    """One for each bot, in the match's order."""
    state = record.state()
    scores, times = state.scores(), dict(enumerate(record.meta.turn_seconds))
    pieces = expansion_pieces(record)
    return [
        Outcome(
            deal=index // match.games_per_deal,
            score=scores[seat],
            margin=scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0),
            won=seat in state.winners(),
            points=state.breakdown(seat),
            turn_seconds=times.get(seat, ()),
            pieces=pieces[seat],
        )
        for seat in (match.seat_of(bot, index) for bot in range(len(match.bots)))
    ]


def _play(match: Match, index: int) -> list[Outcome]:
    try:
        record = play_game(match.opening(index))
    except BadInput as error:
        error.within("game {number}", number=index + 1)
        raise
    if path := match.path(index):
        write_record(record, path)
    return _outcomes(match, index, record)
