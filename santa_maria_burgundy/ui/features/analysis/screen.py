"""The table between its move list and its ranked plans. The game as played never changes here."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from santa_maria_burgundy.coach.contrast import Line
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.decisions import ends_decision, first_decision
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Exploring
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.play.variations import parting
from santa_maria_burgundy.storage.saves import is_saved
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.widgets import tool_icon
from santa_maria_burgundy.ui.features.analysis.move_panel import MovePanel
from santa_maria_burgundy.ui.model.autosave import Autosave
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.parts.plans_panel import PlansPanel
from santa_maria_burgundy.ui.parts.table import TableScreen


class AnalysisScreen(TableScreen):
    def __init__(
        self, record: Record, moves: int, window_actions: list[QAction], back: Callable[[], str]
    ) -> None:
        """It opens after that many moves. `back` names the button that leaves and sends `left`."""
        policy = Exploring()
        game = GameInProgress(record, policy)
        policy.other_luck = not game.ended  # Or trying a move would show the dice to come.
        game.go_to(game.line[max(moves, record.given_moves)])
        super().__init__(GameModel(game, self._save), window_actions)
        self._back, self._saved = back, (game.record.variations, game.record.notes)
        self._adding_at: Position | None = None
        self.save_by(Autosave(game))
        self.move_panel = MovePanel(self.model, policy)
        self.plans = PlansPanel(self.model, self.plan)
        self.candidates = self.plans.candidates
        self.side.tabs.setCurrentIndex(
            self.side.add_tab(self.move_panel, lambda: tr("Moves"), first=True)
        )
        self.side.tabs.tabBar().setProperty("role", "tight")
        self.add_column(self.plans)
        self._add_actions()
        self.move_panel.position_chosen.connect(self._go_to)
        self.plans.line_wanted.connect(self.show_line)
        self.plans.own_plan_wanted.connect(self.add_own_plan)
        self.candidates.changed.connect(self._draw_plan)
        self.model.laid_out.connect(self._return_with_plan, Qt.ConnectionType.QueuedConnection)
        self._follow_table()

    def show_line(self, plan: Sequence[Move | str], line: Line) -> None:
        """Put a plan on the table, with what is expected to follow it ready to step through."""
        origin = self.game.position
        moves = [origin.state.parse(str(move)) for move in (*plan, *line.moves)]
        tip = origin.after(moves, origin.rolls_for(moves, line.seed))
        self.move_panel.moves.expected, self._adding_at = tip, None
        self.model.go_to(tip)
        self.model.go_to(tip.line()[origin.depth + len(plan)])

    def add_own_plan(self) -> None:
        self._adding_at = self.game.position
        self._follow_table()
        self.view.setFocus()

    def _add_actions(self) -> None:
        for action, name, picture, key in (
            (self.undo, lambda: tr("Step back"), "chevron-left", "PgUp"),
            (self.redo, lambda: tr("Step on"), "chevron-right", "PgDown"),
        ):
            word(action, action.setText, name)
            action.setIcon(tool_icon(picture))
            action.setShortcuts([*action.shortcuts(), QKeySequence(key)])
        self.as_played = self._action(lambda: tr("As played"), "undo", "G")
        word(
            self,
            self.as_played.setToolTip,
            lambda: tr("Return to where this line leaves the game as played (G)."),
        )
        self.as_played.triggered.connect(self._return_to_game_as_played)
        self.as_played_button = self.offer(self.as_played)

    def _save(self) -> None:
        record = self.game.record
        if self.autosave is not None and (record.variations, record.notes) != self._saved:
            self._saved = (record.variations, record.notes)
            if not self.game.ended or is_saved(record):
                self.autosave.save_undated()
            elif not self.autosave.unsaved:  # Or a stranger's game would enter the History.
                self.autosave.unsaved = True
                self.show_trouble(
                    tr("This game is not in your History. “Save as…” keeps it with its variations.")
                )

    def _go_to(self, position: Position) -> None:
        self._adding_at = None
        self.model.go_to(position)

    def _return_to_game_as_played(self) -> None:
        """To the start of the decision in which the line leaves the game."""
        fork = parting(self.game.position, self.game.end)
        while fork.parent and (step := fork.step) and fork.depth > self.game.record.given_moves:
            if ends_decision(step.before, step.move, step.after):
                break
            fork = fork.parent
        self._go_to(fork)
        self.game.forget_redo()  # So that stepping on follows the game again.
        self.model.commit()

    def _return_with_plan(self) -> None:
        """Once the player's own plan is complete, it is ranked where it began."""
        origin, here = self._adding_at, self.game.position
        if origin is None or here is origin:
            return
        if not here.follows(origin):
            self._adding_at = None
        elif any(ends_decision(s.before, s.move, s.after) for s in here.steps()[origin.depth :]):
            self._go_to(origin)

    @property
    def _stepping(self) -> bool:
        """Whether the table is on the way through a line of the coach's."""
        return bool(self.game.later) and self.game.line[-1] is self.move_panel.moves.expected

    def _draw_plan(self) -> None:
        plans, view, game = self.plans.candidates, self.model.presenter.view, self.game
        plan: Sequence[Move] = ()
        if view.playable and view.state is game.state and self._adding_at is None:
            if self._stepping:
                plan = first_decision(game.state, game.line[-1].moves()[game.position.depth :])
            elif plans.chosen and plans.origin is game.position:
                plan = plans.chosen.moves
        self.plan.show(plan)

    # What differs from a table that is played on.

    def _redo(self) -> None:
        self._adding_at = None
        self.model.redo(as_a_move=True)

    def _follow_table(self) -> None:
        super()._follow_table()
        if not self.model.looks_away:
            self.header.leave.setText(self._back())
        self.as_played.setEnabled(not self.game.end.follows(self.game.position))
        self._draw_plan()

    def _can_leave(self) -> bool:
        return True

    def _prompt(self) -> tuple[str, str]:
        game, (task, advice) = self.game, super()._prompt()
        if game.state.over:
            return tr("The game is over"), ""
        if self._adding_at is not None:
            return task, tr("Play your plan to its end. It is then ranked with the others.")
        if self._stepping:
            return task, tr("Step on to see what the coach expects.")
        return task, advice

    def _look_back(self, moves: int) -> None:
        self._go_to(self.game.line[max(moves, self.game.record.given_moves)])

    def _escape(self) -> None:
        self._adding_at = None
        super()._escape()
