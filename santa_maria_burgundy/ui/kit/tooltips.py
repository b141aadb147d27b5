"""Shows a tooltip for what the pointer rests on. Resting on a rival is only reported."""

from PySide6.QtCore import QObject, QTimer, Signal

from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.kit.cards import card_room, tip_card
from santa_maria_burgundy.ui.kit.hand import Hand
from santa_maria_burgundy.ui.kit.layer import Layer
from santa_maria_burgundy.ui.model.game import Role
from santa_maria_burgundy.ui.model.presenter import RIVAL

DELAY_MS = 450


class Tooltips(QObject):
    rival_rested_on = Signal(int)
    moved_on = Signal()

    def __init__(self, hand: Hand, layer: Layer, parent: QObject) -> None:
        super().__init__(parent)
        self._hand, self._layer = hand, layer
        self._key: Key | None = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._show)

    def rest_on(self, key: Key | None) -> None:
        """Start over for a spot, or with None just hide what is shown."""
        if key is not None and key[0] == RIVAL and self._key and key[:2] == self._key[:2]:
            return  # Still on the same small board.
        self._key = key
        self._layer.show(())
        self.moved_on.emit()
        self._timer.start()

    def _show(self) -> None:
        key, presenter = self._key, self._hand.presenter
        if key not in presenter.spots or self._hand.held is not None or self._hand.question:
            return
        assert key is not None
        if key[0] == RIVAL:
            self.rival_rested_on.emit(key[1])
        elif (tip := self._hand.model.index_of(key).data(Role.TIP)) is not None:
            anchor, growth = presenter.spots[key].rect, self._layer.zoom.growth
            self._layer.show([tip_card(tip, anchor, card_room(presenter), growth)])
