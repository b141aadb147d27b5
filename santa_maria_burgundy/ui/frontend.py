"""What the window needs from each game. A game's scenes folder offers one as `FRONTEND`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.game import Board, Components, OptionValue, Setup
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.ui.control.timeline import Step
from santa_maria_burgundy.ui.kit.pieces import Look
from santa_maria_burgundy.ui.kit.presenter import Presenter, View
from santa_maria_burgundy.ui.theme import Palette

RANDOM_BOARD = "?"
"""In place of a board's id: one of the built-in boards, picked by the seed."""


@dataclass(frozen=True)
class LogLine:
    text: str
    seat: int = NOBODY
    """Lines about nobody are headings."""


@dataclass(frozen=True)
class OptionText:
    name: str
    choices: dict[OptionValue, str]
    """Empty for a switch."""
    help: str = ""


class Frontend(ABC):
    palette: Palette
    cover: str
    emblem: str
    board_files = False
    """Whether a seat's board can come from a file of its own."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def credit(self) -> str: ...

    @abstractmethod
    def option_text(self, name: str) -> OptionText: ...

    @abstractmethod
    def reason_name(self, reason: str) -> str: ...

    @abstractmethod
    def board_choices(self, components: Components | None) -> dict[str, str]:
        """Names by id, the default first. An empty id leaves the board to the game."""

    @abstractmethod
    def board_look(self, board: Board | None, components: Components | None) -> Look: ...

    @abstractmethod
    def progress(self, state: State) -> str:
        """How far the game is, in a few words."""

    @abstractmethod
    def presenter(self, view: View) -> Presenter: ...

    @abstractmethod
    def narrate(self, step: Step, names: list[str]) -> list[LogLine]: ...

    def setup_note(self) -> str:
        return ""

    def hides_scores(self, setup: Setup) -> bool:
        return False

    def result_notes(self, state: State) -> list[str]:
        return []

    def gallery(self, components: Components) -> list[tuple[str, list[tuple[Look, str]]]]:
        """For a game with component sets: headings, each with its pieces and their captions."""
        return []


def get_frontend(game_id: str) -> Frontend:
    frontend: Frontend = game_part("ui", game_id).FRONTEND
    return frontend
