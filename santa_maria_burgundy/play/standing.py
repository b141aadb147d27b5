"""How far a game has come towards each medal, and which one it earns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import (
    ACHIEVEMENT,
    LIMIT,
    MARGIN,
    POINTS,
    SCORE,
    WIN,
    Challenge,
    Condition,
)
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.solo_rules import Fulfilment, SoloRules, solo_rules

Played = Sequence[tuple[int, Move]]
"""Moves from the very first, each with the seat that made it."""


@dataclass(frozen=True)
class Standing:
    goals: dict[str, tuple[Fulfilment, ...]]
    """By medal, from bronze up."""
    limits: tuple[Fulfilment, ...]
    over: bool

    @property
    def medal(self) -> str:
        """The best one whose conditions all held at the end; empty for none, or until then."""
        won = [medal for medal in self.goals if all(each.met for each in self.needs(medal))]
        return won[-1] if won and self.over else ""

    @property
    def within_reach(self) -> list[str]:
        return [medal for medal in self.goals if not any(each.lost for each in self.needs(medal))]

    def needs(self, medal: str) -> tuple[Fulfilment, ...]:
        return self.limits + self.goals[medal]


def challenge_of(record: Record) -> Challenge | None:
    """A solo game that is no challenge is played for the game's official medals."""
    if record.meta.challenge is None and len(record.seats) == 1:
        return Challenge("", "", solo_rules(record.game).official_goals)
    return record.meta.challenge


def standing_of(record: Record) -> Standing | None:
    """After all of a record's moves. None for a game without medals."""
    return standing_at(record, *replayed(record))


def replayed(record: Record) -> tuple[State, Played]:
    state, played = record.state(0), []
    for move in record.moves:
        played.append((state.mover, move))
        state.advance(move)
    return state, played


def standing_at(record: Record, state: State, played: Played) -> Standing | None:
    """For a caller that already has the position."""
    challenge = challenge_of(record)
    if challenge is None:
        return None
    rules, seat = solo_rules(record.game), challenge.seat
    made = Counter(move.kind for mover, move in played[challenge.start :] if mover == seat)

    def measured(conditions: tuple[Condition, ...]) -> tuple[Fulfilment, ...]:
        found = (_measure(each, rules, state, seat, made) for each in conditions)
        return tuple(replace(each, lost=not each.met) if state.over else each for each in found)

    goals = {goal.medal: measured(goal.conditions) for goal in challenge.goals}
    return Standing(goals, measured(challenge.limits), state.over)


def forfeited_by(
    record: Record, state: State, played: Played, moves: Sequence[Move]
) -> dict[str, Condition]:
    """The medals that the mover would put out of reach by these moves, each with its limit."""
    before = standing_at(record, state, played)
    after = standing_at(record, state, [*played, *((state.mover, move) for move in moves)])
    if before is None or after is None:
        return {}
    needs = ((medal, each) for medal in before.within_reach for each in after.needs(medal))
    return {medal: each.condition for medal, each in needs if each.lost}


def achievements_of(record: Record, state: State) -> tuple[str, ...]:
    """They are earned by a solo game that is played from its first move to its end."""
    if state.seats > 1 or not state.over or record.given_moves:
        return ()
    rules = solo_rules(record.game)
    return tuple(
        name
        for name in rules.achievements
        if rules.measure(Condition(ACHIEVEMENT, subject=name), state, 0).met
    )


def margin_of(state: State, seat: int) -> int:
    rivals = (state.projected_score(other) for other in range(state.seats) if other != seat)
    return state.projected_score(seat) - max(rivals)


def _measure(
    condition: Condition, rules: SoloRules, state: State, seat: int, made: Counter[str]
) -> Fulfilment:
    kind, subject, target = condition.kind, condition.subject, condition.amount
    if kind == LIMIT:
        return Fulfilment(
            condition, made[subject], target, made[subject] <= target, made[subject] > target
        )
    if kind == WIN and state.seats > 1:
        lead = margin_of(state, seat)
        return Fulfilment(condition, lead, 0, seat in state.winners() if state.over else lead > 0)
    if kind == WIN:
        value, target = state.projected_score(seat), rules.winning_score
    elif kind == SCORE:
        value = state.projected_score(seat)
    elif kind == MARGIN:
        value = margin_of(state, seat)
    elif kind == POINTS:
        value = state.breakdown(seat)[subject] + state.points_to_come(seat).get(subject, 0)
    else:
        return rules.measure(condition, state, seat)
    return Fulfilment(condition, value, target, value >= target)
