"""The ranked plans of the position on the table. They are worked out only while it can be seen."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.play.decisions import first_decision
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import on_rewording, word
from santa_maria_burgundy.ui.base.widgets import column, push_button, row, text
from santa_maria_burgundy.ui.model.candidates import CandidateModel, Moves
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.parts.gap_chart import GapChart
from santa_maria_burgundy.ui.parts.plan_display import PlanDisplay
from santa_maria_burgundy.ui.parts.plan_list import plan_list

_MOST_OWN_PLANS = 5


class PlansPanel(QWidget):
    line_wanted = Signal(object, object)
    """With a plan's moves, and the line that is expected after it."""
    own_plan_wanted = Signal()

    def __init__(self, model: GameModel, display: PlanDisplay) -> None:
        super().__init__()
        self._game, self._seen = model.game, False
        self.candidates = plans = CandidateModel(model)
        self.status = text(role="muted", wrap=True)
        self.list = plan_list(plans, lambda: tr("Plans"))
        self.chart = GapChart(model.game.record.game.id)
        self.follows = push_button(lambda: tr("What follows"), self._show_line, "compact")
        self.deeper = push_button("", self._look_deeper, "compact")
        self.own = push_button(lambda: tr("Add my plan"), self.own_plan_wanted.emit, "compact")
        for button, tip in (
            (self.follows, lambda: tr("Step through the moves that are expected after this plan.")),
            (self.deeper, lambda: tr("Play this plan and the best one to the end, many times.")),
            (self.own, lambda: tr("Play a plan on the table, to have it ranked with these.")),
        ):
            word(button, button.setToolTip, tip)
        self.demonstrate = display.button()
        buttons = column(
            row(self.demonstrate, self.follows, gap=6), row(self.deeper, self.own, gap=6), gap=6
        )
        layout = column(self.status, self.list, self.chart, buttons, gap=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        model.changed.connect(self._follow_game)
        plans.changed.connect(self._follow_plans)
        on_rewording(self, self._follow_plans)
        self._follow_plans()

    def showEvent(self, event: QShowEvent) -> None:
        self._seen = True
        self._follow_game()

    def hideEvent(self, event: QHideEvent) -> None:
        """Also sent when the window is minimised."""
        self._seen = False
        self.candidates.pause()

    def _follow_game(self) -> None:
        game = self._game
        if self._seen and not game.state.over and game.policy.due(game) is None:
            self.candidates.analyse(game.position, self._known_plans())
        elif game.position is not self.candidates.origin or game.state.over:
            self.candidates.dismiss()

    def _known_plans(self) -> dict[Moves, bool]:
        """The decisions with which the game and its variations go on from here."""
        game, here = self._game, self._game.position
        found: dict[Moves, bool] = {}
        for tip in (game.end, *game.variations.tips[::-1]):
            if tip is not here and tip.follows(here) and len(found) < _MOST_OWN_PLANS:
                found.setdefault(
                    first_decision(here.state, tip.moves()[here.depth :]), tip is game.end
                )
        return found

    def _follow_plans(self) -> None:
        plans, chosen = self.candidates, self.candidates.chosen
        self.status.setText(self._status())
        self.chart.follow(chosen.contrast if chosen else None)
        self.follows.setEnabled(chosen is not None and chosen.line is not None)
        self.deeper.setText(tr("Stop looking") if plans.rolling else tr("Look deeper"))
        self.deeper.setEnabled(plans.complete and bool(plans.plans))
        self.own.setEnabled(not self._game.state.over)

    def _status(self) -> str:
        plans = self.candidates
        if self._game.state.over:
            return tr("The game is over")
        if plans.rolling:
            return tr("Playing the plans to the end…")
        if plans.complete:
            return tr("Choose a plan to see why.")
        if not plans.plans:
            return tr("Looking for plans…")
        done = sum(plan.line is not None for plan in plans.plans)
        return tr("Refining: {done} of {count} plans", done=done, count=len(plans.plans))

    def _show_line(self) -> None:
        if (chosen := self.candidates.chosen) is not None:
            self.line_wanted.emit(chosen.moves, chosen.line)

    def _look_deeper(self) -> None:
        if self.candidates.rolling:
            self.candidates.pause()
        else:
            self.candidates.look_deeper()
