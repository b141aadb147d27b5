"""Printing for people and for scripts."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

import click


def printable(text: str) -> str:
    """Text from a file, with its control characters spelled out so that a terminal obeys none."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
    )


def report(as_json: bool, data: Mapping[str, object], lines: Iterable[str]) -> None:
    click.echo(json.dumps(data) if as_json else "\n".join(map(printable, lines)))


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Lines with the first column set left and the others right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        others = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        lines.append("   ".join([row[0] + gaps[0], *others]).rstrip())
    return lines


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
