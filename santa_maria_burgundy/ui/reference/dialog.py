"""A page on how the table is played."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from santa_maria_burgundy.ui.frontend import Frontend
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.widgets import STRETCH, column, push_button, row, text


def _controls() -> dict[str, str]:
    return {
        tr("Learn a rule"): tr("Rest the pointer on anything."),
        tr("Play a piece"): tr("Drag it, or click it and then its place."),
        tr("Use the keyboard"): tr("Arrows choose, Enter plays, Esc puts down, H asks for a hint."),
        tr("See a rival’s board"): tr("Rest the pointer on it, or click it."),
        tr("Look back"): tr("Click a line of the log."),
    }


class ReferenceDialog(QDialog):
    def __init__(self, frontend: Frontend, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("How to play"))
        grid = QGridLayout()
        grid.setHorizontalSpacing(22)
        for line, (what, how) in enumerate((frontend.how_to_play() | _controls()).items()):
            grid.addWidget(text(what, "section"), line, 0)
            grid.addWidget(text(how), line, 1)
        close = row(STRETCH, push_button(tr("Close"), self.accept, "primary"))
        self.setLayout(column(text(frontend.title(), "heading"), grid, close, gap=16, margin=22))
