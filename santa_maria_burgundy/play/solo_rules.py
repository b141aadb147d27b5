"""What a game supplies so that it can be played for medals and shared by code."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from santa_maria_burgundy.core.game import Game, OptionValue
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import Condition, Goal


@dataclass(frozen=True)
class Progress:
    """A condition as things stand, with final scoring counted in."""

    condition: Condition
    value: int
    target: int
    met: bool
    lost: bool = False
    """No further play can meet it."""


@dataclass(frozen=True)
class CodeWords:
    """What the numbers in a share code stand for. Released codes depend on every place here:
    add new words at the ends, and never reorder or remove one."""

    boards: tuple[str | None, ...]
    components: tuple[str | None, ...]
    defaults: dict[str, OptionValue]
    """The options of a code that names none."""
    options: tuple[tuple[str, OptionValue], ...]


class SoloRules(ABC):
    """A game's module in this package holds one of these as `RULES`."""

    winning_score: int
    official_goals: tuple[Goal, ...]
    """The medals of a solo game that is no challenge."""
    boards: tuple[str, ...] = ()
    """The solo boards to choose from. The daily deal is on the first."""
    handicap: str = ""
    """The option that makes the solo game easier or harder."""
    daily_options: tuple[tuple[str, OptionValue], ...] = ()
    achievements: tuple[str, ...] = ()
    own_conditions: tuple[str, ...]
    """The kinds of condition that `measure` knows."""
    limited_moves: tuple[str, ...]
    """The kinds of move that a challenge can limit."""
    code_words: CodeWords

    @abstractmethod
    def measure(self, condition: Condition, state: State, seat: int) -> Progress: ...

    def rounds_to_win(self, state: State) -> int:
        """Where a solo win ends the game early: how many rounds it took. Otherwise 0."""
        return 0

    @abstractmethod
    def elapsed(self, state: State) -> float:
        """Roughly what share of the game has been played."""


def solo_rules(game: Game) -> SoloRules:
    rules: SoloRules = game_part("play", game.id).RULES
    return rules
