"""The sheet over the table that shows what is left."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import (
    QAction,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Point, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import BOARD, TOP, Align, Label, Panel, Piece, label
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.stamping import in_units, stamp
from santa_maria_burgundy.ui.base.widgets import push_button, tool_icon
from santa_maria_burgundy.ui.kit.shelves import GONE, OFFERED, UNSEEN
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.tracked import Entry, Tracked

_FOOT = 46
_SIDEWAYS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_UPRIGHT = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class Tracker(QWidget):
    """It works out nothing until it is painted, and so nothing while it is hidden."""

    def __init__(self, model: GameModel, view: TableView, screen: QWidget) -> None:
        super().__init__(screen)
        self._model, self._view = model, view
        self._tracked: Tracked | None = None
        self._drawn: QPixmap | None = None
        self._pointed: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.action = QAction(tool_icon("bag"), "", screen, checkable=True)
        self.action.setShortcut("T")
        self.action.toggled.connect(self._switch)
        screen.addAction(self.action)
        for setter in (self.action.setText, self.setAccessibleName):
            word(self, setter, lambda: tr("What is left"))
        word(self, self.action.setToolTip, lambda: tr("What is left: pieces and bonuses (T)"))
        self.close_button = push_button(lambda: tr("Close"), self.action.toggle)
        self.close_button.setParent(self)
        self.hide()
        model.laid_out.connect(self._follow)
        view.installEventFilter(self)

    @property
    def tracked(self) -> Tracked:
        if self._tracked is None:
            shelves = self._area().inset(8, 6).cut_bottom(_FOOT, 4)[1]
            self._tracked = self._model.frontend.tracked(self._model.presenter.view, shelves)
        return self._tracked

    @property
    def pointed(self) -> Entry | None:
        entries, index = self.tracked.entries, self._pointed
        return entries[index] if index is not None and index < len(entries) else None

    @property
    def unit(self) -> float:
        return min(self.width() / TABLE_WIDTH, self.height() / TABLE_HEIGHT)

    def _area(self) -> Rect:
        return in_units(self.rect(), self.unit)

    def _switch(self, shown: bool) -> None:
        """The covered table takes no keys meanwhile."""
        self._pointed = self._drawn = None
        self.setVisible(shown)
        if shown:
            self._view.table_scene.let_go()
            self._follow()
            self.raise_()
            self.setFocus()
        self._view.setEnabled(not shown)
        if not shown:
            self._view.setFocus()

    def _follow(self) -> None:
        self._tracked = self._drawn = None
        if not self.isHidden():
            self.setGeometry(self._view.geometry())
            button, margin = self.close_button, round(10 * self.unit)
            button.adjustSize()
            button.move(
                self.width() - button.width() - margin, self.height() - button.height() - margin
            )
            self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        """Whoever comes back to the table from another screen finds it uncovered."""
        if not event.spontaneous():
            self.action.setChecked(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._follow()
        return False

    def _point(self, index: int | None) -> None:
        if index != self._pointed:
            self._pointed = index
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = Point(event.position().x() / self.unit, event.position().y() / self.unit)
        under = (index for index, each in enumerate(self.tracked.entries) if each.rect.holds(at))
        self._point(next(under, None))

    def event(self, event: QEvent) -> bool:
        """Its keys come before the shortcuts of the screen, such as a review's steps."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in (*_SIDEWAYS, *_UPRIGHT, Qt.Key.Key_Escape))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, entries = event.key(), self.tracked.entries
        if key == Qt.Key.Key_Escape:
            self.action.toggle()
        elif key in _SIDEWAYS or key in _UPRIGHT:
            index = self._neighbour(key) if self.pointed else 0
            self._point(index)
            entry = entries[index]
            announce(self, f"{entry.title}\n{entry.figures}\n{entry.rule}")
        else:
            super().keyPressEvent(event)

    def _neighbour(self, key: int) -> int:
        """Left and right go through all entries in turn; up and down to the nearest that way."""
        rects, index = [entry.rect for entry in self.tracked.entries], self._pointed or 0
        if key in _SIDEWAYS:
            return (index + _SIDEWAYS[key]) % len(rects)
        here = rects[index]
        beyond = (
            n for n, rect in enumerate(rects) if (rect.cy - here.cy) * _UPRIGHT[key] > here.h / 2
        )
        return min(beyond, key=lambda n: here.distance(rects[n]), default=index)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn is None:
            self._drawn = QPixmap(self.size() * self.devicePixelRatioF())
            self._drawn.setDevicePixelRatio(self.devicePixelRatioF())
            self._drawn.fill(self._model.frontend.palette.table)
            with QPainter(self._drawn) as painter:
                stamp(painter, self.tracked.pieces, self.unit)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
            stamp(painter, self._foot(), self.unit)

    def _foot(self) -> Iterator[Piece]:
        """The key to the marks, and the words for what is pointed at."""
        foot = self._area().inset(8, 6).cut_bottom(_FOOT)[0]
        foot = foot._replace(w=self.close_button.x() / self.unit - 2 * foot.x)
        yield Piece(Panel(self._model.frontend.palette.panel, radius=9), foot, BOARD)
        upper, lower = foot.inset(10, 3).rows(2)
        parts = (UNSEEN, tr("unseen"), " ", OFFERED, tr("on offer"), " ", GONE, tr("gone"))
        marks = Label(parts, 15, align=Align.RIGHT, bold=False, icon=1.0)
        key, upper = upper.cut_right(label_width(marks) * 1.1, 8)
        yield Piece(marks, key)
        if (entry := self.pointed) is None:
            title, rule = (
                tr("What is left"),
                tr("Each mark is one piece. Point at anything for more."),
            )
        else:
            title, rule = f"{entry.title} — {entry.figures}", entry.rule
            yield Piece(Panel("", theme.FOCUS, 7), entry.rect, TOP)
        yield label(upper, title, size=15, align=Align.LEFT)
        yield label(lower, rule, colour=theme.MUTED, bold=False, align=Align.LEFT)
