"""Where the gap between two plans comes from. It is plain data, which a review keeps."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.tree import Step, rerolled, steps_of


@dataclass(frozen=True)
class Line:
    """The moves expected after a plan, by every seat, in one sampled future."""

    moves: tuple[str, ...] = ()
    certain: int = 0
    """How many of them are made before any luck is known, and so hold for the real deal too."""
    seed: int = 0
    """Gives the future, by `rerolled`."""

    def steps(self, before: State, plan: Sequence[str]) -> list[Step]:
        """Of the line alone, once the plan has been played."""
        return steps_of(rerolled(before, self.seed), (*plan, *self.moves))[len(plan) :]


@dataclass(frozen=True)
class Sequel:
    """A deed that the playouts of one plan show more of than those of the other."""

    seat: int
    kind: str
    what: tuple[int, ...]
    rates: tuple[float, float]
    """The share of the playouts that have it, after the better plan and after the other."""
    points: tuple[float, float]
    """What it brings on average, likewise."""


@dataclass(frozen=True)
class Contrast:
    """`own` and `rivals` together add up to the gap."""

    own: dict[str, float] = field(default_factory=dict)
    """By ledger reason, how many more points the mover can expect with the better plan."""
    rivals: dict[str, float] = field(default_factory=dict)
    """By ledger reason, how many fewer the rivals can expect on average."""
    gains: tuple[float, ...] = ()
    """For each seat, how many more points it can expect after the other plan."""
    better_line: Line = Line()
    line: Line = Line()
    sequels: tuple[Sequel, ...] = ()

    @property
    def by_reason(self) -> dict[str, float]:
        reasons = self.own | self.rivals
        return {r: round(self.own.get(r, 0) + self.rivals.get(r, 0), 2) for r in reasons}
