"""The Solo screen's card of challenges: the ladder, and the one that is chosen on it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.play.challenge import MEDALS, Challenge, medal_rank
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.totals import best
from santa_maria_burgundy.storage.solo.challenge_files import (
    adopt_challenge,
    own_challenges,
    shipped_challenges,
)
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.drawn import Drawing, paint_pieces
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import explain, listing, tr
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, label
from santa_maria_burgundy.ui.base.widgets import (
    ask_to_delete,
    column,
    pick_file,
    push_button,
    row,
    scrolling,
    tell,
    text,
)
from santa_maria_burgundy.ui.features.solo.ladder import Entry, Ladder
from santa_maria_burgundy.ui.model import solo_words as words
from santa_maria_burgundy.ui.model.frontend import Frontend, get_frontend
from santa_maria_burgundy.ui.parts.medal_cards import PlayButtons, goal_boxes, record_words

_DESCRIPTION_HEIGHT = 38


def ladder_of(game: Game) -> list[Entry]:
    own = [Entry(each.record, each.path, each.error) for each in own_challenges(game)]
    return [*map(Entry, shipped_challenges(game)), *own]


class _Landscape(QWidget):
    def __init__(self, frontend: Frontend) -> None:
        super().__init__()
        self._look = Panel("#a6101218", radius=8, backdrop=frontend.cover)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_pieces(self, lambda area: [Piece(self._look, area)])


class ChallengesCard(QFrame):
    list_changed = Signal(str, str)
    """With the game and the challenge to show next."""

    def __init__(self, game: Game, wanted: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game, self._frontend = game, get_frontend(game.id)
        self.entries = ladder_of(game)
        self._wanted = wanted
        self._entry: Entry | None = None
        self._results: dict[str, list[Result]] = {}
        self._unfinished: list[Record] = []
        self.ladder = Ladder(self.entries, self._frontend)
        self.ladder.chosen.connect(self._choose)
        self.ladder.file_wanted.connect(self._load)
        self._scroll = scrolling(self.ladder, tr("Challenges"))
        landscape = _Landscape(self._frontend)
        landscape.setLayout(column(self._scroll))
        self.title, self.description = text(role="heading", wrap=True), text(role="note", wrap=True)
        self.terms, self.record = text(role="section", wrap=True), text(role="muted", wrap=True)
        self.description.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons = PlayButtons()
        self.remove = push_button(tr("Remove"), self._ask_to_remove, picture="trash")
        self._goals = Drawing(self._goal_pieces, 62)
        self._tally = Drawing(self._tally_pieces, 26)
        self.terms.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        naming = row(self.title, self.terms)
        naming.setStretch(0, 2)
        naming.setStretch(1, 3)
        # Room for the usual longest text, or the ladder would jump from one choice to the next.
        room = Drawing(lambda _: (), _DESCRIPTION_HEIGHT)
        room.setFixedWidth(0)
        about = column(naming, row(self.description, room, gap=0), gap=2)
        foot = row(self.record, self.remove, self.buttons)
        foot.setStretch(0, 1)
        heading = row(text(tr("Challenges"), "section"), self._tally)
        layout = column(heading, landscape, about, self._goals, foot, gap=8, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    @property
    def chosen_id(self) -> str:
        challenge = self._entry.challenge if self._entry else None
        return challenge.id if challenge else ""

    def follow(self, results: list[Result], unfinished: list[Record]) -> None:
        self._results = {}
        for result in results:
            self._results.setdefault(result.challenge, []).append(result)
        self._unfinished = unfinished
        for rung, entry in zip(self.ladder.rungs, self.entries, strict=True):
            rung.best = best(self._results_at(entry.challenge))
            rung.under_way = self._attempt_at(entry.challenge) is not None
        self._choose(self._first_choice())
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        # Only the next pass of the event loop knows where the stations lie.
        QTimer.singleShot(0, self, self._scroll_to_choice)

    def _scroll_to_choice(self) -> None:
        for rung in self.ladder.rungs:
            if rung.isChecked():
                self._scroll.ensureWidgetVisible(rung, 0, 0)

    def _results_at(self, challenge: Challenge | None) -> list[Result]:
        return [] if challenge is None else self._results.get(challenge.id, [])

    def _attempt_at(self, challenge: Challenge | None) -> Record | None:
        begun = (each for each in self._unfinished if challenge and _is_at(each, challenge))
        return next(begun, None)

    def _first_choice(self) -> int:
        """The one last looked at, or else one under way, or else the first without a medal."""
        ids = [entry.challenge and entry.challenge.id for entry in self.entries]
        if self._wanted in ids:
            return ids.index(self._wanted)
        waits = [
            (not rung.under_way, bool(rung.best and rung.best.medal)) for rung in self.ladder.rungs
        ]
        return min(range(len(waits)), key=waits.__getitem__, default=0)

    def _choose(self, index: int) -> None:
        entry = self._entry = self.entries[index] if self.entries else None
        challenge = None if entry is None else entry.challenge
        self.remove.setVisible(entry is not None and entry.path is not None)
        for part in (self.buttons, self._goals, self.record):
            part.setVisible(challenge is not None)
        self.terms.setText("" if challenge is None else self._terms_words(challenge))
        if entry is None:
            self.title.setText(tr("Your own challenges"))
            self.description.setText(tr("Load a challenge file, and it stays on this ladder."))
            return
        self.ladder.rungs[index].setChecked(True)
        self.title.setText(entry.title)
        if challenge is None:
            self.description.setText("" if entry.error is None else explain(entry.error))
            return
        self._wanted = challenge.id
        self.description.setText(words.briefing(challenge, self._frontend))
        results, begun = self._results_at(challenge), self._attempt_at(challenge)
        self.record.setText(record_words(results, begun is not None))
        self.buttons.offer(entry.opening, begun, best(results))
        self._goals.update()

    def _terms_words(self, challenge: Challenge) -> str:
        terms = [words.condition_words(limit, self._frontend) for limit in challenge.limits]
        if bots := [bot_title(bot) for bot in challenge.bots if bot]:
            terms.append(tr("Against: {bots}", bots=listing(bots)))
        if challenge.start:
            terms.append(tr("From a given position"))
        return " · ".join(terms)

    def _goal_pieces(self, area: Rect) -> Iterator[Piece]:
        if self._entry is not None and (challenge := self._entry.challenge) is not None:
            earned = best(self._results_at(challenge))
            yield from goal_boxes(challenge.goals, earned, self._frontend, area)

    def _tally_pieces(self, area: Rect) -> Iterator[Piece]:
        held = [medal_rank(rung.best.medal) for rung in self.ladder.rungs if rung.best]
        for medal, box in zip(MEDALS, area.cut_right(170)[0].columns(3), strict=True):
            count = str(held.count(medal_rank(medal)))
            yield label(box, art.medal_sprite(medal), count, size=15, icon=1.7, align=Align.RIGHT)

    def _load(self) -> None:
        path = pick_file(self, tr("Load a challenge"), tr("Challenge files (*.toml)"))
        if path is None:
            return
        try:
            record = adopt_challenge(path)
        except BadInput as error:
            tell(self, tr("This challenge cannot be loaded"), explain(error))
            return
        assert record.meta.challenge is not None
        self.list_changed.emit(record.game.id, record.meta.challenge.id)

    def _ask_to_remove(self) -> None:
        assert self._entry is not None and self._entry.path is not None
        question = tr(
            "Take “{title}” off the ladder? Your file and the games you played stay.",
            title=self._entry.title,
        )
        done = partial(self.list_changed.emit, self._game.id, "")
        ask_to_delete(self, self._entry.path, question, done, tr("Remove"))


def _is_at(record: Record, challenge: Challenge) -> bool:
    return record.meta.challenge is not None and record.meta.challenge.id == challenge.id
