"""A short shower behind the headline, once the count has found a winner."""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import unit

_MILLISECONDS = 2600
_SLIPS = 160
_FALL = 0.45
"""The share of the time that one slip takes to fall."""


class Confetti(QWidget):
    """It keeps to a band of the backdrop, so that a frame repaints nothing costly."""

    def __init__(self, sheet: QWidget, height: int, seat: int, pace: float) -> None:
        super().__init__(sheet)
        rng, colours = Rng(seat, "confetti"), (theme.GOLD, theme.TARGET, theme.SEAT_COLOURS[seat])
        self._slips = [
            (colours[number % 3], rng.fraction(), rng.fraction(), rng.fraction())
            for number in range(_SLIPS)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(0, 0, sheet.width(), height)
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.setDuration(round(_MILLISECONDS * pace))
        self._clock.valueChanged.connect(lambda: self.update())
        self._clock.finished.connect(self.deleteLater)
        self._clock.start()
        self.lower()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, size = self._clock.currentValue(), unit(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, across, wait, spin in self._slips:
                fallen = (now - wait * (1 - _FALL)) / _FALL
                if 0 < fallen < 1:
                    painter.resetTransform()
                    drift = (spin - 0.5) * 90 * size * fallen
                    painter.translate(across * self.width() + drift, fallen * self.height())
                    painter.rotate((spin - 0.5) * 1400 * fallen)
                    painter.setOpacity(min(1.0, 3 * (1 - fallen)))
                    painter.fillRect(
                        QRectF(-5 * size, -3 * size, 10 * size, 6 * size), QColor(colour)
                    )
