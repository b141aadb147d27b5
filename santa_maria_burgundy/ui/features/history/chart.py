"""Scores, or points lost, over time."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import floor

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import area_of, unit
from santa_maria_burgundy.ui.base.geometry import Rect, grid_values
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.lettering import within_room
from santa_maria_burgundy.ui.base.painting import paint
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, caption

_CROWDED = 150
_MOST_MARKS = 5000
"""More could not be told apart, so of more games every second or third is marked."""
_DAY_SECONDS = 86_400


def running_means(scores: Sequence[float]) -> list[float]:
    """Of the last five, or of more in a long history."""
    span, sums = max(5, len(scores) // 20), [0, *accumulate(scores)]
    ends = range(1, len(sums))
    return [(sums[end] - sums[max(0, end - span)]) / min(end, span) for end in ends]


class ScoreChart(QWidget):
    """Clean first tries are dots, with a line for their trend. The others are rings."""

    def __init__(self) -> None:
        super().__init__()
        self.results: list[Result] = []
        self.values: Sequence[float] = []
        self._when_empty = ""
        self._grid = range(0)
        self.setAccessibleName(tr("Scores over time"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def plot(self, results: list[Result], values: Sequence[float], when_empty: str) -> None:
        """Oldest first, with a value for each."""
        self.results, self.values, self._when_empty = results, values, when_empty
        self._grid = grid_values([floor(value) for value in values]) if results else range(0)
        if min(values, default=-1) >= 0 > self._grid.start:
            self._grid = self._grid[1:]
        self.update()

    def point(self, field: Rect, played: int, score: float) -> QPointF:
        first, last = self.results[0].played, self.results[-1].played
        across = (played - first) / (last - first) if last > first else 0.5
        up = (score - self._grid[0]) / (self._grid[-1] - self._grid[0])
        return QPointF(field.x + 8 + (field.w - 16) * across, field.bottom - field.h * up)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = area_of(self)
        legend, rest = area.cut_bottom(18)
        field = Rect(34, 10, rest.w - 38, rest.h - 36)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit(self), unit(self))
            empty = [caption(area, self._when_empty)]
            for piece in within_room(
                self._axes(field) if self.results else empty, theme.text_size()
            ):
                paint(painter, piece.look, QRectF(*piece.rect))
            if self.results:
                self._paint_games(painter, field)
                _paint_legend(painter, legend)

    def _axes(self, field: Rect) -> Iterator[Piece]:
        first, last = self.results[0].played, self.results[-1].played
        for value in self._grid:
            y = self.point(field, first, value).y()
            yield Piece(Panel("#22ffffff", radius=0), Rect(field.x, y - 0.5, field.w, 1))
            yield caption(Rect(0, y - 8, field.x - 6, 16), str(value), Align.RIGHT)
        style = tr("d MMM yyyy") if last - first > 2 * _DAY_SECONDS else tr("d MMM, HH:mm")
        ticks = {first: Align.LEFT, last: Align.RIGHT, (first + last) // 2: Align.CENTRE}
        for time, align in ticks.items():
            words = QLocale().toString(QDateTime.fromSecsSinceEpoch(time), style)
            yield caption(Rect(field.x, field.bottom + 4, field.w, 16), words, align)

    def _paint_games(self, painter: QPainter, field: Rect) -> None:
        radius = 3.5 if len(self.results) < _CROWDED else 1.6
        games = list(zip(self.results, self.values, strict=True))
        marked = games[:: -1 - len(games) // _MOST_MARKS][::-1]
        for clean in (False, True):
            _take_up_marker(painter, clean, faint=radius < 2)
            for result, value in marked:
                if bool(result.clean) == clean:
                    centre = self.point(field, result.played, value)
                    painter.drawEllipse(centre, radius, radius)
        tries = [result for result in self.results if result.clean]
        means = running_means([value for result, value in games if result.clean])
        corners = list(zip(tries, means, strict=True))[:: -1 - len(tries) // 200]
        trend = [self.point(field, each.played, mean) for each, mean in corners]
        painter.setPen(_trend_pen())
        painter.drawPolyline(QPolygonF(trend))


def _take_up_marker(painter: QPainter, clean: bool, faint: bool = False) -> None:
    colour = QColor(theme.TARGET if clean else theme.MUTED)
    colour.setAlpha(130 if faint else 255)
    painter.setPen(Qt.PenStyle.NoPen if clean else QPen(colour, 1))
    painter.setBrush(colour if clean else Qt.BrushStyle.NoBrush)


def _trend_pen() -> QPen:
    pen = QPen(QColor(theme.GOLD), 2.2)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _paint_legend(painter: QPainter, line: Rect) -> None:
    clean, rest = line.cut_left(line.w * 0.3)
    trend, others = rest.cut_left(line.w * 0.3)
    names = {
        clean: tr("Clean first try"),
        trend: tr("Their trend"),
        others: tr("Assisted or repeated"),
    }
    for box, name in names.items():
        sign, place = box.cut_left(16, 4)
        if box == trend:
            painter.setPen(_trend_pen())
            painter.drawLine(QPointF(sign.x, sign.cy), QPointF(sign.right - 2, sign.cy))
        else:
            _take_up_marker(painter, box == clean)
            painter.drawEllipse(QPointF(sign.cx, sign.cy), 3.5, 3.5)
        paint(painter, caption(place, name, Align.LEFT).look, QRectF(*place))
