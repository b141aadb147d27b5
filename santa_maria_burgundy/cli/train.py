"""`train`: teach a game's value net by self-play."""

from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from santa_maria_burgundy.cli.output import report
from santa_maria_burgundy.cli.shared import PATH, NumberRange, json_option
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.lab.training import NET_FILE, Recipe, train

_COUNT = click.IntRange(1, 10**8)
_SHARE = NumberRange(0, 1)
_WIDEST_LAYER = 4096


@click.command("train", context_settings={"show_default": True})
@click.option("--game", "game_id", type=click.Choice(GAME_IDS, case_sensitive=False), required=True)
@click.option("--solo", is_flag=True, help="The net of the solo game, where that has its own.")
@click.option("--expansions", is_flag=True, help="The net of Burgundy with expansions.")
@click.option("--start", type=PATH, metavar="FILE", help="A net for a new run to begin with.")
@click.option("--added-only", is_flag=True, help="Learn only the inputs that expansions add.")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="Saved to, and resumed from.")
@click.option("--games", type=_COUNT, required=True, metavar="N", help="In all, with earlier runs.")
@click.option("--seed", default=Recipe.seed, help="Fixes the games and the weights.")
@click.option("--jobs", type=click.IntRange(1, 60), default=1, metavar="J", help="Games at once.")
@click.option("--hidden", default=",".join(map(str, Recipe.hidden)), help="The layers' sizes.")
@click.option("--batch", type=_COUNT, default=Recipe.batch, help="Games between checkpoints.")
@click.option("--width", type=_COUNT, default=Recipe.width, help="The beam of the turn search.")
@click.option("--rescored", type=_COUNT, default=Recipe.rescored, help="Plans compared by margin.")
@click.option("--astray", type=_SHARE, default=Recipe.astray, help="Games begun carelessly.")
@click.option("--deepened", type=_SHARE, default=Recipe.deepened, help="Turns looked ahead from.")
@click.option(
    "--rate", type=NumberRange(0, 0.05), default=Recipe.rate, help="Adam's learning rate."
)
@click.option("--decay", type=NumberRange(0, 20), default=Recipe.decay, help="The weight decay.")
@click.option("--trace", type=_SHARE, default=Recipe.trace, help="The lambda of TD(lambda).")
@click.option("--replay", type=_COUNT, default=Recipe.replay, help="Old batches for each new one.")
@click.option("--memory", type=_COUNT, default=Recipe.memory, help="Batches kept for replay.")
@json_option
def command(
    out: Path,
    games: int,
    jobs: int,
    hidden: str,
    solo: bool,
    expansions: bool,
    start: Path | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Train a value net by self-play. Run it again with more games to go on."""
    if expansions and (solo or settings["game_id"] != "burgundy"):
        raise BadInput("--expansions is for burgundy with two to four players")
    variant = "solo" if solo else "expansions" if expansions else ""
    recipe = Recipe(variant=variant, hidden=_sizes(hidden), **settings)
    batches = []
    with tqdm(total=games, unit="game", leave=False, disable=as_json or None) as bar:
        for done in train(recipe, out, games, jobs, start):
            batches.append(vars(done))
            bar.update(done.games - bar.n)
            if not as_json:
                bar.write(
                    f"{done.games} games: score {done.mean_score:.1f}, error {done.error:.2f}"
                )
    net = out / NET_FILE
    data = {"game": recipe.game_id, "net": str(net), "batches": batches}
    report(as_json, data, [f"The net is {net}"])


def _sizes(text: str) -> tuple[int, ...]:
    words = [word.strip() for word in text.split(",")]
    if not all(w.isdecimal() and len(w) < 9 and 0 < int(w) <= _WIDEST_LAYER for w in words):
        raise BadInput(
            "--hidden is {text}, but must be sizes from 1 to {most}, like 128,32",
            text=repr(text),
            most=_WIDEST_LAYER,
        )
    return tuple(map(int, words))
