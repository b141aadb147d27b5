"""The menu entries that hand a seat to a bot, take it back, or resign it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import shield
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import add_entry, literal, tell
from santa_maria_burgundy.ui.model.controller import GameController


def _hand_to(bot: str) -> str:
    return tr("Hand to: {bot}", bot=bot_title(bot))


class SeatMenu(QMenu):
    def __init__(self, controller: GameController, seat: int, parent: QWidget) -> None:
        super().__init__(literal(seat_names(controller.record)[seat]), parent)
        self._controller, self._seat, self._screen = controller, seat, parent
        self.setIcon(icon(shield(seat)))
        self._take = add_entry(
            self, lambda: tr("Play this seat"), partial(controller.hand_over, seat, None)
        )
        self._give = {
            bot: add_entry(self, partial(_hand_to, bot), partial(controller.hand_over, seat, bot))
            for bot in bot_names(controller.record.game.id)
        }
        self.addSeparator()
        self._resign = add_entry(self, lambda: tr("Resign…"), self._ask_to_resign)
        controller.changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        record = self._controller.record
        current = record.seats[self._seat].bot
        self.setEnabled(not self._controller.finished and self._seat not in record.meta.resigned)
        # A challenge's opponents are part of the task, unless one has failed and needs a bot.
        fixed = record.meta.challenge and self._seat != record.own_seat and current
        self.menuAction().setVisible(not fixed)
        self._take.setVisible(current is not None)
        self._resign.setVisible(current is None)
        for bot, action in self._give.items():
            action.setVisible(bot != current and not record.with_bot(self._seat, bot).conceded)

    def _ask_to_resign(self) -> None:
        name = seat_names(self._controller.record)[self._seat]
        question = tr("Resign for {name}? This cannot be undone.", name=name)
        resign = partial(self._controller.resign, self._seat)
        tell(self._screen, tr("Resign"), question, tr("Resign"), resign)
