"""`check`: validate a board, a component set, a challenge or a record."""

from collections.abc import Iterator
from pathlib import Path

import click

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ai.seating import PERSON, probably_meant, unknown_bots
from santa_maria_burgundy.cli.output import printable, report
from santa_maria_burgundy.cli.shared import components_option, file_argument, json_option
from santa_maria_burgundy.core.game import entries_of
from santa_maria_burgundy.core.text import listed
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.kinds import BOARD, CHALLENGE, RECORD, ROUTE_TILES, recognise
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.route_tiles import read_corrections
from santa_maria_burgundy.storage.schema import shown
from santa_maria_burgundy.storage.setups import load_board, load_components
from santa_maria_burgundy.storage.solo.challenge_files import read_challenge
from santa_maria_burgundy.storage.solo.challenge_schema import challenge_to_json


@click.command("check")
@file_argument
@components_option
@json_option
def command(file: Path, components: str | None, as_json: bool) -> None:
    """Validate a board, a component set, a challenge or a record."""
    kind, game = recognise(file)
    data: dict[str, object] = {"valid": True, "kind": kind}
    if kind == CHALLENGE:
        record = read_challenge(file)
        assert record.meta.challenge is not None
        terms = challenge_to_json(record.meta.challenge)
        data |= {"game": record.game.id, "name": terms["title"], "challenge": terms}
        what = f"{CHALLENGE} named {data['name']}"
    elif kind == ROUTE_TILES:
        corrected = entries_of(read_corrections(file), ";")
        data |= {"game": "burgundy", "route_tiles": corrected}
        what = f"file of route tiles that corrects {len(corrected)} of them"
    elif game is None:
        record = read_record(file)
        data |= {"game": record.game.id, "moves": len(record.moves)}
        data["options"] = record.setup.options
        data["warnings"] = warnings = list(_unknown_bots(record))
        for warning in warnings:
            click.echo(printable(f"Warning: {file}: {warning}"), err=True)
        what = f"{RECORD} of {len(record.moves)} moves"
    elif kind == BOARD:
        pieces = None if components is None else load_components(game, components)
        data |= {"game": game.id, "name": load_board(game, file, pieces).name}
        what = f"board named {data['name']}"
    else:
        data |= {"game": game.id, "name": load_components(game, file).name}
        what = f"component set named {data['name']}"
    report(as_json, data, [f"{file}: a valid {data['game']} {what}"])


def _unknown_bots(record: Record) -> Iterator[str]:
    for seat, name in unknown_bots(record).items():
        advice = f"those are {listed(bot_names(record.game.id))}"
        if meant := probably_meant(record.game.id, name):
            advice = (
                "for a person, leave 'bot' out" if meant == PERSON else f"did you mean {meant!r}?"
            )
        yield f"seats[{seat}].bot: {shown(name)} is no built-in bot; {advice}"
