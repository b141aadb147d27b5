"""Shows a rival's board beside the large one, or all the boards at once."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key, Piece, label
from santa_maria_burgundy.ui.kit.board_layout import board_pieces, places, points_under, room_beside
from santa_maria_burgundy.ui.kit.cards import tip_card
from santa_maria_burgundy.ui.kit.cursor import brackets
from santa_maria_burgundy.ui.kit.overlay import Overlay
from santa_maria_burgundy.ui.kit.pointing import ARROW_KEYS, next_spot, piece_at
from santa_maria_burgundy.ui.kit.tooltips import DELAY_MS
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.presenter import Presenter, Tip

_CAPTION = 30


class Boards(Overlay):
    """The key of a spot here is its seat, followed by its key on that seat's large board."""

    opened = Signal()
    all_shown = Signal(bool)

    def __init__(self, table: TableView) -> None:
        super().__init__(table, 2)
        self.pieces, self.tips = self.layers
        self.seats: tuple[int, ...] = ()
        self.kept = False
        """Whether they stay when the pointer moves on."""
        self.spots: dict[Key, Piece] = {}
        self.pointed: Key | None = None
        self.places: dict[int, Rect] = {}
        self._presenters: dict[int, Presenter] = {}
        self._room = self.model.area
        self._cursor: list[Piece] = []
        self._tip_timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._tip_timer.timeout.connect(self._show_tip)
        self.setMouseTracking(True)
        scene = table.table_scene
        scene.tooltips.rival_rested_on.connect(self._glance)
        scene.tooltips.moved_on.connect(self._end_glance)
        scene.hand.board_wanted.connect(self.toggle_seat)
        scene.hand.engaged.connect(self.dismiss)
        scene.escaped.connect(self.dismiss)
        self.model.laid_out.connect(self._lay_out)

    @property
    def shows_all(self) -> bool:
        return len(self.seats) > 1

    def toggle_seat(self, seat: int) -> None:
        if self.model.looks_away and seat == self.model.game.policy.viewer(self.model.game):
            self.dismiss()
            self.model.look_at_board(seat)
        elif self.kept and self.seats == (seat,):
            self.dismiss()
        else:
            self._open((seat,), True)

    def toggle_all(self) -> None:
        if self.shows_all:
            self.dismiss()
        else:
            self.table.table_scene.let_go()
            self._open(tuple(range(self.model.state.seats)), True)

    def dismiss(self) -> None:
        self.seats, self.kept, self.pointed = (), False, None
        self._tip_timer.stop()
        super().dismiss()
        self.all_shown.emit(False)

    def _glance(self, seat: int) -> None:
        if not self.kept:
            self._open((seat,), False)

    def _end_glance(self) -> None:
        if self.seats and not self.kept:
            self.dismiss()

    def _open(self, seats: tuple[int, ...], kept: bool) -> None:
        self.opened.emit()
        self.seats, self.kept, self.pointed = seats, kept, None
        self._lay_out()
        if self.kept:
            self.setFocus()
        self.all_shown.emit(self.shows_all)

    def _lay_out(self) -> None:
        presenter = self.model.presenter
        if self.seats == (presenter.view.focus,):
            self.dismiss()
        if not self.seats:
            return
        self._room = presenter.view.area if self.shows_all else room_beside(presenter)
        self.cover(self._room)
        growth = self.pieces.zoom.growth
        foot, room = self._room.cut_bottom(_CAPTION)
        found = places(presenter.large_board, len(self.seats), room)
        self.places = dict(zip(self.seats, found, strict=True))
        self._presenters = {seat: presenter.seen_from(seat) for seat in self.seats}
        pieces = [
            replace(piece, key=piece.key and (seat, *piece.key))
            for seat, place in self.places.items()
            for piece in board_pieces(self._presenters[seat], place, self.pieces.zoom)
        ]
        self.spots = {piece.key: piece for piece in pieces if piece.key}
        for seat, place in self.places.items():
            pieces += points_under(self.model, seat, place, room.bottom, growth)
        under = foot.inset(8, 0).moved(0, -4)
        size = round(14 * min(growth, 1.3))
        self.pieces.show([*pieces, label(under, self._advice(), size=size, colour=theme.MUTED)])
        self._point(self.pointed if self.pointed in self.spots else None, bool(self._cursor))

    def _advice(self) -> str:
        if self.shows_all:
            return tr("Click a board to put it on the table. Esc returns to the game.")
        return tr("Click here or press Esc to close") if self.kept else tr("Click to keep it open")

    def _tip(self, key: Key | None) -> Tip | None:
        return None if key is None else self._presenters[key[0]].tip(key[1:])

    def _point(self, key: Key | None, by_keys: bool = False) -> None:
        self.pointed, tip = key, self._tip(key)
        self._cursor = [brackets(self.spots[key].rect)] if by_keys and key else []
        self.tips.show(self._cursor)
        title = tr("All boards")
        if key or not self.shows_all:
            title = tr("{name}’s board", name=self.model.names[(key or self.seats)[0]])
        self.setAccessibleName(f"{title}\n{tip.title}" if tip else title)
        self.setAccessibleDescription(f"{tip.rule}\n{tip.worth}".strip() if tip else self._advice())
        if tip:
            self._tip_timer.start()

    def _show_tip(self) -> None:
        if self.pointed is not None and (tip := self._tip(self.pointed)):
            anchor, growth = self.spots[self.pointed].rect, self.tips.zoom.growth
            self.tips.show([*self._cursor, tip_card(tip, anchor, self._room.inset(6), growth)])

    def _choose(self, seat: int | None) -> None:
        chosen = seat if self.shows_all else None
        self.dismiss()
        if chosen is not None:
            self.model.look_at_board(chosen)

    def _table_point(self, event: QMouseEvent) -> Point:
        point = self.mapToScene(event.position().toPoint()) / self.pieces.zoom.scale
        return Point(point.x(), point.y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = piece_at(list(self.spots.values()), self._table_point(event))
        if self.seats and (under and under.key) != self.pointed:
            self._point(under.key if under else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = self._table_point(event)
        self._choose(next((seat for seat, at in self.places.items() if at.holds(point)), None))

    def leaveEvent(self, event: QEvent) -> None:
        if self.seats and not self._cursor:
            self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROW_KEYS:
            readable = {key: spot.rect for key, spot in self.spots.items() if self._tip(key)}
            self._point(next_spot(readable, self.pointed, *ARROW_KEYS[key]), by_keys=True)
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._choose(self.pointed[0] if self.pointed else None)
        elif 0 <= key - Qt.Key.Key_1 < self.model.state.seats:
            self.toggle_seat(key - Qt.Key.Key_1)
        else:
            super().keyPressEvent(event)
