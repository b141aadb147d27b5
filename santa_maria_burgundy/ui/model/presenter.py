"""What a game tells the table about one position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key, Look, Piece
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.model.gestures import Gesture, Gestures, Preview

RIVAL = "rival"
"""The key `(RIVAL, seat)` is a small board, and begins the keys on it. A click shows it large."""
SCORE = "score"
"""The key `(SCORE, seat)` is a seat's points."""


@dataclass(frozen=True)
class View:
    record: Record
    state: State
    area: Rect
    focus: int
    """The seat whose board is large."""
    playable: bool
    """Whether a person may move now, on the large board."""
    recent: tuple[Step, ...] = ()
    """What has been played since the person who looks last acted."""
    hidden_scores: frozenset[int] = frozenset()
    invites: Callable[[Sequence[Move]], bool] = field(default=bool, compare=False)
    """Whether a gesture with these moves is lit. All that is legal can be made either way."""
    medals: bool = True
    """Whether a solo game can earn the official medals."""
    uncounted: Step | None = None
    """The game's last step, while the final count is still to be shown."""
    latest: Step | None = field(default=None, compare=False)
    """The step that led here, if it is known."""

    @cached_property
    def leaders(self) -> list[int]:
        """Who would have most points if the game ended now; nobody if all are level or secret."""
        state = self.state
        seats = [seat for seat in range(state.seats) if seat not in self.record.meta.resigned]
        if self.hidden_scores or self.uncounted or len(seats) < 2:
            return []
        if state.over:
            return [seat for seat in state.ranking() if seat in seats][:1]
        totals = {seat: state.projected_score(seat) for seat in seats}
        best = [seat for seat in seats if totals[seat] == max(totals.values())]
        return best if best != seats else []


@dataclass(frozen=True)
class Tip:
    title: str
    rule: str
    worth: str = ""
    """What it means for the player right now."""
    picture: Look | None = None


class Presenter(ABC):
    """It asks the engine about legality, cost and score, and decides none of them."""

    large_board: Rect
    side_panel: Rect
    """The room left for the log and the scores."""

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def pieces(self) -> list[Piece]:
        traces = [piece for step in self.view.recent for piece in self.traces(step)]
        return self._laid_out + list(dict.fromkeys(traces))

    @cached_property
    def _laid_out(self) -> list[Piece]:
        return self.lay_out()

    @cached_property
    def spots(self) -> dict[Key, Piece]:
        """Where several pieces share a key, the last stands for them."""
        return {piece.key: piece for piece in self._laid_out if piece.key is not None}

    @cached_property
    def gestures(self) -> Gestures:
        return Gestures(
            each if self.view.invites(each.moves) else replace(each, unlit=True)
            for each in (self.find_gestures() if self.view.playable else ())
        )

    def seat_spot(self, kind: str, seat: int, *rest: object) -> Piece:
        """A spot of a seat's board, whether that is the large one or a small one."""
        key = (kind, seat, *rest)
        return self.spots[key if seat == self.view.focus else (RIVAL, seat, *key)]

    def tip(self, key: Key) -> Tip | None:
        if key[0] == RIVAL:
            name = seat_names(self.view.record)[key[1]]
            inner = self.tip(key[2:]) if key[2:] else None
            return inner or Tip(name, tr("Click to keep this board beside yours."))
        return self._score_tip(key[1]) if key[0] == SCORE else self.describe(key)

    def _score_tip(self, seat: int) -> Tip:
        state, name = self.view.state, seat_names(self.view.record)[seat]
        if seat in self.view.hidden_scores:
            return Tip(name, tr("Other players’ points stay hidden until the end."))
        final = state.projected_score(seat)
        return Tip(
            tr("{name}, in the lead", name=name) if seat in self.view.leaders else name,
            tr(
                "Points so far: {points}. The Scores tab has the details.", points=state.score(seat)
            ),
            "" if state.over else tr("If the game ended now: {points}", points=final),
        )

    def rehearse(self, moves: tuple[Move, ...]) -> tuple[State, list[Event]]:
        """Play moves on a copy. The caller must not show what they reveal."""
        trial = self.view.state.clone()
        return trial, [event for move in moves for event in trial.apply(move)]

    def general_refusal(self, source: Key, tool: Key | None, turn: int) -> str:
        """For a gesture that stands for no move at all."""
        if self.gestures.targets(source, tool, turn):
            return tr("It cannot go there. Drop it on one of the places that light up.")
        return tr("That cannot be played just now.")

    def footprint(self, gesture: Gesture) -> list[Key]:
        """The spots that a piece larger than its target would cover."""
        return []

    def seen_from(self, seat: int) -> Self:
        """The same position with that seat's board as the large one."""
        return type(self)(replace(self.view, focus=seat, playable=False))

    def resting_turn(self, source: Key) -> int:
        """How a source that can be turned lies on the table."""
        return 0

    def lifted(self, source: Key, turn: int) -> Piece | None:
        """A source as it follows the pointer, which is at (0, 0). None keeps its own look."""
        return None

    @abstractmethod
    def lay_out(self) -> list[Piece]: ...

    @abstractmethod
    def traces(self, step: Step) -> Iterator[Piece]:
        """The marks that a recent move leaves on the table."""

    @abstractmethod
    def find_gestures(self) -> list[Gesture]: ...

    @abstractmethod
    def preview(self, gesture: Gesture) -> Preview: ...

    @abstractmethod
    def why_not(self, source: Key, target: Key | None, tool: Key | None, turn: int) -> str:
        """Why the source cannot go there, as a sentence."""

    @abstractmethod
    def describe(self, key: Key) -> Tip | None: ...

    @abstractmethod
    def prompt(self) -> tuple[str, str]:
        """What the seat to move has to do, and a sentence on how."""

    @abstractmethod
    def turn_order(self) -> list[int]: ...
