"""The screen on which a game is played."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from santa_maria_burgundy.ai.seating import enlist_bots, unknown_bots
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Live, allows_help
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.recording import Recording, is_entered
from santa_maria_burgundy.storage.history.seen import DealSearch, index_is_far_behind
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.features.table.hint_panel import HintPanel
from santa_maria_burgundy.ui.features.table.recorder import Recorder
from santa_maria_burgundy.ui.features.table.screen import GameScreen
from santa_maria_burgundy.ui.features.table.seat_menu import SeatMenu
from santa_maria_burgundy.ui.features.table.stand_ins import StandInDialog
from santa_maria_burgundy.ui.features.table.tutor import Tutor
from santa_maria_burgundy.ui.model.autosave import Autosave
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.hints import HintModel
from santa_maria_burgundy.ui.parts.header import action_button


class LiveScreen(GameScreen):
    """Until `start`, the position is only shown."""

    def __init__(self, record: Record, window_actions: list[QAction]) -> None:
        self._live = Recording() if is_entered(record) else Live()
        game = GameInProgress(record, self._live)
        autosave = Autosave(game)
        super().__init__(GameModel(game, autosave.save), window_actions)
        self.save_by(autosave)
        self.candidates = self.hints = HintModel(self.model)
        self.hints.changed.connect(self._follow_table)
        self.hint_panel = HintPanel(self.hints, self.side, self.scene, self.plan)
        self.hint = self._action(lambda: tr("Hint"), "hint", "H")
        self.hint.triggered.connect(lambda: self.hints.ask())
        self.tutor = Tutor(self.model, self.hints, self)
        self.tutor.changed.connect(self._follow_table)
        word(
            self,
            self.hint.setToolTip,
            lambda: tr("Show the best plan (H). This marks your seat as assisted."),
        )
        self.hint.setVisible(allows_help(game))
        self.hint_button = action_button(self.hint, named=True)
        self.header.put_last(self.hint_button)
        self.hint_button.setVisible(allows_help(game))
        self.deal_search = BotProcess(self)
        self.recorder = Recorder(self) if is_entered(record) else None
        if self.recorder is not None:
            self.recorder.changed.connect(self._follow_table)
            self.first_focus = self.recorder.sheet if game.awaited else self.view
        self.director.hosts = True
        self._last_look = QTimer(self, singleShot=True, interval=0)
        self._last_look.timeout.connect(self._leave_once_over)
        self.model.changed.connect(lambda: self._last_look.start())
        self.director.ended.connect(self._last_look.start)
        # For a player who goes on to the score sheet without waiting.
        self.left.connect(self.director.stop)
        self.left.connect(self._last_look.stop)

    def start(self) -> None:
        if unknown_bots(self.game.record) and not self.game.ended:
            dialog = StandInDialog(self.model, self)
            dialog.finished.connect(self._begin)
            dialog.open()
        else:
            self._begin()

    def use_settings(self, settings: Settings) -> None:
        super().use_settings(settings)
        self.tutor.switch(settings.tutor)
        waited = self.game.awaits_person
        self._live.confirming = settings.confirm_turns
        if self.game.awaits_person != waited:
            self.model.changed.emit(None)
            self.model.lay_out()

    def shut_down(self) -> None:
        super().shut_down()
        self._last_look.stop()
        self.tutor.process.stop()
        self.deal_search.stop()

    def _begin(self) -> None:
        game = self.game
        enlist_bots(game)
        if not game.ended and len(game.people) < len(game.seats):
            self.autoplay.bots.warm_up()
        self.autoplay.start()
        if allows_help(game) and game.people and not game.ended:
            self.hints.warm_up_soon()
        if game.meta.daily or game.meta.code:  # To have it ready when the game ends.
            self.comparison.start()
        if not (game.ended or game.meta.repeated or self.recorder) and index_is_far_behind():
            self.deal_search.ask(DealSearch(game.record), self._note_known_deal)

    def _note_known_deal(self, seen: bool) -> None:
        self.deal_search.stop()
        if seen:
            self.game.meta = self.game.record.as_repeat().meta
            self.model.save()

    def _fill_menu(self) -> None:
        for seat in range(len(self.game.seats)):
            self.menu.addMenu(SeatMenu(self.model, seat, self))
        super()._fill_menu()

    def _leave_once_over(self) -> None:
        busy = self.director.busy or (self.recorder is not None and self.recorder.correcting)
        if self.game.finished and self.isVisible() and not busy:
            self.left.emit()

    def _follow_table(self) -> None:
        super()._follow_table()
        self.hint.setEnabled(self.model.presenter.view.playable and self.hints.available)

    def _prompt(self) -> tuple[str, str]:
        if self.recorder is not None and (prompt := self.recorder.prompt()):
            return prompt
        task, advice = super()._prompt()
        if self.tutor.held:
            return task, tr("The tutor is looking at your turn…")
        working = self.model.presenter.view.playable and self.hints.searching
        return task, tr("Working out a hint…") if working else advice

    def _escape(self) -> None:
        self.hints.dismiss()
        if self.recorder is not None:
            self.recorder.cancel()
        super()._escape()
