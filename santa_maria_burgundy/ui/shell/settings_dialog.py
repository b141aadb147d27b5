"""The player's preferences. A change takes effect at once."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLayout, QWidget

from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.i18n import LANGUAGES, tr
from santa_maria_burgundy.ui.base.rewording import on_rewording, word
from santa_maria_burgundy.ui.base.sound import Sound, play
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text


class SettingsDialog(QDialog):
    changed = Signal(dict)

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        word(self, self.setWindowTitle, lambda: tr("Settings"))
        self._settings = settings
        self._form = QFormLayout(verticalSpacing=10, horizontalSpacing=18)
        self.language = self._add_chooser(
            "language", lambda: tr("Language"), lambda: {"": tr("Follow the system"), **LANGUAGES}
        )
        self.text_size = self._add_chooser(
            "text_size",
            lambda: tr("Text size"),
            lambda: {1.0: tr("Normal", "text size"), 1.2: tr("Large"), 1.4: tr("Largest")},
        )
        self.animation = self._add_chooser(
            "animation",
            lambda: tr("Animation"),
            lambda: {0.0: tr("None"), 0.5: tr("Quick"), 1.0: tr("Normal"), 1.6: tr("Leisurely")},
        )
        self.volume = self._add_chooser(
            "volume",
            lambda: tr("Volume"),
            lambda: {
                0.15: tr("Very quiet"),
                0.3: tr("Quiet"),
                0.6: tr("Medium", "volume"),
                1.0: tr("Loud"),
            },
        )
        self.volume.activated.connect(lambda: play(Sound.POINTS))
        self.mute = self._switch("muted", lambda: tr("Mute"))
        self.confirm_turns = self._add_chooser(
            "confirm_turns",
            lambda: tr("Confirm each turn"),
            lambda: {
                "strict-and-hot-seat": tr("In strict and hot-seat games"),
                "always": tr("Always"),
                "never": tr("Never"),
            },
        )
        self.confirm = self._switch(
            "confirm_unused", lambda: tr("Ask before I leave something unused")
        )
        self.tutor = self._switch(
            "tutor", lambda: tr("Tutor: stop me at a costly turn (counts as help)")
        )
        layout = column(
            text(lambda: tr("Settings"), "heading"),
            self._form,
            column(self.mute, self.confirm, self.tutor),
            row(STRETCH, push_button(lambda: tr("Close"), self.accept, "primary")),
            gap=16,
            margin=22,
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def _switch(self, key: str, name: Callable[[], str]) -> QCheckBox:
        box = QCheckBox()
        word(self, box.setText, name)
        box.setChecked(getattr(self._settings, key))
        box.toggled.connect(lambda on: self.changed.emit({key: on}))
        return box

    def _add_chooser(
        self, key: str, name: Callable[[], str], choices: Callable[[], Mapping[Any, str]]
    ) -> Chooser:
        chooser = Chooser(name(), choices())
        chooser.setSizeAdjustPolicy(Chooser.SizeAdjustPolicy.AdjustToContents)
        chooser.choose(getattr(self._settings, key))
        chooser.activated.connect(lambda: self.changed.emit({key: chooser.currentData()}))
        on_rewording(chooser, lambda: chooser.rename(name(), choices()))
        self._form.addRow(text(name), chooser)
        return chooser
