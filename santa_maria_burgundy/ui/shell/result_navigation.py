"""The ways to a finished game's score sheet, and on from it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from santa_maria_burgundy.play.record import Record, Seat
from santa_maria_burgundy.play.standing import challenge_of
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.i18n import tr

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.shell.window import MainWindow


class ResultNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self.from_history = False
        """Whether the way back leads there."""

    def show(self) -> None:
        """Of the game on the table, which stays behind the sheet."""
        from santa_maria_burgundy.ui.features.table.score_sheet import ScoreSheet
        from santa_maria_burgundy.ui.features.table.screen import GameScreen

        window, table = self._window, self._window.table
        assert isinstance(table, GameScreen)
        record, palette = table.game.record, table.frontend.palette
        name, go_back = "", window.show_home
        if self.from_history:
            name, go_back = tr("History"), window.show_history
        elif challenge_of(record) is not None or record.meta.code:
            name, go_back = tr("Solo"), window.back_to_solo
        sheet = ScoreSheet(table.model, table.comparison, name, table.count_pace())
        sheet.home_wanted.connect(window.show_home)
        sheet.save_wanted.connect(window.save_as.trigger)
        sheet.back_wanted.connect(lambda: go_back())
        sheet.table_wanted.connect(lambda: window.show_screen(table, palette))
        sheet.review_wanted.connect(lambda: window.reviews.review_table(table))
        sheet.game_wanted.connect(window.play)
        sheet.challenge_wanted.connect(window.show_solo)
        sheet.watch_wanted.connect(
            lambda game: window.leave_table(lambda: self._watch(game, record))
        )
        window.show_screen(sheet, palette, self.show)

    def reopen(self, record: Record) -> None:
        """A finished game's score sheet, with a replay behind it."""
        from santa_maria_burgundy.ui.features.table.replay import ReplayScreen

        table = ReplayScreen(record, self._window.menu_actions)
        self._window.reviews.offer_on(table)
        self._window.lay_table(table, self.show)
        self.show()

    def _watch(self, bots_game: Record, own: Record) -> None:
        from santa_maria_burgundy.ui.features.table.replay import ReplayScreen

        window = self._window
        seats = tuple(Seat(bot_title(str(seat.bot)), seat.bot) for seat in bots_game.seats)
        table = ReplayScreen(replace(bots_game, seats=seats), window.menu_actions)
        window.reviews.offer_on(table, lambda _: self.reopen(own))
        window.lay_table(table, lambda: self.reopen(own))
        table.play_or_pause()
