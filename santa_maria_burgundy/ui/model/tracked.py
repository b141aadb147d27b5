"""What a game shows in the tracker of pieces."""

from dataclasses import dataclass, field

from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Piece


@dataclass(frozen=True)
class Entry:
    """A place that can be pointed at, and all that it says in words."""

    rect: Rect
    title: str
    figures: str
    rule: str = ""


@dataclass
class Tracked:
    pieces: list[Piece] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    """In reading order."""
