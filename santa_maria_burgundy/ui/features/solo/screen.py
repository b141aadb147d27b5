"""The screen for playing one game alone."""

from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.history.results import profile_of
from santa_maria_burgundy.storage.saves import solo_attempts
from santa_maria_burgundy.storage.solo.codes import record_from_code
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, tell
from santa_maria_burgundy.ui.features.solo.challenges import ChallengesCard
from santa_maria_burgundy.ui.features.solo.daily import DailyCard
from santa_maria_burgundy.ui.features.solo.official import AchievementsCard, OfficialCard
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.new_records import attempt, attempt_instead, resumed
from santa_maria_burgundy.ui.parts.profile_screen import ProfileScreen


class SoloScreen(ProfileScreen):
    started = Signal(object)
    page_wanted = Signal(str, str)
    """With a game, and the challenge to show or the empty text."""

    def __init__(self, game: Game, challenge: str, remembered: dict[str, Any]) -> None:
        super().__init__()
        self.game = game
        self._unfinished = solo_attempts(game.id)
        self.tabs = {game_id: self._tab(game_id) for game_id in GAME_IDS}
        self.code = QLineEdit(placeholderText=tr("A friend’s share code"))
        self.code.setProperty("role", "code")
        self.code.setAccessibleName(tr("Share code"))
        self.code.returnPressed.connect(self._play_code)
        self.play_code = push_button(tr("Play it"), self._play_code)
        self.daily = DailyCard(game, date.today())
        self.official = OfficialCard(game, remembered)
        self.achievements = AchievementsCard(game)
        self.challenges = ChallengesCard(game, challenge)
        self.challenges.list_changed.connect(self.page_wanted)
        self.official.begun.connect(lambda opening: self.started.emit(attempt(opening, new=True)))
        self.official.resumed.connect(self._resume)
        self.official.pieces_changed.connect(self._follow_pieces)
        for buttons in (self.daily.buttons, self.challenges.buttons):
            buttons.begun.connect(self._begin)
            buttons.resumed.connect(self._resume)
            buttons.given_up.connect(lambda record: self.started.emit(attempt_instead(record)))
            buttons.result_chosen.connect(self.result_chosen)
        left = column(self.daily, self.official, self.achievements, gap=12)
        left.setStretch(0, 4)
        left.setStretch(1, 5 if self.official.boards else 0)
        if not self.achievements.badges:
            self.achievements.hide()
        body = row(left, self.challenges, gap=14)
        body.setStretch(0, 1)
        body.setStretch(1, 2)
        self.profile_results.changed.connect(self._follow)
        # A timer set for midnight would be late after sleep, or a change of time zone.
        self.calendar = QTimer(self, interval=1000)
        self.calendar.timeout.connect(self._follow_date)
        self.calendar.start()
        code = row(self.code, self.play_code, gap=6)
        self.arrange(tr("Solo"), [row(*self.tabs.values(), gap=6), STRETCH, code], body)

    def _tab(self, game_id: str) -> QPushButton:
        frontend = get_frontend(game_id)
        tab = push_button(frontend.title(), partial(self.page_wanted.emit, game_id, ""))
        tab.setIcon(icon(Sprite(frontend.emblem)))
        tab.setCheckable(True)
        tab.setChecked(game_id == self.game.id)
        return tab

    def _follow_date(self) -> None:
        if self.daily.today != date.today():
            self.daily.today = date.today()
            self._follow()

    def _follow(self) -> None:
        results = [result for result in self.profile_results.results if result.game == self.game.id]
        unfinished = [
            record
            for record in self._unfinished
            if profile_of(record) == self.profile_results.profiles.current
        ]
        self.daily.follow(results, unfinished)
        self.official.follow(results, unfinished)
        self._follow_pieces()
        self.challenges.follow(results, unfinished)

    def _follow_pieces(self) -> None:
        self.achievements.follow(self.official.on_these_pieces(self.profile_results.results))

    def _begin(self, opening: Record) -> None:
        self.started.emit(attempt(opening))

    def _resume(self, unfinished: Record) -> None:
        self.started.emit(resumed(unfinished))

    def _play_code(self) -> None:
        try:
            opening = record_from_code(self.code.text())
        except BadInput as error:
            tell(self, tr("This code cannot be used"), sentence(explain(error)))
        else:
            self._begin(opening)
