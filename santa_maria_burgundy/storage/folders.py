"""Where the program keeps a player's files."""

import os
from pathlib import Path
from typing import Final

import platformdirs

HOME_VARIABLE: Final = "SANTA_MARIA_BURGUNDY_HOME"


def data_dir() -> Path:
    """The folder of saves and settings. It is made when something is first written to it."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("santa-maria-burgundy", appauthor=False)
