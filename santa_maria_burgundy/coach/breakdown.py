"""Forecasts a seat's final points by ledger reason, so that a gap can be traced to its kinds.

The value net only gives a total. This is a linear model on the net's inputs and its last layer,
with one set of weights for each of the net's gates. `lab.coach_fitting` fits it.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from santa_maria_burgundy.ai.learning.adapter import Adapter
from santa_maria_burgundy.ai.learning.judge import Judge
from santa_maria_burgundy.ai.learning.net import Floats, check_label, read_arrays
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.core.state import State


class Inputs(NamedTuple):
    """Each has a row for every position."""

    features: Floats
    gates: Floats
    """They add up to 1, or to 0 where the seat has nothing left to play for."""
    standing: Floats
    """The points by reason if the game were scored now."""


def inputs_of(judge: Judge, states: list[State], seat: int) -> Inputs:
    rows, baselines = judge.encoded(states, seat)
    reasons = judge.adapter.reasons
    standing = np.array([_standing(state, seat, reasons) for state in states], np.float32)
    to_come = judge.net.corrections(rows) + np.array(baselines) - standing.sum(axis=1)
    features = np.column_stack([rows, judge.net.last_layer(rows), to_come, np.ones(len(rows))])
    gates = rows[:, : judge.adapter.gates].astype(np.float32)
    gates /= np.maximum(gates.sum(axis=1, keepdims=True), 1)
    return Inputs(features.astype(np.float32), gates, standing)


def predicted(inputs: Inputs, weights: Floats) -> Floats:
    """`weights` go by gate, feature and reason."""
    points: Floats = np.einsum("pg,gpr->pr", inputs.gates, inputs.features @ weights)
    return inputs.standing + points


def mean_points(judge: Judge, states: list[State], seat: int) -> dict[str, float]:
    """The seat's expected final points by reason, averaged over the positions."""
    inputs, weights = inputs_of(judge, states, seat), _shipped_weights(judge.adapter)
    points = inputs.standing if weights is None else predicted(inputs, weights)
    means = dict(zip(judge.adapter.reasons, points.mean(axis=0).tolist(), strict=True))
    return {reason: means[reason] for reason in states[0].breakdown(seat)}


def weights_path(adapter: Adapter) -> Path:
    return resource("nets", f"{adapter.name}-breakdown.npz")


def _standing(state: State, seat: int, reasons: tuple[str, ...]) -> list[int]:
    scored, final = state.breakdown(seat), state.final_points(seat)
    return [scored.get(reason, 0) + final.get(reason, 0) for reason in reasons]


@cache
def _shipped_weights(adapter: Adapter) -> Floats | None:
    """A game with only one kind of points needs none."""
    if not (path := weights_path(adapter)).exists():
        return None
    named = read_arrays(path)
    check_label(path, named, adapter)
    return named["weights"].astype(np.float32)
