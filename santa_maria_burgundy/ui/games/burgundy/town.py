"""Paints the river town, as one picture: all of the shared board that never changes."""

from functools import lru_cache
from math import cos, pi, sin

from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import Group, Panel, Patch, Piece, Sprite, Stroke
from santa_maria_burgundy.ui.games.burgundy.art import framed
from santa_maria_burgundy.ui.games.burgundy.town_plan import Plan

_ROOFS = ("#c0532f", "#4f6690", "#9a3350", "#3f7d68", "#b9722a", "#6d4f86")
_SHORE = (("#50ffffff", 14), ("#7a6444", 8), ("#e2d09c", 6))
_NICHE = Sprite("burgundy/niche")
_GRASS = "#8fb452"
_SHORE_POINTS = 120
_DISTANCE = 84
"""How far below the horizon the river has its full width."""
_GARDEN = (
    ("tree", 32, 34),
    ("vines", 56, 30),
    ("cypress", 19, 40),
    ("tree-fruit", 30, 32),
    ("cottage", 44, 33),
    ("cypress", 16, 34),
    ("tree", 28, 30),
)


@lru_cache(maxsize=8)
def scenery(plan: Plan) -> Group:
    area = plan.area
    water = area.cut_top(plan.horizon - area.y - 2)[1]
    pieces = [
        _picture("town-sky", area._replace(h=plan.horizon - area.y)),
        _picture("river", water),
        *_bank(plan, -1),
        *_bank(plan, 1),
        _picture("town-hills", Rect(area.x, plan.horizon - 46, area.w, 48)),
        *_gardens(plan),
        *(
            Piece(Sprite(depot.picture, roof), depot.house)
            for depot, roof in zip(plan.depots, ("#000000", *_ROOFS), strict=True)
        ),
        *(Piece(_NICHE, slot) for depot in plan.depots[1:] for slot in depot.slots),
        Piece(Sprite("burgundy/wagon"), plan.wagon),
        _picture("bridge", plan.bridge),
    ]
    placed = (Piece(piece.look, piece.rect.moved(-area.x, -area.y)) for piece in pieces)
    return framed(area.w, area.h, tuple(placed))


def _picture(name: str, rect: Rect) -> Piece:
    return Piece(Panel(radius=0, backdrop=f"burgundy/{name}"), rect)


def _bank(plan: Plan, side: int) -> list[Piece]:
    """Land from the board's edge to a walled shore, which bends away into the harbour."""
    area, river, bend = plan.area, plan.river, 22
    edge = area.cx + side * area.w / 2
    x, bottom = river.cx + side * (river.w / 2 - 2), river.bottom - 1
    shore = []
    for step in range(_SHORE_POINTS + 1):
        down = (river.h - bend) * step / _SHORE_POINTS
        far = (1 + cos(pi * min(1, down / _DISTANCE))) / 2
        sway = 12 * far * sin(down / 11) + 2.5 * sin(pi * 7 * step / _SHORE_POINTS)
        shore.append(Point(x - side * (river.w / 2 - 20) * far + sway, river.y + down))
    turns = [step * pi / 12 for step in range(7)]
    shore += [Point(x + side * bend * (1 - cos(t)), bottom - bend * (1 - sin(t))) for t in turns]
    origin = Rect(0, 0, 1, 1)
    walls = [(*shore, Point(edge - side * width / 2, bottom)) for _, width in _SHORE]
    land = (*shore, Point(edge, bottom), Point(edge, river.y))
    return [
        *(Piece(Stroke(wall, *layer), origin) for wall, layer in zip(walls, _SHORE, strict=True)),
        Piece(Patch(land, _GRASS), origin),
    ]


def _gardens(plan: Plan) -> list[Piece]:
    """Trees, vines and cottages, in rows wherever they would not be hidden by a depot."""
    pieces, turn = [], 0
    area, river = plan.area, plan.river
    houses = [depot.house.inset(6, 0).cut_top(10)[1] for depot in plan.depots[1:]]
    for left, right in ((area.x + 2, river.x), (river.right, area.right - 2)):
        for foot in range(round(river.y + 22), round(river.bottom - 4), 26):
            x = left
            if plan.verge:  # It shows the first of each row, which must not repeat.
                turn = foot // 26 * 2
            while x < right:
                name, w, h = _GARDEN[(turn := turn + 3) % len(_GARDEN)]
                rect = Rect(x, foot - h, w, h)
                # Only a treetop still looks like itself from behind a roof.
                most = 0.75 if name.startswith("tree") else 0.3
                if rect.right <= right and sum(map(rect.overlap, houses)) < most:
                    pieces.append(Piece(Sprite(f"burgundy/{name}"), rect))
                x += w + 3
    return pieces
