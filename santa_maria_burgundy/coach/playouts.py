"""Plans played on through the same sampled futures, and what tells two of them apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Final

from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.learning.chances import win_chances
from santa_maria_burgundy.ai.learning.judge import Judge
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.coach.breakdown import mean_points
from santa_maria_burgundy.coach.contrast import Contrast, Line, Sequel
from santa_maria_burgundy.coach.facts import analyst_of
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.decisions import first_decision
from santa_maria_burgundy.play.tree import rerolled

_BLUR_POINTS: Final = 1.0
"""Without this noise, one slip of the playouts' narrow search would recur in every future."""
_FUTURES_A_BATCH: Final = 10
_POSITION_BUDGET: Final = 36_000
_ENOUGH_PRECISION: Final = 0.35
"""Sampling stops once the standard error is this many points, or a tenth of the gap."""
_FUTURES_READ: Final = 30
"""Deeds are counted in the first so many futures."""
_MOST_SEQUELS: Final = 8


@dataclass(frozen=True)
class Playout:
    seed: int
    moves: tuple[Move, ...]
    """From the position in question, the plan included."""
    end: State
    scores: list[float]
    margin: float
    win_chance: float
    positions: int
    """How many it valued, which is its cost."""


@dataclass(frozen=True)
class Gap:
    """How much better the first plan does."""

    margin: float
    error: float
    """The standard error of `margin`."""
    futures: int


class Playouts:
    """A plan's playouts depend on the position and the seed, and never on the other plans."""

    def __init__(self, game_id: str, judge: Judge, root: State, seed: int) -> None:
        self._game_id, self._judge, self._root, self._seed = game_id, judge, root, seed
        self._played: dict[tuple[Move, ...], list[Playout]] = defaultdict(list)

    def of(self, plan: Plan, futures: int) -> list[Playout]:
        played = self._played[plan.moves]
        while len(played) < futures:
            seed = Rng(self._seed, f"future {len(played)}").below(2**31)
            played.append(self._playout(plan, seed))
        return played[:futures]

    def gap(self, first: Plan, second: Plan, effort: float = 1.0) -> Gap:
        futures = batch = max(round(_FUTURES_A_BATCH * effort), 2)
        while True:
            gap = self.gap_in(first, second, futures)
            spent = sum(
                each.positions for plan in (first, second) for each in self.of(plan, futures)
            )
            enough = max(_ENOUGH_PRECISION * self._judge.adapter.point, gap.margin / 10)
            settled = gap.error <= enough / effort**0.5 or gap.margin < -gap.error
            if settled or spent >= _POSITION_BUDGET * effort:
                return gap
            futures += batch

    def gap_in(self, first: Plan, second: Plan, futures: int) -> Gap:
        margins = [one.margin - other.margin for one, other in self._pairs(first, second, futures)]
        return Gap(fmean(margins), stdev(margins) / futures**0.5, futures)

    def count(self, plan: Plan) -> int:
        return len(self._played[plan.moves])

    def win_chance(self, plan: Plan, futures: int) -> float:
        return fmean(each.win_chance for each in self.of(plan, futures))

    def contrast(self, better: Plan, other: Plan, futures: int, gap: float) -> Contrast:
        """Its shares add up to `gap`, and its lines are from the future that comes nearest."""
        pairs = self._pairs(better, other, futures)
        own, rivals = self._shares(pairs, gap)
        typical = min(pairs, key=lambda pair: abs(pair[0].margin - pair[1].margin - gap))
        gains = tuple(
            round(fmean(worse.scores[each] - good.scores[each] for good, worse in pairs), 2)
            for each in range(self._root.seats)
        )
        sequels = self._sequels(pairs[:_FUTURES_READ], self._root.mover)
        return Contrast(own, rivals, gains, self.line(typical[0]), self.line(typical[1]), sequels)

    def line(self, playout: Playout) -> Line:
        state, certain = self._root.clone(), 0
        for move in playout.moves:
            if state.reveals != self._root.reveals:
                break
            state.advance(move)
            certain += 1
        planned = len(first_decision(self._root, playout.moves))
        return Line(tuple(map(str, playout.moves[planned:])), certain - planned, playout.seed)

    def _pairs(self, first: Plan, second: Plan, futures: int) -> list[tuple[Playout, Playout]]:
        return list(zip(self.of(first, futures), self.of(second, futures), strict=True))

    def _playout(self, plan: Plan, seed: int) -> Playout:
        """To the look-ahead's end. Replies to known dice get the wider beam."""
        judge, root = self._judge, self._root
        moves: tuple[Move, ...] = ()
        state, counted = rerolled(root, seed), judge.positions
        with judge.blurred(_BLUR_POINTS, seed):
            while True:
                moves += plan.moves[: play(state, plan)]
                if state.over or judge.adapter.far_enough(root, plan.path[-1]):
                    break
                width, rescored = (3, 8) if state.reveals == root.reveals else (2, 3)
                plan = judge.best_plans(state, width, rescored)[0]
        end = state if state.over else plan.path[-1]
        scores = judge.scores(end)
        chance = win_chances(self._game_id, end, scores)[root.mover]
        cost = judge.positions - counted
        return Playout(seed, moves, end, scores, lead(scores, root.mover), chance, cost)

    def _shares(
        self, pairs: Sequence[tuple[Playout, Playout]], gap: float
    ) -> tuple[dict[str, float], dict[str, float]]:
        mover, seats = self._root.mover, self._root.seats
        ends = [[playout.end for playout in side] for side in zip(*pairs, strict=True)]
        parts: dict[tuple[bool, str], float] = defaultdict(float)
        for seat in range(seats):
            better, other = (mean_points(self._judge, side, seat) for side in ends)
            weight = 1 if seat == mover else -1 / (seats - 1)
            for reason in better:
                parts[seat == mover, reason] += weight * (better[reason] - other[reason])
        standing = ends[0][0].breakdown(mover)
        shares = _adding_up_to(gap, parts, (True, max(standing, key=standing.__getitem__)))
        own, rivals = (
            {r: v for (mine, r), v in shares.items() if mine == s} for s in (True, False)
        )
        return own, rivals

    def _sequels(self, pairs: Sequence[tuple[Playout, Playout]], seat: int) -> tuple[Sequel, ...]:
        """The deeds that favour the better plan most."""
        analyst, root = analyst_of(self._game_id), self._root
        found: dict[tuple[int, str, tuple[int, ...]], tuple[list[float], list[float]]] = (
            defaultdict(lambda: ([], []))
        )
        for pair in pairs:
            for side, playout in enumerate(pair):
                state = rerolled(root, playout.seed)
                events = [event for move in playout.moves for event in state.apply(move)]
                done = {deed[:3]: deed.points for deed in analyst.deeds(root, events, playout.end)}
                for deed, points in done.items():
                    found[deed][side].append(points)
        sequels = [
            Sequel(
                *deed,
                rates=(round(len(good) / len(pairs), 2), round(len(worse) / len(pairs), 2)),
                points=(round(sum(good) / len(pairs), 2), round(sum(worse) / len(pairs), 2)),
            )
            for deed, (good, worse) in found.items()
        ]

        def worth(sequel: Sequel) -> float:
            return (sequel.points[0] - sequel.points[1]) * (1 if sequel.seat == seat else -1)

        def tells(sequel: Sequel) -> bool:
            """Not if the other plan does as much of the same kind elsewhere."""
            alike = [
                each for each in sequels if (each.seat, each.kind) == (sequel.seat, sequel.kind)
            ]
            offset = sequel.kind in analyst.interchangeable and sum(map(worth, alike)) < 1
            return worth(sequel) >= 1 and not offset

        telling = sorted(filter(tells, sequels), key=worth, reverse=True)
        return tuple(telling[:_MOST_SEQUELS])


def _adding_up_to(
    total: float, parts: dict[tuple[bool, str], float], otherwise: tuple[bool, str]
) -> dict[tuple[bool, str], float]:
    """What the parts miss is spread over them by size. The rounding goes to the largest."""
    size, missing = sum(map(abs, parts.values())), total - sum(parts.values())
    if size < 1e-6:
        return {otherwise: total} if total else {}
    shares = {key: round(part + missing * abs(part) / size, 2) for key, part in parts.items()}
    largest = max(shares, key=lambda key: abs(shares[key]))
    shares[largest] = round(shares[largest] + total - sum(shares.values()), 2)
    return {key: share for key, share in shares.items() if share}
