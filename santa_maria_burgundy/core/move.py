"""The base of every game's moves."""

from typing import Final

from santa_maria_burgundy.core.copying import Shared


class Move(Shared):
    """One immutable decision. Moves are equal when their notation is."""

    def __init__(self, notation: str) -> None:
        self.notation: Final = notation

    @property
    def kind(self) -> str:
        """The first word of the notation, such as `take`."""
        return self.notation.partition(" ")[0]

    @property
    def ends_turn(self) -> bool:
        """Whether this is the move with which a player closes the turn."""
        return self.notation == "end"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and other.notation == self.notation

    def __hash__(self) -> int:
        return hash(self.notation)

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Move {self.notation}>"
