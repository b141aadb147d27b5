"""The log and the live scores, beside the boards."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QHeaderView, QListView, QTabWidget, QToolButton, QWidget

from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import Words, word
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, scrolling, text, tool_icon
from santa_maria_burgundy.ui.model.log import MOVES_ROLE, LogModel
from santa_maria_burgundy.ui.model.scores import ScoreModel
from santa_maria_burgundy.ui.parts.entry_delegate import EntryDelegate
from santa_maria_burgundy.ui.parts.log_delegate import LogDelegate
from santa_maria_burgundy.ui.parts.score_table import score_table


def text_list(model: QAbstractListModel, name: Words, headed: bool = False) -> QListView:
    """If `headed`, the first line of each entry is its heading."""
    view = QListView(wordWrap=True, resizeMode=QListView.ResizeMode.Adjust)
    view.setProperty("role", "log")
    word(view, view.setAccessibleName, name)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setItemDelegate(LogDelegate(view, headed))
    view.setModel(model)
    # The bar keeps its room, so that lines never wrap anew, but is drawn only while it can move.
    bar = view.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
    # Scrolling only shifts the picture, in which the lines at the edges were left out.
    bar.valueChanged.connect(lambda: view.viewport().update())
    return view


def say_when_empty(view: QListView, words: Words) -> None:
    note, model = text(words, "muted", wrap=True), view.model()
    note.setAlignment(Qt.AlignmentFlag.AlignCenter)
    view.setLayout(column(note))
    note.setHidden(model.rowCount() > 0)
    for changed in (model.rowsInserted, model.rowsRemoved):
        changed.connect(lambda: note.setHidden(model.rowCount() > 0))


class SidePanel(QFrame):
    position_chosen = Signal(int)

    def __init__(self, log: LogModel, scores: ScoreModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.log = text_list(log, lambda: tr("Log"))
        self.log.setItemDelegate(EntryDelegate(self.log))
        say_when_empty(self.log, lambda: tr("Every move will be listed here."))
        self.log.clicked.connect(self._choose)
        self.log.activated.connect(self._choose)
        self.log.verticalScrollBar().rangeChanged.connect(self._follow_end)
        self.scores = score_table(scores)
        self.scores.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.tabs = QTabWidget()
        word(self, self.tabs.tabBar().setAccessibleName, lambda: tr("Beside the table"))
        self.add_tab(self.log, lambda: tr("Log"))
        self.add_tab(self.scores, lambda: tr("Scores"))
        self._column = column(self.tabs, gap=4, margin=6)
        self.setLayout(self._column)
        self.enlarge = QAction(self, checkable=True, shortcut=QKeySequence("L"))
        word(self, self.enlarge.setText, lambda: tr("Taller panel (L)"))
        self.enlarge.toggled.connect(self._fit)
        self.addAction(self.enlarge)
        self.enlarge_button = QToolButton()
        self.enlarge_button.setProperty("role", "corner")
        self.enlarge_button.setDefaultAction(self.enlarge)
        self.tabs.setCornerWidget(self.enlarge_button)
        self._room, self._top = QRect(), 0

    def place(self, room: QRect, top: int) -> None:
        """Enlarged, it reaches up to `top`, over whatever lies above its room."""
        self._room, self._top = room, top
        self._fit()

    @property
    def cramped(self) -> bool:
        """Whether its own room is under a third of the height that it could have."""
        return 3 * self._room.height() < self._room.bottom() - self._top

    def _fit(self) -> None:
        tall, room = self.enlarge.isChecked(), QRect(self._room)
        if tall:
            room.setTop(self._top)
        self.enlarge.setIcon(tool_icon("chevron-down" if tall else "chevron-up"))
        self.setGeometry(room)

    def add_tab(self, page: QWidget, name: Words, first: bool = False) -> int:
        tabs = self.tabs
        index = tabs.insertTab(0 if first else tabs.count(), page, "")
        word(self, lambda words: tabs.setTabText(tabs.indexOf(page), words), name)
        return index

    def show_goals(self, title: Words, goals: QWidget, roomy: bool) -> None:
        """Above the log if there is room, and otherwise as the first tab."""
        part = QWidget()
        part.setLayout(column(text(title, "section", wrap=True), goals, STRETCH, gap=4, margin=3))
        if roomy:
            self._column.insertWidget(0, part)
            self._column.setStretch(1, 1)
        else:
            page = scrolling(part, lambda: tr("Goals"))
            self.tabs.setCurrentIndex(self.add_tab(page, lambda: tr("Goals"), first=True))

    def show_present(self) -> None:
        self.log.clearSelection()
        self._follow_end()

    def _follow_end(self) -> None:
        if not self.log.selectedIndexes():
            bar = self.log.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _choose(self, index: QModelIndex) -> None:
        self.position_chosen.emit(index.data(MOVES_ROLE))
