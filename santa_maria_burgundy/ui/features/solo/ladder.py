"""A game's challenges as stations on a winding road."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.challenge import (
    ACHIEVEMENT,
    FILLED,
    LIMIT,
    POINTS,
    ROUNDS,
    Challenge,
)
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import DrawnButton, area_of, unit
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import challenge_text, tr
from santa_maria_burgundy.ui.base.pieces import Glow, Look, Piece, Sprite, label
from santa_maria_burgundy.ui.model.frontend import Frontend

_ACROSS = 6
_RUNG_HEIGHT = 108
_DISC = 70


@dataclass(frozen=True)
class Entry:
    """A challenge on the ladder. One of the player's own has a file, which may be unreadable."""

    opening: Record | None
    path: Path | None = None
    error: BadInput | None = None

    @property
    def challenge(self) -> Challenge | None:
        return None if self.opening is None else self.opening.meta.challenge

    @property
    def title(self) -> str:
        if self.challenge is None:
            return tr("Unreadable file")
        return challenge_text(self.challenge.title)


def _emblem(challenge: Challenge | None, frontend: Frontend) -> Look:
    """What kind of task it is."""
    if challenge is None:
        return Sprite("common/cross")
    conditions = [each for goal in reversed(challenge.goals) for each in goal.conditions]
    if challenge.start:
        return Sprite("common/hourglass")
    for condition in (*challenge.limits, *conditions):
        if condition.kind == ACHIEVEMENT:
            return frontend.achievement(condition.subject).look
        if condition.kind == LIMIT:
            return art.RESTRICTION
        if condition.kind in (FILLED, ROUNDS):
            return Sprite(frontend.emblem)
    if len(challenge.bots) > 2:
        return Sprite("common/trophy")
    if len(challenge.bots) == 1 or any(each.kind == POINTS for each in conditions):
        return Sprite("common/points")
    return Sprite("common/bot")


class Rung(DrawnButton):
    def __init__(self, title: str, emblem: Look, number: str, palette: theme.Palette) -> None:
        super().__init__(title, _RUNG_HEIGHT)
        self._title, self._emblem, self._number, self._palette = title, emblem, number, palette
        self.best: Result | None = None
        self.under_way = False

    def station(self, area: Rect) -> Rect:
        return Rect.around(area.cx, area.cy - 13, _DISC)

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        spot, earned = self.station(area), self.best is not None and self.best.medal
        yield art.disc(spot.inset(-3), theme.INK)
        yield art.disc(spot, self._palette.accent if earned else self._palette.raised, theme.MUTED)
        if self.outline:
            yield Piece(Glow(Shape.ROUND, self.outline, 2 if self.isChecked() else 1), spot)
        yield Piece(self._emblem, spot.scaled(0.62))
        if self._number:
            tag = Rect.around(spot.x + 4, spot.y + 10, 24)
            yield art.disc(tag, self._palette.paper, theme.INK)
            yield label(tag, self._number, size=13, colour=theme.INK)
        if self.under_way:
            tag = Rect.around(spot.x + 2, spot.bottom - 12, 24)
            yield art.disc(tag, self._palette.accent, theme.GOLD)
            yield Piece(Sprite("common/icon-play"), tag.scaled(0.6))
        if earned:
            yield from art.earned_medal(self.best, Rect.around(spot.right + 6, spot.cy + 10, 52))
        name = Rect(area.x + 2, spot.bottom + 7, area.w - 4, 22)
        colour = theme.GOLD if self.isChecked() else theme.TEXT
        yield label(name, self._title, size=12, colour=colour, pill=art.SHADE)


class Ladder(QWidget):
    chosen = Signal(int)
    file_wanted = Signal()

    def __init__(self, entries: list[Entry], frontend: Frontend) -> None:
        super().__init__()
        self.rungs = [
            Rung(
                entry.title,
                _emblem(entry.challenge, frontend),
                "" if entry.path else str(number),
                frontend.palette,
            )
            for number, entry in enumerate(entries, start=1)
        ]
        group = QButtonGroup(self)
        for index, rung in enumerate(self.rungs):
            rung.setCheckable(True)
            group.addButton(rung, index)
        group.idClicked.connect(self.chosen)
        self.load = Rung(tr("Load your own…"), Sprite("common/icon-plus"), "", frontend.palette)
        self.load.clicked.connect(self.file_wanted)
        grid = QGridLayout(self)
        grid.setSpacing(0)
        for index, rung in enumerate([*self.rungs, self.load]):
            line, place = divmod(index, _ACROSS)
            grid.addWidget(rung, line, _ACROSS - 1 - place if line % 2 else place)
            grid.setColumnStretch(place, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The road is lit as far as it leads from one medal to the next station."""
        scale = unit(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for here, there in pairwise([*self.rungs, self.load]):
                road = self._road(here, there)
                lit = here.best is not None and here.best.medal
                painter.strokePath(road, QPen(QColor("#b0101218"), 12 * scale))
                pen = QPen(QColor(theme.GOLD if lit else theme.MUTED), 4 * scale)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                if not lit:
                    pen.setDashPattern([0.01, 2.6])
                painter.strokePath(road, pen)

    def _road(self, here: Rung, there: Rung) -> QPainterPath:
        start, end = self._centre(here), self._centre(there)
        road = QPainterPath(start)
        if here.y() == there.y():
            sway = QPointF((end.x() - start.x()) * 0.4, 22 * unit(self))
            road.cubicTo(start + sway, end - sway, end)
        else:
            outwards = 0.66 * here.width() * (1 if start.x() > self.width() / 2 else -1)
            road.cubicTo(start + QPointF(outwards, 0), end + QPointF(outwards, 0), end)
        return road

    def _centre(self, rung: Rung) -> QPointF:
        spot = rung.station(area_of(rung))
        return QPointF(rung.pos()) + QPointF(spot.cx, spot.cy) * unit(rung)
