"""The table, with the coach's column beside it and the game's graph below."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTabWidget, QToolButton

from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Review
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.features.review.findings import Narrator
from santa_maria_burgundy.ui.features.review.graph import ScoreGraph
from santa_maria_burgundy.ui.features.review.mistakes import MistakeLine, MistakeModel
from santa_maria_burgundy.ui.features.review.overview import Overview
from santa_maria_burgundy.ui.features.review.panel import CoachPanel, Passage
from santa_maria_burgundy.ui.features.review.reviewer import Reviewer
from santa_maria_burgundy.ui.model.coach_words import (
    amount,
    decider,
    grade_name,
    grade_of,
    grade_sprite,
)
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.new_records import played_on
from santa_maria_burgundy.ui.parts.header import action_button
from santa_maria_burgundy.ui.parts.plans_panel import PlansPanel
from santa_maria_burgundy.ui.parts.side_panel import say_when_empty, text_list
from santa_maria_burgundy.ui.parts.table import TableScreen


class Bookmark(NamedTuple):
    """Where a review stood when it was left for the analysis board."""

    number: int
    tab: int
    verdicts: dict[int, Verdict]
    generation: int
    answered: set[int]


class ReviewScreen(TableScreen):
    game_wanted = Signal(object)
    line_wanted = Signal(object, object)
    """With a plan's moves and the line after it, to be stepped through on the analysis board."""

    def __init__(
        self, record: Record, window_actions: list[QAction], back: Callable[[], str]
    ) -> None:
        """`back` names the button that leaves, which sends `left`."""
        review = Review(record)
        super().__init__(GameModel(GameInProgress(record, review)), window_actions)
        self._back, self.review = back, review
        self.reviewer = Reviewer(self.model, review)
        reviewer, analysis = self.reviewer, self.reviewer.analysis
        self.header.redo.hide()
        self._narrator = Narrator(reviewer)
        seats = [seat for seat in range(len(record.seats)) if seat not in self.model.secret_seats]
        self.graph = ScoreGraph(analysis, seats, self._stage_names(self.frontend.chapter))
        self.overview = Overview(analysis, self.graph, reviewer.people)
        self.panel = CoachPanel(reviewer, self.plan.button())
        self.plans = PlansPanel(self.model, self.plan)
        self.candidates = self.plans.candidates
        self.tabs = QTabWidget()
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
            lambda: tr("Previous decision"), "chevron-left", "Left", lambda: self.review.number - 1
        )
        self.next = self._step_button(
            lambda: tr("Next decision"), "chevron-right", "Right", lambda: self.review.number + 1
        )
        self.next_mistake = self._step_button(
            lambda: tr("Next mistake"), "mistake-next", "Shift+Right", lambda: self._mistake(1)
        )
        self._arrange()
        self._connect_review()
        self._follow_review()

    def start(self) -> None:
        self.autoplay.start()
        self.reviewer.analysis.start()
        self.plans.candidates.warm_up_soon()

    def bookmark(self) -> Bookmark:
        """The board shows the best plan, so this decision is no riddle afterwards."""
        analysis, tab = self.reviewer.analysis, self.tabs.currentIndex()
        answered = {self.review.span.start, *self.reviewer.answered}
        return Bookmark(self.review.number, tab, analysis.verdicts, analysis.generation, answered)

    def return_to(self, bookmark: Bookmark) -> None:
        self.reviewer.analysis.take_up(bookmark.verdicts, bookmark.generation)
        self.reviewer.answered = bookmark.answered
        self.reviewer.go_to(bookmark.number)
        self.tabs.setCurrentIndex(bookmark.tab)

    def shut_down(self) -> None:
        super().shut_down()
        self.reviewer.stop()

    def use_settings(self, settings: Settings) -> None:
        super().use_settings(settings)
        self.panel.quiz.setChecked(settings.review_quiz)

    def _stage_names(self, name: Callable[[State], str]) -> list[str]:
        reviewer = self.reviewer
        states = [reviewer.steps[span.start].before for span in reviewer.analysis.spans]
        return [name(state) for state in (*states, self.game.end.state)]

    def _reword(self) -> None:
        self._narrator = Narrator(self.reviewer)
        self.graph.stages = self._stage_names(self.frontend.chapter)
        super()._reword()

    def _arrange(self) -> None:
        for page, name in ((self.panel, lambda: tr("Verdict")), (self.plans, lambda: tr("Plans"))):
            word(self, partial(self.tabs.setTabText, self.tabs.addTab(page, "")), name)
        word(self, self.tabs.tabBar().setAccessibleName, lambda: tr("The coach’s findings"))
        self.add_column(self.tabs).addWidget(self.overview)

    def _connect_review(self) -> None:
        reviewer, panel = self.reviewer, self.panel
        reviewer.changed.connect(self._follow_review)
        reviewer.analysis.troubled.connect(self.show_trouble)
        reviewer.analysis.saved.connect(self.alert.hide)
        self.overview.seats_chosen.connect(self._follow_review)
        self.overview.resume.clicked.connect(self.alert.hide)
        self.overview.redo_wanted.connect(reviewer.redo)
        self.graph.valueChanged.connect(self._scrub)
        self.mistake_list.clicked.connect(self._choose_mistake)
        self.mistake_list.activated.connect(self._choose_mistake)
        panel.quiz.clicked.connect(lambda on: self.settings_changed.emit({"review_quiz": on}))
        panel.draw_played.toggled.connect(self._draw_plan)
        panel.begin.clicked.connect(lambda: reviewer.go_to(self.mistakes.lines[0].number))
        panel.try_again.clicked.connect(lambda: self.view.setFocus())
        panel.answer.clicked.connect(lambda: self.graph.setFocus())
        panel.play_on.clicked.connect(self._play_on)
        for passage in (panel.better, panel.played, panel.tried):
            passage.follows.clicked.connect(partial(self._show_line, passage))
        self.plans.line_wanted.connect(self.line_wanted)
        self.plans.candidates.changed.connect(self._draw_plan)
        self.tabs.currentChanged.connect(self._change_tab)

    def _step_button(
        self, name: Callable[[], str], picture: str, keys: str, target: Callable[[], int]
    ) -> QToolButton:
        action = self._action(name, picture, keys)
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        word(action, action.setToolTip, lambda: tr("{action} ({keys})", action=name(), keys=shown))
        action.triggered.connect(lambda: self.reviewer.go_to(target()))
        button = action_button(action)
        self.header.put_before(self.header.undo, button)
        return button

    def _mistake(self, direction: int) -> int:
        """The nearest one that way, or the present one if there is none."""
        here = self.review.number
        listed = (line.number for line in self.mistakes.lines[::direction])
        return next((number for number in listed if (number - here) * direction > 0), here)

    def _scrub(self, number: int) -> None:
        if number != self.review.number:
            self.reviewer.go_to(number)

    def _choose_mistake(self, index: QModelIndex) -> None:
        self.reviewer.go_to(self.mistakes.lines[index.row()].number)

    def _change_tab(self) -> None:
        if self.tabs.currentWidget() is self.plans:
            self.reviewer.go_to(self.review.number)  # It ends a try.
        self._draw_plan()

    def _show_line(self, passage: Passage) -> None:
        reviewer, panel = self.reviewer, self.panel
        verdict = reviewer.outcome if reviewer.tried_in_vain else reviewer.verdict
        assert verdict is not None
        if passage is panel.better:
            self.line_wanted.emit(verdict.best, verdict.evidence.better_line)
        else:
            self.line_wanted.emit(verdict.played, verdict.evidence.line)

    def _play_on(self) -> None:
        reviewer = self.reviewer
        moves, seat = self.review.span.start, reviewer.origin.mover
        self.game_wanted.emit(played_on(reviewer.record, moves, seat))

    def _mistake_lines(self) -> list[MistakeLine]:
        stages = self._stage_names(self.frontend.progress)
        analysis, lines = self.reviewer.analysis, []
        for number in range(len(analysis.spans)):
            verdict = analysis.at(number)
            if verdict and (grade := grade_of(verdict)) and verdict.seat in self.overview.chosen:
                words = tr(
                    "{name}: {grade}, {amount}\n{stage} · no. {number}",
                    number=number + 1,
                    name=decider(analysis.record, verdict.seat, verdict.index),
                    grade=grade_name(grade),
                    amount=amount(analysis.record, verdict.loss),
                    stage=stages[number],
                )
                solved = verdict.index in analysis.solved
                mark = Sprite("common/check") if solved else grade_sprite(grade)
                lines.append(MistakeLine(number, words, mark))
        return lines

    def _follow_review(self) -> None:
        reviewer, here = self.reviewer, self.review.number
        self.overview.follow()
        self.graph.setValue(here)
        self.mistakes.follow(self._mistake_lines())
        listed = [line.number for line in self.mistakes.lines]
        self.mistake_list.setCurrentIndex(
            self.mistakes.index(listed.index(here) if here in listed else -1)
        )
        for button, possible in (
            (self.previous_mistake, self._mistake(-1) != here),
            (self.previous, here > 0),
            (self.next, bool(self.review.span)),
            (self.next_mistake, self._mistake(1) != here),
        ):
            # During a try the arrow keys belong to the table.
            button.defaultAction().setEnabled(possible and not self.review.trying)
        self.header.undo.setVisible(self.review.trying)
        may_play = reviewer.origin.mover not in self.model.secret_seats
        self.panel.follow(self._narrator.findings(reviewer.record.own_seat), may_play, bool(listed))
        if self.tabs.currentWidget() is self.plans and reviewer.answer_hidden:
            reviewer.show_answer()  # The list gives it away.
        self._draw_plan()

    def _draw_plan(self) -> None:
        reviewer, verdict = self.reviewer, self.reviewer.verdict
        if self.model.presenter.view.state is not self.game.state:
            return  # The table is about to be laid out anew.
        plan = [reviewer.steps[index].move for index in self.review.span]
        played = True
        candidates = self.plans.candidates
        if self.review.trying or self.review.attempt:
            plan = []
        elif self.tabs.currentWidget() is self.plans:
            chosen = candidates.chosen if candidates.origin is self.game.position else None
            plan, played = list(chosen.moves if chosen else ()), False
        elif verdict and self.panel.better.words and not self.panel.draw_played.isChecked():
            plan, played = [reviewer.origin.parse(move) for move in verdict.best], False
        self.plan.show(plan, played)

    # What differs from a table that is played on.

    def _follow_table(self) -> None:
        super()._follow_table()
        self.header.leave.setText(self._back())
        self._follow_review()

    def _can_leave(self) -> bool:
        return True

    def _prompt(self) -> tuple[str, str]:
        reviewer, view = self.reviewer, self.model.presenter.view
        if view.playable:
            return super()._prompt()
        if not self.review.span:
            return tr("Review"), tr("Step through the game, or jump from mistake to mistake.")
        title = tr(
            "{name}’s decision, {number} of {count}",
            name=decider(reviewer.record, reviewer.origin.mover, self.review.span.start),
            number=self.review.number + 1,
            count=len(reviewer.analysis.spans),
        )
        if self.model.looks_away:
            shown = self.model.names[view.focus]
            return title, tr("This is {name}’s board.", name=shown)
        if self.review.trying or self.review.attempt:
            return title, tr("The table shows your try.")
        return title, tr("The table is as it stood before the decision.")

    def _look_back(self, moves: int) -> None:
        self.reviewer.go_to(self.review.number_of(moves - 1))

    def _leave(self) -> None:
        self.left.emit()

    def _escape(self) -> None:
        self.reviewer.go_to(self.review.number)
        self.view.setFocus()
