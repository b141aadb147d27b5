"""Runs a lesson's game. The script stands in for a bot, and only the bookmark is saved."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.play.tree import joined
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.storage.lessons.progress import save_place
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.model.controller import AUTOMATIC_PAUSE_MS, GameController

_SCRIPT_PAUSE_MS = 650


class LessonController(GameController):
    walk: Walk

    @property
    def finished(self) -> bool:
        """The lesson goes on after the game's end, to explain the score."""
        return False

    def lead(self, walk: Walk) -> None:
        self.walk, self._running = walk, True
        self._show_walk()

    def seat(self, seats: tuple[Seat, ...]) -> None:
        self._record = replace(self._record, seats=seats)

    def play(self, moves: Sequence[Move]) -> None:
        if self.awaits_person and self.walk.accepts(moves):
            for move in moves:
                self.walk.answer(move)
            self._commit(joined(self._push(moves)))

    def go_on(self) -> None:
        """Whoever reads faster than the moves play need not wait for them."""
        if not self.walk.wanted and not self.walk.at_last_step:
            played = len(self.walk.moves)
            self.walk.catch_up()
            self._push(self.walk.moves[played:])
            self.walk.go_on()
            self._commit(None)

    def can_undo(self) -> bool:
        return self._running and self.walk.can_go_back

    def can_redo(self) -> bool:
        return False

    def undo(self) -> None:
        if self.can_undo():
            self.walk.go_back()
            self._show_walk()

    def _show_walk(self) -> None:
        self.stack.setIndex(len(self.walk.lesson.opening.moves))
        self._push(self.walk.moves)
        self._commit(None)

    def _save(self) -> None:
        self._writer.keep()

    def _write(self) -> None:
        save_place(self.walk)

    def _tell_unsaved(self, error: BadInput) -> None:
        words = tr("Your place in the lesson could not be saved: {cause}", cause=explain(error))
        self.troubled.emit(words)

    def _plan_ahead(self) -> None:
        self._pause.stop()
        self.awaits_person = False
        if not self._running:
            return
        walk = self.walk
        if walk.done and not walk.step.result and walk.due() is None:
            walk.go_on()
            self._save()
        if walk.due() is None:
            self.awaits_person = bool(walk.wanted)
        else:
            pause = AUTOMATIC_PAUSE_MS if self.state.automatic() else _SCRIPT_PAUSE_MS
            self._pause.start(round(pause * self.pace))

    def _play_queued(self) -> None:
        """The bookmark stays as it is: it leads through these moves anyway."""
        self.walk.play_due()
        (step,) = self._push(self.walk.moves[-1:])
        self._plan_ahead()
        self.changed.emit(step)
