"""What must be told apart on the tables still is, without one kind of cone."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from santa_maria_burgundy.burgundy.tiles import COLOURS, TILES
from santa_maria_burgundy.santa_maria import goods, moves, tiles
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.painting import paint
from santa_maria_burgundy.ui.base.pieces import Sprite, die, shield
from santa_maria_burgundy.ui.base.sprites import blank_image
from santa_maria_burgundy.ui.games.burgundy import art as burgundy
from santa_maria_burgundy.ui.games.santa_maria import art as santa_maria
from tests.ui.access.colour_vision import VISIONS, distance, pixels, seen

SIDE = 44
"""About a tile in a depot at 1366x768."""
PLAINLY = 15
"""A distance in CIELAB that shows at a glance."""

BY_COLOUR = {
    "board spaces": [burgundy.space_sprite(colour) for colour in range(len(COLOURS))],
    "shields": [shield(seat) for seat in range(4)],
    "Burgundy's dice": [die(1), *(burgundy.seat_die(seat, 1) for seat in range(4))],
    "Santa Maria's dice": [santa_maria.die_sprite(c, 1) for c in (moves.WHITE, moves.BLUE)],
}
_KINDS = {(tile.colour, tile.name.rstrip("0123456789")): tile.name for tile in TILES}
BY_PICTURE = {
    "Burgundy's tiles": [Sprite(f"burgundy/{name}") for name in _KINDS.values()],
    "goods": [burgundy.goods_sprite(kind) for kind in range(1, 7)],
    "terrain": [santa_maria.sprite(kind) for kind in tiles.KINDS],
    "resources": [santa_maria.sprite(name) for name in (*goods.RESOURCES, "coin", "point")],
    "monks": [santa_maria.monk_look(seat) for seat in range(4)],
}


def drawn(look):
    image = blank_image(SIDE, SIDE)
    image.fill(QColor(theme.WINE.panel))
    with QPainter(image) as painter:
        paint(painter, look, QRectF(image.rect()))
    return pixels(image)


def confused(looks, least_share):
    """The pairs that differ plainly in less than this share of what either covers."""
    pictures = {look: drawn(look) for look in looks}
    ground = pixels_of_the_ground()
    covered = {look: (picture != ground).any(axis=-1) for look, picture in pictures.items()}
    found = []
    for vision in VISIONS:
        views = {look: seen(picture, vision) for look, picture in pictures.items()}
        for one, other in combinations(looks, 2):
            plain = distance(views[one], views[other]) >= PLAINLY
            if (share := plain[covered[one] | covered[other]].mean()) < least_share:
                found.append((vision, one, other, round(share, 2)))
    return found


def pixels_of_the_ground():
    return np.array(QColor(theme.WINE.panel).getRgb()[:3]) / 255


@pytest.mark.parametrize("family", BY_COLOUR)
def test_pieces_of_one_shape_differ_over_much_of_their_ground(family):
    assert confused(BY_COLOUR[family], 0.45) == []


@pytest.mark.parametrize("family", BY_PICTURE)
def test_kinds_of_piece_differ_in_their_pictures(family):
    assert confused(BY_PICTURE[family], 0.25) == []


def test_seats_have_emblems_that_differ_even_in_one_colour():
    assert confused([Sprite(shield(seat).name, "#666666") for seat in range(4)], 0.08) == []


def test_a_red_and_a_green_of_one_lightness_are_caught():
    visions = [vision for vision, *_ in confused([die(1, "#c8604e"), die(1, "#6f9040")], 0.45)]
    assert "deuteranopia" in visions and "tritanopia" not in visions
