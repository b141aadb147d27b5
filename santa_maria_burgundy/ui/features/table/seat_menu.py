"""The menu entries that hand a seat to a bot, take it back, or resign it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import shield
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import add_entry, literal, tell
from santa_maria_burgundy.ui.model.game import GameModel


def _hand_to(bot: str) -> str:
    return tr("Hand to: {bot}", bot=bot_title(bot))


class SeatMenu(QMenu):
    def __init__(self, model: GameModel, seat: int, parent: QWidget) -> None:
        super().__init__(literal(model.names[seat]), parent)
        self._model, self._seat, self._screen = model, seat, parent
        self.setIcon(icon(shield(seat)))
        self._take = add_entry(
            self, lambda: tr("Play this seat"), partial(model.hand_over, seat, None)
        )
        self._give = {
            bot: add_entry(self, partial(_hand_to, bot), partial(model.hand_over, seat, bot))
            for bot in bot_names(model.game.record.game.id)
        }
        self.addSeparator()
        self._resign = add_entry(self, lambda: tr("Resign…"), self._ask_to_resign)
        model.changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        record = self._model.game.record
        current = record.seats[self._seat].bot
        self.setEnabled(not self._model.game.finished and self._seat not in record.meta.resigned)
        # A challenge's opponents are part of the task, unless one has failed and needs a bot.
        fixed = record.meta.challenge and self._seat != record.own_seat and current
        self.menuAction().setVisible(not fixed)
        self._take.setVisible(current is not None)
        self._resign.setVisible(current is None)
        for bot, action in self._give.items():
            action.setVisible(bot != current and not record.with_bot(self._seat, bot).conceded)

    def _ask_to_resign(self) -> None:
        name = self._model.names[self._seat]
        question = tr("Resign for {name}? This cannot be undone.", name=name)
        resign = partial(self._model.resign, self._seat)
        tell(self._screen, tr("Resign"), question, tr("Resign"), resign)
