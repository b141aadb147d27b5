"""Asks who is to play a seat whose bot the program does not have."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.ai.seating import PERSON, probably_meant, unknown_bots
from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.ui.base.choosers import Chooser, bot_title
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text
from santa_maria_burgundy.ui.model.game import GameModel


class StandInDialog(QDialog):
    """However it is closed, those who are chosen in it take the seats."""

    def __init__(self, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Who plays?"))
        self._model, record = model, model.game.record
        self._unknown = unknown_bots(record)
        bots = bot_names(record.game.id)
        players = {PERSON: tr("A person")} | {bot: bot_title(bot) for bot in bots}
        self.choosers: dict[int, Chooser] = {}
        layout = column(gap=12, margin=18)
        for seat, named in self._unknown.items():
            meant = probably_meant(record.game.id, named)
            lines = [
                tr(
                    "The record gives {name}’s seat to a bot called “{bot}”, "
                    "which the window does not have.",
                    name=model.names[seat],
                    bot=short(named),
                ),
                tr("Did you mean: {player}?", player=players[meant]) if meant else "",
            ]
            self.choosers[seat] = Chooser(tr("Played by"), players)
            self.choosers[seat].choose(meant or bots[-1])
            layout.addWidget(text("\n".join(filter(None, lines)), wrap=True))
            layout.addLayout(row(text(tr("Played by"), "strong"), self.choosers[seat], STRETCH))
        self.play = push_button(tr("Play"), self.accept, "primary")
        layout.addLayout(row(STRETCH, self.play))
        self.setLayout(layout)
        self.finished.connect(self._fill_seats)

    def _fill_seats(self) -> None:
        game = self._model.game
        for seat, chooser in self.choosers.items():
            bot = None if chooser.currentData() == PERSON else chooser.currentData()
            if ":" in self._unknown[seat]:  # Someone's own bot really made the moves so far.
                game.hand_over(seat, bot)
            else:
                game.reseat(
                    seat, Seat(game.seats[seat].name, bot, None, game.seats[seat].handovers)
                )
        self._model.commit()
