"""A second scene that lies over the table, or a part of it, and on which nothing can be played."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.kit.layer import Layer
from santa_maria_burgundy.ui.kit.motion import Animator
from santa_maria_burgundy.ui.kit.view import TableView


class Overlay(QGraphicsView):
    """Its pieces are in the table's own units."""

    def __init__(self, table: TableView, depth: int) -> None:
        super().__init__(table)
        self.table, self.model = table, table.table_scene.model
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.animator = Animator(self)
        self.layers = [Layer(scene, self.animator, 10 * level) for level in range(depth)]
        self.hide()

    def cover(self, area: Rect) -> None:
        zoom = self.table.table_scene.zoom
        for layer in self.layers:
            if layer.zoom != zoom:
                layer.show(())
                layer.zoom = zoom
        pixels = self.table.pixels(area).intersected(self.table.rect())
        self.setGeometry(pixels)
        self.setSceneRect(QRectF(pixels))
        self.show()
        self.raise_()

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.table.setFocus()
        self.hide()
        self.animator.finish_all()
        for layer in self.layers:
            layer.show(())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the table, where it would play unseen."""
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()
