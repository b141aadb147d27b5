"""The screen on which a game is set up."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFormLayout,
    QGridLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game, OptionValue
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.storage.profiles import load_profiles, save_profiles
from santa_maria_burgundy.storage.setups import load_components
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import Chooser, NameChooser
from santa_maria_burgundy.ui.base.drawn import DrawnButton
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
from santa_maria_burgundy.ui.features.new_game.boards import BoardOffer
from santa_maria_burgundy.ui.features.new_game.seat_card import SeatCard
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.own_pieces import has_sets, library_name, on_offer
from santa_maria_burgundy.ui.new_records import (
    PLAY,
    POSITION,
    RECORD,
    Choices,
    profiles_seat,
    purposes,
    record_from_choices,
)


class NewGameScreen(QWidget):
    started = Signal(object, object)
    """With the record, and the choices that made it."""
    left = Signal()
    library_wanted = Signal()
    route_tiles_wanted = Signal()

    def __init__(self, game: Game, choices: Choices) -> None:
        super().__init__()
        self.game = game
        self._frontend = get_frontend(game.id)
        self._own = on_offer(game, [choices.components, *(seat.board for seat in choices.seats)])
        self._own_boards = {} if has_sets(game) else self._own
        self.library = push_button(library_name(game), self.library_wanted.emit, picture="folder")
        self.seats = [SeatCard(game, number + 1) for number in range(game.seat_counts[-1])]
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
        self.purpose = Chooser(tr("What to do"), purposes())
        self.purpose.currentIndexChanged.connect(self._follow_purpose)
        self.problem = text(role="warning", wrap=True)
        self.start = push_button(tr("Start the game"), self._start, "primary")
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        self._rules = self._form()
        self.setLayout(self._lay_out())
        self.restore(choices)
        for card in self.seats:
            card.kind.currentIndexChanged.connect(self._suggest_names)
            card.name.textChanged.connect(self._show_crests)
            card.crests.idClicked.connect(self._wear)
            card.board.chosen_for_all.connect(self._give_to_all)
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
        self.purpose.choose(earlier.purpose.currentData())
        for mine, theirs in zip(self.seats, earlier.seats, strict=True):
            mine.restore(theirs.choice())
            mine.name.setText(theirs.name.text())
        self._allow_boards()

    def play_with(self, item: Item) -> None:
        """A board of one's own goes to every seat, at a number of players that it suits."""
        if self.components is not None:
            self.components.choose(str(item.path))
            return
        for count in (self.counts.checkedId(), *self.game.seat_counts):
            if str(item.path) in BoardOffer(self.game, self._own_boards, None, count).names:
                self.counts.button(count).click()
                break
        self._give_to_all(str(item.path))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not isinstance(
            self.focusWidget(), QPushButton | DrawnButton
        ):
            self._start()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> QLayout:
        heading = row(
            back_button(self.left.emit),
            text(self._frontend.title(), "title"),
            STRETCH,
            self.purpose,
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
            own = {path: item.name for path, item in self._own.items()}
            self.components = NameChooser(tr("Components"), {name: name for name in sets} | own)
            self.components.currentIndexChanged.connect(self._use_components)
            form.addRow(tr("Components"), self.components)

    def _use_components(self) -> None:
        chooser = self.components
        try:
            pieces = None if chooser is None else load_components(self.game, chooser.value)
        except BadInput as error:
            self._complain(error)  # The file has changed since the screen was shown.
            return
        offer = BoardOffer(self.game, self._own_boards, pieces, self.counts.checkedId())
        for card in self.seats:
            card.board.use(offer)

    def _give_to_all(self, board: str) -> None:
        for card in self.seats:
            card.board.choose(board)

    def _wear(self, livery: int) -> None:
        profiles = load_profiles()
        try:
            save_profiles(profiles.wearing(livery), profiles)
        except BadInput as error:
            self._complain(error)
        self._show_crests()

    def _show_crests(self) -> None:
        seats, profiles = self.choices().seats, load_profiles()
        own = profiles_seat(seats)
        liveries = theme.liveries_round(len(seats), own, profiles.livery_of(profiles.current))
        for index, card in enumerate(self.seats):
            card.wear(liveries[index], index == own)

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
        self._show_crests()

    def _arrange_seats(self, count: int) -> None:
        self._suggest_names()
        columns = 1 if count < 4 else 2
        for index, card in enumerate(self.seats):
            self._grid.addWidget(card, index // columns, index % columns)
            card.setVisible(index < count)
            card.spread(alone=count == 1)
        for name, field in self.options.items():
            self._rules.setRowVisible(field, self._frontend.offers_option(name, count))
        self._follow_purpose()
        self._allow_boards()

    def _follow_purpose(self) -> None:
        purpose = self.purpose.currentData()
        words = {RECORD: tr("Start recording"), POSITION: tr("Set up the pieces")}
        self.start.setText(words.get(purpose, tr("Start the game")))
        for field in (self.mode, self.seed):
            self._rules.setRowVisible(field, purpose == PLAY)
        self._rules.setRowVisible(
            self.random_first, purpose == PLAY and self.counts.checkedId() > 1
        )

    def _allow_boards(self) -> None:
        allowed = self._frontend.names_boards(self.counts.checkedId(), self.choices().options)
        for card in self.seats:
            card.allow_board(allowed)

    def _complain(self, error: BadInput) -> None:
        self.problem.setText(sentence(explain(error)))
        self.problem.show()

    def _start(self) -> None:
        choices = self.choices()
        seated, seed = choices, self.seed.text()
        if self.purpose.currentData() != PLAY:  # The seats then play in the order shown.
            seated, seed = choices.model_copy(update={"random_first": False, "strict": False}), ""
        try:
            record = record_from_choices(self.game, seated, seed)
        except BadInput as error:
            self._complain(error)
        else:
            self.started.emit(record, choices)
