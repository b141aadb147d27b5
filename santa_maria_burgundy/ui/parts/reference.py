"""The rules and pieces of each game, by topic or by search."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QButtonGroup, QDialog, QLineEdit, QListView, QPushButton, QWidget

from santa_maria_burgundy.core.game import Setup
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import unit
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, frame, push_button, row, text
from santa_maria_burgundy.ui.model.frontend import Frontend, get_frontend
from santa_maria_burgundy.ui.model.presenter import Tip
from santa_maria_burgundy.ui.model.topics import Found, Topic, search
from santa_maria_burgundy.ui.parts.reference_entries import EntryDelegate, EntryModel

_LONGEST_QUERY = 60
_SIZE, _LEAST = QSize(1120, 690), QSize(800, 400)


def _how_to_play(frontend: Frontend) -> Topic:
    controls = frontend.how_to_play() | {
        tr("Learn a rule"): tr("Rest the pointer on anything."),
        tr("Play a piece"): tr("Drag it, or click it and then its place."),
        tr("Use the keyboard"): tr(
            "Arrows choose, Enter plays, Esc puts down, H asks for a hint. "
            "Ctrl and an arrow reads any place, 1 to 4 show a board, and F10 opens the menu."
        ),
        tr("See a rival’s board"): tr("Rest the pointer on it, or click it."),
        tr("Look back"): tr("Click a line of the log."),
    }
    entries = [Tip(what, how) for what, how in controls.items()]
    return Topic(tr("How to play"), Sprite("common/icon-hint"), entries)


class ReferenceDialog(QDialog):
    """With the `setup` of a game in progress, it shows that game's edition or component set."""

    def __init__(self, frontend: Frontend, parent: QWidget, setup: Setup | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Rules and pieces"))
        self._scale = unit(parent)
        self._owner = parent
        self._setups = {frontend: setup}
        self._topics: list[Topic] = []
        self._last_topic = 0
        self.game_buttons = self._game_buttons(frontend)
        self.query = self._search_field()
        close = push_button(tr("Close"), self.accept)
        close.setAutoDefault(False)
        self._topic_model = QStandardItemModel(self)
        self.topics = self._topic_list()
        self.model = EntryModel(self)
        self.entries = self._entry_list()
        self._delegate = EntryDelegate(self.entries, self.model)
        self.entries.setItemDelegate(self._delegate)
        self.heading, self._count = text(role="heading"), text(role="muted")
        self.nothing = text(wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self._shelf = frame(column(self.topics, margin=8))
        page = column(row(self.heading, STRETCH, self._count), self.entries, self.nothing, gap=8)
        page.setStretch(1, 1)
        page.setStretch(2, 1)
        top = row(*self.game_buttons.values(), self.query, close)
        self.setLayout(column(top, row(self._shelf, page, gap=16), gap=14, margin=18))
        self.setTabOrder(self.query, self.topics)
        self.setTabOrder(self.topics, self.entries)
        self.setTabOrder(self.entries, close)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_search)
        self._show_game(frontend)
        self._set_sizes()
        self.query.setFocus()

    def _set_sizes(self) -> None:
        self._shelf.setFixedWidth(round(250 * self._scale * theme.text_size()))
        self.topics.setIconSize(QSize(28, 28) * self._scale)
        self.topics.setStyleSheet(
            f"QListView::item {{ padding: {round(5 * self._scale)}px; }}"
            f"QListView::item:focus {{ border: 1px solid {theme.GOLD}; }}"
        )
        self.entries.verticalScrollBar().setSingleStep(round(24 * self._scale))
        self.setMinimumSize(_LEAST * self._scale)
        self.resize((_SIZE * self._scale).boundedTo(self._owner.window().size() * 0.96))

    def _follow_window(self) -> None:
        """Its own style sheet hides the window's, which changes on another monitor."""
        if self._scale != unit(self._owner):
            self._scale = unit(self._owner)
            self.setStyleSheet(theme.style_sheet(self._frontend.palette, self._scale))
            self._set_sizes()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            QTimer.singleShot(0, self, self._follow_window)
        super().changeEvent(event)

    def _game_buttons(self, shown: Frontend) -> dict[str, QPushButton]:
        buttons, group = {}, QButtonGroup(self)
        for game_id in GAME_IDS:
            frontend = get_frontend(game_id)
            button = buttons[game_id] = push_button(
                frontend.title(), partial(self._show_game, frontend)
            )
            button.setIcon(icon(Sprite(frontend.emblem)))
            button.setAutoDefault(False)
            button.setCheckable(True)
            button.setChecked(frontend is shown)
            group.addButton(button)
        return buttons

    def _search_field(self) -> QLineEdit:
        field = QLineEdit(maxLength=_LONGEST_QUERY, clearButtonEnabled=True)
        field.setPlaceholderText(tr("Search the rules and pieces"))
        field.setAccessibleName(tr("Search the rules and pieces"))
        field.textChanged.connect(self._search)
        return field

    def _topic_list(self) -> QListView:
        view = QListView(wordWrap=True)
        view.setAccessibleName(tr("Topics"))
        view.setModel(self._topic_model)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.selectionModel().selectionChanged.connect(self._topic_chosen)
        return view

    def _entry_list(self) -> QListView:
        view = QListView(wordWrap=True)  # Which has it measure the cards again on a resize.
        view.setAccessibleName(tr("Rules and pieces"))
        view.setModel(self.model)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return view

    def _show_game(self, frontend: Frontend) -> None:
        self.setStyleSheet(theme.style_sheet(frontend.palette, self._scale))
        self._frontend, self._delegate.palette = frontend, frontend.palette
        first, *others = frontend.reference(self._setups.get(frontend))
        self._topics, self._last_topic = [first, _how_to_play(frontend), *others], 0
        self.topics.selectionModel().clear()  # Or Qt 6.8 chooses a topic as the old ones go.
        self._topic_model.clear()
        for topic in self._topics:
            self._topic_model.appendRow(QStandardItem(icon(topic.emblem), topic.title))
        self._search()

    def _topic_chosen(self) -> None:
        if chosen := self.topics.selectionModel().selectedRows():
            self._last_topic = chosen[0].row()
            topic = self._topics[self._last_topic]
            if self.query.text().strip():
                self.query.clear()
            self._show(topic.title, [Found(entry) for entry in topic.entries])

    def _search(self) -> None:
        query = self.query.text().strip()
        if not query:
            self.topics.setCurrentIndex(self._topic_model.index(self._last_topic, 0))
            return
        self.topics.clearSelection()
        self._show(tr("Search results"), search(self._topics, query), query)

    def _show(self, heading: str, found: list[Found], query: str = "") -> None:
        self.model.show(found, query)
        self.entries.scrollToTop()
        self.heading.setText(heading)
        self._count.setText(tr("Found: {count}", count=len(found)) if query else "")
        self.entries.setVisible(bool(found))
        self.nothing.setVisible(not found)
        if not found:
            self.nothing.setText(
                tr(
                    "Nothing in {game} matches “{query}”.\nTry fewer words, or the other game.",
                    game=self._frontend.title(),
                    query=query,
                )
            )

    def _begin_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onward = event.key() in (Qt.Key.Key_Down, *ENTER_KEYS)
        if onward and self.focusWidget() is self.query and self.model.found:
            self.entries.setFocus()
            self.entries.setCurrentIndex(self.model.index(0))
        else:
            super().keyPressEvent(event)
