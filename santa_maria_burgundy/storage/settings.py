"""A player's settings, and how any file of preferences is read, set aside and written."""

import os
from pathlib import Path
from typing import Any, Final, NamedTuple

from pydantic import Field

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.policies import Confirming
from santa_maria_burgundy.storage.files import OutOfReach, in_file, read_json, set_aside, write_text
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.layout import readable_json
from santa_maria_burgundy.storage.schema import Schema, SchemaT, validated

VERSION: Final = 1


class Settings(Schema):
    version: int = Field(default=VERSION, ge=1, le=VERSION)
    animation: float = Field(default=1.0, ge=0, le=100)
    """A factor on all durations; 0 turns animation off."""
    volume: float = Field(default=0.6, ge=0, le=1)
    muted: bool = False
    confirm_unused: bool = True
    confirm_turns: Confirming = "strict-and-hot-seat"
    last_setup: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """The new-game screen's last choices, by game id."""
    window_geometry: str = ""
    language: str = ""
    """Such as `zh-Hant`. Empty, or one that does not ship, follows the system."""
    text_size: float = Field(default=1.0, ge=1, le=1.4)
    """A factor on the size of text."""
    review_quiz: bool = True
    """Whether a review hides the better move until the player has tried to find it."""
    tutor: bool = False
    """Whether a practice game stops at a turn that loses much."""


class SetAside(NamedTuple):
    kept_as: Path
    cause: BadInput


def settings_path() -> Path:
    return data_dir() / "settings.json"


def _read(schema: type[SchemaT], path: Path) -> SchemaT:
    data = read_json(path)
    with in_file(path):
        return validated(schema, data)


def read_or_default(schema: type[SchemaT], path: Path) -> SchemaT:
    try:
        return _read(schema, path)
    except BadInput:
        return schema()


def set_aside_if_unusable(schema: type[Schema], path: Path) -> SetAside | None:
    """A damaged or newer file is renamed to `NAME.unread-N.json`, and so kept."""
    error = fault_in(schema, path)
    if (
        error is None
        or isinstance(error, OutOfReach)
        or (kept := set_aside(path, "unread")) is None
    ):
        return None
    return SetAside(kept, error)


def fault_in(schema: type[Schema], path: Path) -> BadInput | None:
    """Why a file that is there cannot be used."""
    try:
        _read(schema, path)
    except BadInput as error:
        return error if os.path.lexists(path) else None
    return None


def write_preferences(content: Schema, path: Path) -> None:
    """Never over a file that could not be read."""
    set_aside_if_unusable(type(content), path)
    if (error := fault_in(type(content), path)) is not None:
        raise error
    write_text(path, readable_json(content.model_dump(mode="json")))


def load_settings() -> Settings:
    return read_or_default(Settings, settings_path())
