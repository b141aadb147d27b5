"""The boards that a seat can have, and the gallery from which it chooses one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from santa_maria_burgundy.core.game import Board, Components, Game, OptionValue
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Blank
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text
from santa_maria_burgundy.ui.features.new_game.fields import Field, field_for, show_value, value_of
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD, SHARED_RANDOM_BOARD, get_frontend
from santa_maria_burgundy.ui.new_records import suits
from santa_maria_burgundy.ui.parts.picture_grid import Card, CardButton, PictureGrid


class BoardOffer:
    """For one component set, number of players and rules.

    A value is a built-in id, a path, or one of the ways of drawing boards.
    """

    def __init__(
        self,
        game: Game,
        own: dict[str, Item],
        components: Components | None,
        seats: int,
        options: dict[str, OptionValue] | None = None,
    ) -> None:
        self.game, self._components, self.seats = game, components, seats
        self.options = options or {}
        self._frontend = get_frontend(game.id)
        self.own = own
        self.draws = self._frontend.board_draws() if seats > 1 else {}
        self._boards = game.boards(components) | {
            path: files_of(game).board_from_json(item.draft, components)
            for path, item in own.items()
        }
        names: dict[str, str] = {}
        for value, name in self._frontend.board_choices(components).items():
            names[value] = name
            if value == RANDOM_BOARD:
                names |= {way: draw.name for way, draw in self.draws.items()}
        names |= {path: item.name for path, item in own.items()}
        self.names = {
            value: name for value, name in names.items() if self._suits(self._boards.get(value))
        }
        self.default = next(value for value in self.names if not value.startswith(RANDOM_BOARD))

    def card(self, value: str) -> Card:
        if draw := self.draws.get(value):
            return Card(value, draw.name, draw.look, details=draw.details)
        look = self._frontend.board_look(self._boards.get(value), self._components)
        return Card(value, self.names[value], look)

    def _suits(self, board: Board | None) -> bool:
        return board is None or suits(self.game, board, self.seats, self.options, self._components)


class BoardGallery(QDialog):
    chosen = Signal(str)
    chosen_for_all = Signal(str)
    pool_chosen = Signal(object)
    """With the options that say what is drawn from."""

    def __init__(self, offer: BoardOffer, value: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Choose a board"))
        self.resize(parent.window().size() * 0.9)
        self._draws = offer.draws
        cards = [offer.card(each) for each in offer.names]
        sections = {
            tr("Your boards"): [card for card in cards if card.value in offer.own],
            tr("Built in"): [card for card in cards if card.value not in offer.own],
        }
        across, height = (6, 180) if len(cards) > 6 else (3, 260)
        self.grid = PictureGrid(tr("Boards"), sections, across, height)
        self.grid.chosen.connect(self._select)
        self.pool = _pool_fields(offer)
        self._details = text(role="muted", wrap=True)
        self.for_all = push_button(tr("The same for all"), self._give_to_all)
        self.use = push_button("", self._give, "primary")
        self.use.setDefault(True)
        heading = row(text(self.windowTitle(), "heading"), self._details, gap=18)
        heading.setStretch(1, 1)
        cancel = push_button(tr("Cancel"), self.reject)
        foot = row(*self.pool.values(), STRETCH, cancel, self.for_all, self.use)
        self.setLayout(column(heading, self.grid, foot, margin=18))
        self._is_shared = offer.seats > 1
        self._select(value)
        self.grid.buttons[self._value].setFocus()

    def _select(self, value: str) -> None:
        self._value, draw = value, self._draws.get(value)
        self.grid.choose(value)
        self.for_all.setVisible(self._is_shared and not draw)
        self.for_all.setEnabled(bool(value))  # The game deals each seat a different one.
        self.use.setText(tr("Use this for all") if draw else tr("Use this board"))
        self._details.setText(draw.details if draw else "")
        for field in self.pool.values():
            field.setVisible(bool(draw))

    def _give(self) -> None:
        if self._value in self._draws:
            self.pool_chosen.emit({name: value_of(field) for name, field in self.pool.items()})
        self.chosen.emit(self._value)
        self.accept()

    def _give_to_all(self) -> None:
        if self._value == RANDOM_BOARD:
            self._select(SHARED_RANDOM_BOARD)
            self._give()
        else:
            self.chosen_for_all.emit(self._value)
            self.accept()


def _pool_fields(offer: BoardOffer) -> dict[str, Field]:
    frontend, fields = get_frontend(offer.game.id), {}
    for option in offer.game.all_options:
        if option.name in frontend.pool_options(offer.options):
            fields[option.name] = field_for(option, frontend.option_text(option.name))
            show_value(fields[option.name], offer.options.get(option.name))
    return fields


class BoardButton(CardButton):
    """A seat's board with its name. It opens the gallery."""

    chosen = Signal(str)
    chosen_for_all = Signal(str)
    pool_chosen = Signal(object)
    offer: BoardOffer

    def __init__(self, name: str) -> None:
        super().__init__(Card("", name, Blank()), 100, named=True)
        self.setCheckable(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        self.clicked.connect(self._open_gallery)
        self._wishes: list[str] = []
        """All that was chosen, the latest first."""

    @property
    def value(self) -> str:
        return str(self.card.value)

    def use(self, offer: BoardOffer) -> None:
        """The latest choice that is on offer holds, so one that had to give way comes back."""
        self.offer = offer
        self._show(next((each for each in self._wishes if each in offer.names), offer.default))

    def choose(self, value: str) -> None:
        """A value that is not on offer changes nothing."""
        if value in self.offer.names:
            self._wishes.insert(0, value)
            self._show(value)

    def _show(self, value: str) -> None:
        self.show_card(self.offer.card(value))
        self.setAccessibleDescription(self.card.name)

    def _open_gallery(self) -> None:
        gallery = BoardGallery(self.offer, self.value, self)
        gallery.chosen.connect(self.choose)
        gallery.chosen.connect(self.chosen)
        gallery.chosen_for_all.connect(self.chosen_for_all)
        gallery.pool_chosen.connect(self.pool_chosen)
        gallery.open()
