"""The final count: how far it has got, row by row, and the way to skip it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.model.scores import Row

_ROW_MS = 900
_RISING = 0.6
"""The share of a row's time in which its figures rise. For the rest they stand, to be read."""
_SUSPENSE = 0.6
"""The pause before the result, in rows."""


class Count(QObject):
    """With no pace, it is over from the start."""

    row_begun = Signal(int)
    moved = Signal()
    finished = Signal()

    def __init__(self, rows: Sequence[Row], pace: float, parent: QObject) -> None:
        super().__init__(parent)
        self._rows = rows
        self._order = [number for number, row in enumerate(rows) if not row.total]
        self._progress = 0.0
        self.running = bool(pace and self._order)
        length = len(self._order) + _SUSPENSE
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=length)
        self.clock.setDuration(round(length * _ROW_MS * pace))
        self.clock.valueChanged.connect(self._advance)
        self.clock.finished.connect(self.skip)

    def start(self) -> None:
        if self.running:
            self.clock.start()
            self.row_begun.emit(self.row)

    @property
    def row(self) -> int:
        """The one that is being counted."""
        return self._order[min(int(self._progress), len(self._order) - 1)]

    def figure(self, number: int, seat: int) -> int | None:
        """What stands there by now. A total is the sum of what stands above it."""
        row = self._rows[number]
        if not self.running:
            return row.points[seat]
        if row.total:
            return sum(self.figure(each, seat) or 0 for each in self._order if each < number)
        begun = self._progress - self._order.index(number)
        return None if begun < 0 else round(row.points[seat] * min(1, begun / _RISING))

    def skip(self) -> None:
        if self.running:
            self.running = False
            self.clock.stop()
            self.finished.emit()
            self.moved.emit()

    def _standing(self) -> list[int | None]:
        return [self.figure(self.row, seat) for seat in range(len(self._rows[0].points))]

    def _advance(self, progress: float) -> None:
        row, figures = self.row, self._standing()
        self._progress = progress
        if self.row != row:
            self.row_begun.emit(self.row)
        if (self.row, self._standing()) != (row, figures):
            self.moved.emit()


class Skipper(QWidget):
    """Lies unseen over the sheet during the count, so that a click or a key only ends that."""

    def __init__(self, count: Count, sheet: QWidget) -> None:
        super().__init__(sheet)
        self._count = count
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Skip the count"))
        count.finished.connect(self.hide)
        sheet.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            self._count.skip()
            return True
        return super().event(event)
