"""Which games exist, and where each layer keeps its part of one."""

from importlib import import_module
from types import ModuleType
from typing import Final

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game

_FOLDERS: Final = {
    "burgundy": "burgundy",
    "santa-maria": "santa_maria",
}
GAME_IDS: Final = tuple(_FOLDERS)
"""Share codes depend on the order: only append."""


def _folder(game_id: str) -> str:
    if game_id not in _FOLDERS:
        raise BadInput(
            "there is no game {name}; the games are {names}",
            name=repr(game_id),
            names=", ".join(GAME_IDS),
        )
    return _FOLDERS[game_id]


def get_game(game_id: str) -> Game:
    game: Game = import_module(f"santa_maria_burgundy.{_folder(game_id)}.game").GAME
    return game


def game_part(layer: str, game_id: str) -> ModuleType:
    """A layer's own module for a game, such as `ai.burgundy`. It is imported on first use."""
    return import_module(f"santa_maria_burgundy.{layer}.{_folder(game_id)}")
