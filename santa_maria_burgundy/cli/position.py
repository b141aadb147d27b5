"""`position`: write a record that starts from a position of another."""

from pathlib import Path

import click

from santa_maria_burgundy.cli.output import report
from santa_maria_burgundy.cli.shared import (
    PATH,
    file_argument,
    json_option,
    moves_option,
    same_file,
)
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.positions.composer import position_of
from santa_maria_burgundy.storage.files import in_file
from santa_maria_burgundy.storage.records import read_record, write_record


@click.command("position")
@file_argument
@moves_option
@click.option("-o", "--output", type=PATH, required=True, metavar="OUT", help="The file to write.")
@json_option
def command(file: Path, moves: int | None, output: Path, as_json: bool) -> None:
    """Write a record with no moves that starts from the position at the start of a turn."""
    record = read_record(file, moves)
    with in_file(file):
        started = position_of(record)
    if same_file(file, output):
        raise BadInput("{file}: it would replace the game that it is taken from", file=str(output))
    write_record(started, output)
    data = {"game": record.game.id, "moves": len(record.moves), "output": str(output)}
    report(as_json, data, [f"Wrote the position after {len(record.moves)} moves to {output}"])
