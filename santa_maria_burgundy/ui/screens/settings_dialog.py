"""The player's preferences. A change takes effect at once."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.screens.choosers import Chooser
from santa_maria_burgundy.ui.widgets import STRETCH, column, push_button, row, text


class SettingsDialog(QDialog):
    changed = Signal(dict)

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Settings"))
        self.animation = Chooser(
            tr("Animation"),
            {0.0: tr("None"), 0.5: tr("Quick"), 1.0: tr("Normal"), 1.6: tr("Leisurely")},
        )
        self.animation.choose(settings.animation)
        self.animation.activated.connect(
            lambda: self.changed.emit({"animation": self.animation.currentData()})
        )
        self.confirm = QCheckBox(tr("Ask before I leave something unused"))
        self.confirm.setChecked(settings.confirm_unused)
        self.confirm.toggled.connect(lambda on: self.changed.emit({"confirm_unused": on}))
        self.setLayout(
            column(
                text(tr("Settings"), "heading"),
                row(text(tr("Animation")), self.animation),
                self.confirm,
                row(STRETCH, push_button(tr("Close"), self.accept, "primary")),
                gap=16,
                margin=22,
            )
        )
