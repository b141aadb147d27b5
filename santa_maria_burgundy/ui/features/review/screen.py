"""The table, with the coach's column beside it and the game's graph below."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QMenu, QToolButton

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Piece, Sprite
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import row
from santa_maria_burgundy.ui.features.review.controller import ReviewController
from santa_maria_burgundy.ui.features.review.findings import Narrator
from santa_maria_burgundy.ui.features.review.graph import ScoreGraph
from santa_maria_burgundy.ui.features.review.mistakes import MistakeLine, MistakeModel
from santa_maria_burgundy.ui.features.review.overview import Overview
from santa_maria_burgundy.ui.features.review.panel import CoachPanel
from santa_maria_burgundy.ui.features.review.words import amount, grade_name, grade_of, grade_sprite
from santa_maria_burgundy.ui.kit.advice import plan_marks
from santa_maria_burgundy.ui.model.presenter import Presenter, View
from santa_maria_burgundy.ui.new_records import played_on
from santa_maria_burgundy.ui.parts.side_panel import say_when_empty, text_list
from santa_maria_burgundy.ui.parts.table import TableScreen


class ReviewScreen(TableScreen):
    game_wanted = Signal(object)
    controller: ReviewController
    _controller_class = ReviewController

    def __init__(
        self, record: Record, window_actions: list[QAction], back: Callable[[], str]
    ) -> None:
        """`back` names the button that leaves, which sends `result_wanted`."""
        self._back = back
        super().__init__(record, window_actions)
        controller, analysis = self.controller, self.controller.analysis
        self.hint.setVisible(False)
        self.header.hint.hide()
        self.header.redo.hide()
        self._drawn: object = None
        self._marks: list[Piece] = []
        self._narrator = Narrator(controller)
        seats = [seat for seat in range(len(record.seats)) if seat not in self._secret_seats()]
        self.graph = ScoreGraph(analysis, seats, self._stage_names(self.frontend.chapter))
        self.overview = Overview(analysis, self.graph, controller.people)
        self.panel = CoachPanel(controller)
        self.mistakes = MistakeModel()
        self.mistake_list = text_list(self.mistakes, lambda: tr("Mistakes"), headed=True)
        say_when_empty(self.mistake_list, lambda: tr("No mistakes to list."))
        self.side.add_tab(self.mistake_list, lambda: tr("Mistakes"), first=True)
        self.side.tabs.tabBar().setProperty("role", "tight")
        self.side.tabs.setCurrentIndex(0)
        self.previous_mistake = self._step_button(
            lambda: tr("Previous mistake"),
            "mistake-previous",
            "Shift+Left",
            lambda: self._mistake(-1),
        )
        self.previous = self._step_button(
            lambda: tr("Previous decision"), "chevron-left", "Left", lambda: controller.position - 1
        )
        self.next = self._step_button(
            lambda: tr("Next decision"), "chevron-right", "Right", lambda: controller.position + 1
        )
        self.next_mistake = self._step_button(
            lambda: tr("Next mistake"), "mistake-next", "Shift+Right", lambda: self._mistake(1)
        )
        self._arrange()
        self._connect_review()
        self._follow_review()

    @property
    def ending(self) -> tuple[Record, State]:
        return self.controller.whole, self.controller.last_state

    def use_settings(self, settings: Settings) -> None:
        super().use_settings(settings)
        self.panel.quiz.setChecked(settings.review_quiz)

    def _stage_names(self, name: Callable[[State], str]) -> list[str]:
        controller = self.controller
        states = [controller.steps[span.start].before for span in controller.analysis.spans]
        return [name(state) for state in (*states, controller.last_state)]

    def _reword(self) -> None:
        self._narrator = Narrator(self.controller)
        self.graph.stages = self._stage_names(self.frontend.chapter)
        super()._reword()
        self._follow_review()

    def _arrange(self) -> None:
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.removeWidget(self.view)
        layout.addLayout(row(self.view, self.panel, gap=0), 1)
        layout.addWidget(self.overview)

    def _connect_review(self) -> None:
        controller, panel = self.controller, self.panel
        controller.changed.connect(self._follow_review)
        controller.analysis.changed.connect(self._follow_review)
        self.overview.seats_chosen.connect(self._follow_review)
        self.overview.resume.clicked.connect(self.alert.hide)
        self.view.fitted.connect(self._draw_plan)
        self.scene.hand.board_chosen.connect(self._draw_plan)
        self.graph.valueChanged.connect(self._scrub)
        self.mistake_list.clicked.connect(self._choose_mistake)
        self.mistake_list.activated.connect(self._choose_mistake)
        panel.quiz.clicked.connect(lambda on: self.settings_changed.emit({"review_quiz": on}))
        panel.draw_played.toggled.connect(self._draw_plan)
        panel.begin.clicked.connect(lambda: controller.go_to(self.mistakes.lines[0].position))
        panel.try_again.clicked.connect(lambda: self.view.setFocus())
        panel.answer.clicked.connect(lambda: self.graph.setFocus())
        panel.play_on.clicked.connect(self._play_on)

    def _step_button(
        self, name: Callable[[], str], picture: str, keys: str, target: Callable[[], int]
    ) -> QToolButton:
        action = self._action(name, picture, keys)
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        word(action, action.setToolTip, lambda: tr("{action} ({keys})", action=name(), keys=shown))
        action.triggered.connect(lambda: self.controller.go_to(target()))
        button = QToolButton()
        button.setDefaultAction(action)
        self.header.put_before(self.header.undo, button)
        return button

    def _mistake(self, direction: int) -> int:
        """The nearest one that way, or the present position if there is none."""
        here = self.controller.position
        listed = (line.position for line in self.mistakes.lines[::direction])
        return next((position for position in listed if (position - here) * direction > 0), here)

    def _scrub(self, position: int) -> None:
        if position != self.controller.position:
            self.controller.go_to(position)

    def _choose_mistake(self, index: QModelIndex) -> None:
        self.controller.go_to(self.mistakes.lines[index.row()].position)

    def _play_on(self) -> None:
        controller = self.controller
        moves, seat = controller.span.start, controller.origin.mover
        self.game_wanted.emit(played_on(controller.whole, moves, seat))

    def _secret_seats(self) -> frozenset[int]:
        """Until the game is over, only the score that its table shows now may be seen."""
        controller = self.controller
        record, state = self.ending
        if self.ended or not self.frontend.hides_scores(record.setup):
            return frozenset()
        movers = (state.mover, *(step.seat for step in reversed(controller.steps)))
        viewer = next(filter(controller.is_person, movers), record.own_seat)
        return frozenset(range(state.seats)) - {viewer}

    def _mistake_lines(self) -> list[MistakeLine]:
        stages = self._stage_names(self.frontend.progress)
        analysis, lines = self.controller.analysis, []
        for position in range(len(analysis.spans)):
            verdict = analysis.at(position)
            if verdict and (grade := grade_of(verdict)) and verdict.seat in self.overview.chosen:
                words = tr(
                    "{name}: {grade}, {amount}\n{stage} · no. {number}",
                    number=position + 1,
                    name=seat_names(analysis.record)[verdict.seat],
                    grade=grade_name(grade),
                    amount=amount(analysis.record, verdict.loss),
                    stage=stages[position],
                )
                solved = verdict.index in analysis.solved
                mark = Sprite("common/check") if solved else grade_sprite(grade)
                lines.append(MistakeLine(position, words, mark))
        return lines

    def _follow_review(self) -> None:
        controller, here = self.controller, self.controller.position
        self.overview.follow()
        self.graph.setValue(here)
        self.mistakes.follow(self._mistake_lines())
        listed = [line.position for line in self.mistakes.lines]
        self.mistake_list.setCurrentIndex(
            self.mistakes.index(listed.index(here) if here in listed else -1)
        )
        for button, possible in (
            (self.previous_mistake, self._mistake(-1) != here),
            (self.previous, here > 0),
            (self.next, bool(controller.span)),
            (self.next_mistake, self._mistake(1) != here),
        ):
            # During a try the arrow keys belong to the table.
            button.defaultAction().setEnabled(possible and not controller.trying)
        self.header.undo.setVisible(controller.trying)
        may_play = controller.origin.mover not in self._secret_seats()
        self.panel.follow(
            self._narrator.findings(controller.whole.own_seat), may_play, bool(listed)
        )
        self._draw_plan()

    def _draw_plan(self) -> None:
        controller, verdict = self.controller, self.controller.verdict
        plan = [controller.steps[index].move for index in controller.span]
        colour = theme.PLAYED
        if controller.trying or controller.attempt:
            plan = []
        elif verdict and self.panel.better.words and not self.panel.draw_played.isChecked():
            plan, colour = [controller.origin.parse(move) for move in verdict.best], theme.ADVICE
        presenter = self.pieces.presenter
        if self._drawn != (presenter, plan, colour):  # Most news of the analysis changes nothing.
            self._drawn = (presenter, plan, colour)
            self._marks = plan_marks(presenter.view, plan, self.frontend.presenter, colour)
        self.scene.advice.show(self._marks)

    # What differs from a table that is played on.

    def _goal_bars(self, record: Record) -> None:
        return None

    def _seat_menus(self) -> list[QMenu]:
        return []

    def _presenter(self, area: Rect) -> Presenter:
        controller = self.controller
        self._viewer = controller.origin.mover if controller.span else controller.whole.own_seat
        focus = self._viewer if self._chosen_board is None else self._chosen_board
        playable = controller.awaits_person and focus == self._viewer
        view = View(controller.record, controller.state, area, focus, playable)
        return self.frontend.presenter(replace(view, hidden_scores=self._secret_seats()))

    def _follow_game(self, step: Step | None) -> None:
        self._chosen_board = None
        super()._follow_game(step)

    def _show_words(self) -> None:
        super()._show_words()
        self.header.leave.setText(self._back())
        self.header.leave.show()

    def _prompt(self, presenter: Presenter) -> tuple[str, str]:
        controller = self.controller
        name = seat_names(controller.whole)[self._viewer]
        if presenter.view.playable:
            return super()._prompt(presenter)
        if not controller.span:
            return tr("Review"), tr("Step through the game, or jump from mistake to mistake.")
        title = tr(
            "{name}’s decision, {number} of {count}",
            name=name,
            number=controller.position + 1,
            count=len(controller.analysis.spans),
        )
        if presenter.view.focus != self._viewer:
            shown = seat_names(controller.whole)[presenter.view.focus]
            return title, tr("This is {name}’s board.", name=shown)
        if controller.trying or controller.attempt:
            return title, tr("The table shows your try.")
        return title, tr("The table is as it stood before the decision.")

    def _look_back(self, moves: int) -> None:
        self.controller.go_to(self.controller.position_of(moves - 1))

    def _leave(self) -> None:
        self.result_wanted.emit()

    def _escape(self) -> None:
        self.controller.go_to(self.controller.position)
        self.view.setFocus()
