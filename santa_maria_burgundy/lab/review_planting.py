"""Blunders for the benchmark. Rollouts alone say what is one; the review's values have no part."""

from dataclasses import replace
from typing import Final

from santa_maria_burgundy.coach.rollouts import Rollouts
from santa_maria_burgundy.coach.verdict import BLUNDER, GRADES
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.decisions import decisions, first_decision
from santa_maria_burgundy.play.record import Record

_TRIED: Final = 4
_FIRST_FUTURES: Final = 16
_FUTURES: Final = 80


def planted_blunder(record: Record, turns: float, rng: Rng) -> tuple[Record, float] | None:
    """The game up to a random decision, with a blunder in its place, and the points that it loses.

    Of a few random plans, the mildest that looks like a blunder must prove one in fresh futures.
    """
    span = rng.choice(decisions(record))
    state, played = record.state(span.start), record.moves[span.start : span.stop]
    rollouts = Rollouts(record.game.id, state, turns)
    others = {first_decision(state, plan.moves): None for plan in rollouts.plans()}
    tried = rng.shuffled([moves for moves in others if moves != played])[:_TRIED]
    losses = rollouts.losses(played, tried, _FIRST_FUTURES, rng) if tried else []
    grave = [(loss, index) for index, loss in enumerate(losses) if loss >= GRADES[BLUNDER]]
    if not grave:
        return None
    blunder = tried[min(grave)[1]]
    loss = rollouts.losses(played, [blunder], _FUTURES, rng)[0]
    if loss < GRADES[BLUNDER]:
        return None
    return replace(record, moves=record.moves[: span.start] + blunder), loss
