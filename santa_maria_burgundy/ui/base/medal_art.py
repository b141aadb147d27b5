"""Medals and progress bars, as pieces."""

from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import TOP, Align, Key, Label, Panel, Piece, Sprite, label

RESTRICTION = Sprite("common/restriction")
WELL = "#50000000"
SHADE = "#c0101218"
REACHED = "#8a6a1c"


def medal_sprite(medal: str) -> Sprite:
    return Sprite(f"common/medal-{medal or 'none'}")


def disc(rect: Rect, fill: str, border: str = "") -> Piece:
    return Piece(Panel(fill, border, rect.w / 2), rect)


def try_mark(result: Result, near: Rect) -> list[Piece]:
    """A bulb for help or an arrow for a repeat, on the corner of a medal or a badge."""
    if result.clean:
        return []
    size = max(16.0, near.w * 0.32)
    spot = Rect(near.right - size, near.bottom - size, size, size)
    sign = Sprite("common/icon-hint" if result.assisted else "common/icon-redo")
    return [disc(spot, theme.INK, theme.MUTED), Piece(sign, spot.scaled(0.7), TOP)]


def earned_medal(result: Result | None, rect: Rect) -> list[Piece]:
    if result is None or not result.medal:
        return [Piece(medal_sprite(""), rect)]
    return [Piece(medal_sprite(result.medal), rect), *try_mark(result, rect)]


def progress_bar(
    line: Rect, name: str, count: str, share: float, fill: str, key: Key | None = None
) -> list[Piece]:
    pieces = [Piece(Panel(WELL, radius=6), line, key=key)]
    if share > 0:
        pieces.append(
            Piece(Panel(fill, radius=6), line._replace(w=max(12, line.w * min(share, 1))))
        )
    figures, words = line.inset(8, 0).cut_right(label_width(Label((count,))) + 4)
    return [*pieces, label(words, name, align=Align.LEFT), label(figures, count, align=Align.RIGHT)]


def well(rect: Rect, border: str = "") -> Piece:
    return Piece(Panel(WELL, border, 8), rect)
