"""The last screen: who won, and how."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QPushButton, QWidget

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import final_ranking
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.play.standing import standing_of
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.solo.challenge_files import next_challenge
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Align, Group, Panel, Piece, Sprite, label, shield
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    column,
    frame,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.features.table.outcome import ComparisonCard, MedalCard
from santa_maria_burgundy.ui.model.comparison import Comparison
from santa_maria_burgundy.ui.model.frontend import Frontend
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.scores import ScoreModel
from santa_maria_burgundy.ui.model.solo_words import score_words
from santa_maria_burgundy.ui.new_records import rematch, same_deal
from santa_maria_burgundy.ui.parts.score_table import score_table
from santa_maria_burgundy.ui.parts.sharing import share

_ROWS_THAT_FILL = 7


class ScoreSheet(QWidget):
    game_wanted = Signal(object)
    watch_wanted = Signal(object)
    challenge_wanted = Signal(str, str)
    table_wanted = Signal()
    review_wanted = Signal()
    save_wanted = Signal()
    home_wanted = Signal()
    back_wanted = Signal()

    def __init__(self, model: GameModel, comparison: Comparison, back: str) -> None:
        """`back` names the screen to return to besides the home screen, if there is one."""
        super().__init__()
        frontend, record, state = model.frontend, model.game.record, model.game.end.state
        ranking = final_ranking(record, state)
        self.headline = text(_headline(record, state, ranking), "title", wrap=True)
        self.scores = ScoreModel(model, final=True)
        self.scores.setParent(self)
        rulebook = frontend.result_notes(state) if record.meta.challenge is None else []
        self.notes = text(
            "\n".join([*rulebook, *_notes(record, state, ranking)]),
            "muted",
            wrap=True,
        )
        left = column(Drawing(partial(_boards, frontend, state, ranking), grows=True), self.notes)
        left.setStretch(0, 7)
        if state.seats > 1:
            left.insertWidget(1, Picture(_podium(record, state, ranking)), len(ranking) + 1)
        body = row(gap=18)
        body.addWidget(frame(column(left, margin=12)), 6)
        middle = self._outcome(record, state, comparison)
        if self.medal is not None:
            body.addLayout(middle, 5)
        if not counts_spaces(record.game, state.seats):
            right = column(frame(self._score_table()), gap=12)
            right.setStretch(0, 1)
            if self.medal is None:
                right.addLayout(middle)
            body.addLayout(right, 9 if self.medal is None else 3 + state.seats)
        self.save_as = push_button(tr("Save as…"), self.save_wanted.emit)
        top = row(self.headline, self.save_as)
        top.setStretch(0, 1)
        layout = column(top, body, self._buttons(record, back), gap=14)
        layout.setStretch(1, 1)
        layout.setContentsMargins(28, 16, 28, 20)
        self.setLayout(layout)
        # Not the rematch: one Enter too many at the table would start it.
        self.first_focus = self.table

    def showEvent(self, event: QShowEvent) -> None:
        announce(self.headline, self.headline.text())

    def _score_table(self) -> QBoxLayout:
        table = score_table(self.scores, "sheet")
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        rows, layout = len(self.scores.rows), column(gap=0, margin=12)
        layout.addWidget(table, rows + 1)
        layout.addStretch(max(0, _ROWS_THAT_FILL - rows))
        return layout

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


def _boards(frontend: Frontend, state: State, ranking: list[int], area: Rect) -> Iterator[Piece]:
    def places(across: int) -> list[Rect]:
        lines = area.inset(12).rows(-(-len(ranking) // across), 12)
        found = [place for line in lines for place in line.columns(across, 12)]
        return [place.fit(1, 1) for place in found] if len(ranking) > 1 else found

    largest = max(map(places, range(1, len(ranking) + 1)), key=lambda boards: boards[0].w)
    yield Piece(Panel("#a8101218", radius=10, backdrop=frontend.cover), area)
    for seat, board in zip(ranking, largest, strict=False):
        yield Piece(frontend.final_look(state, seat), board)
        if len(ranking) > 1:
            yield Piece(shield(seat), Rect(board.x - 8, board.y - 8, 30, 30))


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


def _podium(record: Record, state: State, ranking: list[int]) -> Group:
    area = Rect(0, 0, 480, 50 * len(ranking))
    pieces = []
    for place, (seat, line) in enumerate(zip(ranking, area.rows(len(ranking), 6), strict=True)):
        won = (
            place == 0 and seat not in record.meta.resigned and (state.winners() or not state.over)
        )
        rank, rest = line.inset(8, 5).cut_left(36, 6)
        emblem, rest = rest.cut_left(34, 10)
        score, name = rest.cut_right(80)
        pieces += [
            Piece(Panel("#18ffffff", theme.GOLD if won else ""), line.inset(1)),
            Piece(Sprite("common/trophy"), rank) if won else label(rank, str(place + 1), size=20),
            Piece(shield(seat), emblem),
            label(name, seat_names(record)[seat], size=20, align=Align.LEFT),
            label(
                score,
                str(state.conceded_score(seat)),
                size=24,
                colour=theme.GOLD,
                align=Align.RIGHT,
            ),
        ]
    return Group(area.w, area.h, tuple(pieces))
