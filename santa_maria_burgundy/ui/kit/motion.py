"""One clock for all of a scene's animations, so that none outlives its item."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, Qt, QTimer

GLIDE_MS = 380
FADE_MS = 260

_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)


@dataclass
class _Tween:
    start: float
    duration: float
    step: Callable[[float], None]
    done: Callable[[], None] | None
    eased: bool


class Animator(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        """A factor on every duration. At 0, things are simply where they belong."""
        self._tweens: dict[Hashable, _Tween] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def busy(self) -> bool:
        return bool(self._tweens)

    def run(
        self,
        owner: Hashable,
        milliseconds: float,
        step: Callable[[float], None],
        done: Callable[[], None] | None = None,
        delay: float = 0,
        eased: bool = True,
    ) -> None:
        """Call `step` with a share from 0 to 1. It replaces the owner's earlier animation."""
        start = self._clock.elapsed() + delay * self.pace
        self._tweens[owner] = _Tween(start, milliseconds * self.pace, step, done, eased)
        if self.pace:
            step(0.0)
            if not self._timer.isActive():
                self._timer.start()
        else:
            self.finish(owner)

    def call_at(self, owner: Hashable, milliseconds: float, done: Callable[[], None]) -> None:
        self.run(owner, milliseconds, lambda _: None, done)

    def runs(self, owner: Hashable) -> bool:
        return owner in self._tweens

    def drop(self, owner: Hashable) -> None:
        self._tweens.pop(owner, None)

    def finish_all(self) -> None:
        for owner in list(self._tweens):
            self.finish(owner)

    def finish(self, owner: Hashable) -> None:
        if (tween := self._tweens.pop(owner, None)) is not None:
            tween.step(1.0)
            if tween.done is not None:
                tween.done()

    def _tick(self) -> None:
        now = self._clock.elapsed()
        for owner, tween in list(self._tweens.items()):
            if self._tweens.get(owner) is not tween:  # The end of another has ended it.
                continue
            if now >= tween.start + tween.duration:
                self.finish(owner)
            elif now > tween.start:
                share = (now - tween.start) / tween.duration
                tween.step(_EASE.valueForProgress(share) if tween.eased else share)
        if not self._tweens:
            self._timer.stop()
