"""The ways into a review, and back out of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

from santa_maria_burgundy.play.policies import allows_help
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.reviews.puzzles import Puzzle
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.widgets import tell, tool_icon
from santa_maria_burgundy.ui.features.history.screen import HistoryScreen
from santa_maria_burgundy.ui.features.review.screen import ReviewScreen
from santa_maria_burgundy.ui.features.table.replay import ReplayScreen
from santa_maria_burgundy.ui.features.table.screen import GameScreen
from santa_maria_burgundy.ui.parts.table import TableScreen

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.shell.window import MainWindow


class ReviewNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def offer_on(self, table: GameScreen, back: Callable[[], object] | None = None) -> None:
        """Give a table its way in. `back` leads from the review of a game that is over."""
        action = QAction(tool_icon("review"), tr("Review"), table, shortcut=QKeySequence("Ctrl+R"))
        action.triggered.connect(lambda: self.review_table(table, back))
        table.addAction(action)
        menu = table.menu
        menu.insertAction(next(each for each in menu.actions() if each.isSeparator()), action)
        if isinstance(table, ReplayScreen):
            table.offer(action)

        def follow() -> None:
            barred = not (allows_help(table.game) or table.game.ended)
            action.setEnabled(not barred)
            action.setText(tr("Review (once this strict game is over)") if barred else tr("Review"))

        table.model.changed.connect(follow)
        on_rewording(action, follow)
        follow()

    def offer_in_history(self, history: HistoryScreen) -> None:
        history.review_wanted.connect(self._review_file)
        history.puzzles_wanted.connect(self._pose)

    def review_table(self, table: TableScreen, back: Callable[[], object] | None = None) -> None:
        window, game, record = self._window, table.game, table.game.record
        if game.ended:
            leave = back or (lambda: window.reopen(record))
            window.leave_table(lambda: self.show(record, lambda: tr("Score sheet"), leave))
        elif {*record.meta.assisted} >= {*game.people}:
            self._interrupt(table)
        else:
            question = tr(
                "The game is not over. A review now counts as help: "
                "every person’s seat will be marked as assisted."
            )
            tell(window, tr("Review"), question, tr("Review"), lambda: self._interrupt(table))

    def show(
        self, record: Record, back_name: Callable[[], str], back: Callable[[], object]
    ) -> ReviewScreen:
        screen = ReviewScreen(record, self._window.menu_actions, back_name)
        screen.game_wanted.connect(self._window.play)
        self._window.lay_table(screen, back)
        screen.start()
        return screen

    def _interrupt(self, table: TableScreen) -> None:
        window = self._window
        table.game.mark_assisted(*table.game.people)
        table.model.save()

        def review() -> None:
            record = table.game.record
            self.show(record, lambda: tr("Back to the game"), lambda: window.play(record))

        window.leave_table(review)

    def _review_file(self, path: Path) -> None:
        back = self._window.show_history
        self._window.with_record(
            path, lambda record: self.show(record, lambda: tr("History"), back)
        )

    def _pose(self, puzzles: Iterator[Puzzle]) -> None:
        window = self._window
        if (puzzle := next(puzzles, None)) is None:
            window.show_history()
            tell(window, tr("Puzzles"), tr("That was the last one. Review more games for more."))
            return
        screen = self.show(puzzle.record, lambda: tr("History"), window.show_history)
        screen.panel.next_puzzle.show()
        screen.panel.next_puzzle.clicked.connect(lambda: self._pose(puzzles))
        screen.reviewer.go_to(screen.review.number_of(puzzle.move))
        if screen.reviewer.verdict is not None:
            screen.reviewer.begin_try()
