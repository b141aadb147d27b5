"""Fits the coach's forecasts to the nets: python -m santa_maria_burgundy.lab.coach_fitting

It writes into `resources/nets`, and must be run again whenever a net changes.
"""

import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Final, NamedTuple

import click
import numpy as np

from santa_maria_burgundy.ai.learning.adapter import Adapter, adapter_of, play, searching
from santa_maria_burgundy.ai.learning.bots import net_bot
from santa_maria_burgundy.ai.learning.chances import chances_path, outcome_terms
from santa_maria_burgundy.ai.learning.net import Floats, label_arrays
from santa_maria_burgundy.ai.processes import spread
from santa_maria_burgundy.coach.breakdown import Inputs, inputs_of, predicted, weights_path
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.lab.arena import Match
from santa_maria_burgundy.lab.forecasts import forecasts
from santa_maria_burgundy.play.solo_rules import solo_rules

_TRACE: Final = 0.8
"""The λ of TD(λ). Whole games' results alone would be too noisy for the gaps between plans."""
_SWEEPS: Final = 8
_RIDGE: Final = 0.02
_NEWTON_STEPS: Final = 12
_STIFFNESS: Final = 0.1
"""Keeps the weights of a stage finite even if its leader always wins."""
_HANDICAPS: Final = {"santa-maria": range(0, 60, 3)}
"""Alone, `hard` nearly always wins this game. Each of its games also counts with fewer points."""

_game = click.option("--game", type=click.Choice(GAME_IDS), required=True)
_games = click.option("--games", type=click.IntRange(min=20), required=True)
_jobs = click.option("--jobs", type=click.IntRange(min=1), default=1, show_default=True)


@click.group()
def main() -> None:
    """Both commands play seeded games, so that a rerun gives the same file."""


class _Games(NamedTuple):
    inputs: Inputs
    ends: list[int]
    """The row after each seat's last position, which is that of the finished game."""


@main.command()
@_game
@_games
@_jobs
@click.option("--expansions", "variant", flag_value="expansions", help="For that net.")
def breakdown(game: str, games: int, jobs: int, variant: str | None) -> None:
    """The forecast of points by reason. A tenth of the games only serves to test it."""
    adapter = adapter_of(game, variant or "")
    played = list(spread(partial(_self_play, game, adapter), range(games), jobs))
    tested, taught = (_joined(part) for part in (played[: games // 10], played[games // 10 :]))
    weights = _regressed(taught)
    arrays = {"weights": weights} | label_arrays(adapter)
    np.savez_compressed(weights_path(adapter), allow_pickle=False, **arrays)
    finals = _returns(tested, tested.inputs.standing, 1.0)
    by_stage_alone = np.linalg.lstsq(tested.inputs.gates, finals - tested.inputs.standing)[0]
    guesses = tested.inputs.standing + tested.inputs.gates @ by_stage_alone
    for name, points in (("model", predicted(tested.inputs, weights)), ("stage alone", guesses)):
        click.echo(f"Error by {name}: {np.sqrt(((points - finals) ** 2).mean()):.2f} a reason")


def _self_play(game_id: str, adapter: Adapter, index: int) -> list[Inputs]:
    """For each seat, the end of every plan and then the finished game."""
    state = adapter.opening(Rng(index, "breakdown"))
    judge = net_bot(game_id, "hard").new_judge(state)
    positions: list[State] = []
    with searching(), judge.blurred(1.0, index):
        while not state.over:
            plan = judge.best_plans(state, 2, 3)[0]
            positions.append(plan.path[-1])
            play(state, plan)
    seen = (inputs_of(judge, [*positions, state], seat) for seat in range(state.seats))
    return [each._replace(features=each.features.astype(np.float16)) for each in seen]


def _joined(games: list[list[Inputs]]) -> _Games:
    seats = [seat for game in games for seat in game]
    parts = (np.concatenate(each, dtype=np.float32) for each in zip(*seats, strict=True))
    return _Games(Inputs(*parts), np.cumsum([len(seat.gates) for seat in seats]).tolist())


def _returns(games: _Games, forecast: Floats, trace: float) -> Floats:
    """What each position's forecast should have been."""
    ends = np.array(games.ends)
    starts, rows = np.array([0, *games.ends[:-1]]), ends - 1
    returns = games.inputs.standing.copy()
    ahead = returns[rows]
    while (going_on := rows > starts).any():
        rows, starts, ahead = rows[going_on] - 1, starts[going_on], ahead[going_on]
        returns[rows] = ahead
        ahead = trace * ahead + (1 - trace) * forecast[rows]
    return returns


def _regressed(games: _Games) -> Floats:
    """A ridge regression around each gate, swept again as its own forecasts improve."""
    features, gates, standing = games.inputs
    solvers = list(_solvers(features, gates))
    targets = _returns(games, standing, 1.0)
    for _ in range(_SWEEPS):
        to_come = targets - standing
        weights: Floats = np.array(
            [
                solver @ (features.T @ (to_come * share[:, None]))
                for solver, share in zip(solvers, gates.T, strict=True)
            ],
            np.float32,
        )
        targets = _returns(games, predicted(games.inputs, weights), _TRACE)
    return weights


def _solvers(features: Floats, gates: Floats) -> Iterator[Floats]:
    variances = features.var(axis=0, dtype=np.float64)
    for share in gates.T:
        weighted = features[share > 0] * np.sqrt(share[share > 0, None], dtype=np.float64)
        yield np.linalg.inv(weighted.T @ weighted + np.diag(_RIDGE * share.sum() * variances + 1))


@main.command()
@_game
@_games
@_jobs
@click.option("--players", type=click.IntRange(1, 4), help="Keep the fits for other numbers.")
def chances(game: str, games: int, jobs: int, players: int | None) -> None:
    """The chance of winning, from so many games of `hard` for each number of seats."""
    rules = get_game(game)
    fitted = json.loads(chances_path(game).read_bytes()) if players else {}
    for seats in [players] if players else range(1, 5):
        match = Match(rules, rules.setup([None] * seats), ("hard",) * seats, seed=-seats)
        cases = chain.from_iterable(spread(partial(_cases, match), range(games), jobs))
        terms, winners = map(np.array, zip(*cases, strict=True))
        fitted[str(seats)] = _logistic(terms, winners).round(4).tolist()
        click.echo(f"{seats}: {fitted[str(seats)]}")
    chances_path(game).write_text(json.dumps(fitted) + "\n", "utf-8")


def _cases(match: Match, index: int) -> list[tuple[list[list[float]], int]]:
    positions, end = forecasts(match, index)
    game = match.game
    if end.seats == 1 and game.id in _HANDICAPS:
        goal = solo_rules(game).winning_score
        return [
            (outcome_terms(game.id, state, [score - less]), int(end.score(0) - less < goal))
            for state, (score,) in positions
            for less in _HANDICAPS[game.id]
        ]
    winner = [*end.winners(), len(match.bots)][0]
    return [(outcome_terms(game.id, *position), winner) for position in positions]


def _logistic(terms: Floats, winners: Floats) -> Floats:
    """`terms` go by case, outcome and weight."""
    terms = terms - terms.mean(axis=1, keepdims=True)
    weights, won = np.zeros(terms.shape[-1]), np.eye(terms.shape[1])[winners.astype(int)]
    for _ in range(_NEWTON_STEPS):
        odds = np.exp(terms @ weights)
        odds /= odds.sum(axis=1, keepdims=True)
        centred = terms - np.einsum("co,cow->cw", odds, terms)[:, None]
        slope = np.einsum("co,cow->w", won - odds, terms) - _STIFFNESS * weights
        curve = np.einsum("co,cov,cow->vw", odds, centred, centred)
        weights += np.linalg.solve(curve + _STIFFNESS * np.eye(len(weights)), slope)
    return weights.astype(np.float64)


if __name__ == "__main__":
    main()
