"""Performs the ceremony of each step on a table, and says when play may go on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.geometry import Point
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.base.sound import Sound, play
from santa_maria_burgundy.ui.kit import tricks
from santa_maria_burgundy.ui.kit.layer import Shown
from santa_maria_burgundy.ui.kit.motion import GLIDE_MS
from santa_maria_burgundy.ui.kit.summary_card import MODIFIER_KEYS, SummaryCard
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.ceremony import Ceremony, Count, Cue

_LANDING_MS = GLIDE_MS * 0.85
_PLAYING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)


class Director(QObject):
    ended = Signal()
    """It is no longer `busy`."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._scene, self._model = view.table_scene, view.table_scene.model
        self._animator = self._scene.animator
        self.hosts = False
        """Whether this is a game being played, whose people get summaries and a call to move."""
        self.busy = False
        self.card = SummaryCard(view, self._model.frontend.palette)
        self.card.dismissed.connect(self._go_on)
        self._closing: Step | None = None
        """The step whose summary is up, or is about to be."""
        self._moving: list[Shown] = []
        self._withheld: list[Shown] = []
        self._cues: list[object] = []
        self._view = self._model.presenter.view
        self._movers: set[int] = set()
        """Who has moved since a person was last called."""
        self._dropped = self._pressed_in_waiting = False
        self._model.changed.connect(self._note_change)
        self._model.laid_out.connect(self._follow)
        self._scene.installEventFilter(self)

    def stop(self) -> None:
        """End all at once, in silence."""
        for cue in self._cues:
            self._animator.drop(cue)
        self._animator.drop(self)
        self._put_card_away()
        self._finish_moving()
        self._cues = []
        self._end()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click or key skips to the end and then acts as ever, unless a summary comes up."""
        kind, waiting = event.type(), self.busy and not self._view.playable
        if kind == QEvent.Type.GraphicsSceneMousePress:
            self._pressed_in_waiting = waiting
            return self._skip()
        if kind == QEvent.Type.GraphicsSceneMouseDoubleClick and waiting:
            return self._skip()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            # Without the keyboard's cursor, these would play whatever the mouse happens to rest on.
            blind = self.busy and event.key() in _PLAYING_KEYS and not self._scene.by_keys
            return event.key() not in MODIFIER_KEYS and (self._skip() or blind)
        if kind == QEvent.Type.GraphicsSceneMouseRelease and self._pressed_in_waiting:
            # The click was to hurry a rival along, and the turn has come while the button was down.
            self._pressed_in_waiting = False
            if self._view.playable and self._scene.carried is None:
                self._scene.let_go()
        return False

    def _skip(self) -> bool:
        """Returns whether the click or key is used up."""
        closing = self._closing is not None
        if not self.card.isHidden():
            self._go_on()
        elif self.busy:
            self._animator.finish_all()
        return closing

    def _note_change(self, step: Step | None) -> None:
        self._dropped = self._view.playable and self._scene.carried is not None
        self._movers = self._movers | {step.seat} if step else set()

    def _follow(self, cause: Step | None) -> None:
        before, self._view = self._view, self._model.presenter.view
        moved_on = before.state is not self._view.state
        if cause is not None:
            self._begin(cause)
        elif moved_on or (before.focus != self._view.focus and self._closing is None):
            self.stop()
        elif not self.card.isHidden():
            self._show_card()

    def _ceremony(self, step: Step) -> Ceremony:
        model = self._model
        return model.frontend.ceremony(model.presenter, step, model.game.position.steps())

    def _begin(self, step: Step) -> None:
        self._put_card_away()
        ceremony, gliding = self._ceremony(step), self._animator.busy
        start = _LANDING_MS if ceremony.after_landing and not self._dropped else 0
        end = max(self._perform(ceremony, start), GLIDE_MS * gliding)
        if ceremony.sequel is None:
            self._end_at(end)
        elif self.hosts and self._model.game.people and self._animator.pace:
            self._closing, self.busy = step, True
            self._withhold_dice(ceremony.sequel)
            self._animator.call_at(self, end, self._open_card)
        else:
            self._end_at(self._perform(ceremony.sequel, end))

    def _open_card(self) -> None:
        self._scene.let_go()
        self._scene.point_away()
        self._finish_moving()
        play(Sound.SUMMARY)
        self._show_card()

    def _show_card(self) -> None:
        assert self._closing is not None
        ceremony = self._ceremony(self._closing)
        assert ceremony.summary is not None and ceremony.sequel is not None
        self._withhold_dice(ceremony.sequel)
        self.card.present(ceremony.summary, self._model.names)

    def _go_on(self) -> None:
        if self._closing is not None:
            sequel = self._ceremony(self._closing).sequel
            assert sequel is not None
            self._put_card_away()
            self._end_at(self._perform(sequel, 0))

    def _put_card_away(self) -> None:
        for shown in self._withheld:
            shown.item.show()
        self._closing, self._withheld = None, []
        self.card.put_away()

    def _withhold_dice(self, sequel: Ceremony) -> None:
        """They are rolled after the summary."""
        for roll in sequel.rolls:
            if (die := self._shown_as(roll.key)) is not None:
                die.item.hide()
                self._withheld.append(die)

    def _end_at(self, end: float) -> None:
        game = self._model.game
        if self.hosts and game.awaits_person:
            if self._movers - {game.state.mover}:
                self._cue(Cue(end, Sound.YOUR_TURN), 0)
            self._movers = set()
        self.busy = True
        self._animator.call_at(self, end, self._end)

    def _end(self) -> None:
        if self.busy:
            self.busy = False
            self.ended.emit()

    def _perform(self, ceremony: Ceremony, start: float) -> float:
        """Returns when it will be over."""
        for cue in ceremony.cues:
            self._cue(cue, start)
        if not self._animator.pace:
            return 0
        air = self._scene.air
        for flourish in ceremony.flourishes:
            shown, poses = air.add(flourish.piece), flourish.poses
            trick, length = tricks.through_poses(shown, poses), poses[-1].at - poses[0].at
            self._move(shown, trick, start + poses[0].at, length, partial(air.remove, shown))
        for order, roll in enumerate(ceremony.rolls):
            if (die := self._shown_as(roll.key)) is not None:
                self._move(die, tricks.tumble(die, order), start + roll.at, tricks.TUMBLE_MS)
        for key, count in ceremony.counts.items():
            if (number := self._number_on(key, count)) is not None:
                length = count.readings[-1][0] + tricks.SWELL_MS
                self._move(number, tricks.count_up(number, count), start, length)
        return start + ceremony.length

    def _cue(self, cue: Cue, start: float) -> None:
        owner = object()
        self._cues = [*filter(self._animator.runs, self._cues), owner]
        self._animator.call_at(owner, start + cue.at, partial(play, cue.sound, cue.rise))

    def _move(
        self,
        shown: Shown,
        trick: tricks.Trick,
        start: float,
        length: float,
        done: Callable[[], None] | None = None,
    ) -> None:
        self._animator.finish(shown)
        self._moving = [*filter(self._animator.runs, self._moving), shown]
        self._animator.run(shown, length, trick, done, start, eased=False)

    def _finish_moving(self) -> None:
        for shown in self._moving:
            self._animator.finish(shown)
        self._moving = []

    def _shown_as(self, key: Key) -> Shown | None:
        return next((s for s in reversed(self._scene.table.shown) if s.piece.key == key), None)

    def _number_on(self, key: Key, count: Count) -> Shown | None:
        """The spot's own piece, or else the first that lies on it and shows the number."""
        area = self._model.presenter.spots[key].rect
        lying = (
            shown
            for shown in self._scene.table.shown
            if area.holds(Point(shown.piece.rect.cx, shown.piece.rect.cy))
            if tricks.renumbered(shown.piece.look, count.final, -1) != shown.piece.look
        )
        return min(lying, key=lambda shown: shown.piece.key != key, default=None)
