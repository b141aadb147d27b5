"""A plan as the gestures that would play it, and as numbered marks on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Glow, Group, Label, Panel, Piece, label
from santa_maria_burgundy.ui.kit.clearance import Clearance
from santa_maria_burgundy.ui.model.gestures import Gesture
from santa_maria_burgundy.ui.model.presenter import Presenter

_BADGE = 28
_BADGE_STEPS = (-0.2, 0.1, 0.45, 0.9, 1.5)


@dataclass(frozen=True)
class PlanStep:
    number: int
    presenter: Presenter
    """Of the position in which the gesture is made."""
    gesture: Gesture

    @property
    def is_button(self) -> bool:
        target = self.presenter.spots[self.gesture.target]
        return self.gesture.source is None and target.level == TOP

    def ends_on(self, shown: Presenter) -> tuple[Piece | None, Piece]:
        """Its source and target on a table that may stand some steps earlier."""
        spots, source, target = self.presenter.spots, self.gesture.source, self.gesture.target
        start = None if source is None else _where_shown(spots[source], shown)
        return start, shown.spots.get(target, spots[target])

    def ghosts(self) -> list[Piece]:
        """What it would put down. A preview's own numbers would be taken for the plan's."""
        marks = self.presenter.preview(self.gesture).marks
        return [replace(each, opacity=0.6) for each in marks if not isinstance(each.look, Label)]


def plan_steps(shown: Presenter, plan: Sequence[Move]) -> list[PlanStep]:
    """Each is found among the gestures of its own position. What plays itself is no step."""
    view, rest = shown.view, tuple(plan)
    state = view.state.clone()
    steps: list[PlanStep] = []
    while rest and (state.mover, state.reveals) == (view.focus, view.state.reveals):
        played = rest[:1]
        if state.automatic() is None or (view.playable and rest == tuple(plan)):
            presenter = type(shown)(replace(view, state=state.clone(), playable=True, recent=()))
            fitting = [
                each for each in presenter.gestures.all if each.moves == rest[: len(each.moves)]
            ]
            if (gesture := max(fitting, key=_clarity, default=None)) is not None:
                played = gesture.moves
                steps.append(PlanStep(len(steps) + 1, presenter, gesture))
        for move in played:
            state.apply(move)
        rest = rest[len(played) :]
    return steps


def _clarity(gesture: Gesture) -> tuple[int, bool]:
    return len(gesture.moves), gesture.source is not None


def _where_shown(source: Piece, shown: Presenter) -> Piece:
    """Earlier steps may have moved a piece, as when stored tiles close up."""
    alike = [
        piece
        for key, piece in shown.spots.items()
        if piece.look == source.look and source.key and key[:-1] == source.key[:-1]
    ]
    return min(alike, key=lambda piece: piece.rect.distance(source.rect), default=source)


def _colour(played: bool) -> str:
    return theme.PLAYED if played else theme.ADVICE


def badge(number: int, played: bool, filled: bool = True) -> Group:
    """Square for what was played and round for advice; hollow where a piece is picked up."""
    box, colour = Rect(0, 0, _BADGE, _BADGE), _colour(played)
    layers = [(theme.INK, 0.0), (colour, 1.0), *([] if filled else [(theme.INK, 3.5)])]
    faces = [
        Piece(Panel(fill, radius=1 if played else _BADGE / 2 - inset), box.inset(inset))
        for fill, inset in layers
    ]
    figure = label(box, str(number), size=18, colour=theme.INK if filled else colour)
    return Group(_BADGE, _BADGE, (*faces, figure))


def plan_marks(
    steps: Sequence[PlanStep], shown: Presenter, room: Clearance, played: bool, growth: float = 1
) -> list[Piece]:
    marks, side = [], _BADGE * min(growth, 1.25)
    for step in steps:
        # Only the buttons of a position being played are on the table to be pointed at.
        if step.is_button and not (step is steps[0] and shown.view.playable):
            continue
        marks += step.ghosts()
        for end, filled in zip(step.ends_on(shown), (False, True), strict=True):
            if end is not None:
                place = room.beside(end.rect, side, side, _BADGE_STEPS)
                marks.append(Piece(Glow(end.shape, _colour(played), 3), end.rect, PIECE))
                marks.append(Piece(badge(step.number, played, filled), place, TOP))
    return marks
