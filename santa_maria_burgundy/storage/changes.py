"""Saves what one window has changed in a file of preferences, and keeps what another has."""

import os
from pathlib import Path
from typing import Any, TypeVar

from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.schema import Schema
from santa_maria_burgundy.storage.settings import (
    read_or_default,
    set_aside_if_unusable,
    write_preferences,
)

T = TypeVar("T", bound=Schema)


def save_changes(before: T, after: T, path: Path) -> None:
    """Each key counts by itself, and so does each entry of a key that holds a table."""
    with data_lock():
        set_aside_if_unusable(type(after), path)
        stored = read_or_default(type(after), path) if os.path.lexists(path) else after
        values = _merged(dict(before), dict(after), dict(stored))
        write_preferences(after.model_copy(update=values), path)


def _merged(
    before: dict[str, Any], after: dict[str, Any], stored: dict[str, Any]
) -> dict[str, Any]:
    result = _with_changes(before, after, stored)
    for key, value in after.items():
        if isinstance(value, dict):
            result[key] = _with_changes(before[key], value, stored[key])
    return result


def _with_changes(
    before: dict[str, Any], after: dict[str, Any], stored: dict[str, Any]
) -> dict[str, Any]:
    changed = {key: value for key, value in after.items() if before.get(key) != value}
    return after | stored | changed
