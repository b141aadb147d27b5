"""The screen of a profile's finished games."""

from collections import defaultdict
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QLocale, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QHeaderView,
    QLayout,
    QLineEdit,
    QStyledItemDelegate,
    QTabBar,
    QTableView,
)

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.storage.history.results import result_path
from santa_maria_burgundy.storage.reviews.files import Summary, review_files
from santa_maria_burgundy.storage.reviews.puzzles import puzzles
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.drawn import Drawing, unit
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Piece, Sprite, label
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    ask_to_delete,
    column,
    frame,
    on_delete_key,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.features.history import results_model as history
from santa_maria_burgundy.ui.features.history.chart import ScoreChart
from santa_maria_burgundy.ui.features.history.results_model import Filter, HistoryModel
from santa_maria_burgundy.ui.features.history.totals import BotTotals
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.parts.profile_screen import ProfileScreen

_EXPANDED = "expanded"
_WIDTHS = {
    history.DATE: 140,
    history.GAME: 192,
    history.SCORE: 62,
    history.OUTCOME: 96,
    history.ATTEMPT: 128,
}
_EMBLEM_WIDTH = 64
_TYPING_MS = 300


class _GameDelegate(QStyledItemDelegate):
    """Larger text leaves room only for the game's emblem."""

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return "" if theme.text_size() > 1 else str(value)


class _GamesTable(QTableView):
    """Its sizes are set, since measuring the contents would read every row."""

    def __init__(self, model: HistoryModel) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setProperty("role", "history")
        self.setAccessibleName(tr("Finished games"))
        self.setModel(model)
        self.setItemDelegateForColumn(history.GAME, _GameDelegate(self))
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        heading = self.horizontalHeader()
        heading.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        heading.setSectionResizeMode(history.OCCASION, QHeaderView.ResizeMode.Stretch)
        heading.setSortIndicator(history.DATE, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Show) and self.isVisible():
            scale = unit(self.window()) * theme.tight_text_size()
            self.verticalHeader().setDefaultSectionSize(round(30 * scale))
            widths = _WIDTHS | ({history.GAME: _EMBLEM_WIDTH} if theme.text_size() > 1 else {})
            for section, width in widths.items():
                self.setColumnWidth(section, round(width * scale))
        return super().event(event)


def _series_of(result: Result) -> str:
    """Only scores of one game, played one way, belong on one chart."""
    kind = history.kind_of(result)
    if kind == history.MATCH and result.expansions:
        kind = _EXPANDED
    return f"{result.game}/{history.SOLO if kind == history.DAILY else kind}"


def _kind_names() -> dict[str, str]:
    return {
        history.MATCH: tr("Against others"),
        history.SOLO: tr("Solo games"),
        history.DAILY: tr("Daily deals"),
        history.CHALLENGE: tr("Challenges"),
    }


class HistoryScreen(ProfileScreen):
    review_wanted = Signal(object)
    """With the path of a finished game."""
    puzzles_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__(with_reviews=True)
        self.model = HistoryModel()
        self._by_series: dict[str, list[Result]] = {}
        self.table = _GamesTable(self.model)
        games = {game_id: get_frontend(game_id).title() for game_id in GAME_IDS}
        self.game = Chooser(tr("Game"), {"": tr("Both games"), **games})
        kinds = {"": tr("All kinds"), **_kind_names(), history.BY_HAND: tr("Entered by hand")}
        self.kind = Chooser(tr("Played as"), kinds)
        tries = {True: tr("Clean first tries"), False: tr("Assisted or repeated")}
        self.attempts = Chooser(tr("Attempt"), {None: tr("All attempts"), **tries})
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.nothing = Drawing(self._nothing_pieces, grows=True)
        self.count = text(role="muted")
        self.open = push_button(tr("Open"), self._open, "primary")
        self.delete = push_button(tr("Delete"), self._ask_to_delete, picture="trash")
        self.review = push_button(tr("Review"), self._review, picture="review")
        self.puzzles = push_button(tr("Solve puzzles"), self._pose_puzzles)
        self.puzzle_count = text(role="muted", wrap=True)
        self.measure = QTabBar(drawBase=False)
        self.measure.setAccessibleName(tr("What the chart shows"))
        self.measure.addTab(tr("Scores over time"))
        self.measure.addTab(tr("Points lost a game"))
        self.measure.currentChanged.connect(self._plot)
        self.series = Chooser(tr("Scores to draw"), {})
        self.chart, self.totals = ScoreChart(), BotTotals()
        for chooser in self._filters():
            chooser.currentIndexChanged.connect(self._show_games)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._show_games)
        self.search.textChanged.connect(self._search)
        self.profile_results.changed.connect(self._show_games)
        self.series.activated.connect(self._plot)
        self.model.modelReset.connect(lambda: self.table.selectRow(0))
        self.table.doubleClicked.connect(self._open)
        self.table.activated.connect(self._open)
        on_delete_key(self.table, self.delete.click)
        self.arrange(tr("History"), [STRETCH], self._body())

    def take_over(self, earlier: "HistoryScreen") -> None:
        """Show the same games in the same way."""
        for mine, theirs in zip(self._filters(), earlier._filters(), strict=True):
            mine.setCurrentIndex(theirs.currentIndex())
        self.search.setText(earlier.search.text())
        self.series.choose(earlier.series.currentData())
        self.measure.setCurrentIndex(earlier.measure.currentIndex())
        self._plot()
        order = earlier.table.horizontalHeader()
        self.table.sortByColumn(order.sortIndicatorSection(), order.sortIndicatorOrder())
        self.table.selectRow(earlier.table.currentIndex().row())

    def _filters(self) -> tuple[Chooser, ...]:
        return self.game, self.kind, self.attempts

    def _body(self) -> QLayout:
        filters = row(self.game, self.kind, self.attempts, self.search, gap=8)
        foot = row(self.count, STRETCH, self.delete, self.review, self.open)
        games = frame(column(filters, self.table, self.nothing, foot, margin=14))
        chart = frame(column(self.measure, self.series, self.chart, gap=8, margin=14))
        words = column(text(tr("Your past mistakes"), "section"), self.puzzle_count, gap=2)
        offer = row(words, self.puzzles, margin=14)
        offer.setStretch(0, 1)
        heading = text(tr("Games won against the bots"), "section")
        totals = frame(column(heading, self.totals, gap=0, margin=14))
        side = column(chart, frame(offer), totals, gap=12)
        side.setStretch(0, 1)
        body = row(games, side, gap=14)
        body.setStretch(0, 17)
        body.setStretch(1, 8)
        return body

    def _search(self) -> None:
        """Among very many games, only once the typing pauses."""
        if self.profile_results.very_many:
            self._typing.start()
        else:
            self._show_games()

    def _show_games(self) -> None:
        game, kind, clean = (chooser.currentData() for chooser in self._filters())
        results = self.profile_results.results
        self.model.show(results, Filter(game, kind, clean, self.search.text()))
        passed = self.model.passed
        shown = tr("Games shown: {shown} of {all}", shown=len(passed), all=len(results))
        self.count.setText(shown if results else "")
        self.table.setVisible(bool(passed))
        self.nothing.setVisible(not passed)
        for button in (self.open, self.review, self.delete):
            button.setEnabled(bool(passed))
        self.totals.count(passed)
        self._count_puzzles()
        self._by_series = defaultdict(list)
        for result in reversed(passed):
            self._by_series[_series_of(result)].append(result)
        self._offer_series()

    def _nothing_pieces(self, area: Rect) -> Iterator[Piece]:
        if self.profile_results.surveying:
            return
        if self.profile_results.results:
            title, advice = tr("No game matches"), tr("Try other filters, or fewer words.")
        else:
            title = tr("No finished games yet")
            advice = tr("Every game that you play to its end is kept here.")
        book, name, note = Rect.around(area.cx, area.cy, area.w, 200).stack([130, 36, 22], 6)
        yield Piece(Sprite("common/ledger"), book)
        yield label(name, title, size=24, heading=True)
        yield label(note, advice, bold=False, colour=theme.MUTED)

    def _offer_series(self) -> None:
        chosen, names = self.series.currentData(), _kind_names()
        names[_EXPANDED] = tr("With expansions")
        self.series.clear()
        for series in self._by_series:
            game, _, kind = series.partition("/")
            name = tr("{game}: {kind}", game=get_frontend(game).title(), kind=names[kind])
            self.series.addItem(name, series)
        self.series.choose(chosen)
        self.series.setVisible(bool(self._by_series))
        self._plot()

    def _plot(self) -> None:
        latest_first = self._by_series.get(self.series.currentData(), [])
        results = [result for result in reversed(latest_first) if not result.resigned]
        if self.measure.currentIndex() == 0:
            scores = [result.score for result in results]
            self.chart.plot(results, scores, tr("Your scores will be drawn here."))
        else:
            reviewed = self._reviewed(results)
            losses = [summary.points_lost for _, summary in reviewed]
            empty = tr("Review a game, and it will be drawn here.")
            self.chart.plot([result for result, _ in reviewed], losses, empty)

    def _reviewed(self, results: list[Result]) -> list[tuple[Result, Summary]]:
        reviews = self.profile_results.reviews
        return [(each, reviews[each.review_key]) for each in results if each.review_key in reviews]

    def _count_puzzles(self) -> None:
        keys = (result.review_key for result in self.model.passed)
        summaries = list(filter(None, map(self.profile_results.reviews.get, keys)))
        count, solved = sum(s.mistakes for s in summaries), sum(s.solved for s in summaries)
        self.puzzles.setEnabled(count > 0)
        self.puzzle_count.setText(
            tr("Solved: {solved} of {count}", solved=solved, count=count)
            if count
            else tr("Review a game to get them as puzzles.")
        )

    def _pose_puzzles(self) -> None:
        latest_first = reversed(self._reviewed(self.model.passed))
        self.puzzles_wanted.emit(
            puzzles([(result_path(each), review) for each, review in latest_first])
        )

    def _chosen(self) -> Result | None:
        index = self.table.currentIndex()
        return self.model.rows[index.row()] if index.isValid() else None

    def _open(self) -> None:
        # Some systems report one double click as both `doubleClicked` and `activated`.
        if self.isVisible() and (result := self._chosen()) is not None:
            self.result_chosen.emit(result_path(result))

    def _review(self) -> None:
        if (result := self._chosen()) is not None:
            self.review_wanted.emit(result_path(result))

    def _ask_to_delete(self) -> None:
        if (result := self._chosen()) is not None:
            question = tr("Delete this game for good? Any medal that it earned goes with it.")
            question += "\n\n" + history.summary(result)
            along = review_files(result_path(result))
            ask_to_delete(self, result_path(result), question, self._close_gap, tr("Delete"), along)

    def _close_gap(self) -> None:
        place = self.table.currentIndex().row()
        self.profile_results.refresh()
        self.table.selectRow(min(place, self.model.rowCount() - 1))
