"""The drop-down lists of the new-game screen."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QListView

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import bot_phrase
from santa_maria_burgundy.ui.base.eliding import short, wrappable
from santa_maria_burgundy.ui.base.i18n import explain, tr, worded
from santa_maria_burgundy.ui.base.widgets import pick_file, tell

_BROWSE = "…"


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


class FileChooser(Chooser):
    """Built-in ids, and files that the player adds. `load` checks a file by raising `BadInput`."""

    chosen = Signal()

    def __init__(self, name: str, load: Callable[[Path], object] | None) -> None:
        super().__init__(name, {})
        self._load = load
        self._last = 0
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(13)
        self.activated.connect(self._activate)

    @property
    def value(self) -> str:
        """An id or a path."""
        return str(self.itemData(self._last))

    def offer(self, choices: dict[str, str]) -> None:
        wanted = self.currentData()
        self.clear()
        for value, words in choices.items():
            self.addItem(words, value)
        if self._load is not None:
            self.addItem(tr("From a file…"), _BROWSE)
        self.choose(wanted)

    def choose(self, value: object) -> None:
        if isinstance(value, str) and self.findData(value) < 0 and Path(value).is_absolute():
            self._add_file(Path(value), quietly=True)
        if value != _BROWSE:
            super().choose(value)
        self._last = self.currentIndex()

    def _add_file(self, path: Path, quietly: bool) -> None:
        if self._load is None:
            return
        try:
            self._load(path)
        except BadInput as error:
            if not quietly:
                tell(self, tr("This file cannot be used"), explain(error))
            return
        if self.findData(str(path)) < 0:
            self.insertItem(self.count() - 1, short(path.name), str(path))
        super().choose(str(path))

    def _activate(self) -> None:
        if self.currentData() == _BROWSE:
            self.setCurrentIndex(self._last)
            path = pick_file(self, self.accessibleName(), tr("TOML files (*.toml)"))
            if path is not None:
                self._add_file(path, quietly=False)
        self._last = self.currentIndex()
        self.chosen.emit()
