"""The best really different plans in a position, ranked, and the player's own beside them."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Final

from santa_maria_burgundy.ai.hints import advise, within_limits
from santa_maria_burgundy.ai.learning.adapter import searching
from santa_maria_burgundy.ai.learning.chances import win_chances
from santa_maria_burgundy.ai.learning.lookahead import Depth, look_ahead
from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.coach.contrast import Contrast, Line
from santa_maria_burgundy.coach.examiner import Examiner, Measure
from santa_maria_burgundy.coach.facts import analyst_of
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.play.game import GameInProgress

_LISTED: Final = 6
_CONSIDERED: Final = 12
"""So many different plans are ranked by the replies to them, and the best of those are listed."""
_RESCORED: Final = 150
_FIRST_LOOK_ERROR: Final = 2.5
"""In points: about how far the net alone is off."""
_FUTURES_FOR_A_LEVEL: Final = 10
_FEWEST_FUTURES: Final = 2

Notations = Sequence[Move | str]


@dataclass(frozen=True)
class Candidate:
    moves: tuple[Move, ...]
    value: float
    """The final margin that it expects over the rivals' mean; alone, the final result."""
    loss: float = 0.0
    """Its gap to the best plan."""
    error: float = 0.0
    """The standard error of `loss`."""
    win_chance: float = 0.0
    line: Line | None = None
    """None until it has been played out. Its figures are then only the net's first look."""
    contrast: Contrast | None = None
    """With the best plan, unless it is that or has not been played out."""
    forfeits: dict[str, Condition] = field(default_factory=dict)
    """The medals that it would lose, each with the challenge's limit that it breaks."""
    listed: bool = True
    """False for a plan that is only there because it was asked about."""
    asked: tuple[int, ...] = ()
    """Which of the plans that were asked about come to the same as this one."""


@dataclass
class _Entry:
    plan: Plan
    listed: bool = True
    asked: tuple[int, ...] = ()
    measure: Measure | None = None
    """Of the expert's choice against it."""


def hint(
    game: GameInProgress,
    asked: Sequence[Notations] = (),
    bot: str | None = None,
    seed: int = 0,
    effort: float = 1.0,
) -> list[Candidate]:
    """Best first, and none once the game is over. `bot` is a level; by default, the coach's own."""
    if game.state.over:
        return []
    with searching():
        ranking = Ranking(game, Examiner.of(game, seed, effort), asked)
        if bot in (None, bot_names(game.record.game.id)[-1]):
            *_, last = ranking.refined()
            return last
        plans = advise(game.record.game.id, game.state, Rng(seed, "hint"), bot)
        return ranking.of_a_level(within_limits(game, plans))


class Ranking:
    def __init__(
        self, game: GameInProgress, examiner: Examiner, asked: Sequence[Notations]
    ) -> None:
        self._game, self._examiner = game, examiner
        self._asked = [examiner.plan(moves) for moves in asked]
        self._analyst = analyst_of(examiner.game_id)
        self._described: dict[tuple[Plan, Plan], Candidate] = {}

    def refined(self) -> Iterator[list[Candidate]]:
        """A first look at once, and then the whole list again whenever more is known."""
        examiner, judge = self._examiner, self._examiner.judge
        found = judge.best_plans(examiner.root, examiner.expert.level.width, _RESCORED)
        found = self._different(examiner.allowed(found), _CONSIDERED)
        yield self._first_look(self._entries(found[:_LISTED]))
        best = examiner.best
        replies = Depth(positions=0, plans=_CONSIDERED, reach=inf)
        if self._analyst.replies_are_known:
            found = look_ahead(judge, examiner.root, found, replies, Rng(0))
        others = (plan for plan in found if not examiner.alike(plan, best))
        chosen, *rest = entries = self._entries(self._different([best, *others], _LISTED))
        chosen.plan, chosen.measure = best, Measure(0.0, 0.0, _FEWEST_FUTURES, False)
        for entry in sorted(rest, key=lambda entry: not entry.asked):
            yield self._ranked(entries)
            entry.measure = examiner.measure(best, entry.plan)
        yield self._ranked(entries)

    def of_a_level(self, plans: list[Plan]) -> list[Candidate]:
        """A weaker bot's plans keep its order and its values. The playouts only describe them."""
        examiner = self._examiner
        best, found = examiner.plan(plans[0].moves), []
        for rank, plan in enumerate(plans):
            loss, whole = plans[0].value - plan.value, examiner.plan(plan.moves)
            futures = _FUTURES_FOR_A_LEVEL if rank < _LISTED else _FEWEST_FUTURES
            if rank < _LISTED or loss:
                error = examiner.playouts.gap_in(best, whole, futures).error
                described = self._played_out(best, whole, Measure(loss, error, futures, False))
            else:  # `random` has hundreds, all of one value.
                described = self._looked_at(whole, loss)
            found.append(replace(described, moves=plan.moves, value=plan.value))
        for number, plan in enumerate(self._asked):
            described = self._played_out(best, plan, examiner.measure(best, plan))
            value = plans[0].value - described.loss
            found.append(replace(described, value=value, listed=False, asked=(number,)))
        return found

    def _different(self, plans: list[Plan], count: int) -> list[Plan]:
        """The best of each substance. If those are too few, the next best fill the list up."""
        kinds: dict[Hashable, Plan] = {}
        for plan in plans:
            if len(kinds) < count:
                moves = self._examiner.decision(plan)
                kinds.setdefault(self._analyst.substance(self._examiner.root, moves), plan)
        chosen = {self._examiner.outcome(plan): plan for plan in kinds.values()}
        for plan in plans:
            if len(chosen) < min(count, _LISTED // 2):
                chosen.setdefault(self._examiner.outcome(plan), plan)
        return [plan for plan in plans if plan in chosen.values()]

    def _entries(self, listed: list[Plan]) -> list[_Entry]:
        """Each plan is completed anew, so that it gets the same figure as if it had been played."""
        examiner = self._examiner
        entries = {examiner.outcome(plan): _Entry(examiner.plan(plan.moves)) for plan in listed}
        for number, plan in enumerate(self._asked):
            entry = entries.setdefault(examiner.outcome(plan), _Entry(plan, listed=False))
            entry.asked += (number,)
        return list(entries.values())

    def _first_look(self, entries: list[_Entry]) -> list[Candidate]:
        top = max(entry.plan.value for entry in entries if entry.listed)
        found = [(entry, self._looked_at(entry.plan, top - entry.plan.value)) for entry in entries]
        return self._listed(found, top)

    def _ranked(self, entries: list[_Entry]) -> list[Candidate]:
        """The expert's choice gives way only to a plan that has proved better beyond doubt."""
        proved = (
            e for e in entries if e.measure and e.measure.clear and not self._forfeits(e.plan)
        )
        best = min(
            [entries[0], *proved], key=lambda entry: entry.measure.gap if entry.measure else 0
        )
        assert best.measure is not None
        top, found = entries[0].plan.value - best.measure.gap, []
        for entry in sorted(entries, key=lambda entry: entry is not best):
            if entry.measure is None:
                loss = self._examiner.plan(best.plan.moves).value - entry.plan.value
                found.append((entry, self._looked_at(entry.plan, loss)))
            elif entry is best:
                found.append((entry, self._on_its_own(entry.plan)))
            else:
                own, other = entry.measure, best.measure
                futures = max(own.futures, other.futures)
                gap = Measure(own.gap - other.gap, max(own.error, other.error), futures, False)
                found.append((entry, self._played_out(best.plan, entry.plan, gap)))
        return self._listed(found, top)

    def _listed(self, found: list[tuple[_Entry, Candidate]], top: float) -> list[Candidate]:
        found.sort(key=lambda pair: pair[1].loss)
        return [
            replace(each, value=top - each.loss, listed=entry.listed or not rank, asked=entry.asked)
            for rank, (entry, each) in enumerate(found)
        ]

    def _forfeits(self, plan: Plan) -> dict[str, Condition]:
        return self._game.forfeits(self._examiner.decision(plan))

    def _looked_at(self, plan: Plan, loss: float) -> Candidate:
        examiner, end = self._examiner, plan.path[-1]
        chances = win_chances(examiner.game_id, end, examiner.judge.scores(end))
        return Candidate(
            moves=examiner.decision(plan),
            value=plan.value,
            loss=max(round(loss, 2), 0.0),
            error=_FIRST_LOOK_ERROR * examiner.judge.adapter.point,
            win_chance=chances[examiner.root.mover],
            forfeits=self._forfeits(plan),
        )

    def _on_its_own(self, plan: Plan) -> Candidate:
        playouts = self._examiner.playouts
        futures = max(playouts.count(plan), _FUTURES_FOR_A_LEVEL)
        played = sorted(playouts.of(plan, futures), key=lambda each: each.margin)
        line, chance = playouts.line(played[futures // 2]), playouts.win_chance(plan, futures)
        return replace(self._looked_at(plan, 0.0), error=0.0, win_chance=chance, line=line)

    def _played_out(self, best: Plan, plan: Plan, measure: Measure) -> Candidate:
        if plan.moves == best.moves:
            return self._on_its_own(plan)
        playouts, futures = self._examiner.playouts, measure.futures
        if (best, plan) not in self._described:
            found = self._looked_at(plan, measure.gap)
            contrast = playouts.contrast(best, plan, futures, found.loss)
            self._described[best, plan] = replace(
                found, error=round(measure.error, 2), line=contrast.line, contrast=contrast
            )
        # Futures differ far more than plans do, so only the difference is taken from its own few.
        change = playouts.win_chance(plan, futures) - playouts.win_chance(best, futures)
        chance = playouts.win_chance(best, playouts.count(best)) + change
        return replace(self._described[best, plan], win_chance=min(max(chance, 0.0), 1.0))
