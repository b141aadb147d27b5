"""Draws the two tracks as paths of stepping stones, however long a set makes them."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin

from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    TOP,
    Blank,
    Group,
    Panel,
    Piece,
    Sprite,
    Stroke,
    label,
    shield,
)
from santa_maria_burgundy.ui.games.santa_maria import art, scenery, spots

Symbols = tuple[tuple[Sprite, ...], ...]
"""What each space of a track bears."""

_STONE, _SYMBOL, _LEAST_GAP = 26, 19, 2
_CAMP = 30
"""The first stone is wider by this much, as everyone starts there."""
_SHIELD = 25
_MONK = Sprite("santa_maria/monk", "#8a5a34")
_COLOURS = {
    spots.CONQUEST: ("#7a4a26", "#c08848", "#f8e2b4", "#7a3c1c"),
    spots.FAITH: ("#5a4a80", "#a898cc", "#f3eefc", "#43307a"),
}
"""The verge, the road, a stone, and its rim and number."""


def _sway(x: float, reach: float) -> float:
    return reach * sin(x / 38)


@lru_cache(maxsize=16)
def _course(
    name: str, w: float, h: float, symbols: Symbols
) -> tuple[Group, tuple[Rect, ...], float]:
    """The picture, each stone's place and a plain stone's width. A long path doubles back."""
    widths = [_STONE + _SYMBOL * len(each) for each in symbols]
    widths[0] += _CAMP
    legs = [widths]
    if sum(widths) + _LEAST_GAP * len(widths) > w:
        turn = min(range(len(widths)), key=lambda n: abs(2 * sum(widths[:n]) - sum(widths)))
        legs = [widths[:turn], widths[turn:]]
    lanes = Rect(0, 0, w - (14 if len(legs) > 1 else 0), h).rows(len(legs))
    scale = min(1.0, *((lanes[0].w - _LEAST_GAP * len(leg)) / sum(leg) for leg in legs))
    height = min(_STONE, lanes[0].h - 2)
    reach = min((lanes[0].h - height) / 2 - 1, 8) * (1 if len(legs) == 1 else 0.7)
    stones: list[Rect] = []
    road: list[Point] = []
    for back, (leg, lane) in enumerate(zip(legs, lanes, strict=True)):
        gap, along = (lane.w - scale * sum(leg)) / (len(leg) - 1), 0.0
        for width in leg:
            middle = along + scale * width / 2
            x = lane.w - middle if back else middle
            stones.append(Rect.around(x, lane.cy + _sway(x, reach), scale * width, height))
            along += scale * width + gap
        line = [Point(x, lane.cy + _sway(x, reach)) for x in range(10, int(lane.w) - 9, 5)]
        if back:
            end, radius = road[-1], lane.h / 2
            bend = (pi * step / 10 for step in range(10))
            road += [Point(end.x + 17 * sin(a), end.y + radius * (1 - cos(a))) for a in bend]
        road += line[::-1] if back else line
    verge, surface, stone, rim = _COLOURS[name]
    whole = Rect(0, 0, w, h)
    pieces = [
        Piece(Stroke(tuple(road), verge, 17), whole),
        Piece(Stroke(tuple(road), surface, 14), whole),
    ]
    for space, (rect, pictures) in enumerate(zip(stones, symbols, strict=True)):
        number, rest = rect.cut_left(_STONE * scale if pictures else rect.w, -3)
        pieces += [
            Piece(Panel(rim, radius=height / 2), rect.moved(0, 2)),
            Piece(Panel(stone, rim, height / 2), rect),
            label(number.inset(-2, 0), str(space), size=13 if scale > 0.85 else 11, colour=rim),
        ]
        for picture, place in zip(pictures, rest.inset(1.5, 3).columns(len(pictures)), strict=True):
            pieces.append(Piece(picture, place.moved(-2, 0)))
    return Group(w, h, tuple(pieces)), tuple(stones), _STONE * scale


def _path(name: str, area: Rect, symbols: Symbols, markers: Sequence[Sequence[int]]) -> list[Piece]:
    """`markers` has the seats on each space. The first stands in front, and the rest behind it."""
    look, stones, plain = _course(name, area.w, area.h, symbols)
    pieces = [Piece(look, area, BOARD)]
    for space, (stone, seats) in enumerate(zip(stones, markers, strict=True)):
        rect = stone.moved(area.x, area.y)
        pieces.append(Piece(Blank(), rect, key=(name, space)))
        middle = (len(seats) - 1) / 2
        for rank, seat in reversed(list(enumerate(seats))):
            ahead = middle - rank
            x, y = rect.x + plain / 2 + 9 * ahead, rect.cy + 7 * ahead
            if space == 0 or (len(seats) > 1 and rect.w > plain):
                # A wide stone has room for them side by side.
                x, y = rect.cx + min(19, (rect.w - 14) / max(2 * middle, 1)) * ahead, rect.cy
            pieces.append(Piece(shield(seat), Rect.around(x, y, _SHIELD), TOP, token=(name, seat)))
    return pieces


def conquistador_trail(state: SantaMariaState, area: Rect) -> list[Piece]:
    """It leads through the mountains to a fort, which shows the year's prizes."""
    tracks = state.components.tracks
    steps = range(tracks.last_conquistador + 1)
    goal = tracks.trees[state.year - 1] if state.variant.solo else None
    symbols = tuple(
        (art.sprite("gold"),) * (space in tracks.gold) + (art.sprite("tree"),) * (space == goal)
        for space in steps
    )
    waiting = [seat for seat in range(state.seats) if seat not in state.conquistadors]
    markers = [
        [s for s in (*state.conquistadors, *waiting) if state.players[s].conquistador == space]
        for space in steps
    ]
    fort, trail = area.inset(7, 0).cut_right(92, 3)
    fort = fort.cut_bottom(76)[0].moved(0, 2)
    prizes = "/".join(str(points) for points in tracks.awards[state.seats][state.year - 1])
    return [
        *_path(spots.CONQUEST, trail.cut_left(14)[1].cut_bottom(54)[0], symbols, markers),
        Piece(scenery.prop("lookout"), fort, key=spots.AWARDS),
        Piece(art.sprite("conquistador", True), Rect.around(fort.cx, fort.y + 22, 40)),
        scenery.signboard(Rect.around(fort.cx, fort.y + 55, 78, 21), prizes, art.POINTS, size=14),
    ]


def pilgrims_way(state: SantaMariaState, area: Rect) -> list[Piece]:
    tracks = state.components.tracks
    steps = range(tracks.last_religion + 1)
    symbols = tuple(
        (_MONK,) * (space in tracks.monks)
        + (art.die_sprite(moves.BLUE, 5),) * tracks.unlocks_die(space)
        + (art.POINTS,) * (space == tracks.last_religion)
        for space in steps
    )
    markers = [[each.seat for each in state.players if each.religion == space] for space in steps]
    shrine, way = area.inset(4, 1).cut_left(36, 6)
    shrine = shrine.fit(2, 3)
    return [
        Piece(scenery.prop("calvary"), shrine),
        Piece(art.sprite("religion"), Rect.around(shrine.cx, shrine.y + 18, 42)),
        *_path(spots.FAITH, way.cut_right(6)[1], symbols, markers),
    ]
