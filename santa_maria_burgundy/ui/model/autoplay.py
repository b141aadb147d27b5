"""Plays the moves that need no hand, at a pace that can be followed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from santa_maria_burgundy.ai.requests import BotMoves
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.game import GameModel

_FORCED_PAUSE_MS = 60
_CHOICE_PAUSE_MS = 300
"""Both are counted from the end of the last move's animation."""
_BOT_TRIES = 3


class Autoplay(QObject):
    """Forced steps, a lesson's script and the bots. Until `start`, a position is only shown."""

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._game = model, model.game
        self.pace = 1.0
        self.running = False
        self.waits: Callable[[], bool] = lambda: False
        """Whether the last move is still being shown. Call `go_on` when that ends."""
        self.bots = BotProcess(self)
        self.bots.failed.connect(self._retry_bot)
        self._plan: list[Move] = []
        self._failures = 0
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_next)
        model.changed.connect(self._follow_game)

    def start(self) -> None:
        self.running = True
        self._plan_ahead()

    def stop(self) -> None:
        self.running = False
        self._pause.stop()
        self.bots.stop()

    def go_on(self) -> None:
        if self.running:
            self._pause.start()

    def _follow_game(self, step: Step | None) -> None:
        if step is None or self._game.awaits_person:
            self.bots.cancel()
            self._plan = []
        self._plan_ahead()

    def _plan_ahead(self) -> None:
        """A bot thinks while the last move is still being shown."""
        self._pause.stop()
        if not self.running:
            return
        game = self._game
        if (due := game.policy.due(game)) is not None:
            self._plan = self._plan or [due]
            pause = _FORCED_PAUSE_MS if game.position.forced else _CHOICE_PAUSE_MS
        elif game.policy.awaits_bot(game):
            # Ending a turn shows nothing, and the next seat has its own pause.
            ends = self._plan and self._plan[0].ends_turn
            pause = _FORCED_PAUSE_MS if ends else _CHOICE_PAUSE_MS
            if not self._plan:
                self._ask_bot()
        else:
            return
        self._pause.start(round(pause * self.pace))

    def _ask_bot(self) -> None:
        record = self._game.record
        bot = str(record.seats[self._game.state.mover].bot)
        self.bots.ask(BotMoves(record, bot), self._receive_plan)

    def _receive_plan(self, moves: list[Move]) -> None:
        self._failures, self._plan = 0, moves
        if not self._pause.isActive():
            self._play_next()

    def _play_next(self) -> None:
        if self._plan and not self.waits():
            self._model.play([self._plan.pop(0)])

    def _retry_bot(self) -> None:
        model, seat = self._model, self._game.state.mover
        name = model.names[seat]
        self._failures += 1
        if self._failures < _BOT_TRIES:
            model.troubled.emit(tr("{name} stopped answering and was restarted.", name=name))
            self._plan_ahead()
        else:
            self._failures = 0
            model.troubled.emit(
                tr("{name} keeps failing. Play the seat, or give it to a bot again.", name=name)
            )
            model.hand_over(seat, None)
