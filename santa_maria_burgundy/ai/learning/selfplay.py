"""Games of a net against itself, and what they teach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

from santa_maria_burgundy.ai.learning import comparisons
from santa_maria_burgundy.ai.learning.adapter import Encoder, play
from santa_maria_burgundy.ai.learning.comparisons import Comparisons
from santa_maria_burgundy.ai.learning.judge import Judge
from santa_maria_burgundy.ai.learning.net import Floats, Net, Rows
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

# What a position is to the seat that sees it.
MID_PLAN: Final = 0
"""The position after a step of the seat's own plan, other than the last."""
PLAN_END: Final = 1
WATCHED: Final = 2
"""The end of a rival's plan."""
GAME_END: Final = 3

_TURNS_A_SEAT: Final = 24
_MID_PLAN_SHARE: Final = 0.5
"""Only so many of the positions within a plan are kept, since they teach the least."""


@dataclass(frozen=True)
class Experience:
    """Encoded positions in order of play: one seat's whole game, then the next seat's."""

    rows: Rows
    baselines: Floats
    kinds: NDArray[np.uint8]

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.baselines for part in parts]),
            np.concatenate([part.kinds for part in parts]),
        )

    @property
    def mean_score(self) -> float:
        return float(self.baselines[self.kinds == GAME_END].mean())

    def targets(self, net: Net, trace: float) -> Floats:
        """What the net should add to each baseline, by TD(λ) from one plan's end to the next.

        The middle of a plan aims at its end's value alone, which has far less noise than a return.
        """
        values = self.baselines.copy()
        ends = self.kinds == PLAN_END
        values[ends] += net.corrections(self.rows[ends])
        targets = []
        ahead = value_ahead = 0.0
        for kind, value in zip(self.kinds[::-1].tolist(), values[::-1].tolist(), strict=True):
            if kind == GAME_END:
                ahead = value_ahead = value
            targets.append(value_ahead if kind == MID_PLAN else ahead)
            if kind == PLAN_END:
                ahead, value_ahead = trace * ahead + (1 - trace) * value, value
        return np.array(targets[::-1], np.float32) - self.baselines


def gone_astray(judge: Judge, state: State, rng: Rng) -> State:
    """A later position, before which each seat has played some share of its turns at random.

    Self-play alone never shows the net the positions that beginners get into.
    """
    shares = [rng.fraction() for _ in range(state.seats)]
    for _ in range(rng.below(_TURNS_A_SEAT * state.seats)):
        after = state.clone()
        if rng.fraction() < shares[state.mover]:
            while after.mover == state.mover and after.reveals == state.reveals:
                move = rng.choice(after.legal_moves())
                after.advance(move)
                if move.ends_turn:
                    break
        else:
            play(after, judge.adapter.plans(state, judge, 1)[0])
        if after.over:
            break
        state = after
    return state


def self_play(
    judge: Judge, state: State, width: int, rescored: int, rng: Rng, deepened: float
) -> tuple[Experience, list[Comparisons]]:
    """Play the game out. Each turn, the `rescored` best plans are compared by margin.

    The share `deepened` of the turns is searched more widely, and its plans are played on.
    """
    seen = [_SeatLog(judge.encoder, seat) for seat in range(state.seats)]
    found = []
    while not state.over:
        if deepened and rng.fraction() < deepened:
            plans = judge.best_plans(state, comparisons.WIDTH, comparisons.RESCORED)
            if len(plans) >= comparisons.PLANS:
                found.append(comparisons.compared(judge, state, plans, rng))
        else:
            plans = judge.best_plans(state, width, rescored)
        plan = plans[0]
        for position in plan.path[:-1]:
            if rng.fraction() < _MID_PLAN_SHARE:
                seen[state.mover].note(position, MID_PLAN)
        for seat, log in enumerate(seen):
            log.note(plan.path[-1], PLAN_END if seat == state.mover else WATCHED)
        play(state, plan)
    for log in seen:
        log.note(state, GAME_END)
    return Experience.joined([log.experience() for log in seen]), found


class _SeatLog:
    """The positions of one game as one seat saw them."""

    def __init__(self, encoder: Encoder, seat: int) -> None:
        self._encoder, self._seat = encoder, seat
        self._rows = bytearray()
        self._baselines: list[float] = []
        self._kinds: list[int] = []

    def note(self, state: State, kind: int) -> None:
        self._baselines.append(self._encoder.encode(state, self._seat, self._rows))
        self._kinds.append(kind)

    def experience(self) -> Experience:
        return Experience(
            np.frombuffer(self._rows, np.uint8).reshape(len(self._kinds), -1),
            np.array(self._baselines, np.float32),
            np.array(self._kinds, np.uint8),
        )
