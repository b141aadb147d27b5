"""Sets aside a settings or profiles file that cannot be used, and words that for the player."""

from pathlib import Path

from santa_maria_burgundy.storage.profiles import Profiles, profiles_path
from santa_maria_burgundy.storage.schema import Schema
from santa_maria_burgundy.storage.settings import (
    Settings,
    fault_in,
    set_aside_if_unusable,
    settings_path,
)
from santa_maria_burgundy.ui.base.i18n import explain, tr


def unusable_settings() -> list[str]:
    words = tr("Your settings could not be read, so the defaults apply.")
    return _notices(Settings, settings_path(), words)


def unusable_profiles() -> list[str]:
    words = tr(
        "The list of profiles could not be read. No game or medal is lost, but check the name "
        "and choice of your profile at the top right of Solo or History."
    )
    return _notices(Profiles, profiles_path(), words)


def _notices(schema: type[Schema], path: Path, words: str) -> list[str]:
    if (found := set_aside_if_unusable(schema, path)) is None:
        error = fault_in(schema, path)  # On a read-only disk, it stays where it is.
        return [] if error is None else [f"{words}\n{explain(error)}"]
    kept = tr("The file is kept as {file}.", file=found.kept_as.name)
    return [f"{words} {kept}\n{explain(found.cause)}"]
