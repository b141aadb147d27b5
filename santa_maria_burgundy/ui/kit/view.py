"""The widget that shows a table's scene at whatever size the window has."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGraphicsView

from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.kit.layer import Zoom
from santa_maria_burgundy.ui.kit.scene import TableScene

_SETTLE_MS = 90


class _EventWatcher(QObject):
    """Were `viewportEvent` overridden instead, an exception in the scene would crash PySide."""

    def __init__(self, watched: QObject, notice: Callable[[QEvent], None]) -> None:
        super().__init__(watched)
        self._notice = notice
        watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._notice(event)
        return False


class TableView(QGraphicsView):
    """While the window is being resized the old picture is stretched; then all is drawn anew."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.table_scene = scene
        word(self, self.setAccessibleName, lambda: tr("Game table"))
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.fit)
        _EventWatcher(self.viewport(), self._notice)
        scene.pointer_changed.connect(self._set_pointer)
        scene.cursor_moved.connect(self._name_spot)

    def fit(self) -> None:
        self._settle.stop()
        width, height = self.viewport().width(), self.viewport().height()
        scale = min(width / TABLE_WIDTH, height / TABLE_HEIGHT)
        self.resetTransform()
        self.table_scene.setSceneRect(QRectF(0, 0, width, height))
        self.table_scene.set_zoom(Zoom(scale, self.devicePixelRatioF()))
        self.table_scene.model.fit(Rect(0, 0, width / scale, height / scale))

    def pixels(self, rect: Rect) -> QRect:
        """Where a part of the table is, in this widget."""
        scale = self.table_scene.zoom.scale
        return self.mapFromScene(QRectF(*(side * scale for side in rect))).boundingRect()

    def pixels_of(self, key: Key) -> QRect:
        return self.pixels(self.table_scene.spot(key).rect)

    def _name_spot(self, name: str, rule: str) -> None:
        self.setAccessibleName(tr("Game table: {spot}", spot=name) if name else tr("Game table"))
        self.setAccessibleDescription(rule)

    def _set_pointer(self, shape: Qt.CursorShape) -> None:
        self.viewport().setCursor(shape)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A button that lies on the table passes Enter up, for the window to press it."""
        if event.key() in ENTER_KEYS and isinstance(self.window().focusWidget(), QAbstractButton):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.table_scene.table.shown:
            self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
            self._settle.start()
        else:
            self.fit()

    def _notice(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.Leave:
            self.table_scene.point_away()
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self._settle.start()
