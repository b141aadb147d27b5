"""A player's preferences."""

import itertools
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from pydantic import Field

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.files import read_json, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.layout import readable_json
from santa_maria_burgundy.storage.schema import Schema, validated

VERSION: Final = 1


class Settings(Schema):
    version: int = Field(default=VERSION, ge=1, le=VERSION)
    animation: float = Field(default=1.0, ge=0, le=100)
    """A factor on all durations; 0 turns animation off."""
    confirm_unused: bool = True
    last_setup: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """The new-game screen's last choices, by game id."""
    window_geometry: str = ""


def settings_path() -> Path:
    return data_dir() / "settings.json"


def load_settings() -> Settings:
    """Never fails. A damaged or newer file is renamed to `settings.unread-N.json` and kept."""
    path = settings_path()
    try:
        return validated(Settings, read_json(path))
    except BadInput:
        with suppress(OSError):
            names = (path.with_stem(f"settings.unread-{number}") for number in itertools.count(1))
            path.rename(next(name for name in names if not os.path.lexists(name)))
        return Settings()


def save_settings(settings: Settings) -> None:
    write_text(settings_path(), readable_json(settings.model_dump(mode="json")))
