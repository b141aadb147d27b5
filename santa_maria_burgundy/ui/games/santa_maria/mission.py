"""Draws the mission: scholars upstairs, bishops below, and the stations in its two towers."""

from functools import lru_cache

from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import BOARD, PIECE, Blank, Group, Key, Piece, label
from santa_maria_burgundy.ui.games.santa_maria import art, scenery, spots, words

_FRONT = Rect(0, 0, 452, 220)
_ROOMS = (
    *(Rect(63 + 110 * bay, y, 106, 84) for y in (40, 128) for bay in range(3)),
    *(Rect(x, y, 56, 84) for y in (39, 127) for x in (3, 393)),
)
"""On `mission.svg`, in the order of the state's spaces."""
_NAME_HEIGHT = 15


def short_name(space: int) -> str:
    """What fits on a ribbon. A bishop's mitre says that he is one, so his names only his goal."""
    if space in spaces.STATIONS:
        return tr("Station")
    if space == spaces.ADVANCED_ECONOMIST:
        return tr("Adv. economist")
    if space in spaces.SCHOLARS:
        return words.space_name(space)
    return (
        tr("Square", "bishop"),
        tr("One dock", "bishop"),
        tr("Cities", "bishop"),
        tr("Colonists", "bishop"),
        tr("Largest area", "bishop"),
        tr("Varied lines", "bishop"),
    )[space - spaces.BISHOPS[0]]


@lru_cache(maxsize=16)
def _station_look(reward: tuple[Effect, ...]) -> Group:
    gift = label(Rect(6, 21, 40, 24), *art.brief(reward), size=17, colour=theme.INK)
    return Group(52, 72, (Piece(art.sprite("station"), Rect(0, 0, 52, 72)), gift))


def named_card(space: int, components: ComponentSet, area: Rect, key: Key) -> list[Piece]:
    """The first piece is the picture."""
    if space in spaces.STATIONS:
        look, colour = _station_look(components.stations[space - spaces.FIRST_STATION]), "#8f4a26"
    else:
        look = art.space_look(space, components)
        colour = "#5e3390" if space in spaces.BISHOPS else "#14687a"
    picture = area.cut_bottom(_NAME_HEIGHT - 2)[1].fit(look.w, look.h)
    name = Rect(area.x, picture.bottom - 2, area.w, _NAME_HEIGHT)
    return [
        Piece(look, picture),
        *scenery.ribbon(name, short_name(space), colour),
        Piece(Blank(), area._replace(y=picture.y, h=name.bottom + 2 - picture.y), key=key),
    ]


def mission(state: SantaMariaState, area: Rect) -> list[Piece]:
    front = area.inset(0, -2).moved(1, 0).fit(_FRONT.w, _FRONT.h)
    scale = front.w / _FRONT.w
    pieces = [Piece(scenery.prop("mission"), front, BOARD)]
    for space, room in zip(state.spaces, _ROOMS, strict=True):
        place = Rect(*(side * scale for side in room)).moved(front.x, front.y)
        card = named_card(space, state.components, place, (spots.SPACE, space))
        pieces += card
        picture = card[0].rect
        owners = [player.seat for player in state.players if player.monks >> space & 1]
        for order, seat in enumerate(owners):
            # They keep to the portrait, or to the chapel, and never hide what the card gives.
            back, right = (0, order * 0.7) if space in spaces.STATIONS else divmod(order, 2)
            monk = Rect.around(picture.x + 10 + 15 * right, picture.bottom - 13 - 26 * back, 26)
            pieces.append(Piece(art.monk_look(seat), monk, PIECE, token=("monk", seat)))
    return pieces
