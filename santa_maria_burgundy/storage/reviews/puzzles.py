"""A player's past mistakes, to be tried again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from santa_maria_burgundy.coach.verdict import account
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.reviews.files import Summary, by_bots, kept_review


class Puzzle(NamedTuple):
    record: Record
    move: int
    """The index of the decision's first move."""


def puzzles(games: Sequence[tuple[Path, Summary]]) -> Iterator[Puzzle]:
    """Each once, the unsolved first; then by the games' order, and a game's costliest first.

    A game is read only when its turn comes.
    """
    offered = set()
    for solved in (False, True):
        for path, summary in games:
            if summary.solved if solved else summary.solved < summary.mistakes:
                for puzzle in _of_game(path, solved):
                    if (path, puzzle.move) not in offered:
                        offered.add((path, puzzle.move))
                        yield puzzle


def _of_game(path: Path, solved: bool) -> list[Puzzle]:
    with suppress(BadInput):
        record = read_record(path)
        if (review := kept_review(record)) is not None:
            mistakes = account(
                review.verdicts, record.own_seat, by_bots(record, review.verdicts)
            ).mistakes
            return [
                Puzzle(record, mistake.index)
                for mistake in sorted(mistakes, key=lambda mistake: -mistake.loss)
                if (mistake.index in review.solved) == solved
            ]
    return []
