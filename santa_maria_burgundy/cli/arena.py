"""`arena`: play bots against each other."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click
from tqdm import tqdm

from santa_maria_burgundy.cli.output import report, table
from santa_maria_burgundy.cli.shared import PATH, components_option, json_option
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.lab.arena import Match, Report, run_match
from santa_maria_burgundy.lab.arena_stats import Interval, Standing
from santa_maria_burgundy.storage.record_schema import bot_name
from santa_maria_burgundy.storage.schema import plain
from santa_maria_burgundy.storage.setups import load_setup


@click.command("arena")
@click.option("--game", "game_id", type=click.Choice(GAME_IDS, case_sensitive=False), required=True)
@click.option(
    "--bots", required=True, metavar="A,B,...", help="One a seat: a name or module:Class."
)
@click.option("--games", type=click.IntRange(1, 10**7), required=True, metavar="N", help="In all.")
@click.option(
    "--seed", type=int, default=0, show_default=True, help="Fixes the deals and the bots."
)
@click.option("--board", metavar="ID|FILE", help="The board of every seat.")
@components_option
@click.option(
    "--option", "options", multiple=True, metavar="K=V", help="A rule option; repeatable."
)
@click.option("--jobs", type=click.IntRange(min=1), default=1, metavar="J", help="Games at once.")
@click.option(
    "--save", type=PATH, metavar="DIR", help="Keep a record a game, and resume from them."
)
@json_option
def command(
    game_id: str,
    bots: str,
    games: int,
    seed: int,
    board: str | None,
    components: str | None,
    options: tuple[str, ...],
    jobs: int,
    save: Path | None,
    as_json: bool,
) -> None:
    """Play bots against each other. Each deal is played in every rotation of the seats."""
    game = get_game(game_id)
    names = tuple(bot_name(name) or "" for name in bots.split(","))
    if any(":" in name for name in names):
        sys.path.append(str(Path.cwd()))  # Last, so that no file there shadows a library.
    setup = load_setup(game, [board] * len(names), _options(options), components)
    match = Match(game, setup, names, seed, save)
    with tqdm(total=games, unit="game", leave=False, disable=as_json or None) as bar:
        result = run_match(match, games, jobs, bar.update)
    data = {"game": game.id, "seed": seed, "options": setup.options, **asdict(result)}
    report(as_json, data, _for_people(match, result))


def _options(pairs: tuple[str, ...]) -> dict[str, str]:
    options = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput("--option is {text}, but must be like edition=2019", text=repr(pair))
        options[plain(key)] = value
    return options


def _span(interval: Interval | None, style: str) -> str:
    return "-" if interval is None else f"{interval[0]:{style}} to {interval[1]:{style}}"


def _for_people(match: Match, result: Report) -> Iterator[str]:
    resumed = f", {result.resumed} of them from {match.folder}" if result.resumed else ""
    yield f"{match.game.id}: {result.games} games on {result.deals} deals{resumed}"
    if result.games % match.games_per_deal:
        yield f"The last deal lacks a rotation: a multiple of {match.games_per_deal} games is fair."
    yield ""
    scored = {reason for bot in result.bots for reason, points in bot.mean_points.items() if points}
    pieces = sorted({name for bot in result.bots for name in bot.mean_pieces})
    columns = [_figures(bot, scored, pieces) for bot in result.bots]
    rows = zip(*columns, strict=True)
    yield from table([[row[0][0], *(figure for _, figure in row)] for row in rows])


def _figures(bot: Standing, scored: set[str], pieces: list[str]) -> list[tuple[str, str]]:
    return [
        ("", bot.name),
        ("Wins", f"{bot.win_rate:.1%}"),
        ("  95% interval", _span(bot.win_rate_ci, ".1%")),
        ("Margin", f"{bot.mean_margin:+.1f}"),
        ("  95% interval", _span(bot.mean_margin_ci, "+.1f")),
        ("Score", f"{bot.mean_score:.1f}"),
        ("  95% interval", _span(bot.mean_score_ci, ".1f")),
        *(
            (f"  {reason}", f"{points:.1f}")
            for reason, points in bot.mean_points.items()
            if reason in scored
        ),
        *((f"Pieces a game: {name}", f"{bot.mean_pieces.get(name, 0):.2f}") for name in pieces),
        ("Seconds a turn", f"{bot.turn_seconds_mean:.3f}"),
        ("  95th percentile", f"{bot.turn_seconds_p95:.3f}"),
    ]
