"""The real table, with a lesson's card and spotlight."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QMenu

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.lesson import LEARNER
from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import lesson_text, tr
from santa_maria_burgundy.ui.base.pieces import Piece
from santa_maria_burgundy.ui.base.widgets import add_entry, push_button
from santa_maria_burgundy.ui.features.learn.card import LessonCard
from santa_maria_burgundy.ui.features.learn.controller import LessonController
from santa_maria_burgundy.ui.features.learn.spotlight import (
    Spotlight,
    lights,
    pieces_of,
    pointer_marks,
)
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.gestures import Gesture, Gestures
from santa_maria_burgundy.ui.model.presenter import Presenter
from santa_maria_burgundy.ui.parts.table import TableScreen

_REFUSAL_MS = 8000


def _seats() -> tuple[Seat, ...]:
    """The rival is marked as a bot only so that the table never turns to its side."""
    return Seat(load_profiles().name or tr("Learner")), Seat(tr("Rival"), "easy")


class LessonScreen(TableScreen):
    course_wanted = Signal()
    rules_wanted = Signal()
    completed = Signal()
    controller: LessonController
    _controller_class = LessonController

    def __init__(
        self, walk: Walk, way_on: Callable[[], str], window_actions: list[QAction]
    ) -> None:
        self.walk = walk
        opening = walk.lesson.opening
        self.card = LessonCard(walk, get_frontend(opening.game.id).palette, way_on)
        self._refusal = ""
        self._pointing = False
        self._page: tuple[int, bool] | None = None
        super().__init__(replace(opening, seats=_seats()), window_actions)
        self.view.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.spotlight = Spotlight(self.scene)
        self.side.add_tab(self.card, lambda: tr("Lesson"), first=True)
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(lambda: self._show_refusal(""))
        self._furnish_header()
        self.card.back_wanted.connect(self.controller.undo)
        self.card.next_wanted.connect(self._go_on)
        self.card.showing_wanted.connect(self._show_me)
        self.scene.hand.refused.disconnect(self.header.show_refusal)
        self.scene.hand.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)
        self.pieces.modelReset.connect(self._light_up)

    def begin(self) -> None:
        self.controller.lead(self.walk)

    def use_settings(self, settings: Settings) -> None:
        super().use_settings(settings)
        self.scene.hand.heeds_warnings = False

    def _furnish_header(self) -> None:
        self.hint.setVisible(False)
        for button in (self.header.undo, self.header.redo, self.header.hint):
            button.hide()
        show_me = self._action(lambda: tr("Show me"), "hint", "H")
        show_me.triggered.connect(self._show_me)
        self.rules = push_button(lambda: tr("Rules"), self.rules_wanted.emit)
        self.all_lessons = push_button(lambda: tr("All lessons"), self.course_wanted.emit)
        for each in (self.rules, self.all_lessons):
            self.header.put_before(self.header.undo, each)

    def _menu(self, window_actions: list[QAction]) -> QMenu:
        menu = QMenu(self)
        add_entry(menu, lambda: tr("All lessons"), self.course_wanted.emit)
        menu.addActions(window_actions)
        return menu

    def _reword(self) -> None:
        self.controller.seat(_seats())
        self._refusal = ""
        super()._reword()

    def _go_on(self) -> None:
        if self.walk.at_last_step:
            self.completed.emit()
        else:
            self.controller.go_on()

    def _presenter(self, area: Rect) -> Presenter:
        """Every legal move stays at hand, so that the table never misstates a rule."""
        presenter = super()._presenter(area)
        every = presenter.gestures.all
        presenter.gestures = Gestures(
            replace(each, rank=(0, *each.rank))
            if self.walk.accepts(each.moves)
            else replace(each, rank=(1, *each.rank), unlit=True)
            for each in every
        )
        return presenter

    def _play_or_ask(self, moves: Sequence[Move]) -> None:
        if self.walk.accepts(moves):
            self.controller.play(moves)
        elif self.walk.accepts(moves[:1]):
            self._refuse(tr("That is two moves in one. This step asks only for the first."))
        else:
            words = tr(
                "That is allowed in a real game, but not the move of this step. {reason}",
                reason=lesson_text(self.walk.step.otherwise),
            )
            self._refuse(words)

    def _refuse(self, reason: str) -> None:
        if not self.walk.wanted:
            self.header.show_refusal(tr("Nothing to play yet. Read the card, then press Next."))
        elif not self.pieces.presenter.view.playable:
            self.header.show_refusal(reason)
        else:
            self._pointing = True
            self._light_up()
            self._show_refusal(reason)
            self._refusal_timer.start()

    def _show_refusal(self, reason: str) -> None:
        self._refusal = reason
        if reason:
            announce(self.card, reason)
            self.side.tabs.setCurrentWidget(self.card)
        self._show_words()

    def _show_me(self) -> None:
        self._return_to_game()
        if self.controller.awaits_person:
            self._pointing = True
            self._show_refusal("")
            self._light_up()
            self.spotlight.demonstrate(self._model_gesture())

    def _model_gesture(self) -> Gesture:
        model = tuple(self.walk.model_answer())
        fitting = [each for each in self._accepted() if each.moves == model[: len(each.moves)]]
        return max(fitting, key=lambda each: (len(each.moves), each.source is not None))

    def _accepted(self) -> list[Gesture]:
        return [each for each in self.pieces.presenter.gestures.all if not each.unlit]

    def _follow_game(self, step: Step | None) -> None:
        self._refusal = ""
        page = (self.walk.number, self.walk.done)
        turned, self._page = page != self._page, page
        if turned:
            self._pointing = self.walk.lesson.guided
            self.side.tabs.setCurrentWidget(self.card)
        super()._follow_game(step)
        if turned:
            self.card.page.verticalScrollBar().setValue(0)
            announce(self.card, self.card.words.text())
            (self.view if self.card.next.isHidden() else self.card.next).setFocus()

    def _light_up(self) -> None:
        presenter, walk = self.pieces.presenter, self.walk
        view = presenter.view
        spots: list[Piece] = []
        marks: list[Piece] = []
        at_rest = walk.due() is None and self._page is not None
        if at_rest and view.state is self.controller.state and view.focus == LEARNER:
            patterns = walk.step.see if walk.done else walk.step.look
            spots = [spot for pattern in patterns for spot in lights(presenter, pattern)]
            if view.playable:
                keys = {key for each in self._accepted() for key in (each.source, each.target)}
                model = self._model_gesture()
                spots += pieces_of(presenter, {*keys, *presenter.footprint(model)})
                marks = pointer_marks(presenter, model) if self._pointing else []
        self.spotlight.shine_on(spots)
        self.spotlight.point(marks)

    def _show_words(self) -> None:
        super()._show_words()
        self.card.follow(self.controller.awaits_person, self._refusal)

    def _prompt(self, presenter: Presenter) -> tuple[str, str]:
        walk, view = self.walk, presenter.view
        if self._looking_back is not None:
            return super()._prompt(presenter)
        place = tr(
            "{lesson}: step {number} of {count}",
            lesson=lesson_text(walk.lesson.title),
            number=walk.number + 1,
            count=len(walk.lesson.steps),
        )
        if view.playable:
            return lesson_text(walk.step.task), place
        if walk.due() is None:
            return lesson_text(walk.step.title), place
        if view.state.mover == LEARNER:
            return lesson_text(walk.step.title), self.log.latest()
        return super()._prompt(presenter)
