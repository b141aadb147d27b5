"""A player's preferences."""

from pathlib import Path
from typing import Any, Final

from pydantic import Field

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.files import read_json, set_aside, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.layout import readable_json
from santa_maria_burgundy.storage.schema import Schema, SchemaT, validated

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


def read_or_set_aside(schema: type[SchemaT], path: Path) -> SchemaT:
    """Never fails. A damaged or newer file is renamed to `NAME.unread-N.json` and kept."""
    try:
        return validated(schema, read_json(path))
    except BadInput:
        set_aside(path, "unread")
        return schema()


def load_settings() -> Settings:
    return read_or_set_aside(Settings, settings_path())


def save_settings(settings: Settings) -> None:
    write_text(settings_path(), readable_json(settings.model_dump(mode="json")))
