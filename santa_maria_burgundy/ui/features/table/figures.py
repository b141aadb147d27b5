"""The score pad: a column for each seat, under that seat's board."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import unit
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    TOP,
    Align,
    Label,
    Panel,
    Piece,
    Sprite,
    label,
    shield,
    signed,
)
from santa_maria_burgundy.ui.base.rows import Index
from santa_maria_burgundy.ui.base.stamping import in_units, stamp
from santa_maria_burgundy.ui.features.table.count import Count
from santa_maria_burgundy.ui.features.table.lit_boards import Boards
from santa_maria_burgundy.ui.model.counting import Item
from santa_maria_burgundy.ui.model.frontend import Frontend
from santa_maria_burgundy.ui.model.scores import ScoreModel

_PLATE = 40
_LEAST_ROW = 25
_LEAST_BOARD = 60
_LAST_ROW = 1.6
"""The height of the total, in rows."""
_FADED = "#7d6f5c"


class _Heads(QHeaderView):
    def __init__(self, figures: "Figures") -> None:
        super().__init__(Qt.Orientation.Horizontal, figures)
        self._figures = figures

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        size = unit(self)
        stamp(painter, self._figures.head(section - 1, in_units(rect, size)), size)


class Figures(QTableView):
    """Resting the pointer on a figure, or walking to it by keys, makes it the current one."""

    pointed = Signal(int, int)
    """With the row and the seat."""

    def __init__(
        self,
        scores: ScoreModel,
        count: Count,
        boards: Boards,
        frontend: Frontend,
        ranking: list[int],
        won: bool,
    ) -> None:
        super().__init__()
        self._scores, self._count, self._boards, self._frontend = scores, count, boards, frontend
        self._ranking, self._winner = ranking, ranking[0] if won else None
        self._held, self._unit = False, 1.0
        self._row_items = cache(self._list_row)
        self.setAccessibleName(tr("Scores"))
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setHorizontalHeader(_Heads(self))
        self.setModel(scores)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.verticalHeader().hide()
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        count.moved.connect(self.viewport().update)
        count.finished.connect(self.horizontalHeader().viewport().update)

    def point_at(self, number: int, seat: int) -> None:
        self.setCurrentIndex(self._scores.index(number, seat + 1))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.column() == 0:  # A name is no figure.
            self.point_at(current.row(), max(previous.column() - 1, 0))
        elif current.isValid():
            self.viewport().update()
            if current.row() != previous.row():
                self.horizontalHeader().viewport().update()
            self.pointed.emit(current.row(), current.column() - 1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and not self._held:
            self.setCurrentIndex(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click holds a figure, so that the pointer can cross the others to reach its parts."""
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            self._held = not (self._held and index == self.currentIndex())
            self.setCurrentIndex(index)
            self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self._held = False
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, seats, rows = unit(self), len(self._ranking), self._scores.rows
        names = max(label_width(Label((row.name,), 16)) for row in rows) * theme.tight_text_size()
        first = min(max((names + 62) * size, self.width() * 0.24), self.width() * 0.68)
        across = (self.width() - first) / seats
        weights = [1.0] * (len(rows) - 1) + [_LAST_ROW]
        board = min(across, self.height() - (sum(weights) * _LEAST_ROW + _PLATE) * size, 230 * size)
        head = round(_PLATE * size + (board if seats > 1 and board >= _LEAST_BOARD * size else 0))
        self.horizontalHeader().setFixedHeight(head)
        for column in range(seats + 1):
            self.setColumnWidth(column, int(across if column else first))
        line = (self.height() - head) / sum(weights)
        for number, weight in enumerate(weights):
            self.setRowHeight(number, int(line * (number + weight)) - int(line * number))
        super().resizeEvent(event)

    def head(self, seat: int, area: Rect) -> Iterator[Piece]:
        plate, land = area.inset(3, 0).cut_bottom(_PLATE)
        plate = plate.inset(0, 4)
        if seat < 0:
            hint = tr("Point at a figure")
            if not self._count.running:
                yield label(plate.inset(6, 0), hint, bold=False, align=Align.LEFT)
            if land.h > 1:
                yield Piece(Sprite(self._frontend.emblem, shadow=True), land.fit(1, 1).scaled(0.5))
            return
        if land.h > 1:
            yield Piece(Panel("#d8141218", radius=8), land, BOARD)
            items, dim = self._row_items(self.currentIndex().row())
            yield from self._boards.pieces(seat, land.inset(4), items[seat], True, dim)
        crowned = seat == self._winner and not self._count.running
        rim = theme.GOLD if crowned else theme.SEAT_COLOURS[seat]
        yield Piece(Panel(theme.GOLD if crowned else "#e0141218", rim, 8), plate, BOARD)
        emblem, rest = plate.inset(5, 3).cut_left(24, 3)
        yield Piece(shield(seat), emblem)
        name = str(self._scores.headerData(seat + 1, Qt.Orientation.Horizontal))
        ink = theme.INK if crowned else theme.TEXT
        yield label(rest.inset(0, -2), name, size=17, colour=ink, align=Align.LEFT)

    def _list_row(self, number: int) -> tuple[list[list[Item]], bool]:
        """Each seat's items, and whether any shows on a small board. Then all those boards dim."""
        seats, total = range(len(self._ranking)), self._scores.rows[number].total
        items = [[] if total else self._scores.items(number, seat) for seat in seats]
        return items, any(self._boards.lights_up(seat, items[seat]) for seat in seats)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._unit = unit(self)
        with QPainter(self.viewport()) as painter:
            stamp(painter, self._pad(), self._unit)

    def _cell(self, number: int, column: int) -> Rect:
        return in_units(self.visualRect(self._scores.index(number, column)), self._unit)

    def _pad(self) -> Iterator[Piece]:
        palette, rows = self._frontend.palette, self._scores.rows
        whole, current = in_units(self.viewport().rect(), self._unit), self.currentIndex()
        yield Piece(Panel(palette.paper, radius=10), whole, BOARD)
        for number, row in enumerate(rows):
            name, last = self._cell(number, 0), number == len(rows) - 1
            line = name._replace(w=whole.w)
            if last:
                yield Piece(Panel(palette.accent, radius=10), line, BOARD)
            elif number == current.row():
                yield Piece(Panel("#90e9be5c", radius=6), line.inset(3, 1), BOARD)
            elif row.total or number % 2:
                yield Piece(Panel("#34603c14" if row.total else "#16603c14", radius=0), line, BOARD)
            emblem, words = name.inset(8, 1).cut_left(36, 6)
            waits = self._count.figure(number, 0) is None
            picture = Rect.around(emblem.cx, emblem.cy, emblem.w, min(emblem.h, 32))
            yield Piece(self._scores.emblem(number), picture, opacity=0.4 if waits else 1.0)
            ink = theme.TEXT if last else _FADED if waits else theme.INK
            size, room = (22 if last else 16), words._replace(w=words.w + 8)
            yield label(room, row.name, size=size, colour=ink, align=Align.LEFT, heading=last)
            for seat in range(len(self._ranking)):
                yield from self._figure(number, seat, last)
        if current.isValid() and not self._count.running:
            rim = theme.TEXT if current.row() == len(rows) - 1 else theme.INK
            ring = self._cell(current.row(), current.column()).inset(4, 2)
            yield Piece(Panel("#30ffffff", rim, 7), ring)
            if self._held:
                yield Piece(Panel("", rim, 5), ring.inset(3))

    def _figure(self, number: int, seat: int, last: bool) -> Iterator[Piece]:
        cell, points = self._cell(number, seat + 1), self._count.figure(number, seat)
        if points is None:
            return
        words = signed(points) if points < 0 else str(points)
        if last:
            yield from self._total(cell, seat, words)
        elif self._scores.leads(number, seat) and points == self._scores.rows[number].points[seat]:
            best = Rect.around(cell.cx, cell.cy, cell.w, min(cell.h - 5, 26))
            yield label(best, words, size=18, pill=theme.INK, colour=theme.GOLD)
        else:
            yield label(cell, words, size=18, colour=theme.INK if points else _FADED)

    def _total(self, cell: Rect, seat: int, words: str) -> Iterator[Piece]:
        """Once all is counted, the winner's has the trophy beside it and each other its place."""
        size, ranked = min(30, int(cell.h * 0.68)), not self._count.running
        if ranked and seat == self._winner:
            yield label(cell.inset(6, 0), Sprite("common/trophy"), words, size=size, icon=1.1)
        elif ranked and len(self._ranking) > 1:
            width = label_width(Label((words,), size))
            rank, rest = Rect.around(cell.cx, cell.cy, width + 30, cell.h).cut_left(22, 5)
            yield Piece(Panel("#70000000", radius=11), rank.fit(1, 1), TOP)
            yield label(rank.fit(1, 1), str(self._ranking.index(seat) + 1))
            yield label(rest, words, size=size)
        else:
            yield label(cell, words, size=size)
