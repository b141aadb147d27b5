"""Each seat's expected final score or chance of winning. It is also the slider that scrubs."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from santa_maria_burgundy.coach.summary import chances_after
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import area_of, unit
from santa_maria_burgundy.ui.base.geometry import Point, Rect, grid_values
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.lettering import within_room
from santa_maria_burgundy.ui.base.painting import paint
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, Stroke, caption, shield
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.features.review.analysis import Analysis
from santa_maria_burgundy.ui.model.coach_words import grade_of, grade_sprite

_MARK = 17
_FAINT_MARK = 10
_SHIELD = 15
_STAGE_ROOM = 116


class ScoreGraph(QAbstractSlider):
    """A decision stands where the scores are after it, so a mistake is at the foot of its drop."""

    def __init__(self, analysis: Analysis, seats: list[int], stages: list[str]) -> None:
        """Only `seats` get a line. `stages` tells how far the game is at each position."""
        super().__init__()
        self.seats = seats
        self.chosen: Collection[int] = seats
        """The seats whose mistakes stand out."""
        self._analysis, self.stages = analysis, stages
        self._known: list[tuple[int, Verdict]] = []
        self.values: dict[int, Sequence[float]] = {}
        """What is drawn for each seat, by the number of the decision."""
        self.of_chances = False
        self._chances: dict[int, list[float]] = {}
        self._low, self._high = 0.0, 1.0
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, len(analysis.spans))
        word(self, self.setAccessibleName, lambda: tr("Expected final score, by decision"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def follow(self, chosen: Collection[int]) -> None:
        self.chosen = chosen
        found = map(self._analysis.at, range(self.maximum()))
        self._known = [(at, verdict) for at, verdict in enumerate(found) if verdict is not None]
        self.values = {at: verdict.expected for at, verdict in self._known}
        scores = [values[seat] for values in self.values.values() for seat in self.seats]
        low, high = min(scores, default=0), max(scores, default=0)
        if self.of_chances:
            if len(self._chances) < len(self._known):
                chances = chances_after(self._analysis.record, [each for _, each in self._known])
                percent = ([100 * chance for chance in each] for each in chances)
                self._chances = dict(zip(self.values, percent, strict=True))
            self.values, low, high = dict(self._chances), 0, 100
        margin = max(1.0, (high - low) * 0.1)
        self._low, self._high = low - margin, high + margin
        self.update()

    def point(self, position: int, score: float) -> Point:
        field = self._field()
        up = (score - self._low) / (self._high - self._low)
        across = position / max(self.maximum(), 1)
        return Point(field.x + 8 + (field.w - 16) * across, field.bottom - field.h * up)

    def marks(self) -> Iterator[tuple[int, Piece]]:
        """With their positions. A seat without a line has its marks along the foot."""
        for position, verdict in sorted(self._known, key=lambda each: each[1].seat in self.chosen):
            if grade := grade_of(verdict):
                seat, foot = verdict.seat, self._low + (self._high - self._low) * 0.08
                centre = self.point(
                    position, self.values[position][seat] if seat in self.seats else foot
                )
                size = _MARK if seat in self.chosen else _FAINT_MARK
                yield position, Piece(grade_sprite(grade), Rect.around(*centre, size))

    def _field(self) -> Rect:
        area = area_of(self)
        return Rect(44, 2, area.w - 44 - _SHIELD - 4, area.h - 19)

    def _axes(self) -> Iterator[Piece]:
        field = self._field()
        yield Piece(Panel("#50000000", theme.GOLD if self.hasFocus() else "", 6), field)
        free = field.x
        for stage in dict.fromkeys(self.stages):
            x = self.point(self.stages.index(stage), 0).x
            name = caption(Rect(x + 4, field.bottom + 1, _STAGE_ROOM, 16), stage, Align.LEFT)
            if free <= x <= area_of(self).w - _STAGE_ROOM:
                free = x + _STAGE_ROOM + 30
                yield Piece(Panel("#1cffffff", radius=0), Rect(x - 0.5, field.y, 1, field.h + 14))
                yield name
        grid = (
            (0, 50, 100) if self.of_chances else grid_values([floor(self._low), ceil(self._high)])
        )
        for value in grid if self._known else ():
            if self._low < value < self._high:
                y = self.point(0, value).y
                yield Piece(Panel("#1cffffff", radius=0), Rect(field.x, y - 0.5, field.w, 1))
                yield caption(
                    Rect(0, max(0, y - 8), field.x - 5, 16),
                    f"{value}{'%' * self.of_chances}",
                    Align.RIGHT,
                )

    def _lines(self) -> Iterator[Piece]:
        if not self._known:
            return
        field, above = self._field(), -_SHIELD / 2
        last = self.values[self._known[-1][0]]
        for seat in sorted(self.seats, key=lambda seat: seat in self.chosen):
            points = tuple(self.point(at, values[seat]) for at, values in self.values.items())
            if self._analysis.complete:
                points += (self.point(self.maximum(), last[seat]),)
            width = 2.6 if seat in self.chosen else 1.3
            yield Piece(Stroke(points, theme.SEAT_COLOURS[seat], width), area_of(self))
        # Each line ends in its seat's shield, moved aside where they would overlap.
        for place, seat in enumerate(sorted(self.seats, key=lambda seat: -last[seat])):
            lowest = field.bottom - _SHIELD * (len(self.seats) - place - 0.5)
            above = min(max(self.point(0, last[seat]).y, above + _SHIELD), lowest)
            yield Piece(shield(seat), Rect.around(field.right + _SHIELD / 2 + 3, above, _SHIELD))

    def paintEvent(self, event: QPaintEvent) -> None:
        field, x = self._field(), self.point(self.value(), 0).x
        cursor = [
            Piece(Panel(theme.TEXT, radius=0), Rect(x - 0.75, field.y, 1.5, field.h)),
            Piece(Panel(theme.TEXT, radius=3), Rect.around(x, field.bottom - 2, 12, 7)),
        ]
        with QPainter(self) as painter:
            painter.scale(unit(self), unit(self))
            marks = (mark for _, mark in self.marks())
            for piece in (
                *within_room(self._axes(), theme.text_size()),
                *self._lines(),
                *cursor,
                *marks,
            ):
                paint(painter, piece.look, QRectF(*piece.rect))

    def _position_at(self, pointer: QPointF) -> int:
        here = Rect.around(pointer.x() / unit(self), pointer.y() / unit(self), 1)
        distance, marked = min(
            ((mark.rect.distance(here), position) for position, mark in self.marks()),
            default=(_MARK, 0),
        )
        if distance < _MARK * 0.7:
            return marked
        field = self._field().inset(8, 0)
        return round((here.cx - field.x) / field.w * self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setValue(self._position_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self._position_at(event.position()))
