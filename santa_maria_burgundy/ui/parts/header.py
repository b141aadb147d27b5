"""The bar over the table: how far the game is, what to do now, and undo."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QToolButton, QWidget

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.fitted_line import FittedLine
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Group, Piece, Sprite, shield
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import Picture, column, row, text

_REFUSAL_MS = 6000


def action_button(action: QAction, named: bool = False) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    if named:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


class Header(QFrame):
    def __init__(self, menu: QMenu, undo: QAction, redo: QAction) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.menu_button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.menu_button.setIcon(icon(Sprite("common/icon-menu")))
        word(self, self.menu_button.setAccessibleName, lambda: tr("Menu"))
        self.menu_button.setShortcut(Qt.Key.Key_F10)
        self.menu_button.setMenu(menu)
        self.progress = text(role="strong")
        self._order = Picture()
        for setter in (self._order.setAccessibleName, self._order.setToolTip):
            word(self, setter, lambda: tr("Turn order"))
        self.prompt, self.note = FittedLine("prompt"), FittedLine("note")
        word(self, self.prompt.setAccessibleDescription, lambda: tr("What to do now"))
        self.leave = QPushButton()
        """Leads back to the game, or on to the score sheet."""
        self.undo, self.redo = action_button(undo), action_button(redo)
        lines = column(self.prompt, self.note, gap=0)
        layout = row(
            self.menu_button, self.progress, self._order, lines, self.leave, self.undo, self.redo
        )
        layout.setStretch(2, 1)
        layout.setStretch(3, 9)
        layout.setContentsMargins(8, 4, 8, 4)
        self.setLayout(layout)
        self._row = layout
        self._notes = {"refusal": "", "pointed": "", "standing": ""}
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(self.clear_refusal)

    def put_before(self, neighbour: QWidget, widget: QWidget) -> None:
        self._row.insertWidget(self._row.indexOf(neighbour), widget)

    def put_last(self, widget: QWidget) -> None:
        self._row.addWidget(widget)

    def show_order(self, order: list[int], mover: int) -> None:
        pieces = []
        for place, seat in enumerate(order):
            size, opacity = (32, 1.0) if seat == mover else (22, 0.75)
            pieces.append(Piece(shield(seat), Rect.around(16 + 27 * place, 20, size), 1, opacity))
        self._order.show_look(Group(113, 40, tuple(pieces)))

    def show_prompt(self, prompt: str, note: str) -> None:
        if prompt != self.prompt.text():
            self.prompt.setText(prompt)
            self.prompt.setAccessibleName(prompt)
            announce(self.prompt, f"{prompt}\n{note}".strip())
        self._set_note("standing", note)

    def show_pointed(self, note: str) -> None:
        if note:
            self._notes["refusal"] = ""
        self._set_note("pointed", note)

    def show_refusal(self, reason: str) -> None:
        self._set_note("refusal", reason)
        announce(self.note, reason)
        self._refusal_timer.start()

    def clear_refusal(self) -> None:
        self._set_note("refusal", "")

    def _set_note(self, kind: str, words: str) -> None:
        self._notes[kind] = words
        colours = {"refusal": theme.WARNING, "pointed": theme.TARGET, "standing": theme.MUTED}
        shown = next((kind for kind, note in self._notes.items() if note), "standing")
        self.note.setText(self._notes[shown])
        sheet = f"color: {colours[shown]}"
        if self.note.styleSheet() != sheet:
            self.note.setStyleSheet(sheet)
