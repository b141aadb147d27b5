"""`[FILE]`: the window."""

from pathlib import Path

import click

from santa_maria_burgundy.cli.output import report
from santa_maria_burgundy.cli.shared import PATH, json_option, loading_qt


@click.command("window")
@click.argument("file", type=PATH, required=False)
@json_option
def command(file: Path | None, as_json: bool) -> int:
    """Open the window, at a record if one is given."""
    if file is not None:
        from santa_maria_burgundy.storage.records import read_record

        read_record(file)  # A bad file ends with status 2, as in every other command.
    with loading_qt():
        from santa_maria_burgundy.ui.shell.app import run
    status: int = run(file)
    if as_json:
        report(as_json, {"status": status}, ())
    return status
