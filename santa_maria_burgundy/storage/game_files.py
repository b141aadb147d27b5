"""What a game supplies so that its records, boards and component sets can be read and written."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Game, OptionValue
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.play.luck.slots import Known, Luck

Json = dict[str, Any]


@dataclass(frozen=True)
class CodeWords:
    """What the numbers in a share code stand for. Released codes depend on every place here:
    add new words at the ends, and never reorder or remove one."""

    boards: tuple[str | None, ...]
    components: tuple[str | None, ...]
    defaults: dict[str, OptionValue]
    """The options of a code that names none."""
    options: tuple[tuple[str, OptionValue], ...]
    """An option that is a set has a word for each member."""


class GameFiles(ABC):
    """A game's module in this package holds one of these as `FILES`.

    A board or a component set has the same keys in its own TOML file and inside a record, and
    `name` is one of them. The readers get anything that a person may type: they check it with
    `schema.validated` and raise only `BadInput`. The caller adds the file and the outer place.
    """

    board_keys: frozenset[str] = frozenset()
    """The top-level keys of a board file, by which `check` recognises one."""
    components_keys: frozenset[str] = frozenset()
    """Likewise for a component set. A game without such sets leaves it empty."""
    code_words: CodeWords
    open_ended: frozenset[str]
    """The keys of the lists in a deal that may hold only their beginning."""

    @abstractmethod
    def luck_from_json(self, data: Json, luck: Luck) -> Known:
        """A deal, which may have gaps. Refuses one that the pieces in the box could not give."""

    @abstractmethod
    def board_to_json(self, board: Board) -> Json: ...

    @abstractmethod
    def board_from_json(self, data: Json, components: Components | None) -> Board:
        """`components` is None for the game's default set."""

    def built_in_components(self) -> dict[str, Components]:
        """The sets that can be chosen by id."""
        return {}

    def components_to_json(self, components: Components) -> Json:
        raise NotImplementedError

    def components_from_json(self, data: Json) -> Components:
        raise BadInput("this game has no component sets")


def files_of(game: Game) -> GameFiles:
    files: GameFiles = game_part("storage", game.id).FILES
    return files
