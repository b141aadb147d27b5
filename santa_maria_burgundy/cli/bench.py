"""`bench`: the speed of the engines, the search and the window."""

import sys
import time
from importlib.machinery import EXTENSION_SUFFIXES
from statistics import fmean
from typing import Final

import click
from tqdm import tqdm

from santa_maria_burgundy.ai.learning.adapter import play, searching
from santa_maria_burgundy.ai.learning.bots import NetBot
from santa_maria_burgundy.ai.levels import bot_names, make_bot
from santa_maria_burgundy.ai.playout import play_out
from santa_maria_burgundy.cli.output import report, table
from santa_maria_burgundy.cli.shared import NumberRange, json_option, loading_qt
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.lab.arena import Match
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.lab.arena_stats import percentile_95

_LABELS: Final = {
    "random_games_per_second": ("Random two-player games a second", ",.0f"),
    "moves_per_random_game": ("Moves in such a game", ".0f"),
    "normal_turn_seconds": ("Seconds a turn for normal", ".3f"),
    "normal_turn_seconds_p95": ("  95th percentile", ".3f"),
    "net_positions_per_second": ("Positions searched a second with the net", ",.0f"),
}
_WITH_HISTORY: Final = {
    "history_seconds": "History opens in",
    "solo_seconds": "Solo opens in",
    "home_seconds": "Home opens in",
    "deal_lookup_seconds": "A deal is looked up in",
}


@click.command("bench")
@click.option("--window", is_flag=True, help="Also measure start-up, frames and History.")
@click.option(
    "--seconds",
    type=NumberRange(0, 3600),
    default=2.0,
    metavar="S",
    help="Processor time for each figure; at least one game is played.  [default: 2]",
)
@json_option
def command(window: bool, seconds: float, as_json: bool) -> None:
    """Measure the engines and the search on one core."""
    games = [get_game(game_id) for game_id in GAME_IDS]
    figures = {
        game.id: _random_play(game, seconds) | _search(game, seconds) | _net(game, seconds)
        for game in tqdm(games, unit="engine", leave=False, disable=as_json or None)
    }
    compiled = all(_is_compiled(game) for game in games)
    data: dict[str, object] = {"compiled": compiled, **figures}
    rows = [
        [label, *(format(of[key], style) if key in of else "-" for of in figures.values())]
        for key, (label, style) in _LABELS.items()
    ]
    lines = table([["Compiled build" if compiled else "Pure Python", *figures], *rows])
    if window:
        with loading_qt():
            from santa_maria_burgundy.lab.window_benchmark import measure_window
        measured = measure_window()
        data |= measured
        lines.append(f"The window is up in {measured['startup_seconds']:.2f} s.")
        lines.append(f"95% of frames take at most {measured['frame_ms_p95']:.1f} ms.")
        lines.append(f"During animations, at most {measured['animation_frame_ms_p95']:.1f} ms.")
        lines.append(f"With {measured['history_games']:,} finished games:")
        lines += [f"  {words} {measured[key]:.3f} s." for key, words in _WITH_HISTORY.items()]
    report(as_json, data, lines)


def _is_compiled(game: Game) -> bool:
    setup = game.setup([None, None])
    state = game.start(setup, game.deal(setup, 0))
    return str(sys.modules[type(state).__module__].__file__).endswith(tuple(EXTENSION_SUFFIXES))


def _random_play(game: Game, seconds: float) -> dict[str, float]:
    """Each game is timed whole, its fresh deal included."""
    setup = game.setup([None, None])
    rng = Rng(0, "bench")
    games = moves = 0
    spent = 0.0
    started = time.process_time()
    while spent <= 0 or spent < seconds:
        moves += play_out(game.start(setup, game.deal(setup, games)), rng)
        games += 1
        spent = time.process_time() - started
    return {"random_games_per_second": games / spent, "moves_per_random_game": moves / games}


def _net(game: Game, seconds: float) -> dict[str, float]:
    """The whole hot path, in `hard`'s two-player games: clone, play, encode and value."""
    bot = make_bot(game.id, "hard")
    assert isinstance(bot, NetBot)
    setup = game.setup([None, None])
    games = positions = 0
    spent = 0.0
    while spent <= 0 or spent < seconds:
        state = game.start(setup, game.deal(setup, games))
        judge = bot.new_judge(state)
        started = time.process_time()
        with searching():
            while not state.over:
                play(state, bot.searched(judge, state, Rng(0))[0])
        spent += time.process_time() - started
        positions += judge.positions
        games += 1
    return {"net_positions_per_second": positions / spent}


def _search(game: Game, seconds: float) -> dict[str, float]:
    if "normal" not in bot_names(game.id):
        return {}
    match = Match(game, game.setup([None, None]), ("normal", "normal"))
    turns: list[float] = []
    index = 0
    while not turns or sum(turns) < seconds:
        record = play_game(match.opening(index), time.process_time)
        turns += [turn for seat in record.meta.turn_seconds for turn in seat]
        index += 1
    return {"normal_turn_seconds": fmean(turns), "normal_turn_seconds_p95": percentile_95(turns)}
