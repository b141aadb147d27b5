"""Asks for the note on a position."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from santa_maria_burgundy.play.record import LONGEST_NOTE
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text


class NoteDialog(QDialog):
    def __init__(self, note: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Note"))
        self.editor = QPlainTextEdit(note, tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Your note on this position"))
        self.count = text(role="muted")
        self.keep = push_button(tr("Keep the note"), self.accept, "primary")
        buttons = row(self.count, STRETCH, push_button(tr("Cancel"), self.reject), self.keep)
        title = text(self.editor.accessibleName(), "heading")
        self.setLayout(column(title, self.editor, buttons, gap=12, margin=18))
        self.editor.textChanged.connect(self._count)
        self._count()

    @property
    def note(self) -> str:
        return self.editor.toPlainText().strip()

    def _count(self) -> None:
        """Nothing that was typed or pasted is cut off, but it cannot be kept until it fits."""
        length = len(self.note)
        self.count.setText(tr("{count} of {most} characters", count=length, most=LONGEST_NOTE))
        self.keep.setEnabled(length <= LONGEST_NOTE)
