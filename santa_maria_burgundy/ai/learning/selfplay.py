"""Games of a net against itself, and what they teach."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Final

import numpy as np
from numpy.typing import NDArray

from santa_maria_burgundy.ai.learning.judge import Judge
from santa_maria_burgundy.ai.learning.net import Floats, Net, Rows
from santa_maria_burgundy.ai.learning.student import Student, play
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

# What a position is to the seat that sees it.
MID_PLAN: Final = 0
"""Before the end of the seat's next plan: after a step of it, or after a reveal."""
PLAN_END: Final = 1
WATCHED: Final = 2
"""The end of a rival's plan."""
GAME_END: Final = 3

_OTHER_FUTURES: Final = 5
_MID_PLAN_SHARE: Final = 1 / 3


@dataclass(frozen=True)
class Experience:
    """Encoded positions in order of play: one seat's whole game, then the next seat's."""

    rows: Rows
    baselines: Floats
    kinds: NDArray[np.uint8]
    lucks: Floats
    """How much better the reveal that led here was for the seat than others that might have."""

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.baselines for part in parts]),
            np.concatenate([part.kinds for part in parts]),
            np.concatenate([part.lucks for part in parts]),
        )

    @property
    def mean_score(self) -> float:
        return float(self.baselines[self.kinds == GAME_END].mean())

    def lesson(self, net: Net, trace: float, random: np.random.Generator) -> tuple[Rows, Floats]:
        """Rows and their targets. Most mid-plan ones are left out, since they teach the least."""
        kept = (self.kinds != MID_PLAN) | (random.random(len(self.kinds)) < _MID_PLAN_SHARE)
        return self.rows[kept], self.targets(net, trace)[kept]

    def targets(self, net: Net, trace: float) -> Floats:
        """What the net should add to each baseline, by TD(λ) from one plan's end to the next.

        The middle of a plan aims at its end's value alone, which has far less noise than a return.
        Luck is taken out of what follows a position: it averages zero, and is most of the noise.
        """
        values = self.baselines.copy()
        ends = self.kinds == PLAN_END
        values[ends] += net.corrections(self.rows[ends])
        targets = []
        ahead = value_ahead = 0.0
        facts = (column[::-1].tolist() for column in (self.kinds, values, self.lucks))
        for kind, value, luck in zip(*facts, strict=True):
            if kind == GAME_END:
                ahead = value_ahead = value
            targets.append(value_ahead if kind == MID_PLAN else ahead)
            if kind == PLAN_END:
                ahead, value_ahead = trace * ahead + (1 - trace) * value, value
            ahead -= luck
            value_ahead -= luck
        return np.array(targets[::-1], np.float32) - self.baselines


def self_play(student: Student, net: Net, width: int, rng: Rng) -> Experience:
    """One game. Each turn, the `width` best plans are compared by margin."""
    state = student.opening(rng)
    judge = Judge(student, net)
    seen: list[list[tuple[State, int, float]]] = [[] for _ in range(state.seats)]
    while not state.over:
        plan = judge.best_plans(state, width, width)[0]
        seen[state.mover] += [(position, MID_PLAN, 0.0) for position in plan.path[:-1]]
        for seat, positions in enumerate(seen):
            positions.append((plan.path[-1], PLAN_END if seat == state.mover else WATCHED, 0.0))
        before, state = state, state.clone()
        play(state, plan)
        if state.reveals != before.reveals and not state.over:
            others = [before.redealt(rng) for _ in range(_OTHER_FUTURES)]
            for other in others:
                play(other, plan)
            for seat, positions in enumerate(seen):
                value, *values = judge.values([state, *others], seat)
                positions.append((state, MID_PLAN, value - fmean(values)))
    rows = bytearray()
    facts = []
    for seat, positions in enumerate(seen):
        for position, kind, luck in positions:
            facts.append((judge.encoder.encode(position, seat, rows), kind, luck))
        rows += bytes(student.features)
        facts.append((state.score(seat), GAME_END, 0.0))
    baselines, kinds, lucks = np.array(facts, np.float32).T
    encoded = np.frombuffer(rows, np.uint8).reshape(-1, student.features)
    return Experience(encoded, baselines, kinds.astype(np.uint8), lucks)
