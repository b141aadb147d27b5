"""The ranked plans of one position, in plain words, as the coach refines them."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.coach.requests import Candidates, DeeperLook, Preparation
from santa_maria_burgundy.coach.rollouts import RolledOut
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.record import Record, Variation
from santa_maria_burgundy.play.tree import Position, steps_of
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.coach_words import amount
from santa_maria_burgundy.ui.model.explainer import Explainer, without_repeats
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.solo_words import forfeit_warning

_WARM_UP_MS = 1500
"""The table comes first."""
_ROLLOUTS = 400

Moves = tuple[Move, ...]


class CandidateModel(RowsModel[str]):
    changed = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._game = model, model.game
        self.process = BotProcess(self)
        self.process.failed.connect(self._fail)
        self.origin = self._game.position
        self.plans: list[Candidate] = []
        self.complete = False
        self.rolled: dict[Moves, RolledOut] = {}
        self.rolling = False
        self._asked: dict[Moves, bool] = {}
        self._chosen: Moves | None = None
        self._warming = QTimer(self, singleShot=True, interval=_WARM_UP_MS)
        self._warming.timeout.connect(self._prepare)
        on_rewording(self, self._word_plans)

    @property
    def chosen(self) -> Candidate | None:
        """The best, unless the player has picked another."""
        picked = (plan for plan in self.plans if plan.moves == self._chosen)
        return next(picked, self.plans[0] if self.plans else None)

    @property
    def searching(self) -> bool:
        return self.process.thinking and not self.rolling and not self.complete

    def choose(self, row: int) -> None:
        if 0 <= row < len(self.plans) and self.plans[row] is not self.chosen:
            self._chosen = self.plans[row].moves
            self.show_plans(self.plans)

    def warm_up_soon(self) -> None:
        self._warming.start()

    def take_process_of(self, other: "CandidateModel") -> None:
        """One that is warm already saves a second's wait."""
        other.pause()
        self.process.swap(other.process)

    def analyse(self, position: Position, asked: Mapping[Moves, bool]) -> None:
        """`asked` are plans to rank as well, each with whether it is the one from the game."""
        same = (position, asked) == (self.origin, self._asked)
        if same and (self.complete or self.searching):
            return
        self.origin, self._asked, self.complete, self.rolling = position, dict(asked), False, False
        self.process.ask(Candidates(*self._place(), tuple(asked)), self._finish, self._receive)
        if not same:
            self.rolled, self._chosen = {}, None
        self.show_plans(self.plans if same else [])

    def look_deeper(self) -> None:
        """Rolls out the best plan, the chosen one, and those that were rolled out before."""
        assert self.chosen is not None
        plans = tuple({self.plans[0].moves: None, **self.rolled, self.chosen.moves: None})
        if len(plans) == 1:
            plans = tuple(plan.moves for plan in self.plans[:2])

        def receive(results: list[RolledOut] | None) -> None:
            self.rolled = dict(zip(plans, results or (), strict=True))
            self.show_plans(self.plans)

        self.process.ask(DeeperLook(*self._place(), plans, _ROLLOUTS), self._finish, receive)
        self.rolling = True
        self.changed.emit()

    def pause(self) -> None:
        """Leave the processor alone. What has been found stays."""
        self.process.cancel()
        self.rolling = False
        self.changed.emit()

    def dismiss(self) -> None:
        self.pause()
        self.complete, self.rolled = False, {}
        self.show_plans([])

    def stop(self) -> None:
        self._warming.stop()
        self.process.stop()

    def show_plans(self, plans: list[Candidate]) -> None:
        self.plans = plans
        self._word_plans()
        self.changed.emit()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        forfeits = any(plan.forfeits for plan in self.plans[index.row() :][:1])
        if role == Qt.ItemDataRole.ForegroundRole and (forfeits or index.row() == 0):
            return QColor(theme.WARNING if forfeits else theme.ADVICE)
        return self._rows[index.row()] if role == Qt.ItemDataRole.DisplayRole else None

    def _identity(self, row: str) -> None:
        """A row is a rank, so the chosen one stays chosen in another language."""

    def _place(self) -> tuple[Record, Variation]:
        record = replace(self._game.record, variations=(), notes=())
        return record, Variation(self.origin.moves(), self.origin.rolls())

    def _prepare(self) -> None:
        if self.process.process is None:
            self.process.ask(Preparation(self._game.record), bool)

    def _receive(self, plans: list[Candidate] | None) -> None:
        self.show_plans(plans or [])

    def _finish(self, _: None) -> None:
        self.complete, self.rolling = True, False
        self.changed.emit()

    def _fail(self) -> None:
        self.rolling = False
        self._model.troubled.emit(tr("The plans could not be worked out. Please ask again."))
        self.changed.emit()

    def _word_plans(self) -> None:
        record, state = self._game.record, self.origin.state
        explainer, rows = Explainer(record), []
        gists = [explainer.gist(steps_of(state, plan.moves)) for plan in self.plans]
        for plan, gist in zip(self.plans, gists, strict=True):
            lines = [self._heading(record, plan), *self._tags(plan)]
            brief = gist and plan is not self.chosen and gists.count(gist) == 1
            lines += [gist] if brief else explainer.plan_words(state, plan.moves)
            if rolled := self.rolled.get(plan.moves):
                lines.append(self._rollout_words(record, rolled))
            if plan is self.chosen and (why := explainer.why_ranked(state, self.plans, plan)):
                lines += ["", *without_repeats(why)]
            rows.append("\n".join(lines))
        self._show(rows)

    def _heading(self, record: Record, plan: Candidate) -> str:
        if plan.forfeits:
            return forfeit_warning(plan.forfeits, self._model.frontend)
        if plan is self.plans[0]:
            gap = tr("Best")
        elif plan.line is None:
            gap = tr("About {amount} less", amount=amount(record, plan.loss))
        elif plan.loss < 0.05:
            gap = tr("As good")
        else:
            gap = tr("{amount} less", amount=amount(record, plan.loss, error=plan.error))
        if self._model.secret_seats:  # The chance would give the hidden scores away.
            return gap
        return tr("{gap} · wins {chance}", gap=gap, chance=f"{plan.win_chance:.0%}")

    def _tags(self, plan: Candidate) -> list[str]:
        played = [list(self._asked.values())[number] for number in plan.asked]
        return [tr("(As played)") if any(played) else tr("(Your plan)")] if played else []

    def _rollout_words(self, record: Record, rolled: RolledOut) -> str:
        figures = []
        if rolled is not next(iter(self.rolled.values())):
            figures.append(amount(record, -rolled.loss, signed=True, error=rolled.error))
        if not self._model.secret_seats:
            figures.append(tr("wins {chance}", chance=f"{rolled.wins / rolled.games:.0%}"))
        return tr(
            "Played to the end {games} times: {figures}",
            games=rolled.games,
            figures=tr(", ").join(figures) or tr("Best"),
        )
