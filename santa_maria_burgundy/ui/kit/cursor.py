"""The keyboard's place on the table: how it looks, and what a screen reader calls it."""

from collections.abc import Iterator

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import TOP, Group, Key, Label, Look, Piece, Stroke
from santa_maria_burgundy.ui.kit.hand import Hand
from santa_maria_burgundy.ui.model.game import Role
from santa_maria_burgundy.ui.model.presenter import RIVAL, Presenter

_ARM = 15


def brackets(spot: Rect) -> Piece:
    """Four corners: a shape that no other mark has, whatever colours the player can see."""
    frame = spot.inset(-3)
    box, arm = Rect(0, 0, frame.w, frame.h), min(_ARM, frame.w / 3, frame.h / 3)
    corners = [
        (Point(x + across, y), Point(x, y), Point(x, y + down))
        for x, across in ((0.0, arm), (box.w, -arm))
        for y, down in ((0.0, arm), (box.h, -arm))
    ]
    strokes = (
        Piece(Stroke(corner, colour, width), box)
        for colour, width in (("#101018", 8), (theme.FOCUS, 4))
        for corner in corners
    )
    return Piece(Group(box.w, box.h, tuple(strokes)), frame, TOP)


def readable_spots(presenter: Presenter) -> list[Key]:
    """All that has a tooltip. A rival's small board counts as one."""
    return [
        key for key in presenter.spots if (key[0] != RIVAL or not key[2:]) and presenter.tip(key)
    ]


def _printed(look: Look) -> Iterator[str]:
    if isinstance(look, Label):
        yield from (part for part in look.parts if isinstance(part, str))
    elif isinstance(look, Group):
        for piece in look.pieces:
            yield from _printed(piece.look)


def spoken(hand: Hand, spot: Piece, note: str) -> tuple[str, str]:
    """Its name, with the `note` on what playing it would do, and its rule or question."""
    name, rule = " ".join(_printed(spot.look)), ""
    if hand.question is not None:
        rule = hand.question.text
    elif (tip := hand.model.index_of(spot.key).data(Role.TIP)) is not None:
        name, rule = tip.title, f"{tip.rule}\n{tip.worth}".strip()
    return f"{name}\n{note}".strip(), rule
