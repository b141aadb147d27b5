"""The lie of the land on the two large boards, and the landscape that is painted on it."""

from dataclasses import dataclass
from functools import lru_cache

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    Group,
    Panel,
    Piece,
    Sprite,
    Stroke,
    label,
)

PARCHMENT = "#fbf1d6"
TIMBER = "#4a3020"
SIGN = "#e83a2618"
"""The colour of a signboard, which takes light lettering."""
_FRAME = "#b07a44"
_SHORE = 0.81
"""Where the bay begins in `coast.svg`, as a share of its width."""
_LEAST_HEIGHT = 696


def prop(name: str) -> Sprite:
    return Sprite(f"santa_maria/scenery/{name}")


def ground(name: str, area: Rect) -> Piece:
    """Grass, sand or water, which takes the shape of its place."""
    return Piece(Sprite(f"santa_maria/scenery/{name}", stretch=True), area, BOARD)


def planted(name: str, x: float, y: float, height: float) -> Piece:
    """A prop that stands with its foot on a point."""
    return Piece(prop(name), Rect(x - height * 0.7, y - height, height * 1.4, height), BOARD)


def signboard(rect: Rect, *parts: str | Sprite, size: int = 12) -> Piece:
    return label(rect, *parts, size=size, pill=SIGN)


def ribbon(rect: Rect, text: str, colour: str) -> list[Piece]:
    """A name under a picture."""
    return [
        Piece(Panel(colour, theme.INK, 4), rect),
        label(rect.inset(0, -1), text, size=12, colour="#ffffff"),
    ]


def framed(size: Rect, pieces: list[Piece], colour: str = _FRAME) -> Group:
    """One picture of a whole board. Its pieces are measured from the board's corner."""
    edge = size.inset(1)
    corners = [(0, 0), (edge.w, 0), (edge.w, edge.h), (0, edge.h), (0, 0)]
    line = tuple(Point(*corner) for corner in corners)
    frame = [Piece(Stroke(line, "#1c1410", 7), edge), Piece(Stroke(line, colour, 4), edge)]
    return Group(size.w, size.h, (*pieces, *frame))


@dataclass(frozen=True)
class Country:
    """Where each part of the shared board lies, from the mountains down to the sea."""

    highlands: Rect
    fields: Rect
    plaza: Rect
    coast: Rect
    mission: Rect
    pilgrimage: Rect
    beach: Rect
    bay: Rect


def country(area: Rect) -> Country:
    """Of a taller board's spare room, the fields take the most: their tiles can grow."""
    spare = area.h - _LEAST_HEIGHT
    highlands, rest = area.cut_top(86 + spare * 0.12)
    inland, coast = rest.cut_top(230 + spare * 0.62)
    fields, plaza = inland.inset(7, 0).cut_left(area.w * _SHORE - 14, 6)
    town, bay = coast.cut_left(coast.w * _SHORE)
    mission, pilgrimage, beach, _ = town.inset(4, 0).stack([216, 76, 78, 10])
    bay = Rect(bay.x + 2, bay.y + 13, bay.w - 9, bay.h - 20)
    return Country(highlands, fields, plaza, coast, mission, pilgrimage, beach, bay)


@lru_cache(maxsize=4)
def landscape(w: float, h: float) -> Group:
    whole = Rect(0, 0, w, h)
    land = country(whole)
    hills, coast = land.highlands, land.coast
    pieces = [ground("meadow", whole), ground("sierra", hills._replace(h=hills.h * 1.1))]
    for step in range(1, count := int(w / 27)):
        name = "blossom" if step % 5 == 2 else "bush"
        pieces.append(planted(name, w * step / count, hills.bottom + 15 + step * 7 % 5, 25))
    pieces.append(ground("coast", coast))
    roof = land.mission.y + 26
    for share, name in ((0.2, "bush"), (0.28, "blossom"), (0.72, "bush"), (0.8, "bush")):
        pieces.append(planted(name, land.mission.x + land.mission.w * share, roof, 28))
    for x in (land.mission.x + 26, land.mission.right - 26):  # Behind a mission that fills it.
        pieces += [planted("palm", x, land.mission.y + land.mission.h * n, 70) for n in (0.55, 0.9)]
    return framed(whole, pieces)
