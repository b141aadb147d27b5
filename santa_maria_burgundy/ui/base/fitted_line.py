"""A line of text in a place that cannot grow."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from santa_maria_burgundy.ui.base import theme

_SMALLEST = 11
_LINE_HEIGHT = 1.25


class FittedLine(QLabel):
    """Too long a text is set smaller. The height is the same in every script."""

    def __init__(self, role: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return QSize(0, int(self.font().pixelSize() * _LINE_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def fitted_font(self) -> QFont:
        font = self.font()
        while font.pixelSize() > _SMALLEST * theme.shrinkage() and not self.fits(font):
            font.setPixelSize(font.pixelSize() - 1)
        return font

    def fits(self, font: QFont) -> bool:
        return QFontMetrics(font).horizontalAdvance(self.text()) <= self.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.fitted_font())
            words = painter.fontMetrics().elidedText(
                self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
            )
            painter.setPen(self.palette().windowText().color())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, words)
