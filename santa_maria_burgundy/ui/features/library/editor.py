"""What the editors share: the heading, undo, the list of problems and word of the saving."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.pieces import Look, Piece, label
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    back_button,
    column,
    frame,
    key_sequences,
    push_button,
    row,
    tell,
    text,
)
from santa_maria_burgundy.ui.features.library.draft import Edits
from santa_maria_burgundy.ui.parts.picture_grid import FAULTY


class IconKey(DrawnButton):
    """A picture to click, with a word under it."""

    def __init__(
        self,
        name: str,
        look: Look,
        act: Callable[[], object],
        caption: str = "",
        height: float = 58,
    ) -> None:
        super().__init__(name, height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setToolTip(name)
        self._look, self.caption, self.lit = look, caption, False
        self.clicked.connect(lambda: act())

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        picture, strength = area.inset(4), 1.0 if self.isEnabled() else 0.3
        yield art.well(area.inset(1), theme.GOLD if self.lit else self.outline)
        if self.lit or self.isChecked():
            yield art.well(area.inset(2.5), theme.GOLD)
        if self.caption:
            words, picture = area.inset(1, 4).cut_bottom(15, 1)
            yield label(words, self.caption, size=13, bold=False)
        yield Piece(self._look, picture, opacity=strength)


class Editor(QWidget):
    left = Signal()

    def __init__(self, draft: Edits) -> None:
        super().__init__()
        self.draft = draft
        self.back = back_button(self._leave)
        self.undo = push_button(tr("Undo"), draft.undo, picture="undo")
        self.redo = push_button(tr("Redo"), draft.redo, picture="redo")
        keys = QKeySequence.StandardKey
        for key, button in ((keys.Undo, self.undo), (keys.Redo, self.redo)):
            shortcut = QShortcut(self)
            shortcut.setKeys(key_sequences(key))
            shortcut.activated.connect(button.click)
        self._name, self.saved = text(role="heading"), text(role="muted")
        self.trouble = text(wrap=True)
        self._alert = frame(row(self.trouble, margin=8), "alert")
        self.verdict = text(role="section", wrap=True)
        self.problems = QListWidget()
        self.problems.setWordWrap(True)
        self.problems.setAccessibleName(tr("Problems"))
        self.problems.setProperty("role", "log")
        self.problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.problems.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.problems.itemClicked.connect(self._follow_problem)
        self.problems.itemActivated.connect(self._follow_problem)
        listed = column(self.verdict, self.problems, gap=4, margin=12)
        listed.setStretch(1, 1)
        self.problem_card = frame(listed)
        draft.changed.connect(self.refresh)

    def arrange(self, body: QLayout) -> None:
        heading = row(self.back, self._name, STRETCH, self.saved, self.undo, self.redo, gap=12)
        layout = column(heading, self._alert, body, gap=12)
        layout.setStretch(2, 1)
        layout.setContentsMargins(28, 14, 28, 20)
        self.setLayout(layout)
        self.refresh()

    @property
    def place(self) -> Place:
        """The piece that is being edited, if there are several."""
        return ()

    def place_name(self, place: Place) -> str:
        raise NotImplementedError

    def go_to(self, place: Place) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        draft = self.draft
        self._name.setText(short(draft.name))
        self.undo.setEnabled(draft.stack.canUndo())
        self.redo.setEnabled(draft.stack.canRedo())
        self.saved.setText(tr("Not saved") if draft.save_error else tr("Every change is saved"))
        self.trouble.setText(explain(draft.save_error) if draft.save_error else draft.warning)
        self._alert.setVisible(bool(draft.save_error or draft.warning))
        self.verdict.setText(
            tr("Problems to mend before it can be played: {count}", count=len(draft.problems))
            if draft.problems
            else tr("No problems. It is ready to play.")
        )
        self.problems.clear()
        for place, cause in draft.problems:
            words = explain(cause)
            if place:
                words = tr("{place}: {cause}", place=self.place_name(place), cause=words)
            self.problems.addItem(QListWidgetItem(icon(FAULTY), words))

    def _follow_problem(self, line: QListWidgetItem) -> None:
        if place := self.draft.problems[self.problems.row(line)].place:
            self.go_to(place)

    def _leave(self) -> None:
        if self.draft.save_error is not None:
            self.draft.writer.keep()
        if self.draft.save_error is None:
            self.left.emit()
        else:
            question = tr("The last changes could not be saved.")
            tell(self, tr("Not saved"), question, tr("Leave anyway"), self.left.emit)
