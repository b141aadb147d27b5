"""Draws the retirement spaces as huts on the beach, and the markers that wait to go there."""

from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS, ROAD_TILE
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Piece, label, shield
from santa_maria_burgundy.ui.games.santa_maria import art, scenery, spots

_MARKER = 29


def retirement(state: SantaMariaState, area: Rect) -> list[Piece]:
    sands, village = area.inset(4, 3).moved(2, 2).cut_left(138, 3)
    huts = [plot.fit(64, 72) for plot in village.columns(len(RETIREMENT_REWARDS), 2)]
    doors = [Rect.around(hut.cx, hut.y + hut.h * 0.66, hut.w * 0.72, hut.h * 0.5) for hut in huts]
    pieces = []
    for space, (reward, hut, door) in enumerate(zip(RETIREMENT_REWARDS, huts, doors, strict=True)):
        pieces.append(Piece(scenery.prop("hut"), hut, key=(spots.RETIRE, space)))
        if state.retired_on(space) is None and reward.kind == ROAD_TILE:
            pieces.append(Piece(art.face_look(state.components.road_tile), door.fit(1, 1)))
        elif state.retired_on(space) is None:
            pieces.append(label(door, *art.effect_phrase(reward), size=21, colour=theme.INK))
    sands = Rect.around(sands.cx, sands.cy, sands.w, 68)
    advice, waiting = sands.cut_top(26, 4)
    blanket = min(waiting.w, (_MARKER + 2) * state.seats + 22)
    waiting, rest = waiting.cut_right(blanket, 2)
    pieces += [
        label(advice, tr("Drag yours to retire"), size=13, colour=theme.INK),
        scenery.ground("blanket", waiting),
    ]
    if rest.w > 20:
        pieces.append(Piece(art.sprite("retire"), rest))
    for player in state.players:
        x = waiting.cx + (_MARKER + 2) * (player.seat - (state.seats - 1) / 2)
        place = Rect.around(x, waiting.cy, _MARKER)
        if player.retired != ACTIVE:
            place = doors[player.retired].fit(1, 1)
        key = (spots.MARKER, player.seat)
        pieces.append(Piece(shield(player.seat), place, PIECE, key=key, token=key))
    return pieces + ([] if state.variant.solo else [_first_player_flag(state, huts)])


def _first_player_flag(state: SantaMariaState, huts: list[Rect]) -> Piece:
    """It flies over whoever would start the next year; before anyone retires, over the best hut."""
    taken = [player.retired for player in state.players if player.retired != ACTIVE]
    hut = huts[min(taken, default=0)]
    flag = Rect(hut.cx - 6, hut.y - 8, 26, 26)
    return Piece(art.sprite("first-player"), flag, TOP, token="first-player")
