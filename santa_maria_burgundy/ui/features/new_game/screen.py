"""The screen on which a game is set up."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game, OptionValue
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.storage.setups import load_components
from santa_maria_burgundy.ui.base.choosers import Chooser, NameChooser
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.pieces import Panel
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
from santa_maria_burgundy.ui.features.new_game.expansions import ExpansionPage
from santa_maria_burgundy.ui.features.new_game.fields import Field, field_for, show_value, value_of
from santa_maria_burgundy.ui.features.new_game.seating import Seating
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.offers import EXPANSIONS
from santa_maria_burgundy.ui.model.own_pieces import has_sets, library_name, on_offer
from santa_maria_burgundy.ui.new_records import (
    PLAY,
    POSITION,
    RECORD,
    Choices,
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
        self._seating = Seating(game)
        self.seats = self._seating.cards
        self.counts = QButtonGroup(self)
        self.options: dict[str, Field] = {}
        self.expansions = ExpansionPage(game) if self._frontend.expansions() else None
        self._pool: dict[str, OptionValue] = {}
        """What boards are drawn from, also under the editions that are not chosen."""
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
        self._rules = self._form()
        self.setLayout(self._lay_out())
        self.restore(choices)
        self._seating.failed.connect(self._complain)
        self._seating.pool_chosen.connect(self._use_pool)
        self.first_focus = self.start
        for field in self.options.values():
            if isinstance(field, Chooser):
                field.currentIndexChanged.connect(self._allow_boards)
                if self._frontend.board_draws():
                    field.currentIndexChanged.connect(self._offer_boards)
        if self.expansions is not None:
            self.expansions.changed.connect(self._offer_boards)
            self.expansions.fold.toggled.connect(self.unfold)
            self.expansions.correction_wanted.connect(self.route_tiles_wanted)

    @property
    def unfolded(self) -> bool:
        return self.expansions is not None and self.expansions.fold.isChecked()

    def unfold(self, wanted: bool) -> None:
        """The expansions take the place of the seats."""
        if self.expansions is None or wanted == self._seating.isHidden():
            return
        page = self.expansions
        self._seating.setVisible(not wanted)
        page.setVisible(wanted)
        page.fold.setChecked(wanted)
        (next(iter(page.cards.values())) if wanted else page.fold).setFocus()

    def choices(self) -> Choices:
        options = self._rule_options()
        if self.seats[0].board.value in self._frontend.board_draws():
            options |= self._pool_options(options)
        return Choices(
            seats=self._seating.choices(),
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
        self.unfold(earlier.unfolded)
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
        if self.expansions is not None and str(item.path) not in self.seats[0].board.offer.names:
            self._complain(
                BadInput(
                    "board {name} does not suit the expansions that are ticked", name=item.name
                )
            )
        self._seating.give_to_all(str(item.path))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not isinstance(
            self.focusWidget(), QPushButton | DrawnButton
        ):
            self._start()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> QLayout:
        heading = row(
            back_button(lambda: self.unfold(False) if self.unfolded else self.left.emit()),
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
        left = column(self._seating)
        if self.expansions is not None:
            left.addWidget(self.expansions)
            self.expansions.hide()
        body = row(left, rules, gap=18)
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
            field = self.options[option.name] = field_for(option, words)
            if words.choices:
                form.addRow(words.name, field)
            else:
                switches.append(field)
        if self.expansions is not None:
            form.addRow(self.expansions.words.name, self.expansions.fold)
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
            self.components.currentIndexChanged.connect(self._offer_boards)
            form.addRow(tr("Components"), self.components)

    def _offer_boards(self) -> None:
        chooser = self.components
        try:
            pieces = None if chooser is None else load_components(self.game, chooser.value)
        except BadInput as error:
            self._complain(error)  # The file has changed since the screen was shown.
            return
        options = self._rule_options()
        options |= self._pool_options(options)
        offer = BoardOffer(self.game, self._own_boards, pieces, self.counts.checkedId(), options)
        self._seating.use(offer)

    def _rule_options(self) -> dict[str, OptionValue]:
        options = {name: value_of(field) for name, field in self.options.items()}
        if self.expansions is not None and self._offers(EXPANSIONS):
            options |= self.expansions.chosen()
        return options

    def _offers(self, option: str) -> bool:
        return self._frontend.offers_option(option, self.counts.checkedId())

    def _pool_options(self, options: dict[str, OptionValue]) -> dict[str, OptionValue]:
        wanted = self._frontend.pool_options(options)
        return {name: value for name, value in self._pool.items() if name in wanted}

    def _use_pool(self, options: dict[str, OptionValue]) -> None:
        self._pool |= options
        self._offer_boards()

    def restore(self, choices: Choices) -> None:
        count = len(choices.seats) if len(choices.seats) in self.game.seat_counts else 2
        self.counts.button(count).setChecked(True)
        if self.components is not None:
            self.components.choose(choices.components)
        defaults = {option.name: option.choices[0] for option in self.game.options}
        defaults |= self._frontend.preselected_options()
        for name, field in self.options.items():
            show_value(field, choices.options.get(name, defaults[name]))
        if self.expansions is not None:
            self.expansions.restore(choices.options)
        self._pool = dict(choices.options)
        self._offer_boards()
        self._seating.restore(choices.seats)
        self.mode.choose(choices.strict)
        self.random_first.setChecked(choices.random_first)
        self._arrange_seats(count)

    def _change_count(self, count: int) -> None:
        self._offer_boards()
        self._arrange_seats(count)

    def _arrange_seats(self, count: int) -> None:
        self._seating.arrange(count)
        for name, field in self.options.items():
            self._rules.setRowVisible(field, self._offers(name))
        if self.expansions is not None:
            self.unfold(self.unfolded and self._offers(EXPANSIONS))
            self._rules.setRowVisible(self.expansions.fold, self._offers(EXPANSIONS))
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
