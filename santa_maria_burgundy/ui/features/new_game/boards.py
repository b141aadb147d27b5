"""The boards that a seat can have, and the gallery from which it chooses one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Game
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Blank
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD, SHARED_RANDOM_BOARD, get_frontend
from santa_maria_burgundy.ui.parts.picture_grid import Card, CardButton, PictureGrid


class BoardOffer:
    """For one component set and number of players. A value is a built-in id or a path."""

    def __init__(
        self, game: Game, own: dict[str, Item], components: Components | None, seats: int
    ) -> None:
        self._game, self._components, self.seats = game, components, seats
        self._frontend = get_frontend(game.id)
        self.own = own
        self._boards = game.boards(components) | {
            path: files_of(game).board_from_json(item.draft, components)
            for path, item in own.items()
        }
        names = self._frontend.board_choices(components)
        if RANDOM_BOARD in names:
            names[SHARED_RANDOM_BOARD] = tr("One random board for all")
        names |= {path: item.name for path, item in own.items()}
        self.names = {
            value: name for value, name in names.items() if self._suits(self._boards.get(value))
        }
        """The default first."""

    def card(self, value: str) -> Card:
        look = self._frontend.board_look(self._boards.get(value), self._components)
        return Card(value, self.names[value], look)

    def _suits(self, board: Board | None) -> bool:
        """The rules refuse a board that is meant for another number of players."""
        try:
            self._game.setup([board, *[None] * (self.seats - 1)], components=self._components)
        except BadInput:
            return board is None
        return True


class BoardGallery(QDialog):
    chosen = Signal(str)
    chosen_for_all = Signal(str)

    def __init__(self, offer: BoardOffer, value: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Choose a board"))
        self.resize(parent.window().size() * 0.9)
        cards = [offer.card(each) for each in offer.names if each != SHARED_RANDOM_BOARD]
        sections = {
            tr("Your boards"): [card for card in cards if card.value in offer.own],
            tr("Built in"): [card for card in cards if card.value not in offer.own],
        }
        across, height = (6, 180) if len(cards) > 6 else (3, 260)
        self.grid = PictureGrid(tr("Boards"), sections, across, height)
        self.grid.chosen.connect(self._select)
        self.for_all = push_button(tr("The same for all"), self._give_to_all)
        self.use = push_button(tr("Use this board"), self._give, "primary")
        self.use.setDefault(True)
        foot = row(STRETCH, push_button(tr("Cancel"), self.reject), self.for_all, self.use)
        self.setLayout(column(text(self.windowTitle(), "heading"), self.grid, foot, margin=18))
        self.for_all.setVisible(offer.seats > 1)
        self._select(RANDOM_BOARD if value == SHARED_RANDOM_BOARD else value)
        self.grid.buttons[self._value].setFocus()

    def _select(self, value: str) -> None:
        self._value = value
        self.grid.choose(value)
        self.for_all.setEnabled(bool(value))  # The game deals each seat a different one.

    def _give(self) -> None:
        self.chosen.emit(self._value)
        self.accept()

    def _give_to_all(self) -> None:
        self.chosen_for_all.emit(
            SHARED_RANDOM_BOARD if self._value == RANDOM_BOARD else self._value
        )
        self.accept()


class BoardButton(CardButton):
    """A seat's board with its name. It opens the gallery."""

    chosen_for_all = Signal(str)
    offer: BoardOffer

    def __init__(self, name: str) -> None:
        super().__init__(Card("", name, Blank()), 100, named=True)
        self.setCheckable(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        self.clicked.connect(self._open_gallery)

    @property
    def value(self) -> str:
        return str(self.card.value)

    def use(self, offer: BoardOffer) -> None:
        """What was chosen stays so, if it is still on offer."""
        self.offer = offer
        self.choose(self.value if self.value in offer.names else next(iter(offer.names)))

    def choose(self, value: str) -> None:
        """A value that is not on offer changes nothing."""
        if value in self.offer.names:
            self.show_card(self.offer.card(value))
            self.setAccessibleDescription(self.card.name)

    def _open_gallery(self) -> None:
        gallery = BoardGallery(self.offer, self.value, self)
        gallery.chosen.connect(self.choose)
        gallery.chosen_for_all.connect(self.chosen_for_all)
        gallery.open()
