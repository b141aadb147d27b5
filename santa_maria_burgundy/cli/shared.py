"""Arguments and steps that several commands have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)
"""Unchecked here: storage words what is wrong with a file."""

file_argument = click.argument("file", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
moves_option = click.option(
    "--moves", type=click.IntRange(min=0), metavar="N", help="Stop after N moves.  [default: all]"
)
components_option = click.option(
    "--components", metavar="ID|FILE", help="The component set, in a game that has them."
)


@contextmanager
def loading_qt() -> Iterator[None]:
    """Put round an import of `ui`, which fails on a system that lacks Qt's libraries."""
    try:
        yield
    except ImportError as error:
        raise click.ClickException(f"the window cannot be loaded: {error}") from None
