"""Lays a draft out as TOML that a person can read: a line for each piece or row."""

import re
from typing import Any

import tomlkit

from santa_maria_burgundy.storage.game_files import Json


def printable(value: Any) -> Any:
    """Without control characters, which tomlkit may escape in a way that `tomllib` refuses."""
    if isinstance(value, dict):
        return {key: printable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [printable(inner) for inner in value]
    return re.sub(r"[\x00-\x1f\x7f]", "?", value) if isinstance(value, str) else value


def as_toml(draft: Json) -> str:
    return tomlkit.dumps({key: _laid_out(value) for key, value in draft.items()})


def _laid_out(value: object) -> object:
    if isinstance(value, list):
        lines = tomlkit.array()
        lines.extend(value)
        return lines.multiline(True)
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("status"), str):
        piece = tomlkit.inline_table()
        piece.update(sorted(value.items(), key=lambda field: field[0] == "status"))
        return piece
    return {key: _laid_out(inner) for key, inner in value.items()}
