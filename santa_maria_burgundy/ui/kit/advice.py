"""Draws a plan on the table, as numbered arrows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Arrow, Glow, Piece, label
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.gestures import Gesture
from santa_maria_burgundy.ui.model.presenter import Presenter, View


class PlanArrows:
    """Keeps the last plan's marks, since most of the coach's news changes nothing on the table."""

    def __init__(self, model: GameModel) -> None:
        self._model = model
        self._drawn: object = None
        self._marks: list[Piece] = []

    def marks(self, plan: Sequence[Move], colour: str = theme.ADVICE) -> list[Piece]:
        presenter = self._model.presenter
        if self._drawn != (presenter, tuple(plan), colour):
            self._drawn = (presenter, tuple(plan), colour)
            self._marks = plan_marks(presenter.view, plan, self._model.frontend.presenter, colour)
        return self._marks


def plan_marks(
    view: View,
    plan: Sequence[Move],
    present: Callable[[View], Presenter],
    colour: str = theme.ADVICE,
) -> list[Piece]:
    """Each step is found among the gestures of the position that it will be played in."""
    if not plan:
        return []
    state, rest = view.state.clone(), tuple(plan)
    marks: list[Piece] = []
    number, shown = 0, present(view)
    while rest and state.mover == view.focus:
        played = rest[:1]
        if state.automatic() is None:
            presenter = present(replace(view, state=state.clone(), playable=True, recent=()))
            fitting = [
                each for each in presenter.gestures.all if each.moves == rest[: len(each.moves)]
            ]
            gesture = max(fitting, key=_clarity, default=None)
            if gesture is not None:
                played, number = gesture.moves, number + 1
                # Only the buttons of a position being played are on the table to be pointed at.
                if (number == 1 and view.playable) or not _is_button(presenter, gesture):
                    marks += _gesture_marks(presenter, shown, gesture, number, marks, colour)
        for move in played:
            state.apply(move)
        rest = rest[len(played) :]
    return marks


def _clarity(gesture: Gesture) -> tuple[int, bool]:
    return len(gesture.moves), gesture.source is not None


def _is_button(presenter: Presenter, gesture: Gesture) -> bool:
    return gesture.source is None and presenter.spots[gesture.target].level == TOP


def _where_shown(source: Piece, shown: Presenter) -> Piece:
    """Earlier steps may have moved a piece, as when stored tiles close up."""
    alike = [
        piece
        for key, piece in shown.spots.items()
        if piece.look == source.look and source.key and key[:-1] == source.key[:-1]
    ]
    return min(alike, key=lambda piece: piece.rect.distance(source.rect), default=source)


def _gesture_marks(
    presenter: Presenter,
    shown: Presenter,
    gesture: Gesture,
    number: int,
    earlier: list[Piece],
    colour: str,
) -> list[Piece]:
    target = presenter.spots[gesture.target]
    ghosts = [replace(mark, opacity=0.6) for mark in presenter.preview(gesture).marks]
    marks = [*ghosts, Piece(Glow(target.shape, colour, 2), target.rect, PIECE)]
    first = target.rect
    if gesture.source is not None:
        source = _where_shown(presenter.spots[gesture.source], shown)
        marks.append(Piece(Glow(source.shape, colour, 2), source.rect, PIECE))
        marks.append(_arrow(source.rect, target.rect, colour))
        first = source.rect
    badge = Rect.around(first.x + 6, first.y + 8, 34, 26)
    while any(mark.rect == badge for mark in earlier):
        badge = badge.moved(24, 0)
    return [*marks, label(badge, str(number), size=18, colour=theme.INK, pill=colour)]


def _arrow(source: Rect, target: Rect, colour: str) -> Piece:
    w, h = abs(target.cx - source.cx), abs(target.cy - source.cy)
    box = Rect.around((source.cx + target.cx) / 2, (source.cy + target.cy) / 2, w + 30, h + 30)
    start, end = (Point(rect.cx - box.x, rect.cy - box.y) for rect in (source, target))
    return Piece(Arrow(start, end, colour), box, PIECE)
