"""The last screen: who won, and how."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import final_ranking
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.play.standing import standing_of
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.solo.challenge_files import next_challenge
from santa_maria_burgundy.ui.base.drawn import unit
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Group, Panel, Piece, Sprite, shield
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.sound import Sound, play
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    column,
    paint_look,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.features.table.account import Account
from santa_maria_burgundy.ui.features.table.confetti import Confetti
from santa_maria_burgundy.ui.features.table.count import Count, Skipper
from santa_maria_burgundy.ui.features.table.figures import Figures
from santa_maria_burgundy.ui.features.table.lit_boards import Boards
from santa_maria_burgundy.ui.features.table.outcome import ComparisonCard, MedalCard
from santa_maria_burgundy.ui.model.comparison import Comparison
from santa_maria_burgundy.ui.model.frontend import SEQUEL
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.scores import ScoreModel
from santa_maria_burgundy.ui.model.solo_words import score_words
from santa_maria_burgundy.ui.new_records import rematch, same_deal
from santa_maria_burgundy.ui.parts.sharing import share

_FIRST_LOOK_MS = 400
"""The sheet is drawn and seen before its count begins."""


class _Crest(Picture):
    """The winner's shield on the trophy."""

    def __init__(self, seat: int) -> None:
        cup = Piece(Sprite("common/trophy", shadow=True), Rect(2, 2, 60, 60))
        super().__init__(Group(68, 68, (cup, Piece(shield(seat), Rect(36, 34, 32, 32)))))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def sizeHint(self) -> QSize:
        return QSize(round(68 * unit(self)), 0)


class ScoreSheet(QWidget):
    game_wanted = Signal(object)
    watch_wanted = Signal(object)
    challenge_wanted = Signal(str, str)
    table_wanted = Signal()
    review_wanted = Signal()
    save_wanted = Signal()
    home_wanted = Signal()
    back_wanted = Signal()

    def __init__(
        self, model: GameModel, comparison: Comparison, back: str, pace: float = 0
    ) -> None:
        """`back` names a screen to return to besides home. A `pace` starts the count."""
        super().__init__()
        frontend, record, state = model.frontend, model.game.record, model.game.end.state
        self._backdrop = Panel("#b00c0e14", radius=0, backdrop=frontend.cover)
        self._ranking = ranking = final_ranking(record, state)
        self._result = _headline(record, state, ranking)
        rulebook = frontend.result_notes(state) if record.meta.challenge is None else []
        self._notes = SEQUEL.join([*rulebook, *_notes(record, state, ranking)])
        self.headline, self.notes = text("", "title", wrap=True), text("", "note", wrap=True)
        self.scores = ScoreModel(model, final=True)
        self.scores.setParent(self)
        self.count = Count(self.scores.rows, pace, self)
        self._won = ranking[0] not in record.meta.resigned and (
            bool(state.winners()) or not state.over
        )
        # Nobody wants confetti for the bot that has just beaten them.
        people = model.game.people
        self._cheers = self._won and (ranking[0] in people or not people)
        boards = Boards(frontend.counting(), state)
        self.figures = Figures(self.scores, self.count, boards, frontend, ranking, self._won)
        self.account = Account(self.scores, boards, model.names)
        self._cards = QWidget()
        self._cards.setLayout(self._outcome(record, state, comparison))
        body = row(gap=14)
        body.addWidget(self.figures, (6, 11, 13, 15)[state.seats - 1])
        body.addWidget(self.account, 10)
        body.addWidget(self._cards, 7 if state.seats == 1 else 8)
        self.save_as = push_button(tr("Save as…"), self.save_wanted.emit)
        self._crest, self._pace = _Crest(ranking[0]), pace
        top = row(self._crest, column(self.headline, self.notes, gap=0), self.save_as)
        top.setStretch(1, 1)
        layout = column(top, body, self._buttons(record, back), gap=10)
        layout.setStretch(1, 1)
        layout.setContentsMargins(22, 8, 22, 14)
        self.setLayout(layout)
        self.figures.pointed.connect(self.account.show_figure)
        self.count.row_begun.connect(self._show_row)
        self.count.row_begun.connect(lambda number: play(Sound.NOTE, number))
        self.count.finished.connect(self._show_result)
        # Not the rematch: one Enter too many at the table would start it.
        self.first_focus: QWidget = self.table
        if self.count.running:
            self._begin_count()
        else:
            self._show_result()

    def _begin_count(self) -> None:
        self.headline.setText(tr("Final scoring"))
        self.notes.setText(tr("Click or press any key to skip the count."))
        self._cards.hide()
        self._crest.hide()
        self.first_focus = Skipper(self.count, self)
        self.count.finished.connect(self.table.setFocus)
        self.count.finished.connect(self._celebrate)
        self._show_row(self.count.row)
        QTimer.singleShot(_FIRST_LOOK_MS, self, self.count.start)

    def _show_row(self, number: int) -> None:
        """The account is that of the seat which scores most in the row."""
        points = self.scores.rows[number].points
        self.figures.point_at(number, max(range(len(points)), key=lambda seat: abs(points[seat])))

    def _show_result(self) -> None:
        self.headline.setText(self._result)
        self.notes.setText(self._notes)
        self._cards.setHidden(self.medal is None and self.beside is None)
        self.figures.point_at(len(self.scores.rows) - 1, self._ranking[0])
        self._crest.setVisible(self._won)

    def _celebrate(self) -> None:
        if self.isVisible():
            announce(self.headline, self._result)
            play(Sound.BIG_POINTS if self._cheers else Sound.SUMMARY)
            if self._cheers:
                Confetti(self, self.figures.y(), self._ranking[0], self._pace)

    def showEvent(self, event: QShowEvent) -> None:
        announce(self.headline, self.headline.text())

    def hideEvent(self, event: QHideEvent) -> None:
        self.count.skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_look(self, self._backdrop)

    def _outcome(self, record: Record, state: State, comparison: Comparison) -> QBoxLayout:
        """A challenge has its own yardsticks, and its limits would not bind the bot."""
        cards, standing = column(gap=12), standing_of(record)
        self.medal = None if standing is None else MedalCard(record, result_of(record), standing)
        self.beside: ComparisonCard | None = None
        if self.medal is not None:
            cards.addWidget(self.medal, 1)
        alone = state.seats == 1 and record.meta.challenge is None
        if alone or record.meta.code:
            comparison.start()
            self.beside = ComparisonCard(record, result_of(record), comparison)
            self.beside.watch_wanted.connect(self.watch_wanted)
            cards.addWidget(self.beside)
        if self.medal is None:
            cards.addStretch(1)
        return cards

    def _buttons(self, record: Record, back: str) -> QBoxLayout:
        def starter(words: str, make: Callable[[Record], Record], role: str) -> QPushButton:
            return push_button(words, lambda: self.game_wanted.emit(make(record)), role)

        self.home = push_button(tr("Home"), self.home_wanted.emit, picture="home")
        self.back = (
            push_button(back, self.back_wanted.emit, picture="chevron-left") if back else None
        )
        self.table = push_button(tr("Look at the table"), self.table_wanted.emit)
        self.review = push_button(tr("Review"), self.review_wanted.emit, picture="review")
        self.share = push_button(tr("Share code"), lambda: share(record, self), picture="copy")
        self.rematch = self.next = None
        if record.meta.challenge is None:
            words = tr("Rematch") if len(record.seats) > 1 else tr("New deal")
            self.rematch = starter(words, rematch, "primary")
            self.same_deal = starter(tr("The same deal again"), same_deal, "")
        else:
            if (following := next_challenge(record)) is not None:
                show = partial(self.challenge_wanted.emit, record.game.id, following)
                self.next = push_button(tr("Next challenge"), show, "primary")
            self.same_deal = starter(tr("Try again"), same_deal, "" if self.next else "primary")
        leaving = filter(None, (self.back, self.home, self.table, self.review, self.share))
        return row(*leaving, STRETCH, *filter(None, (self.same_deal, self.rematch, self.next)))


def _headline(record: Record, state: State, ranking: list[int]) -> str:
    best = ranking[0]
    name, points = seat_names(record)[best], state.score(best)
    if best in record.meta.resigned:
        return tr("{name} resigns", name=name)
    if not state.over and state.seats - len(record.meta.resigned) > 1:
        return tr("The game is given up, with {name} ahead", name=name)
    if not state.over:
        return tr("{name} wins by resignation", name=name)
    reached = score_words(record.game, state.seats, points)
    if state.winners() and counts_spaces(record.game, state.seats):
        return tr("{name} fills the whole board", name=name)
    standing = standing_of(record)
    medal_instead = standing is not None and standing.medal and not state.winners()
    if state.seats == 1 and (record.meta.challenge or medal_instead):  # Goals say what is enough.
        return tr("{name} ends with {score}", name=name, score=reached)
    if not state.winners():
        return tr("{score}: not enough to win", score=reached)
    return tr("{name} wins with {points} points", name=name, points=points)


def _notes(record: Record, state: State, ranking: list[int]) -> list[str]:
    def names(seats: tuple[int, ...]) -> str:
        return listing([seat_names(record)[seat] for seat in seats])

    notes = []
    if state.over and len(ranking) > 1 and state.score(ranking[0]) == state.score(ranking[1]):
        notes.append(tr("The tie-break decided the winner."))
    if record.meta.resigned and state.seats > 1:
        notes.append(tr("Resigned: {names}", names=names(record.meta.resigned)))
    if record.meta.assisted:
        notes.append(
            tr(
                "Assisted by undo, a hint, a bot or a known deal: {names}",
                names=names(record.meta.assisted),
            )
        )
    if record.seed is not None:
        notes.append(tr("Seed {seed}", seed=record.seed))
    return notes
