"""What the table of a live game and that of a replay share: the goals, and the expert's game."""

from functools import partial

from PySide6.QtGui import QAction

from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.widgets import plain_tip
from santa_maria_burgundy.ui.model.comparison import Comparison
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.solo_words import briefing, occasion
from santa_maria_burgundy.ui.parts.goal_bars import GoalBars
from santa_maria_burgundy.ui.parts.table import TableScreen

_ROOM_FOR_GOALS = {1: 7, 2: 6}
"""How many bars fit above the log, by the number of seats."""


class GameScreen(TableScreen):
    def __init__(self, model: GameModel, window_actions: list[QAction]) -> None:
        super().__init__(model, window_actions)
        self.comparison = Comparison(self.game.record, self)
        self.goals = self._goal_bars()
        model.changed.connect(self._note_end)

    def count_pace(self) -> float:
        """Only a game that has just ended here is counted up on its score sheet, and only once."""
        if not self.model.count_due:
            return 0
        self.model.count_due = False
        self.model.lay_out()
        return self.scene.animator.pace

    def _note_end(self) -> None:
        ended = self.game.policy.changes_the_game and self.game.finished
        self.model.count_due = ended and self.scene.animator.pace > 0

    def shut_down(self) -> None:
        super().shut_down()
        self.comparison.process.stop()

    def _goal_bars(self) -> GoalBars | None:
        """For a challenge. Each game's solo table draws the official medals by itself."""
        game, challenge = self.game, self.game.meta.challenge
        if challenge is None or (standing := game.standing(game.position)) is None:
            return None
        bars = GoalBars(standing, self.frontend)
        word(bars, bars.setToolTip, lambda: plain_tip(briefing(challenge, self.frontend)))
        roomy = len(bars.lines()) <= _ROOM_FOR_GOALS.get(len(game.seats), 0)
        self.side.show_goals(partial(occasion, game.record), bars, roomy)
        return bars

    def _follow_table(self) -> None:
        super()._follow_table()
        shown = self.model.looked_at or self.game.position
        if self.goals and (standing := self.game.standing(shown)):
            self.goals.follow(standing)
