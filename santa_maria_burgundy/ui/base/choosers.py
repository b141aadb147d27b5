"""The drop-down lists of the new-game screen."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QListView

from santa_maria_burgundy.play.record import bot_phrase
from santa_maria_burgundy.ui.base.eliding import short, wrappable
from santa_maria_burgundy.ui.base.i18n import worded


def bot_title(name: str) -> str:
    return str(worded(bot_phrase(name)))


class Chooser(QComboBox):
    def __init__(self, name: str, choices: Mapping[Any, str]) -> None:
        super().__init__(maxVisibleItems=16)
        self.setAccessibleName(name)
        self.setView(QListView())
        self.view().setAccessibleName(name)
        for value, words in choices.items():
            self.addItem(wrappable(words), value)

    def rename(self, name: str, choices: Mapping[Any, str]) -> None:
        """The same choices in other words."""
        self.setAccessibleName(name)
        for index, words in enumerate(choices.values()):
            self.setItemText(index, words)

    def choose(self, value: object) -> None:
        """A value that is not on offer changes nothing."""
        if (index := self.findData(value)) >= 0:
            self.setCurrentIndex(index)


class NameChooser(Chooser):
    """For a list that may hold a player's long names."""

    def __init__(self, name: str, choices: Mapping[str, str]) -> None:
        super().__init__(name, {value: short(words) for value, words in choices.items()})
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(5)

    @property
    def value(self) -> str:
        return str(self.currentData())
