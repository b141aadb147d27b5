"""Lights the places of the log's entry that the mouse or the keyboard points at."""

from PySide6.QtCore import QEvent, QModelIndex, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListView

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.kit.marks import glow
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.model.log import ENTRY_ROLE
from santa_maria_burgundy.ui.model.presenter import RIVAL


class LogLights(QObject):
    def __init__(self, log: QListView, scene: TableScene) -> None:
        super().__init__(log)
        self._log, self._scene = log, scene
        self._places: tuple[Key, ...] = ()
        log.setMouseTracking(True)
        log.installEventFilter(self)
        log.viewport().installEventFilter(self)
        log.selectionModel().currentChanged.connect(self._follow_keys)
        scene.model.laid_out.connect(self._draw)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove:
            self._point(self._log.indexAt(event.position().toPoint()))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._point(QModelIndex())
        elif event.type() == QEvent.Type.FocusIn:
            self._follow_keys()
        return False

    def _follow_keys(self) -> None:
        if self._log.hasFocus():
            self._point(self._log.currentIndex())

    def _point(self, index: QModelIndex) -> None:
        places = index.data(ENTRY_ROLE).places if index.isValid() else ()
        if places != self._places:
            self._places = places
            self._draw()

    def _draw(self) -> None:
        spots = self._scene.model.presenter.spots
        # The second part of a seat's key is the seat. A small board may leave a spot out.
        found = (spots.get(key) or spots.get((RIVAL, *key[1:2], *key)) for key in self._places)
        self._scene.lights.show([glow(spot, theme.FOCUS, 3) for spot in found if spot])
