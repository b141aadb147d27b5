"""Draws every piece of a component set, and again whenever its file changes."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, Qt, QTimer
from PySide6.QtWidgets import QDialog, QGridLayout, QScrollArea, QSizePolicy, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.storage.files import write_bytes
from santa_maria_burgundy.storage.setups import load_components
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.widgets import (
    Picture,
    column,
    frame,
    pick_new_file,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.model.frontend import Exhibit, get_frontend

_COLUMNS = 7
_SETTLE_MS = 150


class Gallery(QDialog):
    def __init__(self, game: Game, id_or_path: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Component gallery"))
        self.resize(parent.size() * 0.92)
        self._game, self._frontend = game, get_frontend(game.id)
        self.source = id_or_path
        self.exhibits: dict[str, list[Exhibit]] = {}
        self._heading = text(role="heading")
        # A long name is cut short, rather than pushing the buttons off the screen.
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._about = text(role="muted", wrap=True)
        self.problem = text(role="warning", wrap=True)
        self.copy = push_button(tr("Save a copy to edit…"), self._save_copy)
        self._scroll = QScrollArea(widgetResizable=True)
        top = row(self._heading, self.copy, push_button(tr("Close"), self.accept))
        top.setStretch(0, 1)
        self.setLayout(column(top, self._about, self.problem, self._scroll, margin=18))
        # Editors save in several steps, often by replacing the file, so the folder is watched too.
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._reload)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._settle.start())
        self._watcher.directoryChanged.connect(lambda: self._settle.start())
        self._reload()

    def _reload(self) -> None:
        """A mistake is named above the last good pictures."""
        path = Path(self.source)
        self.copy.setVisible(not path.is_absolute())
        if path.is_absolute():
            self._watcher.addPaths([str(path), str(path.parent)])
            self._about.setText(tr("Showing {file}. Save it, and this page follows.", file=path))
        else:
            self._about.setText(self._frontend.setup_note())
        try:
            components = load_components(self._game, self.source)
        except BadInput as error:
            self.problem.setText(explain(error))
            self.problem.show()
            return
        self.problem.hide()
        self._heading.setText(components.name)
        exhibits = self._frontend.gallery(components)
        if exhibits != self.exhibits:
            self.exhibits = exhibits
            self._show_exhibits()

    def _show_exhibits(self) -> None:
        grid = QGridLayout()
        for heading, exhibits in self.exhibits.items():
            first = grid.rowCount()
            grid.addWidget(text(heading, "section"), first, 0, 1, _COLUMNS)
            for index, exhibit in enumerate(exhibits):
                grid.addWidget(self._case(exhibit), first + 1 + index // _COLUMNS, index % _COLUMNS)
        for index in range(_COLUMNS):
            grid.setColumnStretch(index, 1)
        page = QWidget()
        page.setLayout(grid)
        position = self._scroll.verticalScrollBar().value()
        self._scroll.setWidget(page)
        self._scroll.verticalScrollBar().setValue(position)

    def _case(self, exhibit: Exhibit) -> QWidget:
        name, colour = {
            "published": (tr("published"), theme.TARGET),
            "probable": (tr("probable"), theme.GOLD),
            "designed": (tr("our design"), theme.MUTED),
        }[exhibit.status]
        status = text(name, "muted")
        status.setStyleSheet(f"color: {colour}")
        picture = Picture(exhibit.look)
        picture.setMinimumHeight(self.width() // (_COLUMNS + 3))
        case = frame(column(picture, text(exhibit.name, wrap=True), status, gap=2, margin=8))
        case.setToolTip(exhibit.details)
        return case

    def _save_copy(self) -> None:
        kinds = tr("TOML files (*.toml)")
        path = pick_new_file(self, tr("Save a copy"), kinds, "my-set.toml")
        if path is None:
            return
        try:
            write_bytes(path, self._frontend.components_file(self.source).read_bytes())
        except BadInput as error:
            self.problem.setText(explain(error))
            self.problem.show()
        else:
            self.source = str(path)
            self._reload()
