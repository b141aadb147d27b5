"""Turns a mouse wheel's and a trackpad's scrolling into whole steps."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsSceneWheelEvent

_NOTCH = 120


class Wheel:
    """A wheel gives a step a notch. A swipe gives one, however long it is or coasts on."""

    def __init__(self) -> None:
        self._travel = 0
        self._swipe_spent = False

    def notches(self, event: QGraphicsSceneWheelEvent) -> int:
        phase = event.phase()
        swiping = phase != Qt.ScrollPhase.NoScrollPhase
        if phase == Qt.ScrollPhase.ScrollBegin:
            self._travel, self._swipe_spent = 0, False
        if swiping and self._swipe_spent:
            return 0
        self._travel -= event.delta()
        notches = int(self._travel / _NOTCH)
        self._travel -= notches * _NOTCH
        if swiping and notches:
            self._travel, self._swipe_spent = 0, True
            return 1 if notches > 0 else -1
        return notches
