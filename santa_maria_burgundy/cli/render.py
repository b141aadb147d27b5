"""`render`: a picture of the window."""

import re
from pathlib import Path
from typing import Final

import click

from santa_maria_burgundy.cli.output import report
from santa_maria_burgundy.cli.shared import (
    PATH,
    file_argument,
    json_option,
    language_option,
    loading_qt,
    moves_option,
    same_file,
)
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.records import read_record

_SIDES: Final = range(200, 8193)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise BadInput(
            "--size is {text}, but must be like 1920x1080, with sides from {least} to {most}",
            text=repr(text),
            least=_SIDES[0],
            most=_SIDES[-1],
        )
    return int(found[1]), int(found[2])


@click.command("render")
@file_argument
@moves_option
@click.option("--size", default="1920x1080", show_default=True, metavar="WxH", help="In pixels.")
@language_option
@click.option("-o", "--output", type=PATH, required=True, metavar="PNG", help="Where to save it.")
@json_option
def command(
    file: Path, moves: int | None, size: str, lang: str, output: Path, as_json: bool
) -> None:
    """Save a picture of the window at a position. Needs no display."""
    width, height = _size(size)
    record = read_record(file, moves)
    if same_file(file, output):
        raise BadInput("{file}: the picture would overwrite the record", file=str(output))
    with loading_qt():
        from santa_maria_burgundy.ui.shell.render import render_png
    render_png(record, (width, height), lang, output)
    data = {"output": str(output), "size": [width, height], "moves": len(record.moves)}
    report(as_json, data, [f"Saved {output} ({width}x{height}, after {len(record.moves)} moves)"])
