"""Arguments and steps that several commands have in common."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path, readable=False)
"""Unchecked here: storage words what is wrong with a file."""

file_argument = click.argument("file", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
moves_option = click.option(
    "--moves", type=click.IntRange(min=0), metavar="N", help="Stop after N moves.  [default: all]"
)
language_option = click.option(
    "--lang",
    type=click.Choice(("en", "zh-Hant"), case_sensitive=False),
    default="en",
    help="[default: en]",
)
components_option = click.option(
    "--components", metavar="ID|FILE", help="The component set, in a game that has them."
)


class NumberRange(click.FloatRange):
    """Click's own lets `nan` through, which is neither below nor above any bound."""

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        number: float = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


@contextmanager
def loading_qt() -> Iterator[None]:
    """Put round an import of `ui`, which fails on a system that lacks Qt's libraries."""
    try:
        yield
    except ImportError as error:
        raise click.ClickException(f"the window cannot be loaded: {error}") from None


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
