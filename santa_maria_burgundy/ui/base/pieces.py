"""A table described as plain values: what each piece looks like, and where it lies."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect, Shape

Key = tuple[Any, ...]
"""Names a spot for gestures and tooltips, such as `("cell", seat, 18)`."""

BOARD = 0
PRINT = 1
PIECE = 2
TOP = 3
"""Levels, from the table upwards. On one level, later pieces lie on earlier ones."""


class Align(Enum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


@dataclass(frozen=True)
class Sprite:
    name: str
    """A file of `resources/art`, without its ending."""
    tint: str = theme.TEXT
    shadow: bool = False
    stretch: bool = False
    """It takes the shape of its rectangle, as ground and water can."""


Phrase = tuple[str | Sprite, ...]
"""Words and icons on one line."""


@dataclass(frozen=True)
class Label:
    parts: Phrase
    size: int = 14
    colour: str = theme.TEXT
    align: Align = Align.CENTRE
    bold: bool = True
    heading: bool = False
    pill: str = ""
    """The colour of a lozenge that hugs the phrase."""
    icon: float = 1.35
    """The icons' size over the text's."""
    fine_print: bool = False
    """A board that is drawn much smaller does without it."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    size: int = 14
    colour: str = theme.TEXT
    bold: bool = False


@dataclass(frozen=True)
class Panel:
    fill: str = ""
    border: str = ""
    radius: float = 10
    backdrop: str = ""
    """A sprite cropped to fill the panel."""
    shadow: bool = False


@dataclass(frozen=True)
class Glow:
    shape: Shape
    colour: str
    strength: int = 1
    """1 is a thin line; 2 and 3 add a halo and a wash. 0 is a veil, with no line."""


@dataclass(frozen=True)
class Arrow:
    """Its points are measured from the corner of its piece."""

    start: Point
    end: Point
    colour: str


@dataclass(frozen=True)
class Stroke:
    """A line through points that are measured from the corner of its piece."""

    points: tuple[Point, ...]
    colour: str
    width: float


@dataclass(frozen=True)
class Patch:
    """A polygon whose corners are measured from the corner of its piece."""

    points: tuple[Point, ...]
    fill: str = ""
    border: str = ""
    width: float = 1.5


@dataclass(frozen=True)
class Group:
    """Pieces drawn as one, laid out in a box of `w` by `h` and scaled to wherever it is put."""

    w: float
    h: float
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Blank:
    """An unseen area that can be pointed at."""


Look = Sprite | Label | Paragraph | Panel | Glow | Arrow | Stroke | Patch | Group | Blank


@dataclass(frozen=True)
class Piece:
    look: Look
    rect: Rect
    level: int = PRINT
    opacity: float = 1.0
    key: Key | None = field(default=None, compare=False)
    shape: Shape = field(default=Shape.BOX, compare=False)
    token: Hashable = field(default=None, compare=False)
    """When a token leaves one place and turns up in another, the piece glides there."""
    grip: bool = field(default=False, compare=False)
    """It can be lifted even when it cannot be played, to learn why not."""
    catch: Rect | None = field(default=None, compare=False)
    """A wider area in which a piece counts as put on this one."""


def label(rect: Rect, *parts: str | Sprite, key: Key | None = None, **style: Any) -> Piece:
    return Piece(Label(parts, **style), rect, TOP, key=key)


def caption(rect: Rect, text: str, align: Align = Align.CENTRE) -> Piece:
    return label(rect, text, size=13, colour=theme.MUTED, bold=False, align=align)


def button(
    rect: Rect,
    key: Key,
    *parts: str | Sprite,
    primary: bool = True,
    size: int = 15,
    icon: float = Label.icon,
) -> Piece:
    box = Rect(0, 0, rect.w, rect.h)
    fill, ink = (theme.GOLD, theme.INK) if primary else ("#30ffffff", theme.TEXT)
    face = (
        Piece(Panel(fill, radius=8), box),
        label(box.inset(6, 0), *parts, size=size, colour=ink, icon=icon),
    )
    return Piece(Group(rect.w, rect.h, face), rect, TOP, key=key)


def crest(livery: int) -> Sprite:
    return Sprite(f"common/shield-{livery}", theme.LIVERY_COLOURS[livery])


def shield(seat: int) -> Sprite:
    return crest(theme.SEAT_LIVERIES[seat])


def die(face: int, colour: str | None = None, shadow: bool = False) -> Sprite:
    """A die of a colour, or a white one."""
    if colour is None:
        return Sprite(f"common/die-white-{face}", shadow=shadow)
    return Sprite(f"common/die-{face}", colour, shadow)


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"\N{MINUS SIGN}{-amount}"


ARROW = Sprite("common/arrow")
