"""Lets moving pieces pass over a widget that lies on the table, instead of under it."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QWidget

from santa_maria_burgundy.ui.kit.layer import IN_FLIGHT
from santa_maria_burgundy.ui.kit.view import TableView


class Sky(QWidget):
    """Qt repaints it with the part of the table under it, so it needs no clock of its own."""

    def __init__(self, view: TableView, widget: QWidget) -> None:
        super().__init__(widget)
        self._view, self._widget = view, widget
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._widget.rect())
            self.raise_()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        view, corner = self._view, self._widget.pos()
        dirty = view.mapToScene(event.rect().translated(corner)).boundingRect()
        to_here = view.viewportTransform() * QTransform.fromTranslate(-corner.x(), -corner.y())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for item in self._aloft(dirty):
                painter.setTransform(item.sceneTransform() * to_here)
                painter.setOpacity(item.opacity())
                painter.drawPixmap(0, 0, item.pixmap())

    def _aloft(self, area: QRectF) -> Iterator[QGraphicsPixmapItem]:
        """What glides, flies or is carried there, from the lowest up."""
        scene = self._view.table_scene
        for item in scene.items(area, order=Qt.SortOrder.AscendingOrder):
            z = item.zValue()
            moves = scene.air.holds(z) or scene.carry.holds(z)
            if isinstance(item, QGraphicsPixmapItem) and (
                moves or (scene.table.holds(z) and z >= IN_FLIGHT)
            ):
                yield item
