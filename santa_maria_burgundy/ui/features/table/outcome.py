"""The last screen's cards for the medal, and for the bot's result on the same deal."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.standing import Standing
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Piece, Sprite, label, shield
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, scrolling, text
from santa_maria_burgundy.ui.model import solo_words as words
from santa_maria_burgundy.ui.model.comparison import Comparison
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.parts.goal_bars import GoalBars
from santa_maria_burgundy.ui.parts.medal_cards import Badge, badge_rows

_MOST_BARS_UNSCROLLED = 8


def _goals(record: Record, standing: Standing) -> QWidget:
    bars = GoalBars(standing, get_frontend(record.game.id), 29)
    return bars if len(bars.lines()) <= _MOST_BARS_UNSCROLLED else scrolling(bars, tr("Goals"))


class MedalCard(QFrame):
    def __init__(self, record: Record, result: Result, standing: Standing) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.medal = result.medal
        self.name = text(words.award_name(result), "title")
        self.attempt = text(words.try_name(result), "muted")
        heading = text(words.occasion(record), "section", wrap=True)
        for line in (heading, self.name, self.attempt):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        names = column(self.name, self.attempt, gap=0)
        about = get_frontend(record.game.id).achievement
        self.badges = [Badge(about(name), result) for name in result.achievements]
        earned = badge_rows(self.badges)
        if result.for_medals:
            picture = Drawing(self._medal_pieces, 60, grows=True)
            layout = column(heading, picture, names, _goals(record, standing), gap=8, margin=14)
        else:
            why = tr("Medals are for whole games that are dealt here, with the built-in pieces.")
            note = text(why, "muted", wrap=True)
            note.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout = column(heading, STRETCH, names, note, STRETCH, gap=8, margin=14)
        if earned:
            layout.addLayout(column(text(tr("Achievements earned"), "section"), *earned, gap=4))
        self.setLayout(layout)

    def _medal_pieces(self, area: Rect) -> Iterator[Piece]:
        place = area.fit(1, 1)
        for size in (1.0, 0.9, 0.8) if self.medal else ():
            yield art.disc(place.scaled(size), "#12e9be5c")
        yield Piece(art.medal_sprite(self.medal), place.scaled(0.8).moved(0, -place.h * 0.04))


class ComparisonCard(QFrame):
    watch_wanted = Signal(object)

    def __init__(self, record: Record, own: Result, comparison: Comparison) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._record, self._own, self._comparison = record, own, comparison
        self.theirs: Result | None = None
        self.status = text(role="muted", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("The expert’s progress"))
        self.button = push_button("", self._act, picture="play")
        self._scores = Drawing(self._score_pieces, 58)
        foot = row(self.status, self.button)
        foot.setStretch(0, 1)
        heading = text(tr("Beside the expert"), "section")
        self.setLayout(column(heading, self._scores, self.progress, foot, gap=8, margin=14))
        comparison.changed.connect(self._follow)
        self._follow()

    def _act(self) -> None:
        if self._comparison.game is None:
            self._comparison.start()
        else:
            self.watch_wanted.emit(self._comparison.game)

    def _follow(self) -> None:
        game, thinking = self._comparison.game, self._comparison.process.thinking
        self.theirs = None if game is None else result_of(game)
        self.progress.setVisible(thinking)
        self.progress.setValue(round(100 * self._comparison.share_done))
        self.button.setEnabled(not thinking)
        self.button.setText(tr("Watch its game") if thinking or game else tr("Try once more"))
        if self._comparison.failed:
            self.status.setText(tr("The expert’s game could not be worked out."))
        elif thinking:
            self.status.setText(tr("It is playing this deal now…"))
        else:
            self.status.setText(tr("The same deal, without seeing ahead."))
        self._scores.update()

    def _score_pieces(self, area: Rect) -> Iterator[Piece]:
        seat, theirs = self._record.own_seat, self.theirs
        sides = (
            (shield(seat), seat_names(self._record)[seat], self._own),
            (Sprite("common/bot"), tr("Expert"), theirs),
        )
        for (emblem, name, result), box in zip(sides, area.columns(2, 8), strict=True):
            ahead = result and theirs and result.merit == max(self._own.merit, theirs.merit)
            caption, figure = box.inset(6, 4).cut_top(18)
            yield art.well(box.inset(1), theme.GOLD if ahead else "")
            if result is not None and result.rounds:
                name = tr("{name}, in {count} rounds", name=name, count=result.rounds)
            yield label(caption, name, size=13, colour=theme.MUTED)
            shown = "…" if result is None else str(result.score)
            yield label(figure, emblem, shown, size=26, icon=1.0, colour=theme.GOLD)
