"""The ways into a review or onto the analysis board, and back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

from santa_maria_burgundy.play.policies import allows_help
from santa_maria_burgundy.play.record import Record, deal_of
from santa_maria_burgundy.play.variations import parting
from santa_maria_burgundy.storage.reviews.puzzles import Puzzle
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import on_rewording, word
from santa_maria_burgundy.ui.base.widgets import tell, tool_icon

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.features.analysis.screen import AnalysisScreen
    from santa_maria_burgundy.ui.features.history.screen import HistoryScreen
    from santa_maria_burgundy.ui.features.review.screen import Bookmark, ReviewScreen
    from santa_maria_burgundy.ui.features.table.screen import GameScreen
    from santa_maria_burgundy.ui.parts.table import TableScreen
    from santa_maria_burgundy.ui.shell.window import MainWindow


Back = Callable[[Record], object]
"""Leads back, with the record as it is now: it may have gained variations and notes."""


class ReviewNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def offer_on(self, table: GameScreen, back: Back | None = None) -> None:
        """Give a table its ways in. `back` leads from the review of a game that is over."""
        from santa_maria_burgundy.ui.features.table.replay import ReplayScreen

        review = self._add_action(table, "review", "Ctrl+R", lambda: self.review_table(table, back))
        analyse = self._add_action(table, "analysis", "Ctrl+B", lambda: self._analyse(table, back))
        edit = self._add_action(table, "plus", "Ctrl+E", lambda: self._edit(table, back))
        word(edit, edit.setText, lambda: tr("Set up from this position"))
        if isinstance(table, ReplayScreen):
            table.offer(review)
            table.offer(analyse)

        def follow() -> None:
            barred = not (allows_help(table.game) or table.game.ended)
            for action in (review, analyse, edit):
                action.setEnabled(not barred and not table.game.awaited)
            review.setText(tr("Review (once this strict game is over)") if barred else tr("Review"))
            analyse.setText(tr("Analysis board"))

        table.model.changed.connect(follow)
        on_rewording(review, follow)
        follow()

    def offer_in_history(self, history: HistoryScreen) -> None:
        history.review_wanted.connect(self._review_file)
        history.puzzles_wanted.connect(self._pose)

    def review_table(self, table: TableScreen, back: Back | None = None) -> None:
        question = tr(
            "The game is not over. A review now counts as help: "
            "every person’s seat will be marked as assisted."
        )
        self._leave_for(table, back, tr("Review"), question, self.show)

    def show(
        self,
        record: Record,
        back_name: Callable[[], str],
        back: Back,
        puzzles: Iterator[Puzzle] | None = None,
        bookmark: Bookmark | None = None,
    ) -> ReviewScreen:
        """`puzzles` are those that are still to come, if this review poses one."""
        from santa_maria_burgundy.ui.features.review.screen import ReviewScreen

        screen = ReviewScreen(record, self._window.menu_actions, back_name)

        def to_board() -> AnalysisScreen:
            again = partial(
                self.show,
                back_name=back_name,
                back=back,
                puzzles=puzzles,
                bookmark=screen.bookmark(),
            )
            return self.show_board(record, screen.review.span.start, lambda: tr("Review"), again)

        analyse = self._add_action(screen, "analysis", "Ctrl+B", to_board)
        word(analyse, analyse.setText, lambda: tr("Analysis board"))
        screen.offer(analyse)
        self._offer_editor(screen, lambda *_: self.show(record, back_name, back, puzzles))
        screen.line_wanted.connect(lambda plan, line: to_board().show_line(plan, line))
        screen.plans.own_plan_wanted.connect(lambda: to_board().add_own_plan())
        screen.game_wanted.connect(self._window.play)
        self._lay(screen, lambda: back(record))
        if puzzles is not None:
            screen.panel.next_puzzle.show()
            screen.panel.next_puzzle.clicked.connect(lambda: self._pose(puzzles))
        if bookmark is not None:
            screen.return_to(bookmark)
        screen.start()
        return screen

    def _add_action(
        self, table: TableScreen, picture: str, keys: str, act: Callable[[], object]
    ) -> QAction:
        action = QAction(tool_icon(picture), "", table, shortcut=QKeySequence(keys))
        action.triggered.connect(lambda: act())
        table.addAction(action)
        menu = table.menu
        menu.insertAction(next(each for each in menu.actions() if each.isSeparator()), action)
        return action

    def _analyse(self, table: GameScreen, back: Back | None) -> None:
        moves = (table.model.looked_at or table.game.position).depth
        question = tr(
            "The game is not over. Analysing it now counts as help: "
            "every person’s seat will be marked as assisted."
        )

        def show(record: Record, back_name: Callable[[], str], leave: Back) -> None:
            self.show_board(record, moves, back_name, leave)

        self._leave_for(table, back, tr("Analyse"), question, show)

    def _edit(self, table: TableScreen, back: Back | None) -> None:
        moves, ended = (table.model.looked_at or table.game.position).depth, table.game.ended
        question = tr(
            "The game is not over. Analysing it now counts as help: "
            "every person’s seat will be marked as assisted."
        )

        def show(record: Record, _name: Callable[[], str], leave: Back) -> None:
            start = record.with_moves(record.moves[:moves])
            self._window.positions.edit(start, partial(leave, record), same_luck=ended)

        self._leave_for(table, back, tr("Set up a position"), question, show)

    def _offer_editor(self, table: TableScreen, back: Callable[[Record, int], object]) -> None:
        """On a screen whose player has had the coach's help already."""

        def edit() -> None:
            record, here = table.game.record, table.game.position
            start = record.with_luck(record.luck.values(deal_of(here.state)))
            leave = partial(back, record, parting(here, table.game.end).depth)
            edit = partial(self._window.positions.edit, same_luck=table.game.ended)
            self._window.leave_table(lambda: edit(start.with_moves(here.moves()), leave))

        action = self._add_action(table, "plus", "Ctrl+E", edit)
        word(action, action.setText, lambda: tr("Set up from this position"))

    def show_board(
        self, record: Record, moves: int, back_name: Callable[[], str], back: Back
    ) -> AnalysisScreen:
        from santa_maria_burgundy.ui.features.analysis.screen import AnalysisScreen

        window = self._window
        board = AnalysisScreen(record, moves, window.menu_actions, back_name)
        self._lay(board, lambda: window.leave_table(lambda: back(board.game.record)))
        self._offer_editor(board, partial(self.show_board, back_name=back_name, back=back))
        board.autoplay.start()
        return board

    def _lay(self, screen: TableScreen, on_leaving: Callable[[], object]) -> None:
        old = self._window.table
        if old is not None and old.candidates is not None and screen.candidates is not None:
            screen.candidates.take_process_of(old.candidates)
        self._window.lay_table(screen, on_leaving)

    def _leave_for(
        self,
        table: TableScreen,
        back: Back | None,
        verb: str,
        question: str,
        show: Callable[[Record, Callable[[], str], Back], object],
    ) -> None:
        """Before the end, the coach's help is asked about once, and marked in the record."""
        window, game = self._window, table.game

        def interrupt() -> None:
            game.mark_assisted(*game.people)
            table.model.save()
            window.leave_table(
                lambda: show(game.record, lambda: tr("Back to the game"), window.play)
            )

        if game.ended:
            leave = back or window.reopen
            window.leave_table(lambda: show(game.record, lambda: tr("Score sheet"), leave))
        elif {*game.meta.assisted} >= {*game.people}:
            interrupt()
        else:
            tell(window, verb, question, verb, interrupt)

    def _review_file(self, path: Path) -> None:
        self._window.with_record(path, self._show_from_history)

    def _show_from_history(
        self, record: Record, puzzles: Iterator[Puzzle] | None = None
    ) -> ReviewScreen:
        return self.show(
            record, lambda: tr("History"), lambda _: self._window.show_history(), puzzles
        )

    def _pose(self, puzzles: Iterator[Puzzle]) -> None:
        window = self._window
        if (puzzle := next(puzzles, None)) is None:
            window.show_history()
            tell(window, tr("Puzzles"), tr("That was the last one. Review more games for more."))
            return
        screen = self._show_from_history(puzzle.record, puzzles)
        screen.reviewer.go_to(screen.review.number_of(puzzle.move))
        if screen.reviewer.verdict is not None:
            screen.reviewer.begin_try()
