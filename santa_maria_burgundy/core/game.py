"""How a game is set up, dealt and started. A game in play is set-up + deal + moves."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from santa_maria_burgundy.core.copying import Copyable, Shared
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.state import State

OptionValue = str | bool | int | tuple[str, ...]


@dataclass(frozen=True)
class Option:
    name: str
    choices: tuple[OptionValue, ...]
    """The first is the default."""
    file_format: int = 1
    """The first file format that has this option."""

    def read(self, value: object) -> OptionValue:
        """The choice that `value` names, as a JSON value or as typed text."""
        for choice in self.choices:
            if str(choice).lower() == str(value).strip().lower():
                return choice
        raise BadInput(
            "option {name} cannot be {value}; it is one of {choices}",
            name=self.name,
            value=repr(value),
            choices=", ".join(str(choice).lower() for choice in self.choices),
        )


@dataclass(frozen=True)
class SetOption(Option):
    """Any number of its `members` at once. Its one choice is the default: none of them."""

    members: tuple[str, ...] = ()

    def read(self, value: object) -> OptionValue:
        """From a list, or from text with commas. The order and repeats do not matter."""
        named = [entry.lower() for entry in entries_of(value, ",")]
        for entry in named:
            if entry not in self.members:
                raise BadInput(
                    "option {name} cannot hold {value}; it takes any of {choices}",
                    name=self.name,
                    value=repr(entry[:80]),
                    choices=", ".join(self.members),
                )
        return tuple([member for member in self.members if member in named])


def entries_of(value: object, separator: str) -> list[str]:
    """The entries of an option that is a list in a file, and one text on the command line."""
    listed = list(value) if isinstance(value, list | tuple | set | frozenset) else [value]
    parts = [part.strip() for entry in listed for part in str(entry).split(separator)]
    return [part for part in parts if part]


class Board(Shared):
    """One seat's own board."""

    def __init__(self, name: str) -> None:
        self.name = name
        """A built-in board's id, or the name that its maker gave it."""


class Components(Shared):
    """A set of pieces, for a game whose pieces are data."""

    SETS_FIELDS_LATER: ClassVar[bool] = True

    def __init__(self, name: str) -> None:
        self.name = name


class Deal(Copyable):
    """All the luck of one game, drawn before it starts."""


@dataclass(frozen=True)
class Setup:
    """All that is chosen before the deal. Made by `Game.setup`."""

    options: dict[str, OptionValue]
    """Every option of the game, defaults included."""
    boards: tuple[Board | None, ...]
    """One a seat. None where the game deals the boards or lets the players choose them in play."""
    components: Components | None
    rules: int
    """The revision of the rules that the game is played under."""

    @property
    def seats(self) -> int:
        return len(self.boards)


class Game:
    """The entry point of one game's rules."""

    def __init__(
        self,
        game_id: str,
        seat_counts: tuple[int, ...],
        options: tuple[Option, ...],
        reasons: tuple[str, ...],
        rules_revision: int,
        expansion_options: tuple[Option, ...] = (),
    ) -> None:
        self.id = game_id
        self.seat_counts = seat_counts
        self.options = options
        """Those of the game as it comes in its box."""
        self.all_options = options + expansion_options
        self.reasons = reasons
        """The ledger's reasons, in the order of the score sheet. Expansions add their own."""
        self.rules_revision = rules_revision
        """The newest, which new games use."""

    def __reduce__(self) -> str:
        """A game is pickled as the name of its module's one instance."""
        return "GAME"

    def setup(
        self,
        boards: Sequence[Board | None],
        options: Mapping[str, object] | None = None,
        components: Components | None = None,
        rules: int | None = None,
    ) -> Setup:
        """Check a set-up with one board a seat. None, anywhere, stands for the game's default."""
        if len(boards) not in self.seat_counts:
            raise BadInput(
                "{game} takes {least} to {most} players, not {seats}",
                game=self.id,
                least=self.seat_counts[0],
                most=self.seat_counts[-1],
                seats=len(boards),
            )
        if rules is not None and not 1 <= rules <= self.rules_revision:
            raise BadInput(
                "{game} has no rules revision {found}; the newest is {known}",
                game=self.id,
                found=rules,
                known=self.rules_revision,
            )
        known = {option.name: option for option in self.all_options}
        values = {option.name: option.choices[0] for option in self.all_options}
        for name, value in (options or {}).items():
            if name not in known:
                raise BadInput(
                    "{game} has no option {name}; it has {names}",
                    game=self.id,
                    name=repr(name),
                    names=", ".join(known),
                )
            values[name] = known[name].read(value)
        return self.complete(Setup(values, tuple(boards), components, rules or self.rules_revision))

    def oldest_alike(self, setup: Setup) -> Setup:
        """The same game, less any later revision or later option that changes nothing in it."""
        return setup

    @abstractmethod
    def complete(self, setup: Setup) -> Setup:
        """Fill in default boards and components, and refuse what does not go together."""

    @abstractmethod
    def boards(self, components: Components | None = None) -> dict[str, Board]:
        """The boards that can be chosen by id."""

    @abstractmethod
    def deal(self, setup: Setup, seed: int) -> Deal:
        """The deal that a seed stands for."""

    @abstractmethod
    def start(self, setup: Setup, deal: Deal) -> State:
        """The position before the first move."""
