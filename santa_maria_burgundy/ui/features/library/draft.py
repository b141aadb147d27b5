"""Pieces that are being edited. Every change can be undone, and is saved at once."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from santa_maria_burgundy.burgundy.expansions.route_tiles import stock_faces
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library.drafts import Place, Problem, drafts_of
from santa_maria_burgundy.storage.library.shelf import Item, save
from santa_maria_burgundy.storage.route_tiles import correct, own_faces
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.writer import RetryingWriter

_ALONE = -1


class _Edit(QUndoCommand):
    """Edits with one `stroke` are undone together."""

    def __init__(self, before: Json, after: Json, place: Place, stroke: int) -> None:
        super().__init__()
        self.before, self.after, self.place, self._stroke = before, after, place, stroke

    def id(self) -> int:
        return self._stroke

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _Edit)
        self.after = other.after
        return True


class Edits(QObject):
    changed = Signal()
    stepped = Signal(object)
    """With the place of the edit that was undone or redone."""

    def __init__(self, table: Json, problems: list[Problem]) -> None:
        super().__init__()
        self.table, self.problems = table, problems
        self.stack = QUndoStack(self)
        self.save_error: BadInput | None = None
        self.writer = RetryingWriter(self._save, self)
        self.writer.recovered.connect(self.changed)

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def warning(self) -> str:
        """What has happened to the file, apart from a save that failed."""
        raise NotImplementedError

    def problems_of(self, table: Json) -> list[Problem]:
        return []

    def write(self) -> None:
        raise NotImplementedError

    def edit(self, table: Json, place: Place = (), stroke: int = _ALONE) -> None:
        if table != self.table:
            self.stack.push(_Edit(self.table, table, place, stroke))
            self._show(table)

    def undo(self) -> None:
        if isinstance(edit := self.stack.command(self.stack.index() - 1), _Edit):
            self.stack.undo()
            self._show(edit.before)
            self.stepped.emit(edit.place)

    def redo(self) -> None:
        if isinstance(edit := self.stack.command(self.stack.index()), _Edit):
            self.stack.redo()
            self._show(edit.after)
            self.stepped.emit(edit.place)

    def _show(self, table: Json) -> None:
        self.table, self.problems = table, self.problems_of(table)
        self.writer.keep()
        self.changed.emit()

    def _save(self) -> None:
        try:
            self.write()
        except BadInput as error:
            self.save_error = error
            raise
        self.save_error = None


class Draft(Edits):
    """Of a board or a set in the library."""

    def __init__(self, item: Item) -> None:
        super().__init__(item.draft, item.problems)
        self.item = item
        self.forked = False
        """Whether something else changed the file, so that the edits went into a new one."""

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def warning(self) -> str:
        forked = tr("Something else changed this file, so your changes are kept in a copy.")
        return forked if self.forked else ""

    def problems_of(self, table: Json) -> list[Problem]:
        return drafts_of(self.item.game).problems(table)

    def write(self) -> None:
        saved = save(self.item, self.table | {"name": self.item.name})
        self.forked |= saved.path != self.item.path
        self.item = saved


class RouteDraft(Edits):
    """Of the trade-route tiles. Its table has each one's face, under its number."""

    def __init__(self) -> None:
        self._unread: BadInput | None = None
        try:
            faces = own_faces()
        except BadInput as error:
            faces, self._unread = stock_faces(), error
        super().__init__({str(number): face for number, face in faces.items()}, [])
        self._saved = self.table

    @property
    def name(self) -> str:
        return tr("Trade-route tiles")

    @property
    def warning(self) -> str:
        if self._unread is None:
            return ""
        return tr(
            "Your earlier corrections cannot be read: {cause}. "
            "Your first change starts a new file, and keeps that one beside it.",
            cause=explain(self._unread),
        )

    def write(self) -> None:
        correct({int(key): face for key, face in self.table.items() if face != self._saved[key]})
        self._saved, self._unread = self.table, None
