"""What a game supplies so that it can be played for medals."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from santa_maria_burgundy.core.game import Game, OptionValue
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import FILLED, Condition, Goal


@dataclass(frozen=True)
class Fulfilment:
    """A condition as things stand, with final scoring counted in."""

    condition: Condition
    value: int
    target: int
    met: bool
    lost: bool = False
    """No further play can meet it."""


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
    own_conditions: Mapping[str, int]
    """The kinds of condition that `measure` knows, each with the most that it can ask for."""
    limited_moves: tuple[str, ...]
    """The kinds of move that a challenge can limit."""

    @abstractmethod
    def measure(self, condition: Condition, state: State, seat: int) -> Fulfilment: ...

    def rounds_to_win(self, state: State) -> int:
        """Where a solo win ends the game early: how many rounds it took. Otherwise 0."""
        return 0

    @abstractmethod
    def elapsed(self, state: State) -> float:
        """Roughly what share of the game has been played."""


def solo_rules(game: Game) -> SoloRules:
    rules: SoloRules = game_part("play", game.id).RULES
    return rules


def counts_spaces(game: Game, seats: int) -> bool:
    """Whether such a game's score is the spaces filled, instead of points."""
    return seats == 1 and FILLED in solo_rules(game).own_conditions
