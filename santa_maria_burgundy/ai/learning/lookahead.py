"""Compares the best few plans by playing each on through the same sampled futures."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

if TYPE_CHECKING:
    from santa_maria_burgundy.ai.learning.judge import Judge

_MOST_SAMPLES: Final = 200
_EARLY_SPENDING: Final = 0.7
"""Below 1, the early stages get more of the budget. A plan's first few samples tell the most."""
_RESCORED_A_WIDTH: Final = 3


@dataclass(frozen=True)
class Depth:
    positions: int
    """The budget. No new sample begins once the look-ahead has valued so many."""
    plans: int = 8
    reach: float = 3.0
    """Plans more points than this behind the best are not deepened."""
    reply_width: int = 4
    """The beam for the turns that come before anything is revealed."""
    sample_width: int = 2
    """The beam for the turns of a sample."""
    trust: float = 1.5
    """How many samples a plan's first value counts for."""
    turns: int = 1
    """How many more of the seat's turns are searched, in a game that leaves that open."""


GLANCE: Final = Depth(positions=0)
"""The least look-ahead: that of `hard`, and of the review's screen."""


def redeals(root: State, rng: Rng) -> Iterator[State]:
    while True:
        yield root.redealt(Rng(rng.word()))


class _Line:
    """A plan, the replies that can be foreseen, and the margins that its samples came to."""

    def __init__(self, plan: Plan, moves: list[Move], foreseen: float, done: bool) -> None:
        self.plan = plan
        self.moves = moves
        self.foreseen = foreseen
        self.done = done
        self.surprises = 0.0
        """The sum, over the samples, of how much better it did than the other lines."""
        self.samples = 0

    def value(self, trust: float) -> float:
        return self.foreseen + self.surprises / (self.samples + trust)


def look_ahead(
    judge: Judge,
    root: State,
    plans: list[Plan],
    depth: Depth,
    rng: Rng,
    drawn: Callable[[State, Rng], Iterator[State]] = redeals,
) -> list[Plan]:
    """The same plans, which come ranked by margin, with the best few valued and ranked anew.

    The weaker half of those is dropped whenever a share of the budget is spent.
    """
    least = plans[0].value - depth.reach * judge.adapter.point
    close = [plan for plan in plans[: depth.plans] if plan.value >= least]
    if len(close) < 2:
        return plans
    start = judge.positions
    lines = [_foreseen_line(judge, root, plan, depth.reply_width) for plan in close]
    running, futures = lines, drawn(root, rng)
    stages = (len(lines) - 1).bit_length()
    for stage in range(1, stages + 1):
        limit = start + depth.positions * (stage / stages) ** _EARLY_SPENDING
        while judge.positions < limit and running[0].samples < _MOST_SAMPLES:
            if all(line.done for line in running):
                break
            _sample(judge, root, running, next(futures), depth)
        running = sorted(running, key=lambda line: -line.value(depth.trust))
        running = running[: (len(running) + 1) // 2]
    lines.sort(key=lambda line: (line is not running[0], -line.value(depth.trust)))
    values = [min(line.value(depth.trust), running[0].value(depth.trust)) for line in lines]
    ranked = [
        Plan(x.plan.moves, value, x.plan.path) for x, value in zip(lines, values, strict=True)
    ]
    # The others keep their distance from the weakest plan that was deepened.
    shift = values[-1] - close[-1].value
    return ranked + [
        Plan(plan.moves, plan.value + shift, plan.path) for plan in plans[len(close) :]
    ]


def _foreseen_line(judge: Judge, root: State, plan: Plan, width: int) -> _Line:
    """Play on up to the first reveal, which is the same in every sample."""
    state = root.clone()
    moves: list[Move] = []
    last = plan
    while True:
        moves += last.moves[: play(state, last)]
        done = state.over or judge.adapter.far_enough(root, last.path[-1])
        if done or state.reveals != root.reveals:
            break
        last = judge.best_plans(state, width, _RESCORED_A_WIDTH * width)[0]
    return _Line(plan, moves, judge.margin(last.path[-1], root.mover), done)


def _sample(judge: Judge, root: State, lines: list[_Line], future: State, depth: Depth) -> None:
    margins = [_margin(judge, root, future.clone(), line, depth.sample_width) for line in lines]
    # The future's luck is common to the lines, and must not favour those still in the running.
    luck = fmean(margins) - fmean(line.value(depth.trust) for line in lines)
    for line, margin in zip(lines, margins, strict=True):
        line.surprises += margin - luck - line.foreseen
        line.samples += 1


def _margin(judge: Judge, root: State, state: State, line: _Line, width: int) -> float:
    if line.done:
        return line.foreseen
    for move in line.moves:
        state.advance(move)
    while True:
        plan = judge.best_plans(state, width, _RESCORED_A_WIDTH * width)[0]
        play(state, plan)
        if state.over or judge.adapter.far_enough(root, plan.path[-1]):
            return judge.margin(plan.path[-1], root.mover)
