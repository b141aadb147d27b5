"""The one interface through which the window, the bots and replay play any game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable
from typing import ClassVar

from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import NOBODY, Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.text import listed


class State(Copyable):
    """A mutable position, with the whole deal and any decisions still pending.

    It is no `ABC`: compiled subclasses of one share a cache, which makes `isinstance` wrong.
    """

    SETS_FIELDS_LATER: ClassVar[bool] = True

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.mover = 0
        """The seat that decides next; `NOBODY` once the game is over."""
        self.reveals = 0
        """Grows whenever hidden information comes to light. Undo and search stop there."""
        self.events: list[Event] | None = None
        """Where the rules report during `apply`. It is None in search, which builds no events."""

    def __str__(self) -> str:
        """The position as text for people. Its layout may change; `table` is for programs.

        >>> from santa_maria_burgundy import new_game
        >>> str(new_game("burgundy", seed=1)).splitlines()[-1]
        'Scores: 0, 0. Seat 0 to move.'
        """
        names = [f"Seat {seat}" for seat in range(self.seats)]
        status = "The game is over" if self.over else f"{names[self.mover]} to move"
        return "\n".join([*self.describe(names), "", f"Scores: {listed(self.scores())}. {status}."])

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    @property
    def over(self) -> bool:
        return self.mover == NOBODY

    @property
    def to_move(self) -> int | None:
        return None if self.mover == NOBODY else self.mover

    @property
    def setting_up(self) -> bool:
        """The mover is choosing a board, a first tile or the like, before the first turn."""
        return False

    def scores(self) -> list[int]:
        """The points so far; end-game points enter once the game is over."""
        return [self.score(seat) for seat in range(self.seats)]

    def projected_score(self, seat: int) -> int:
        """The seat's score if the game ended now."""
        return self.score(seat) + sum(self.points_to_come(seat).values())

    def conceded_score(self, seat: int) -> int:
        """The seat's result in a game given up here, whose phase or year never closes."""
        return self.score(seat) + sum(self.final_points(seat).values())

    def points_to_come(self, seat: int) -> dict[str, int]:
        """By reason, what closing the phase or year and then final scoring would add."""
        points = self.closing_points(seat)
        for reason, amount in self.final_points(seat).items():
            points[reason] = points.get(reason, 0) + amount
        return points

    def closing_points(self, seat: int) -> dict[str, int]:
        """By reason, what the end of this phase or year would add to the final score, unasked."""
        return {}

    def winners(self) -> list[int]:
        """The winning seat once the game is over. A solo game can have none."""
        return self.ranking()[:1] if self.over else []

    def apply(self, move: Move | str) -> list[Event]:
        """Play a move or its notation and report what happened.

        Raises `MalformedMove` or `IllegalMove`, and then leaves the state as it was.
        """
        chosen = self.parse(move) if isinstance(move, str) else move
        if self.over:
            raise IllegalMove("the game is over")
        legal = self.legal_moves()
        if chosen not in legal:
            raise self.refusal(chosen)
        events: list[Event] = []
        self.events = events
        # The rules may know their own moves by identity, which an equal copy does not share.
        self.advance(legal[legal.index(chosen)])
        self.events = None
        return events

    def automatic(self) -> Move | None:
        """The move that a table may play unasked, because the player has no real choice."""
        moves = self.legal_moves()
        outcomes = set()
        for move in moves:
            trial = self.clone()
            trial.advance(move)
            outcomes.add(trial.fingerprint())
            if len(outcomes) > 1:
                return None
        return moves[0] if moves else None

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """Each distinct legal move once, in a fixed order. Empty only when the game is over."""

    @abstractmethod
    def advance(self, move: Move) -> None:
        """Play a move from `legal_moves` without checking it: the path for search."""

    @abstractmethod
    def parse(self, notation: str) -> Move:
        """The move with this notation, legal or not. Letter case and spacing do not matter."""

    @abstractmethod
    def refusal(self, move: Move) -> IllegalMove:
        """Why a move that is not in `legal_moves` is not."""

    @abstractmethod
    def clone(self) -> State:
        """An independent copy."""

    @abstractmethod
    def redealt(self, rng: Rng) -> State:
        """A copy whose unrevealed deal is drawn afresh, from what a player could know."""

    @abstractmethod
    def fingerprint(self) -> Hashable:
        """Equal for two states of one game that play on alike, whatever order led to them."""

    @abstractmethod
    def score(self, seat: int) -> int: ...

    @abstractmethod
    def breakdown(self, seat: int) -> dict[str, int]:
        """The seat's ledger summed for each of the game's reasons, zeros included."""

    @abstractmethod
    def final_points(self, seat: int) -> dict[str, int]:
        """What final scoring would add as things stand, by reason. Empty once it has been added."""

    @abstractmethod
    def holdings(self, seat: int) -> dict[str, object]:
        """What the seat owns, as plain JSON values."""

    @abstractmethod
    def table(self) -> dict[str, object]:
        """All that lies open in the middle of the table, as plain JSON values.

        >>> from santa_maria_burgundy import new_game
        >>> table = new_game("santa-maria", 2, seed=1).table()
        >>> table["year"], len(table["white_dice"]), len(table["offers"])
        (1, 6, 4)
        """

    @abstractmethod
    def describe(self, names: list[str]) -> list[str]:
        """The shared board and each seat's own as lines of text, with the seats so named."""

    @abstractmethod
    def ranking(self) -> list[int]:
        """The seats from best to worst by score, with ties broken as the rules say."""
