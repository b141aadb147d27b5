"""The coach's judgement of one decision, and the sums for a seat."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

INACCURACY: Final = "inaccuracy"
MISTAKE: Final = "mistake"
BLUNDER: Final = "blunder"
GRADES: Final = {BLUNDER: 6.0, MISTAKE: 3.0, INACCURACY: 1.5}
"""The least loss of each, in points."""


def grade_for(loss: float, point: float) -> str:
    """`point` is what counts as one point in this game. Empty for a loss below every grade."""
    points = round(loss / point, 6)  # Or 0.3 / 0.2 would fall short of 1.5.
    return next((grade for grade, least in GRADES.items() if points >= least), "")


@dataclass(frozen=True)
class Verdict:
    """A decision is one seat's moves up to the end of its turn, or to something new.

    Losses and luck are in points of final margin over the rivals' mean; alone, of the result.
    """

    index: int
    """Of its first move, in the record's moves."""
    seat: int
    played: tuple[str, ...]
    best: tuple[str, ...]
    """The same as `played` if nothing was lost."""
    loss: float
    grade: str
    """One of `GRADES`, or empty."""
    expected: tuple[float, ...]
    """Each seat's expected final score afterwards, with what was revealed."""
    luck: tuple[float, ...]
    """For each seat, what the reveal at its end was worth beyond the average one."""
    later: dict[str, float] = field(default_factory=dict)
    """By ledger reason, how many more points the seat had some turns after `best` than after
    `played`, on average, with final scoring counted in. Empty if nothing was lost."""
    rivals_later: float = 0.0
    """How much of the loss is the rivals' gain rather than the seat's own loss."""
    settled: bool = True
    """False while only the quick search has seen it, and suspects a loss."""

    @property
    def end(self) -> int:
        return self.index + len(self.played)


@dataclass(frozen=True)
class Account:
    points_lost: float
    luck: float
    mistakes: tuple[Verdict, ...]
    """The seat's graded decisions, inaccuracies included, in the order of play."""


def account(verdicts: Iterable[Verdict], seat: int) -> Account:
    """Suspects do not count until they are settled."""
    ordered = sorted(verdicts, key=lambda verdict: verdict.index)
    own = [verdict for verdict in ordered if verdict.seat == seat and verdict.settled]
    return Account(
        points_lost=sum(verdict.loss for verdict in own),
        luck=sum(verdict.luck[seat] for verdict in ordered),
        mistakes=tuple(verdict for verdict in own if verdict.grade),
    )
