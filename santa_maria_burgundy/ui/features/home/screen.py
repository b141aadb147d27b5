"""The first screen: start either game, continue one, or go to Learn, Solo or History."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtWidgets import QListView, QMenu, QPushButton, QSizePolicy, QWidget

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, Sprite, label
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    column,
    frame,
    on_delete_key,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.features.home.saved_games import SavedGamesModel
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.new_records import POSITION, RECORD, purposes


class _Doorway(DrawnButton):
    def __init__(self, emblem: str, name: str, about: str) -> None:
        super().__init__(name, 70)
        self._emblem, self._name, self._about = Sprite(emblem), name, about
        self.inviting = False
        """Whether it stands out, as the place to begin."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        emblem, rest = area.inset(14, 9).cut_left(52, 12)
        arrow, words = rest.cut_right(24, 8)
        name, about = words.cut_top(30)
        fill = theme.WINE.raised if self.outline else theme.WINE.panel
        border = theme.GOLD if self.outline else theme.WINE.raised
        if self.inviting:
            fill, border = theme.WINE.accent, self.outline or theme.GOLD
        yield Piece(Panel(fill, border, 12), area.inset(1))
        yield Piece(self._emblem, emblem)
        yield label(name, self._name, size=22, heading=True, align=Align.LEFT)
        ink = theme.TEXT if self.inviting else theme.MUTED
        yield label(about, self._about, size=13, colour=ink, bold=False, align=Align.LEFT)
        yield Piece(Sprite("common/icon-chevron-right"), arrow)


class HomeScreen(QWidget):
    game_chosen = Signal(str)
    own_table_wanted = Signal(str, str)
    """With the game, and whether to record it or to set up a position."""
    save_chosen = Signal(object)
    save_discarded = Signal(object)
    open_wanted = Signal()
    settings_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.new_game_buttons: dict[str, QPushButton] = {}
        self.saves = SavedGamesModel()
        self.list = self._save_list()
        self._nothing_saved = text(
            tr("No unfinished games. Each game is saved here after every move."), "muted"
        )
        self._nothing_saved.setAlignment(Qt.AlignmentFlag.AlignCenter)
        saves = column(text(tr("Continue"), "section"), self.list, self._nothing_saved, margin=14)
        saves.setStretch(1, 1)
        heading = row(
            text(tr("Santa Maria & Burgundy"), "title"),
            STRETCH,
            self._own_table_button(),
            push_button(tr("Open a game…"), self.open_wanted.emit, picture="folder"),
            push_button(tr("Settings"), self.settings_wanted.emit, picture="settings"),
        )
        cards = row(gap=18)
        for game_id in GAME_IDS:
            cards.addWidget(self._game_card(game_id), 1)
        self.learn = _Doorway(
            "common/primer", tr("Learn"), tr("New here? Learn either game in ten minutes")
        )
        self.solo = _Doorway(
            "common/medal-gold", tr("Solo"), tr("Today’s deals, challenges and the solo games")
        )
        self.history = _Doorway(
            "common/ledger",
            tr("History"),
            tr("Your games, scores and record against the bots"),
        )
        doors = row(self.learn, self.solo, self.history, gap=18)
        notice = tr("An unofficial implementation, with its own art and words.")
        self._layout = column(heading, cards, doors, frame(saves), text(notice, "muted"), gap=14)
        self._layout.setContentsMargins(28, 16, 28, 14)
        self._layout.setStretch(1, 7)
        self.setLayout(self._layout)
        self.first_focus = self.new_game_buttons[GAME_IDS[0]]

    def show_saves(self) -> None:
        self.saves.fetchMore()
        count = len(self.saves.games)
        self.list.setVisible(count > 0)
        self._nothing_saved.setVisible(count == 0)
        self._layout.setStretch(3, min(count + 1, 4) if count else 0)

    def _own_table_button(self) -> QPushButton:
        self.own_table = QPushButton(tr("Your own table"))
        self.own_table.setProperty("role", "menu")
        menu = QMenu(self.own_table)
        for game_id in GAME_IDS:
            frontend = get_frontend(game_id)
            menu.addSeparator()
            for purpose in (RECORD, POSITION):
                words = tr("{place}: {cause}", place=frontend.title(), cause=purposes()[purpose])
                choose = partial(self.own_table_wanted.emit, game_id, purpose)
                menu.addAction(icon(Sprite(frontend.emblem)), words, choose)
        self.own_table.setMenu(menu)
        return self.own_table

    def _save_list(self) -> QListView:
        view = QListView(uniformItemSizes=True)
        view.setProperty("role", "games")
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setAccessibleName(tr("Unfinished games"))
        view.setToolTip(tr("Click to continue. Right-click to delete."))
        view.setModel(self.saves)
        view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        view.setCursor(Qt.CursorShape.PointingHandCursor)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._offer_deletion)
        view.clicked.connect(self._choose)
        view.activated.connect(self._choose)
        on_delete_key(view, lambda: self._discard(view.currentIndex()))
        return view

    def _game_card(self, game_id: str) -> QWidget:
        frontend = get_frontend(game_id)
        button = push_button(tr("New game"), partial(self.game_chosen.emit, game_id), "primary")
        button.setAccessibleName(tr("New game of {game}", game=frontend.title()))
        self.new_game_buttons[game_id] = button
        words = column(
            text(frontend.title(), "heading"),
            text(frontend.tagline()),
            text(frontend.credit(), "muted"),
            gap=2,
        )
        cover = Picture(Panel(backdrop=frontend.cover, radius=8))
        return frame(column(cover, row(words, STRETCH, button, margin=4), margin=10))

    def _choose(self, index: QModelIndex) -> None:
        # Some systems report one click as both `clicked` and `activated`.
        if self.isVisible():
            self.save_chosen.emit(self.saves.games[index.row()].path)

    def _discard(self, index: QModelIndex) -> None:
        if index.isValid():
            self.save_discarded.emit(self.saves.games[index.row()].path)

    def _offer_deletion(self, position: QPoint) -> None:
        index = self.list.indexAt(position)
        if index.isValid():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(tr("Delete this game…"), lambda: self._discard(index))
            menu.popup(self.list.viewport().mapToGlobal(position))
