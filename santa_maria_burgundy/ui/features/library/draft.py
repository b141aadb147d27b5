"""A board or a set that is being edited. Every change can be undone, and is saved at once."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library.drafts import Place, drafts_of
from santa_maria_burgundy.storage.library.shelf import Item, save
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


class Draft(QObject):
    changed = Signal()
    stepped = Signal(object)
    """With the place of the edit that was undone or redone."""

    def __init__(self, item: Item) -> None:
        super().__init__()
        self.item, self.table, self.problems = item, item.draft, item.problems
        self.stack = QUndoStack(self)
        self.save_error: BadInput | None = None
        self.forked = False
        """Whether something else changed the file, so that the edits went into a new one."""
        self.writer = RetryingWriter(self._save, self)
        self.writer.recovered.connect(self.changed)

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
        self.table, self.problems = table, drafts_of(self.item.game).problems(table)
        self.writer.keep()
        self.changed.emit()

    def _save(self) -> None:
        try:
            saved = save(self.item, self.table | {"name": self.item.name})
        except BadInput as error:
            self.save_error = error
            raise
        self.forked |= saved.path != self.item.path
        self.item, self.save_error = saved, None
