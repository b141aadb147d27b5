"""The chance of winning, from the expected final scores and how far the game is.

A lead counts for more the later it is. `lab.coach_fitting` fits by how much, for each number of
seats, at stages that lie closer towards the end, where it changes fastest.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from pathlib import Path
from typing import Final

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.solo_rules import solo_rules

STAGES: Final = 7
_LAST_STAGE: Final = 0.04
"""The share of the game that is left at the last stage: one round of Burgundy."""


def win_chances(game_id: str, state: State, expected: Sequence[float]) -> list[float]:
    """For each seat. Alone, it is the chance of reaching the solo game's winning score."""
    if state.over:
        return [float(seat in state.winners()) for seat in range(state.seats)]
    weights = _fitted(game_id)[str(state.seats)]
    logits = [
        sum(term * weight for term, weight in zip(terms, weights, strict=True))
        for terms in outcome_terms(game_id, state, expected)
    ]
    odds = [exp(logit - max(logits)) for logit in logits]
    return [each / sum(odds) for each in odds[: state.seats]]


def outcome_terms(game_id: str, state: State, expected: Sequence[float]) -> list[list[float]]:
    """What the weights multiply, for each seat's win. A solo game has one more outcome: none."""
    rules = solo_rules(get_game(game_id))
    doubt = sqrt(max(1 - rules.elapsed(state), _LAST_STAGE))
    place = (1 - doubt) / (1 - sqrt(_LAST_STAGE)) * (STAGES - 1)
    blend = [max(0.0, 1 - abs(place - stage)) for stage in range(STAGES)]
    if state.seats > 1:
        return [[score * share for share in blend] for score in expected]
    surplus = expected[0] - rules.winning_score
    return [[surplus * share for share in blend] + blend, [0.0] * 2 * STAGES]


def chances_path(game_id: str) -> Path:
    return resource("nets", f"{game_id}-chances.json")


@cache
def _fitted(game_id: str) -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(chances_path(game_id).read_bytes())
    return weights
