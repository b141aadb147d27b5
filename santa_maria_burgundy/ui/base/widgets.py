"""Small themed widgets that the screens share."""

import html
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.eliding import short, wrappable
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.painting import bleed, picture
from santa_maria_burgundy.ui.base.pieces import Blank, Look, Sprite
from santa_maria_burgundy.ui.base.rewording import Words, word
from santa_maria_burgundy.ui.base.sprites import icon

STRETCH = None
"""Among the contents of a row or a column: take up the spare room here."""

Content = QWidget | QLayout | None
Keys = QKeySequence.StandardKey | str


class _WrappingLabel(QLabel):
    def setText(self, words: str) -> None:
        super().setText(wrappable(words))


def text(words: Words = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that never reads a player's text as markup."""
    label = (_WrappingLabel if wrap else QLabel)(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    word(label, label.setText, words)
    label.setProperty("role", role)
    if role in ("title", "heading"):
        label.setFont(theme.font(20, heading=True))  # A style sheet cannot ask for lining figures.
    return label


def literal(words: str) -> str:
    """A player's text for a menu or a button, where room is short and & would mark a shortcut."""
    return short(words).replace("&", "&&")


def plain_tip(words: str) -> str:
    """For a tool tip, which would read a player's text as markup."""
    return "".join(f"<p>{html.escape(line)}</p>" for line in wrappable(words).splitlines())


def tool_icon(picture: str) -> QIcon:
    return icon(Sprite(f"common/icon-{picture}"))


def push_button(
    words: Words, action: Callable[[], object], role: str = "", picture: str = ""
) -> QPushButton:
    button = QPushButton()
    word(button, button.setText, words)
    button.setProperty("role", role)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    if picture:
        button.setIcon(tool_icon(picture))
    button.clicked.connect(lambda: action())
    return button


def _fill(layout: QBoxLayout, contents: tuple[Content, ...], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for content in contents:
        if content is None:
            layout.addStretch(1)
        elif isinstance(content, QLayout):
            layout.addLayout(content)
        else:
            layout.addWidget(content)
    return layout


def row(*contents: Content, gap: int = 10, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), contents, gap, margin)


def column(*contents: Content, gap: int = 10, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), contents, gap, margin)


def frame(layout: QLayout, role: str = "card") -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def scrolling(content: QWidget, name: Words) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    word(area, area.setAccessibleName, name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def paint_look(widget: QWidget, look: Look) -> None:
    density = widget.devicePixelRatioF()
    width, height = round(widget.width() * density), round(widget.height() * density)
    source = QRectF(bleed(density), bleed(density), width, height)
    with QPainter(widget) as painter:
        painter.drawPixmap(QRectF(widget.rect()), picture(look, width, height, density), source)


class Picture(QWidget):
    """Any look of the scene kit, as a widget."""

    def __init__(self, look: Look | None = None) -> None:
        super().__init__()
        self._look = look or Blank()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_look(self, look: Look) -> None:
        self._look = look
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_look(self, self._look)


def message_box(parent: QWidget, title: str, words: str, role: str = "") -> QMessageBox:
    box = QMessageBox(parent)
    box.setProperty("role", role)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle(title)
    box.setText(wrappable(words))
    return box


def tell(
    parent: QWidget, title: str, words: str, confirm: str = "", then: Callable[[], object] = bool
) -> QMessageBox:
    """Show a message without stopping the program. With `confirm`, that button calls `then`."""
    box = message_box(parent, title, words)
    if confirm:
        box.addButton(confirm, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    cancel = tr("Cancel") if confirm else tr("Close")
    box.setDefaultButton(box.addButton(cancel, QMessageBox.ButtonRole.RejectRole))
    box.open()
    return box


def offer(box: QMessageBox, words: str, act: Callable[[], object]) -> None:
    """One more button, which closes the message and then acts."""
    button = box.addButton(words, QMessageBox.ButtonRole.ActionRole)
    box.finished.connect(lambda: box.clickedButton() is button and QTimer.singleShot(0, act))


def ask_to_delete(
    parent: QWidget,
    path: Path,
    question: str,
    then: Callable[[], object],
    verb: str,
    along: Sequence[Path] = (),
) -> None:
    """The files `along` are of no use without this one, and go with it."""

    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            cause = BadInput("{file}: {cause}", file=str(path), cause=error.strerror)
            tell(parent, tr("The file could not be deleted"), explain(cause))
        else:
            for other in along:
                with suppress(OSError):
                    other.unlink()
            then()

    tell(parent, verb, question, verb, delete)


def add_entry(menu: QMenu, name: Words, act: Callable[[], object]) -> QAction:
    action = menu.addAction("", act)
    word(action, action.setText, name)
    return action


def back_button(action: Callable[[], object]) -> QPushButton:
    button = push_button(tr("Back"), action, picture="chevron-left")
    button.setShortcut(Qt.Key.Key_Escape)
    return button


def key_sequences(*keys: Keys) -> list[QKeySequence]:
    """Some systems have no key for a standard one. A key given twice would fire nothing."""
    bound = (
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        for key in keys
    )
    return list({key.toString(): key for some in bound for key in some}.values())


def on_delete_key(widget: QWidget, act: Callable[[], object]) -> None:
    """A Mac laptop has no Delete key."""
    shortcut = QShortcut(widget)
    shortcut.setKeys(key_sequences(QKeySequence.StandardKey.Delete, "Ctrl+Backspace"))
    shortcut.activated.connect(act)


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def pick_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(
        parent, title, str(_documents()), kinds + ";;" + tr("All files (*)")
    )
    return Path(name) if name else None


def pick_new_file(parent: QWidget, title: str, kinds: str, suggestion: str) -> Path | None:
    """A name without an ending gets the suggestion's, unless that would replace a file unasked."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(_documents() / suggestion), kinds)
    if not name:
        return None
    path, completed = Path(name), Path(name + Path(suggestion).suffix)
    return path if path.suffix or completed.exists() else completed
