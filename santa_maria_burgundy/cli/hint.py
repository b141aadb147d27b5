"""`hint`: the best plans in a position of a record."""

from collections.abc import Iterator
from pathlib import Path

import click

from santa_maria_burgundy.ai.hints import Candidate, hint
from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.cli.output import report
from santa_maria_burgundy.cli.shared import file_argument, json_option, moves_option
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.text import listed
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.storage.records import read_record

_SHOWN = 5


@click.command("hint")
@file_argument
@moves_option
@click.option("--bot", metavar="LEVEL", help="A built-in level.  [default: the strongest]")
@click.option("--seed", type=int, default=0, show_default=True, help="Fixes the bot's samples.")
@json_option
def command(file: Path, moves: int | None, bot: str | None, seed: int, as_json: bool) -> None:
    """Show the best plans for the player to move."""
    record = read_record(file, moves)
    game = GameInProgress(record)
    state = game.state
    if state.over:
        raise BadInput(
            "{file}: the game is over; choose an earlier position with --moves", file=str(file)
        )
    level = bot_names(record.game.id)[-1] if bot is None else bot
    plans = hint(game, level, seed)
    unit = "spaces" if counts_spaces(record.game, state.seats) else "points"
    data = {
        "game": record.game.id,
        "bot": level,
        "to_move": state.mover,
        "unit": unit,
        "candidates": [
            {
                "move": plan.moves[0].notation,
                "plan": [move.notation for move in plan.moves],
                "value": round(plan.value, 2),
                "forfeits": list(plan.forfeits),
            }
            for plan in plans
        ],
    }
    measure = "margin" if state.seats > 1 else "score"
    heading = f"{level} expects a final {measure} of {plans[0].value:+.1f}"
    if unit == "spaces":  # The value rewards finishing early too, so it is no count to quote.
        heading = f"{level}'s best plans, with how many spaces each falls short"
    name = record.names()[state.mover]
    report(as_json, data, [f"{name} to move; {heading}", *_for_people(plans)])


def _for_people(plans: list[Candidate]) -> Iterator[str]:
    for rank, plan in enumerate(plans[:_SHOWN]):
        cost = f"{plan.value - plans[0].value:+.1f}" if rank else "best"
        warning = f"  (breaks a limit: no {listed(plan.forfeits)})" if plan.forfeits else ""
        yield f"{cost:>6}  {listed(plan.moves)}{warning}"
