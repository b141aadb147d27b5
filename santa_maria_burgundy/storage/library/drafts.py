"""What a game supplies so that its boards or sets can be kept and edited while still unfinished."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.storage.game_files import Json

Place = tuple[str, ...]
"""The keys that lead to one piece, such as `("doubles", "d7")`. Empty for the whole."""


class Problem(NamedTuple):
    place: Place
    cause: BadInput


class Drafts(ABC):
    """A game's module in this package holds one of these as `DRAFTS`.

    A draft is a table with the keys of the game's file. Its shape is right, but not always its
    contents.
    """

    @abstractmethod
    def built_in(self, name: str) -> Json:
        """A built-in board or set, as a draft to start from."""

    @abstractmethod
    def tidy(self, typed: Json) -> Json:
        """A file's table as a draft. Raises `BadInput` for a mistake that no editor can mend."""

    @abstractmethod
    def problems(self, draft: Json) -> list[Problem]:
        """All that keeps it from being played."""


def drafts_of(game: Game) -> Drafts:
    drafts: Drafts = game_part("storage.library", game.id).DRAFTS
    return drafts
