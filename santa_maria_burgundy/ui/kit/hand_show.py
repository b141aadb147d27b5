"""A drawn hand that shows how a gesture is made."""

from dataclasses import replace

from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import TOP, Piece, Sprite
from santa_maria_burgundy.ui.kit.layer import Layer
from santa_maria_burgundy.ui.model.gestures import Gesture
from santa_maria_burgundy.ui.model.presenter import Presenter

SHOW_MS = 1700
_HAND_SIZE = 46


def show_gesture(layer: Layer, presenter: Presenter, gesture: Gesture) -> None:
    """It carries the piece to its place, or comes up to what is to be clicked."""
    end = presenter.spots[gesture.target].rect
    start, carried = end.moved(40, 70), []
    if gesture.source is not None:
        spot = presenter.spots[gesture.source]
        start = spot.rect
        centred = replace(spot, rect=Rect.around(0, 0, start.w, start.h), level=TOP)
        carried.append(presenter.lifted(gesture.source, gesture.turn) or centred)
    fingertip = Rect(-0.4 * _HAND_SIZE, 0, _HAND_SIZE, _HAND_SIZE)
    for piece in (*carried, Piece(Sprite("common/pointing-hand", shadow=True), fingertip, TOP)):
        lifted = replace(piece, rect=piece.rect.moved(start.cx, start.cy))
        layer.float_away(lifted, piece.rect.moved(end.cx, end.cy), 0, SHOW_MS)
