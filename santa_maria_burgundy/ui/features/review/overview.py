"""The strip under the table: each player's luck and losses, the graph, and the progress."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QTabBar

from santa_maria_burgundy.coach.verdict import Account
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing, DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, Sprite, caption, label, shield
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, plain_tip, push_button, row, text
from santa_maria_burgundy.ui.features.review.analysis import Analysis
from santa_maria_burgundy.ui.features.review.graph import ScoreGraph
from santa_maria_burgundy.ui.model.coach_words import (
    MILDEST_FIRST,
    amount,
    figure,
    grade_name,
    grade_sprite,
)

_BAR_STEPS = 1000


def _cells(line: Rect) -> tuple[Rect, Rect, Rect, list[Rect]]:
    """For the name, the luck, the points given away and the count of each grade."""
    grades, rest = line.inset(4, 0).cut_right(96)
    lost, rest = rest.cut_right(78)
    luck, name = rest.cut_right(54)
    return name, luck, lost, grades.columns(len(MILDEST_FIRST))


class SeatRow(DrawnButton):
    """Checked if the seat's mistakes are listed and jumped to."""

    def __init__(self, analysis: Analysis, seat: int) -> None:
        self._analysis, self._seat = analysis, seat
        self._name = seat_names(analysis.record)[seat]
        super().__init__(self._purpose, 20)
        self.account = Account(0, 0, ())
        self.setCheckable(True)

    def _purpose(self) -> str:
        return tr("List {name}’s mistakes", name=self._name)

    def follow(self) -> None:
        record = self._analysis.record
        self.account = self._analysis.account(self._seat)
        lines = [
            tr("Luck: {amount}", amount=amount(record, self.account.luck, signed=True)),
            tr("Given away: {amount}", amount=amount(record, self.account.points_lost)),
            *(
                tr("{grade}: {count}", grade=grade_name(grade), count=count)
                for grade, count in self.counts().items()
            ),
        ]
        self.setAccessibleDescription("\n".join(lines))
        self.setToolTip(plain_tip("\n".join([self._purpose(), *lines])))
        self.update()

    def counts(self) -> dict[str, int]:
        grades = [mistake.grade for mistake in self.account.mistakes]
        return {grade: grades.count(grade) for grade in MILDEST_FIRST}

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        line = Rect.around(area.cx, area.cy, area.w - 2, min(area.h - 2, 36))
        name, luck, lost, grades = _cells(line)
        border = theme.TEXT if self.underMouse() or self.hasFocus() else ""
        yield Piece(Panel("#22ffffff" if self.isChecked() else "#0affffff", border, 6), line)
        box, name = name.cut_left(18, 4)
        yield Piece(Panel("#60000000", theme.WINE.line, 3), Rect.around(box.cx, box.cy, 14))
        if self.isChecked():
            yield Piece(Sprite("common/icon-check", theme.GOLD), Rect.around(box.cx, box.cy, 14))
        emblem, name = name.cut_left(18, 5)
        yield Piece(shield(self._seat), Rect.around(emblem.cx, emblem.cy, 18))
        yield label(name, self._name, align=Align.LEFT)
        lucky = theme.TARGET if self.account.luck >= 0 else theme.WARNING
        yield label(luck, figure(self.account.luck, signed=True), colour=lucky)
        yield label(lost, figure(self.account.points_lost))
        for cell, count in zip(grades, self.counts().values(), strict=True):
            yield label(cell, str(count)) if count else caption(cell, "–")


class Overview(QFrame):
    seats_chosen = Signal()
    redo_wanted = Signal()

    def __init__(self, analysis: Analysis, graph: ScoreGraph, chosen: set[int]) -> None:
        super().__init__()
        self.setProperty("role", "overview")
        self._analysis, self.graph = analysis, graph
        record = analysis.record
        self._in_spaces = counts_spaces(record.game, len(record.seats))
        self.rows = [SeatRow(analysis, seat) for seat in range(len(record.seats))]
        for seat, line in enumerate(self.rows):
            line.setChecked(not chosen or seat in chosen)
            line.toggled.connect(self.seats_chosen)
        heading = Drawing(self._heading, 22)
        word(heading, heading.setToolTip, lambda: " · ".join(map(grade_name, MILDEST_FIRST)))
        self.status, self.bar = text(role="muted"), QProgressBar(textVisible=False)
        self.bar.setRange(0, _BAR_STEPS)
        word(self, self.bar.setAccessibleName, lambda: tr("Progress of the review"))
        self.bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.cancel = push_button(lambda: tr("Cancel"), analysis.cancel, "small")
        self.resume = push_button(lambda: tr("Resume"), analysis.start, "small")
        self.again = push_button(lambda: tr("Review again"), self.redo_wanted.emit, "small")
        self.measure = QTabBar(drawBase=False, usesScrollButtons=False)
        self.measure.setProperty("role", "low")
        word(self, self.measure.setAccessibleName, lambda: tr("What the graph shows"))
        for name in (lambda: tr("Expected final score"), lambda: tr("Chance of winning")):
            word(self, partial(self.measure.setTabText, self.measure.addTab("")), name)
        # With a score hidden, the chances would give it away.
        self.measure.setTabVisible(1, len(graph.seats) == len(record.seats))
        self.measure.currentChanged.connect(self.follow)
        buttons = (self.cancel, self.resume, self.again)
        top = row(self.measure, STRETCH, self.status, self.bar, *buttons, gap=8)
        layout = row(column(heading, *self.rows, gap=1), column(top, graph, gap=2), gap=14)
        layout.setContentsMargins(10, 6, 10, 4)
        layout.setStretch(0, 3)
        layout.setStretch(1, 7)
        self.setLayout(layout)

    @property
    def chosen(self) -> set[int]:
        return {seat for seat, line in enumerate(self.rows) if line.isChecked()}

    def follow(self) -> None:
        analysis = self._analysis
        self.graph.of_chances = self.measure.currentIndex() == 1
        self.graph.follow(self.chosen)
        for line in self.rows:
            line.follow()
        self.status.setText(self._status())
        self.bar.setValue(round(_BAR_STEPS * analysis.share_done))
        self.bar.setVisible(not analysis.complete)
        self.cancel.setVisible(analysis.running and not analysis.complete)
        self.resume.setVisible(not analysis.running and not analysis.complete)
        self.again.setVisible(analysis.outdated)

    def _status(self) -> str:
        analysis = self._analysis
        if analysis.outdated:
            return tr("Judged by older bots (generation {number})", number=analysis.generation)
        if analysis.complete:
            return tr("Click or drag to move through the game")
        if not analysis.running:
            return tr("Stopped: the figures are not complete")
        if analysis.screened:
            return tr("Taking a closer look: {count} to go", count=len(analysis.suspects))
        done, count = len(analysis.verdicts), len(analysis.spans)
        return tr("Screening decisions: {done} of {count}", done=done, count=count)

    def _heading(self, area: Rect) -> Iterator[Piece]:
        name, luck, lost, grades = _cells(area.inset(1, 0))
        title = tr("In spaces") if self._in_spaces else tr("In points")
        yield label(name, title, colour=theme.GOLD, align=Align.LEFT)
        yield caption(luck, tr("Luck"))
        yield caption(lost, tr("Given away"))
        for cell, grade in zip(grades, MILDEST_FIRST, strict=True):
            yield Piece(grade_sprite(grade), Rect.around(cell.cx, cell.cy, 17))
