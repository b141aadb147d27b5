"""The screen on which a game is set up."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QFormLayout,
    QGridLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Components, Game, OptionValue
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.storage.setups import load_board, load_components
from santa_maria_burgundy.ui.base.choosers import Chooser, NameChooser, bot_title
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.pieces import Panel
from santa_maria_burgundy.ui.base.seat_names import stand_in_name
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    back_button,
    column,
    frame,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD, get_frontend
from santa_maria_burgundy.ui.model.own_pieces import has_sets, library_name, on_offer
from santa_maria_burgundy.ui.new_records import (
    Choices,
    SeatChoice,
    record_from_choices,
)

_NAME_LENGTH = 24


class SeatCard(QWidget):
    """One player: who plays, under what name and on which board."""

    def __init__(self, game: Game, number: int, own_boards: dict[str, Item]) -> None:
        super().__init__()
        self._own_boards = own_boards
        self._game, self._number = game, number
        self._frontend = get_frontend(game.id)
        self._components: Components | None = None
        self.name = QLineEdit(maxLength=_NAME_LENGTH)
        self.name.setAccessibleName(tr("Name of player {number}", number=number))
        bots = {name: bot_title(name) for name in reversed(bot_names(game.id))}
        self.kind = Chooser(tr("Who plays"), {"": tr("Person"), **bots})
        self.kind.choose("" if number == 1 else "normal")
        self.board = NameChooser(tr("Board"))
        self.board.currentIndexChanged.connect(self._show_board)
        self._picture = Picture()
        fields = column(STRETCH, self.name, self.kind, self.board, STRETCH, gap=8)
        self._row = row(self._picture, fields, margin=12, gap=14)
        self.setLayout(column(frame(self._row)))

    def use(self, components: Components | None, seats: int) -> None:
        self._components = components
        choices = self._frontend.board_choices(components)
        choices |= {path: item.name for path, item in self._own_boards.items()}
        self.board.offer({name: choices[name] for name in choices if self.suits(name, seats)})
        self._show_board()

    def suits(self, name: str, seats: int) -> bool:
        """The rules refuse a board that is meant for another number of players."""
        if name in ("", RANDOM_BOARD):
            return True
        try:
            board = load_board(self._game, name, self._components)
            self._game.setup([board, *[None] * (seats - 1)], components=self._components)
        except BadInput:
            return False
        return True

    def spread(self, alone: bool) -> None:
        """A card that has the screen to itself shows its board large, above the fields."""
        direction = QBoxLayout.Direction
        self._row.setDirection(direction.TopToBottom if alone else direction.LeftToRight)
        self._row.setStretch(0, 5)
        self._row.setStretch(1, 0 if alone else 4)

    def restore(self, choice: SeatChoice) -> None:
        self.kind.choose(choice.bot)
        suggested = (
            tr("Player {number}", number=self._number),
            tr("Bot {number}", number=self._number),
            bot_title(choice.bot),
        )
        self.name.setText("" if choice.name in suggested else choice.name)
        self.board.choose(choice.board)
        self._show_board()

    def allow_board(self, allowed: bool) -> None:
        """Where the set-up decides the board, a named one gives way to the default."""
        self.board.setEnabled(allowed)
        if not allowed:
            self.board.choose(self.board.itemData(0))
            self._show_board()

    def choice(self) -> SeatChoice:
        name = self.name.text().strip() or self.name.placeholderText()
        return SeatChoice(name=name, bot=self.kind.currentData(), board=self.board.value)

    def _show_board(self) -> None:
        value = self.board.value
        try:
            known = value not in ("", RANDOM_BOARD)
            board = load_board(self._game, value, self._components) if known else None
        except BadInput:
            board = None  # The file has changed since it was chosen; Start will say how.
        self._picture.show_look(self._frontend.board_look(board, self._components))


class NewGameScreen(QWidget):
    started = Signal(object, object)
    """With the record, and the choices that made it."""
    left = Signal()
    library_wanted = Signal()

    def __init__(self, game: Game, choices: Choices) -> None:
        super().__init__()
        self.game = game
        self._frontend = get_frontend(game.id)
        self._own = on_offer(game, [choices.components, *(seat.board for seat in choices.seats)])
        boards = {} if has_sets(game) else self._own
        self.library = push_button(library_name(game), self.library_wanted.emit, picture="folder")
        self.seats = [SeatCard(game, number + 1, boards) for number in range(game.seat_counts[-1])]
        self.counts = QButtonGroup(self)
        self.options: dict[str, Chooser | QCheckBox] = {}
        self.components: NameChooser | None = None
        self.mode = Chooser(
            tr("Undo"),
            {False: tr("Practice: any distance"), True: tr("Strict: until something new is seen")},
        )
        self.seed = QLineEdit(placeholderText=tr("A new deal"))
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setToolTip(tr("The same seed and number of players give the same deal."))
        self.random_first = QCheckBox(tr("Draw the first player by lot"))
        self.problem = text(role="warning", wrap=True)
        self.start = push_button(tr("Start the game"), self._start, "primary")
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        self._rules = self._form()
        self.setLayout(self._lay_out())
        self.restore(choices)
        for card in self.seats:
            card.kind.currentIndexChanged.connect(self._suggest_names)
        self.first_focus = self.start
        for field in self.options.values():
            if isinstance(field, Chooser):
                field.currentIndexChanged.connect(self._allow_boards)

    def choices(self) -> Choices:
        options: dict[str, OptionValue] = {
            name: field.isChecked() if isinstance(field, QCheckBox) else field.currentData()
            for name, field in self.options.items()
        }
        return Choices(
            seats=[card.choice() for card in self.seats[: self.counts.checkedId()]],
            options=options,
            components=self.components.value if self.components else "",
            strict=self.mode.currentData(),
            random_first=self.random_first.isChecked(),
        )

    def take_over(self, earlier: "NewGameScreen") -> None:
        """What was typed there, which its choices do not tell."""
        self.seed.setText(earlier.seed.text())
        for mine, theirs in zip(self.seats, earlier.seats, strict=True):
            mine.restore(theirs.choice())
            mine.name.setText(theirs.name.text())
        self._allow_boards()

    def play_with(self, item: Item) -> None:
        """A board of one's own goes to every seat, at a number of players that it suits."""
        if self.components is not None:
            self.components.choose(str(item.path))
            return
        counts = (self.counts.checkedId(), *self.game.seat_counts)
        count = next((n for n in counts if self.seats[0].suits(str(item.path), n)), counts[0])
        self.counts.button(count).click()
        for card in self.seats:
            card.board.choose(str(item.path))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not isinstance(self.focusWidget(), QPushButton):
            self._start()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> QLayout:
        heading = row(
            back_button(self.left.emit),
            text(self._frontend.title(), "title"),
            STRETCH,
            self.library,
            gap=18,
        )
        note = text(self._frontend.setup_note(), "muted", wrap=True)
        cover = Picture(Panel(backdrop=self._frontend.cover, radius=8))
        rules = frame(column(cover, self._rules, note, self.problem, self.start, margin=16))
        self.problem.hide()
        body = row(self._grid, rules, gap=18)
        body.setStretch(0, 2)
        body.setStretch(1, 1)
        layout = column(heading, body, gap=14)
        layout.setContentsMargins(28, 16, 28, 24)
        return layout

    def _form(self) -> QFormLayout:
        form = QFormLayout(verticalSpacing=9, horizontalSpacing=14)
        counts = row(gap=6)
        for count in self.game.seat_counts:
            button = QPushButton(str(count))
            button.setAccessibleName(tr("Players: {count}", count=count))
            button.setCheckable(True)
            self.counts.addButton(button, count)
            counts.addWidget(button)
        self.counts.idClicked.connect(self._change_count)
        form.addRow(tr("Players"), counts)
        self._add_components(form)
        switches = []
        for option in self.game.options:
            words = self._frontend.option_text(option.name)
            if words.choices:
                self.options[option.name] = Chooser(words.name, words.choices)
                form.addRow(words.name, self.options[option.name])
            else:
                self.options[option.name] = QCheckBox(words.name)
                switches.append(self.options[option.name])
            self.options[option.name].setToolTip(words.help)
        form.addRow(tr("Undo"), self.mode)
        form.addRow(tr("Seed"), self.seed)
        for switch in (self.random_first, *switches):
            form.addRow(switch)
        return form

    def _add_components(self, form: QFormLayout) -> None:
        sets = files_of(self.game).built_in_components()
        if sets:
            self.components = NameChooser(tr("Components"))
            own = {path: item.name for path, item in self._own.items()}
            self.components.offer({name: name for name in sets} | own)
            self.components.currentIndexChanged.connect(self._use_components)
            form.addRow(tr("Components"), self.components)

    def _use_components(self) -> None:
        chooser = self.components
        try:
            pieces = None if chooser is None else load_components(self.game, chooser.value)
        except BadInput as error:
            self._complain(error)
            return
        for card in self.seats:
            card.use(pieces, self.counts.checkedId())

    def restore(self, choices: Choices) -> None:
        count = len(choices.seats) if len(choices.seats) in self.game.seat_counts else 2
        self.counts.button(count).setChecked(True)
        if self.components is not None:
            self.components.choose(choices.components)
        self._use_components()
        for card, seat in zip(self.seats, choices.seats, strict=False):
            card.restore(seat)
        defaults = {option.name: option.choices[0] for option in self.game.options}
        defaults |= self._frontend.preselected_options()
        for name, field in self.options.items():
            if isinstance(field, QCheckBox):
                field.setChecked(choices.options.get(name) is True)
            else:
                field.choose(choices.options.get(name, defaults[name]))
        self.mode.choose(choices.strict)
        self.random_first.setChecked(choices.random_first)
        self._arrange_seats(count)

    def _change_count(self, count: int) -> None:
        self._use_components()
        self._arrange_seats(count)

    def _suggest_names(self) -> None:
        cards = self.seats[: self.counts.checkedId()]
        bots = [card.kind.currentData() or None for card in cards]
        for index, card in enumerate(cards):
            card.name.setPlaceholderText(stand_in_name(bots, index))

    def _arrange_seats(self, count: int) -> None:
        self._suggest_names()
        columns = 1 if count < 4 else 2
        for index, card in enumerate(self.seats):
            self._grid.addWidget(card, index // columns, index % columns)
            card.setVisible(index < count)
            card.spread(alone=count == 1)
        for name, field in self.options.items():
            self._rules.setRowVisible(field, self._frontend.offers_option(name, count))
        self._rules.setRowVisible(self.random_first, count > 1)
        self._allow_boards()

    def _allow_boards(self) -> None:
        allowed = self._frontend.names_boards(self.counts.checkedId(), self.choices().options)
        for card in self.seats:
            card.allow_board(allowed)

    def _complain(self, error: BadInput) -> None:
        self.problem.setText(sentence(explain(error)))
        self.problem.show()

    def _start(self) -> None:
        choices = self.choices()
        try:
            record = record_from_choices(self.game, choices, self.seed.text())
        except BadInput as error:
            self._complain(error)
        else:
            self.started.emit(record, choices)
