"""The unfinished games, and any file among them that cannot be opened."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QIcon

from santa_maria_burgundy.storage.saves import SavedGame, read_unfinished
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.solo_words import moment, occasion

_PAGE = 12


class SavedGamesModel(QAbstractListModel):
    """A file is read only once the list has been scrolled near it."""

    def __init__(self) -> None:
        super().__init__()
        self.games: list[SavedGame] = []
        self._shown: list[tuple[str, QIcon]] = []
        self._unread: Iterator[SavedGame] | None = read_unfinished()

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._unread is not None and not parent.isValid()

    def fetchMore(self, parent: Index = ROOT) -> None:
        page = [*islice(self._unread or (), _PAGE)] if self.canFetchMore(parent) else []
        if len(page) < _PAGE and not parent.isValid():
            self._unread = None
        if page:
            self.beginInsertRows(ROOT, len(self.games), len(self.games) + len(page) - 1)
            self.games += page
            self._shown += map(_summary, page)
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        text, picture = self._shown[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return text
        return picture if role == Qt.ItemDataRole.DecorationRole else None


def _summary(game: SavedGame) -> tuple[str, QIcon]:
    record = game.record
    if record is None:
        text = tr("{file}\nThis file cannot be opened. Click to see why.", file=game.path.name)
        return text, icon(Sprite("common/cross"))
    frontend = get_frontend(record.game.id)
    progress = frontend.progress(record.unchecked_state())
    if record.meta.challenge or record.meta.daily:
        progress = f"{occasion(record)} · {progress}"
    elif record.setup.options.get("expansions"):
        progress = f"{tr('With expansions')} · {progress}"
    if record.meta.recorded:
        progress = tr("Recorded · {progress}", progress=progress)
    text = tr(
        "{game}: {players}\n{progress} · {date}",
        game=frontend.title(),
        players=listing(seat_names(record)),
        progress=progress,
        date=moment(int(record.meta.updated.timestamp())),
    )
    return text, icon(Sprite(frontend.emblem))
