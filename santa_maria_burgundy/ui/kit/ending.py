"""The End turn button on the table: where it is, and what pressing it would leave unused."""

from itertools import starmap

from santa_maria_burgundy.play.turn_end import open_choices
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import TOP, Key, Label, Piece
from santa_maria_burgundy.ui.kit.clearance import Clearance
from santa_maria_burgundy.ui.kit.hand import Hand
from santa_maria_burgundy.ui.model.gestures import Gesture

_HEIGHT = 22
_RIM = 8
"""How far the tag may reach into the button, since the dice lie close above it."""


def ending_gesture(hand: Hand) -> Gesture | None:
    ways = (each for each in hand.presenter.gestures.all if each.moves[0].ends_turn)
    return next(ways, None)


def end_turn(hand: Hand) -> None:
    if (gesture := ending_gesture(hand)) is not None:
        hand.put_down()
        hand.click(gesture.target)


def unused_remark(hand: Hand, key: Key) -> str:
    """Empty for any spot but the button."""
    gesture, model = ending_gesture(hand), hand.model
    if gesture is None or key != gesture.target:
        return ""
    played = [(step.before, step.move) for step in open_choices(model.game.position)]
    played.append((model.state, gesture.moves[0]))
    found = starmap(model.frontend.left_unused, played)
    names = list(dict.fromkeys(each.name for each in found if each))
    return tr("Left unused: {what}", what=listing(names)) if names else ""


def unused_tag(hand: Hand) -> list[Piece]:
    gesture = ending_gesture(hand)
    if gesture is None or not (remark := unused_remark(hand, gesture.target)):
        return []
    presenter, look = hand.presenter, Label((remark,), pill="#f05a1c26")
    room = Clearance(presenter.pieces, presenter.view.area)
    button = presenter.spots[gesture.target].rect
    room.words.append(button.inset(0, _RIM + 1))
    steps = (0.5 - _RIM / _HEIGHT, 0.54, 1.5)
    return [Piece(look, room.beside(button, label_width(look) + 2, _HEIGHT, steps), TOP)]
