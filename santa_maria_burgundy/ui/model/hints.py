"""A hint's plans in plain words. They stay for as long as the player follows one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from santa_maria_burgundy.ai.hints import Candidate
from santa_maria_burgundy.ai.requests import Hint
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.policies import allows_help
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.play.tree import take_step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.frontend import LogLine, run_together
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.solo_words import forfeit_warning

_MOST_PLANS = 4


def plan_words(model: GameModel, state: State, moves: Sequence[Move]) -> list[str]:
    """What ending the turn would bring is left out: it is not known yet."""
    groups: list[list[LogLine]] = []
    for move in (move for move in moves if not move.ends_turn):
        step = take_step(state, move)
        for line in model.frontend.narrate(step, model.names):
            if line.seat == step.seat:
                if not (line.follows and groups):
                    groups.append([])
                groups[-1].append(line)
        state = step.after
    return [run_together(group) for group in groups] or [tr("Do nothing more here.")]


class HintModel(RowsModel[str]):
    changed = Signal()
    """A hint has been asked for, has come, or has gone."""

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._game = model, model.game
        self.process = BotProcess(self)
        self.process.failed.connect(self._fail)
        self.plans: list[Candidate] = []
        self._origin = self._game.position
        model.changed.connect(self._follow_game)
        on_rewording(self, self._word_plans)

    @property
    def available(self) -> bool:
        return allows_help(self._game) and self._game.awaits_person and not self.process.thinking

    def ask(self) -> None:
        if self.available:
            self._origin = self._game.position
            self.process.ask(Hint(self._game.record), self._receive)
            self.show_plans([])

    def dismiss(self) -> None:
        self.process.cancel()
        self.show_plans([])

    def show_plans(self, plans: list[Candidate]) -> None:
        self.plans = plans
        self._word_plans()
        self.changed.emit()

    def rest_of(self, plan: Candidate) -> tuple[Move, ...]:
        """What is left of a plan; nothing once the player has gone another way."""
        position = self._game.position
        played = position.moves()[self._origin.depth :]
        on_course = position.follows(self._origin) and plan.moves[: len(played)] == played
        return plan.moves[len(played) :] if on_course else ()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        forfeits = any(plan.forfeits for plan in self.plans[index.row() :][:1])
        if role == Qt.ItemDataRole.ForegroundRole and (forfeits or index.row() == 0):
            return QColor(theme.WARNING if forfeits else theme.ADVICE)
        return self._rows[index.row()] if role == Qt.ItemDataRole.DisplayRole else None

    def _identity(self, row: str) -> None:
        """A row is a rank, so the chosen one stays chosen in another language."""

    def _word_plans(self) -> None:
        model, origin = self._model, self._origin.state
        self._show(
            [
                "\n".join([self._verdict(plan), *plan_words(model, origin, plan.moves)])
                for plan in self.plans
            ]
        )

    def _verdict(self, plan: Candidate) -> str:
        if plan.forfeits:
            return forfeit_warning(plan.forfeits, self._model.frontend)
        if plan is self.plans[0]:
            return tr("Best")
        if (loss := self.plans[0].value - plan.value) < 0.05:
            return tr("As good")
        if counts_spaces(self._game.record.game, len(self._game.seats)):
            return tr("{spaces} spaces fewer", spaces=f"{loss:.1f}")
        return tr("{points} points less", points=f"{loss:.1f}")

    def _receive(self, plans: list[Candidate]) -> None:
        self._game.mark_assisted(self._game.state.mover)
        self._model.save()
        self.show_plans(plans[:_MOST_PLANS])

    def _fail(self) -> None:
        self._model.troubled.emit(tr("The hint could not be worked out. Please ask again."))
        self.changed.emit()

    def _follow_game(self) -> None:
        if self.process.thinking or (self.plans and not any(map(self.rest_of, self.plans))):
            self.dismiss()
