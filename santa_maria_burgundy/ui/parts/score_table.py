"""The widget that shows the scores beside the table."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableView,
)

from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import paint
from santa_maria_burgundy.ui.base.pieces import Label, shield
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.model.scores import ScoreModel


class _SeatHeader(QHeaderView):
    """Centres each seat's shield, which Qt would push to the edge."""

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        if section:
            paint(painter, Label((shield(section - 1),), self.font().pixelSize()), QRectF(rect))


def score_table(model: ScoreModel) -> QTableView:
    table = QTableView(showGrid=False, wordWrap=False)
    table.setAlternatingRowColors(True)
    table.setProperty("role", "live")
    word(table, table.setAccessibleName, lambda: tr("Scores"))
    table.setTabKeyNavigation(False)
    table.setHorizontalHeader(_SeatHeader(Qt.Orientation.Horizontal, table))
    table.setModel(model)
    table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    table.verticalHeader().hide()
    table.verticalHeader().setMinimumSectionSize(17)
    table.horizontalHeader().setMinimumSectionSize(30)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
    return table
