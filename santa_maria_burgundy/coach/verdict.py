"""The coach's judgement of one decision, and the sums for a seat."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field
from typing import Final

from santa_maria_burgundy.coach.contrast import Contrast
from santa_maria_burgundy.coach.facts import RIVALS
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.play.record import Record, Seat

INACCURACY: Final = "inaccuracy"
MISTAKE: Final = "mistake"
BLUNDER: Final = "blunder"
GRADES: Final = {BLUNDER: 6.0, MISTAKE: 3.0, INACCURACY: 1.5}
"""The least loss of each grade, in points."""
GRADE_NAMES: Final = {
    BLUNDER: Phrase("Blunder"),
    MISTAKE: Phrase("Mistake"),
    INACCURACY: Phrase("Inaccuracy"),
}


def grade_for(loss: float, point: float) -> str:
    """The grade, or "" for a smaller loss. `point` is what counts as one point in this game."""
    points = round(loss / point, 6)  # Or 0.3 / 0.2 would fall short of 1.5.
    return next((grade for grade, least in GRADES.items() if points >= least), "")


@dataclass(frozen=True)
class Verdict:
    """A decision is one seat's moves up to the end of its turn, or to something new.

    Losses and luck are in points of final margin over the rivals' mean, or of the solo result.
    """

    index: int
    """The place of the decision's first move among the record's moves."""
    seat: int
    played: tuple[str, ...]
    best: tuple[str, ...]
    """The better plan, which is `played` itself if nothing was lost."""
    loss: float
    grade: str
    """One of `GRADES`, or empty."""
    expected: tuple[float, ...]
    """Each seat's expected final score afterwards, with what was revealed."""
    luck: tuple[float, ...]
    """For each seat, what the reveal that ended the decision was worth beyond the average one."""
    later: dict[str, float] = field(default_factory=dict)
    """A review of format 1 has this and `rivals_later` in place of `contrast`: by ledger reason,
    how many more points the seat had some turns after `best` than after `played`."""
    rivals_later: float = 0.0
    """How much of the loss was the rivals' gain."""
    settled: bool = True
    """False while the quick search suspects a loss that the deep search has yet to measure."""
    error: float = 0.0
    """The standard error of `loss`."""
    contrast: Contrast | None = None
    """None if nothing was lost."""

    @property
    def end(self) -> int:
        return self.index + len(self.played)

    @property
    def evidence(self) -> Contrast:
        return self.contrast or Contrast(self.later, {RIVALS: self.rivals_later})

    def without_loss(self) -> "Verdict":
        return unjudged(self.index, self.seat, self.played, self.expected, self.luck)


def unjudged(
    index: int,
    seat: int,
    played: tuple[str, ...],
    expected: tuple[float, ...] = (),
    luck: tuple[float, ...] = (),
) -> Verdict:
    return Verdict(index, seat, played, played, 0.0, "", expected, luck)


@dataclass(frozen=True)
class Account:
    """What one seat's verdicts add up to."""

    points_lost: float
    luck: float
    mistakes: tuple[Verdict, ...]
    """The seat's graded decisions, inaccuracies included, in the order of play."""


def account(verdicts: Iterable[Verdict], seat: int, left_out: Container[int] = ()) -> Account:
    """Suspects do not count until they are settled, nor the decisions at the indexes `left_out`."""
    ordered = sorted(verdicts, key=lambda verdict: verdict.index)
    own = [v for v in ordered if v.seat == seat and v.settled and v.index not in left_out]
    return Account(
        points_lost=sum(verdict.loss for verdict in own),
        luck=sum(verdict.luck[seat] for verdict in ordered),
        mistakes=tuple(verdict for verdict in own if verdict.grade),
    )


def own_account(record: Record, verdicts: Collection[Verdict], seat: int) -> Account:
    """Of the player whose name the seat bears, without what anyone decided in their place."""
    return account(verdicts, seat, {v.index for v in verdicts if record.stand_in(v.seat, v.index)})


def stand_in_accounts(
    record: Record, verdicts: Iterable[Verdict], seat: int
) -> dict[Seat, Account]:
    theirs = defaultdict(list)
    for verdict in verdicts:
        if verdict.seat == seat and (player := record.stand_in(seat, verdict.index)):
            theirs[player].append(verdict)
    return {player: account(made, seat) for player, made in theirs.items()}


def solves(outcome: Verdict, mistake: Verdict) -> bool:
    """Whether a try at a mistake's decision has found a good plan."""
    return not outcome.grade and outcome.loss < mistake.loss and outcome.played != mistake.played
