"""The real table, with a lesson's card and spotlight."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QPainter

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.lesson import LEARNER
from santa_maria_burgundy.play.policies import Guided
from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.storage.lessons.progress import save_place
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.i18n import explain, lesson_text, tr
from santa_maria_burgundy.ui.base.pieces import Piece
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.widgets import add_entry, push_button
from santa_maria_burgundy.ui.base.writer import RetryingWriter
from santa_maria_burgundy.ui.features.learn.card import LessonCard
from santa_maria_burgundy.ui.features.learn.spotlight import (
    Spotlight,
    lights,
    pieces_of,
    pointer_marks,
)
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.gestures import Gesture
from santa_maria_burgundy.ui.parts.table import TableScreen

_REFUSAL_MS = 8000


def _name_seats(game: GameInProgress) -> None:
    """The rival is marked as a bot only so that the table never turns to its side."""
    game.reseat(LEARNER, Seat(load_profiles().name or tr("Learner")))
    game.reseat(1 - LEARNER, Seat(tr("Rival"), "easy"))


class LessonScreen(TableScreen):
    course_wanted = Signal()
    rules_wanted = Signal()
    completed = Signal()

    def __init__(
        self, walk: Walk, way_on: Callable[[], str], window_actions: list[QAction]
    ) -> None:
        guide = Guided(walk)
        game = GameInProgress(walk.lesson.opening, guide)
        game.go_to(guide.position(game))
        _name_seats(game)
        model = GameModel(game, lambda: self._bookmark.keep())
        on_rewording(model, lambda: _name_seats(game))  # Before the log, which is made later.
        super().__init__(model, window_actions)
        self.walk, self._guide = walk, guide
        self._bookmark = RetryingWriter(lambda: save_place(walk), self)
        self._bookmark.failed.connect(self._tell_unsaved)
        self._bookmark.recovered.connect(self.alert.hide)
        self.card = LessonCard(walk, self.frontend.palette, way_on)
        self._refusal = ""
        self._pointing = False
        self._page: tuple[int, bool] | None = None
        self._turned = False
        self.view.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.spotlight = Spotlight(self.scene)
        self.side.add_tab(self.card, lambda: tr("Lesson"), first=True)
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(lambda: self._show_refusal(""))
        self._furnish_header()
        self.card.back_wanted.connect(self._undo)
        self.card.next_wanted.connect(self._go_on)
        self.card.showing_wanted.connect(self._show_me)
        model.declined.connect(self._decline)

    def start(self) -> None:
        self.autoplay.start()
        self.model.commit()

    def shut_down(self) -> None:
        super().shut_down()
        self._bookmark.stop()

    def use_settings(self, settings: Settings) -> None:
        super().use_settings(settings)
        self.scene.hand.heeds_warnings = False

    def _furnish_header(self) -> None:
        self.header.undo.hide()
        self.header.redo.hide()
        show_me = self._action(lambda: tr("Show me"), "hint", "H")
        show_me.triggered.connect(self._show_me)
        self.rules = push_button(lambda: tr("Rules"), self.rules_wanted.emit)
        self.all_lessons = push_button(lambda: tr("All lessons"), self.course_wanted.emit)
        for each in (self.rules, self.all_lessons):
            self.header.put_before(self.header.undo, each)

    def _fill_menu(self) -> None:
        add_entry(self.menu, lambda: tr("All lessons"), self.course_wanted.emit)

    def _tell_unsaved(self, error: BadInput) -> None:
        cause = explain(error)
        self.show_trouble(tr("Your place in the lesson could not be saved: {cause}", cause=cause))

    def _reword(self) -> None:
        self._refusal = ""
        super()._reword()

    def _go_on(self) -> None:
        if self.walk.at_last_step:
            self.completed.emit()
        else:
            self.model.go_to(self._guide.go_on(self.game))

    def _decline(self, moves: Sequence[Move]) -> None:
        """Every legal move stays at hand, so that the table never misstates a rule."""
        if self.walk.accepts(moves[:1]):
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
        elif not self.model.presenter.view.playable:
            self.header.show_refusal(reason)
        else:
            self._pointing = True
            self._show_refusal(reason)
            self._refusal_timer.start()

    def _show_refusal(self, reason: str) -> None:
        self._refusal = reason
        if reason:
            announce(self.card, reason)
            self.side.tabs.setCurrentWidget(self.card)
        self._follow_table()

    def _show_me(self) -> None:
        self._return_to_game()
        if self.game.awaits_person:
            self._pointing = True
            self._show_refusal("")
            self.spotlight.demonstrate(self._model_gesture())

    def _model_gesture(self) -> Gesture:
        model = tuple(self.walk.model_answer())
        fitting = [each for each in self._accepted() if each.moves == model[: len(each.moves)]]
        return max(fitting, key=lambda each: (len(each.moves), each.source is not None))

    def _accepted(self) -> list[Gesture]:
        return [each for each in self.model.presenter.gestures.all if not each.unlit]

    def _follow_game(self) -> None:
        super()._follow_game()
        page = (self.walk.number, self.walk.done)
        self._refusal, self._turned, self._page = "", page != self._page, page

    def _follow_table(self) -> None:
        super()._follow_table()
        self.card.follow(self.game.awaits_person, self._refusal)
        if self._turned:
            self._turned = False
            self._pointing = self.walk.lesson.guided
            self.side.tabs.setCurrentWidget(self.card)
            self.card.page.verticalScrollBar().setValue(0)
            announce(self.card, self.card.words.text())
            (self.view if self.card.next.isHidden() else self.card.next).setFocus()
        self._light_up()

    def _light_up(self) -> None:
        presenter, walk = self.model.presenter, self.walk
        view = presenter.view
        spots: list[Piece] = []
        marks: list[Piece] = []
        if walk.due() is None and not self.model.looks_away:
            patterns = walk.step.see if walk.done else walk.step.look
            spots = [spot for pattern in patterns for spot in lights(presenter, pattern)]
            if view.playable:
                keys = {key for each in self._accepted() for key in (each.source, each.target)}
                model = self._model_gesture()
                spots += pieces_of(presenter, {*keys, *presenter.footprint(model)})
                marks = pointer_marks(presenter, model) if self._pointing else []
        self.spotlight.shine_on(spots)
        self.spotlight.point(marks)

    def _prompt(self) -> tuple[str, str]:
        walk, view = self.walk, self.model.presenter.view
        if self.model.looked_at is not None:
            return super()._prompt()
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
        return super()._prompt()
