"""The legal moves as things a hand can do, and which of them a gesture matches."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from operator import attrgetter

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Key, Phrase, Piece


@dataclass(frozen=True)
class Gesture:
    """Bringing `source` to `target` plays `moves`. Without a source, one click on it does."""

    moves: tuple[Move, ...]
    source: Key | None
    target: Key
    tool: Key | None = None
    """A piece that is spent besides, such as a die. Picking it first insists on it."""
    way: Hashable = None
    """When one gesture has several ways, the player is asked which."""
    rank: tuple[int, ...] = ()
    """Within one way, the lowest is meant."""
    turn: int = 0
    """Quarter turns of the source."""
    fallback: bool = False
    """A dearer way. Unless its tool was picked, it is offered only when there is no other."""
    aside: bool = False
    """A click that is always at hand, rather than an answer to the prompt."""
    listed: bool = False
    """Its target does not say what it plays, so the player is asked even if it is the only way."""
    unlit: bool = False
    """It can be made, but nothing invites it: a lesson asks for another."""


@dataclass(frozen=True)
class Unused:
    """Something that a move gives up."""

    name: str
    question: str = ""
    """What to ask first, where the move cannot be taken back before the turn ends."""


@dataclass(frozen=True)
class Preview:
    """What a gesture would do."""

    cost: Phrase = ()
    gain: Phrase = ()
    """With `cost`, shown on each lit target."""
    note: str = ""
    marks: tuple[Piece, ...] = ()
    """With `note`, shown while the target is pointed at."""
    choice: Phrase = ()
    """The words for this way, where there are several."""
    shows_source: bool = False
    """Whether `marks` draw the held piece in its place."""
    tags_on: Rect | None = None
    """Where `cost` and `gain` go, if they would hide too much of the target."""


class Gestures:
    def __init__(self, gestures: Iterable[Gesture] = ()) -> None:
        self.all = list(gestures)
        self.tools = {gesture.tool for gesture in self.all if gesture.tool is not None}
        self._by_source: dict[Key | None, list[Gesture]] = defaultdict(list)
        for gesture in self.all:
            self._by_source[gesture.source].append(gesture)
        self.sources = [key for key in self._by_source if key is not None]

    def starting_at(self, source: Key) -> list[Gesture]:
        return self._by_source.get(source, [])

    def turns(self, source: Key | None) -> list[int]:
        return sorted({gesture.turn for gesture in self._by_source.get(source, ())})

    def targets(
        self, source: Key | None, tool: Key | None = None, turn: int = 0
    ) -> dict[Key, list[Gesture]]:
        """For each target, the best gesture of each way."""
        best: dict[Key, dict[Hashable, Gesture]] = defaultdict(dict)
        for gesture in sorted(self._by_source.get(source, ()), key=attrgetter("unlit", "rank")):
            if gesture.turn == turn and tool in (None, gesture.tool):
                best[gesture.target].setdefault(gesture.way, gesture)
        return {
            target: [way for way in ways.values() if tool or not way.fallback] or [*ways.values()]
            for target, ways in best.items()
        }

    def uses_tools(self, source: Key) -> bool:
        return any(gesture.tool is not None for gesture in self._by_source.get(source, ()))
