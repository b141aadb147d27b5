"""Measures the review on seeded games: python -m santa_maria_burgundy.lab.review_benchmark"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from math import atanh, inf, tanh
from statistics import correlation, fmean, linear_regression
from typing import Final

import click

from santa_maria_burgundy.ai.learning.chances import win_chances
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.coach import game_review
from santa_maria_burgundy.coach.candidates import Ranking
from santa_maria_burgundy.coach.examiner import Examiner
from santa_maria_burgundy.coach.reasons import NOT_REASONS, Case, explain
from santa_maria_burgundy.coach.rollouts import Rollouts
from santa_maria_burgundy.coach.verdict import (
    GRADES,
    INACCURACY,
    MISTAKE,
    Verdict,
    account,
)
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.lab.arena import Match
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.lab.arena_stats import mean_interval, rate_interval
from santa_maria_burgundy.lab.forecasts import forecasts, mean_misses
from santa_maria_burgundy.lab.review_planting import planted_blunder
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.record import Record

_PAIRS: Final = (("easy", "normal"), ("normal", "hard"), ("hard", "easy"))
_CONFIRMED_A_GAME: Final = 5
_FUTURES: Final = 100
_ROUNDING: Final = 0.5
"""The review reports no smaller loss."""


@click.group()
@click.option("--game", type=click.Choice(GAME_IDS), required=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.pass_context
def main(context: click.Context, game: str, seed: int) -> None:
    """Each command prints a line for each case, and then its figures with 95% intervals."""
    rules = get_game(game)
    setup = rules.setup([None, None])
    context.obj = lambda bots, index: play_game(Match(rules, setup, bots, seed).opening(index))


Games = Callable[[tuple[str, ...], int], Record]
_turns = click.option("--turns", default=inf, help="The length of a rollout, if not to the end.")


@main.command()
@click.option("--games", "total", type=click.IntRange(min=3), default=12, show_default=True)
@_turns
@click.pass_obj
def mistakes(games: Games, total: int, turns: float) -> None:
    """Points lost by each level, and whether rollouts agree with the turns called mistakes."""
    lost: dict[str, list[float]] = defaultdict(list)
    seconds, called, found = [], [], []
    explained: list[set[str]] = []
    for index in range(total):
        record, started = games(_PAIRS[index % len(_PAIRS)], index), time.process_time()
        verdicts = game_review.review(record)
        seconds.append(time.process_time() - started)
        for number, seat in enumerate(record.seats):
            lost[str(seat.bot)].append(account(verdicts, number).points_lost)
        rng = Rng(index, "confirming")
        grave = [verdict for verdict in verdicts if verdict.loss >= GRADES[MISTAKE]]
        cases = (Case.of(record.game.id, record.state(each.index), each) for each in grave)
        explained += [{fact.kind for fact in explain(case)} for case in cases]
        for verdict in rng.shuffled(grave)[:_CONFIRMED_A_GAME]:
            rollouts = Rollouts(record.game.id, record.state(verdict.index), turns)
            called.append(verdict.loss)
            found.append(rollouts.losses(verdict.best, [verdict.played], _FUTURES, rng)[0])
            click.echo(f"game {index}, move {verdict.index}: {called[-1]:.1f}, {found[-1]:.1f}")
    for level, points in lost.items():
        click.echo(f"{level} loses {_mean(points)} a game")
    click.echo(f"CPU seconds a review: {_mean(seconds)}, at most {max(seconds):.0f}")
    click.echo(f"Mistakes lose {_mean(called)} by the review, and {_mean(found)} by rollouts")
    for least in (0, GRADES[INACCURACY]):
        click.echo(f"Rollouts find over {least}: {_rate([loss > least for loss in found])}")
    click.echo(f"With a reason: {_rate([bool(kinds - {*NOT_REASONS}) for kinds in explained])}")
    click.echo(f"With a reason or a line: {_rate([bool(kinds) for kinds in explained])}")


@main.command()
@click.option("--count", "total", type=click.IntRange(min=1), default=40, show_default=True)
@_turns
@click.pass_obj
def blunders(games: Games, total: int, turns: float) -> None:
    """How many blunders, planted in games of two `hard`s, are flagged."""
    verdicts = list(islice(_blunders_judged(games, turns), total))
    for grade in (INACCURACY, MISTAKE):
        flagged = [verdict.loss >= GRADES[grade] for verdict in verdicts]
        click.echo(f"Flagged as {grade} or worse: {_rate(flagged)}")


def _blunders_judged(games: Games, turns: float) -> Iterator[Verdict]:
    for index in count():
        if planted := planted_blunder(games(("hard", "hard"), index), turns, Rng(index, "plant")):
            record, loss = planted
            span = decisions(record)[-1]
            verdict = game_review.settled(record, game_review.screened(record, span))
            click.echo(f"game {index}, move {span.start}: {loss:.1f}, {verdict.loss:.1f}")
            yield verdict


@main.command()
@click.option("--games", "total", type=click.IntRange(min=1), default=12, show_default=True)
@click.option("--each", type=click.IntRange(min=1), default=10, show_default=True)
@click.pass_obj
def approved(games: Games, total: int, each: int) -> None:
    """What the deep search makes of turns that the quick search approves."""
    losses = []
    for index in range(total):
        record = games(_PAIRS[index % len(_PAIRS)], index)
        spans = Rng(index, "approving").shuffled(decisions(record))
        verdicts = (game_review.screened(record, span) for span in spans)
        for verdict in islice((found for found in verdicts if found.settled), each):
            losses.append(game_review.settled(record, replace(verdict, settled=False)).loss)
            click.echo(f"game {index}, move {verdict.index}: {losses[-1]:.1f}")
    click.echo(f"They lose {_mean(losses)} each")
    for grade in (INACCURACY, MISTAKE):
        click.echo(f"{grade} or worse: {_rate([loss >= GRADES[grade] for loss in losses])}")


@main.command()
@click.option("--games", "total", type=click.IntRange(min=4), default=60, show_default=True)
@click.pass_obj
def luck(games: Games, total: int) -> None:
    """The first seat's luck in games of two `hard`s, beside its final margin."""
    lucks, margins = [], []
    for index in range(total):
        record = games(("hard", "hard"), index)
        spans = decisions(record)
        lucks.append(account((game_review.screened(record, span) for span in spans), 0).luck)
        first, second = record.state().scores()
        margins.append(first - second)
        click.echo(f"game {index}: {lucks[-1]:+.1f}, {margins[-1]:+}")
    link, reach = correlation(lucks, margins), 1.96 / (total - 3) ** 0.5
    low, high = (tanh(atanh(link) + side * reach) for side in (-1, 1))
    click.echo(f"Luck {_mean(lucks)}; correlation {link:.2f} ({low:.2f} to {high:.2f})")


@main.command()
@click.option("--games", "total", type=click.IntRange(min=1), default=12, show_default=True)
@click.option("--each", type=click.IntRange(min=1), default=5, show_default=True)
@click.pass_obj
def agreement(games: Games, total: int, each: int) -> None:
    """How far the hint's figure for a played plan is from the review's, at random decisions."""
    differences, within, waits = [], [], []
    for index in range(total):
        record = games(_PAIRS[index % len(_PAIRS)], index)
        for span in Rng(index, "agreeing").shuffled(decisions(record))[:each]:
            verdict = game_review.settled(record, game_review.screened(record, span))
            game, started = (
                GameInProgress(record.with_moves(record.moves[: span.start])),
                time.process_time(),
            )
            refined = Ranking(game, Examiner.of(game), [verdict.played]).refined()
            next(refined)
            waits.append(time.process_time() - started)
            *_, plans = refined
            played = next(plan for plan in plans if plan.asked)
            differences.append(abs(played.loss - verdict.loss))
            within.append(differences[-1] <= max(2 * played.error, _ROUNDING))
            click.echo(f"game {index}, move {span.start}: {verdict.loss:.1f}, {played.loss:.1f}")
    click.echo(f"They differ by {_mean(differences)}; within two errors: {_rate(within)}")
    click.echo(f"CPU seconds to the first plans: {fmean(waits):.2f}, at most {max(waits):.2f}")


@main.command()
@click.option("--count", "total", type=click.IntRange(min=2), default=20, show_default=True)
@click.pass_obj
def kinds(games: Games, total: int) -> None:
    """A mistake's shares by kind of points, beside those of rollouts to the game's end."""
    said: list[float] = []
    found: list[float] = []
    for record, verdict in islice(_one_mistake_a_game(games), total):
        root, rng = record.state(verdict.index), Rng(verdict.index, "kinds")
        rollouts, sums = Rollouts(record.game.id, root), dict.fromkeys(root.breakdown(0), 0.0)
        for _ in range(_FUTURES):
            future, seed = root.redealt(rng), rng.word()
            for sign, moves in ((1, verdict.best), (-1, verdict.played)):
                end = rollouts.end(future, moves, seed)
                for reason in sums:
                    points = [end.breakdown(seat)[reason] for seat in range(end.seats)]
                    sums[reason] += sign * lead(points, verdict.seat) / _FUTURES
        said += (verdict.evidence.by_reason.get(reason, 0.0) for reason in sums)
        found += sums.values()
    slope = linear_regression(said, found, proportional=True).slope
    click.echo(f"Correlation {correlation(said, found):.2f}; a stated point is {slope:.2f} points")


def _one_mistake_a_game(games: Games) -> Iterator[tuple[Record, Verdict]]:
    for index in count():
        record = games(_PAIRS[0], index)
        spans = Rng(index, "kinds").shuffled(decisions(record))
        verdicts = (game_review.settled(record, game_review.screened(record, s)) for s in spans)
        if mistake := next((each for each in verdicts if each.loss >= GRADES[MISTAKE]), None):
            yield record, mistake


@main.command()
@click.option("--games", "total", type=click.IntRange(min=4), default=1000, show_default=True)
@click.option("--players", type=click.IntRange(1, 4), default=2, show_default=True)
@click.pass_context
def chances(context: click.Context, total: int, players: int) -> None:
    """In games of `hard`: wins for each tenth of the stated chance, and the forecasts' bias."""
    assert context.parent is not None
    rules, seed = get_game(context.parent.params["game"]), context.parent.params["seed"]
    match = Match(rules, rules.setup([None] * players), ("hard",) * players, seed)
    tenths: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    misses: dict[str, list[float]] = defaultdict(list)
    for index in range(total):
        positions, end = forecasts(match, index)
        for position in positions:
            for seat, chance in enumerate(win_chances(rules.id, *position)):
                tenths[min(int(10 * chance), 9)].append((chance, seat in end.winners()))
        for name, miss in mean_misses(rules, positions, end).items():
            misses[name].append(miss)
    for tenth, cases in sorted(tenths.items()):
        stated, won = map(fmean, zip(*cases, strict=True))
        click.echo(f"{tenth / 10:.0%} up: said {stated:.1%}, won {won:.1%} of {len(cases)}")
    for name, found in sorted(misses.items()):
        click.echo(f"{name} ends above its forecast by {_mean(found)}")


def _mean(values: Sequence[float]) -> str:
    interval = mean_interval([[value] for value in values])
    reach = f" ({interval[0]:.1f} to {interval[1]:.1f})" if interval else ""
    return f"{fmean(values):.1f}{reach}" if values else "nothing"


def _rate(cases: Sequence[bool]) -> str:
    low, high = rate_interval([[case] for case in cases])
    return f"{sum(cases)} of {len(cases)} ({low:.0%} to {high:.0%})"


if __name__ == "__main__":
    main()
