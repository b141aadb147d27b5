"""The log and the live scores, beside the boards."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QListView, QTabWidget, QWidget

from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.models.log import MOVES_ROLE, LogModel
from santa_maria_burgundy.ui.models.scores import ScoreModel
from santa_maria_burgundy.ui.screens.log_delegate import LogDelegate
from santa_maria_burgundy.ui.widgets import column, score_table


def text_list(model: QAbstractListModel, name: str) -> QListView:
    view = QListView(wordWrap=True, resizeMode=QListView.ResizeMode.Adjust)
    view.setProperty("role", "log")
    view.setAccessibleName(name)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setItemDelegate(LogDelegate(view))
    view.setModel(model)
    return view


class SidePanel(QFrame):
    position_chosen = Signal(int)

    def __init__(self, log: LogModel, scores: ScoreModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.log = text_list(log, tr("Log"))
        self.log.clicked.connect(self._choose)
        self.log.activated.connect(self._choose)
        self.log.verticalScrollBar().rangeChanged.connect(self._follow_end)
        self.scores = score_table(scores, "live")
        self.scores.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.log, tr("Log"))
        self.tabs.addTab(self.scores, tr("Scores"))
        self.setLayout(column(self.tabs, margin=6))

    def show_present(self) -> None:
        self.log.clearSelection()
        self._follow_end()

    def _follow_end(self) -> None:
        if not self.log.selectedIndexes():
            bar = self.log.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _choose(self, index: QModelIndex) -> None:
        self.position_chosen.emit(index.data(MOVES_ROLE))
