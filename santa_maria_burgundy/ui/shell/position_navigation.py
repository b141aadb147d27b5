"""The ways into the position editor, and on from it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from santa_maria_burgundy.play.positions.composer import composer_of, nearest_turn_start
from santa_maria_burgundy.play.record import Record, deal_of
from santa_maria_burgundy.play.tree import rerolled
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.new_records import fresh_seed, from_position

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.features.position.model import DraftModel
    from santa_maria_burgundy.ui.shell.window import MainWindow


class PositionNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def edit(self, record: Record, back: Callable[[], object], same_luck: bool = True) -> None:
        """From the turn in which the record ends. Without `same_luck`, its future stays unseen."""
        from santa_maria_burgundy.ui.features.position.model import DraftModel

        record = nearest_turn_start(record)
        state = record.state()
        if not same_luck:
            record = record.with_luck(record.luck.values(deal_of(rerolled(state, fresh_seed()))))
        composer = composer_of(record)
        self._show(DraftModel(composer, composer.captured(), state.mover), back)

    def _show(self, model: DraftModel, back: Callable[[], object]) -> None:
        from santa_maria_burgundy.ui.features.position.screen import PositionScreen

        window = self._window
        actions = [each for each in window.menu_actions if each not in window.table_actions]

        def again() -> None:
            self._show(type(model)(model.composer, model.draft, model.seat), back)

        screen = PositionScreen(model, actions, window.settings.animation)
        screen.left.connect(back)
        screen.game_wanted.connect(lambda: window.play(from_position(model.record, model.seat)))
        screen.analysis_wanted.connect(
            lambda: window.reviews.show_board(
                from_position(model.record), 0, lambda: tr("Position editor"), lambda _: again()
            )
        )
        screen.challenge_kept.connect(partial(window.show_solo, model.record.game.id))
        window.close_table()
        window.show_screen(screen, model.frontend.palette, again)
