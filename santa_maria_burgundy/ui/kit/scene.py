"""The scene that draws a table and turns mouse and keys into the hand's gestures."""

from dataclasses import replace
from typing import cast

from PySide6.QtCore import QModelIndex, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneMouseEvent, QGraphicsSceneWheelEvent

from santa_maria_burgundy.ui.base.focus import ENTER_KEYS
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.lettering import with_more_room, within_room
from santa_maria_burgundy.ui.base.pieces import Key, Label, Piece
from santa_maria_burgundy.ui.kit.cards import card_room, question_card
from santa_maria_burgundy.ui.kit.cursor import brackets, readable_spots, spoken
from santa_maria_burgundy.ui.kit.ending import end_turn
from santa_maria_burgundy.ui.kit.hand import Hand
from santa_maria_burgundy.ui.kit.layer import Layer, Shown, Zoom
from santa_maria_burgundy.ui.kit.marks import asked_about, pointed_marks, standing_marks
from santa_maria_burgundy.ui.kit.motion import Animator
from santa_maria_burgundy.ui.kit.pointing import ARROW_KEYS, next_spot, piece_at, snapped_target
from santa_maria_burgundy.ui.kit.tooltips import Tooltips
from santa_maria_burgundy.ui.kit.wheel import Wheel
from santa_maria_burgundy.ui.model.game import GameModel, Role
from santa_maria_burgundy.ui.model.presenter import RIVAL

_DRAG_START = 6
_LARGEST_TAGS = 1.25
"""Any larger, and the price tags of neighbours would overlap."""


class TableScene(QGraphicsScene):
    noted = Signal(str)
    """What the spot under the pointer would do; empty when there is none."""
    pointer_changed = Signal(object)
    cursor_moved = Signal(str, str)
    """With the name and the rule of the spot that the keyboard is on; empty when there is none."""
    escaped = Signal()
    """Esc was pressed with an empty hand."""

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        # The default index crashes when many items come and go.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.model = model
        self.animator = Animator(self)
        self.hand = Hand(model, self)
        self.zoom = Zoom()
        self._layers = [Layer(self, self.animator, 10 * depth) for depth in range(8)]
        self.table, self._marks, self.advice, self.air = self._layers[:4]
        self._cards, self.carry, self._pointed_marks, self.tips = self._layers[4:]
        self.lights = Layer(self, self.animator, 15)
        """The places of the log's entry that is pointed at."""
        self._layers.append(self.lights)
        self.pointed: Key | None = None
        self.by_keys = False
        """Whether the keyboard points, rather than the mouse."""
        self.carried: Shown | None = None
        self._question: list[Piece] = []
        self._pointer = Point(0, 0)
        self._press: tuple[Point, Piece | None] | None = None
        self._dragging = False
        self._dropped: Piece | None = None
        self._wheel = Wheel()
        self.tooltips = Tooltips(self.hand, self.tips, self)
        self._pieces = self._read(0, model.rowCount() - 1)
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.dataChanged.connect(self._update)
        model.laid_out.connect(self._redraw)

    def set_zoom(self, zoom: Zoom) -> None:
        """Clear the scene; the model's next change draws it at the new size."""
        self.let_go()
        self.animator.finish_all()
        self.zoom = zoom
        for layer in self._layers:
            layer.show(())
            layer.zoom = zoom

    def spot(self, key: Key) -> Piece:
        answers = {piece.key: piece for piece in self._question}
        return answers.get(key) or self.model.presenter.spots[key]

    def let_go(self) -> None:
        """Abandon whatever the hand was doing."""
        self._press, self._dragging = None, False
        self.hand.put_down()
        self._redraw_hand()

    def point_away(self) -> None:
        if not self._dragging and not self.by_keys:
            self._point(None)

    def _read(self, first: int, last: int) -> list[Piece]:
        indexes = map(self.model.index, range(first, last + 1))
        return [cast(Piece, self.model.data(index, Role.PIECE)) for index in indexes]

    def _insert(self, _parent: QModelIndex, first: int, last: int) -> None:
        self._pieces[first:first] = self._read(first, last)

    def _remove(self, _parent: QModelIndex, first: int, last: int) -> None:
        del self._pieces[first : last + 1]

    def _update(self, first: QModelIndex, last: QModelIndex) -> None:
        self._pieces[first.row() : last.row() + 1] = self._read(first.row(), last.row())

    def _redraw(self) -> None:
        """Only once all rows have changed can a piece that left be matched to one that came."""
        presenter, before = self.model.presenter, self.hand.presenter
        held, view = self.hand.held, presenter.view
        # A piece lifted while a bot plays stays in the hand, unless the bot has taken it.
        keep = held is not None and (
            view == before.view
            or (self._dragging and presenter.spots.get(held) == before.spots[held])
        )
        self.hand.follow(presenter, keep)
        if not keep:
            self._drop_carried()
            if self._dragging:
                self._press, self._dragging = None, False
        animated = (before.view.focus, before.view.area) == (view.focus, view.area)
        self.table.show(within_room(self._pieces, self.zoom.growth), animated, self._dropped)
        self._redraw_hand()

    def _redraw_hand(self) -> None:
        hand, presenter = self.hand, self.model.presenter
        marks = self._lettered(standing_marks(hand))
        self._marks.show(marks)
        self._clear_under([mark.rect for mark in marks if isinstance(mark.look, Label)])
        self._question = []
        if hand.question is not None:
            answers = [answer.words for answer in hand.question.answers]
            anchor = asked_about(hand, hand.question.about)
            self._question = question_card(
                hand.question.text, answers, anchor, card_room(presenter), self.zoom.growth
            )
        self._cards.show(self._question)
        self._redraw_carried()
        key = self.pointed if self.pointed in hand.reachable() else None
        if self.by_keys:  # Whenever something can be played, the keyboard is on something.
            self._put_cursor(key or next_spot(self._places(hand.reachable()), None, 0, 0), True)
        else:
            self._point(key, again=True)

    def _clear_under(self, tags: list[Rect]) -> None:
        """Fine print gives way to a tag."""
        for shown in self.table.shown:
            if isinstance(look := shown.piece.look, Label) and look.fine_print:
                shown.item.setVisible(all(shown.piece.rect.overlap(tag) < 0.2 for tag in tags))

    def _lettered(self, marks: list[Piece]) -> list[Piece]:
        return with_more_room(marks, min(self.zoom.growth, _LARGEST_TAGS))

    def _carried_piece(self) -> Piece | None:
        """The held piece as it follows the pointer, which is at (0, 0)."""
        hand = self.hand
        if hand.held is None or hand.question is not None:
            return None
        piece = self.model.presenter.lifted(hand.held, hand.turn)
        if piece is None and self._dragging:
            spot = self.spot(hand.held)
            piece = replace(spot, rect=Rect.around(0, 0, spot.rect.w, spot.rect.h), opacity=1.0)
        return piece

    def _redraw_carried(self) -> None:
        piece = self._carried_piece()
        if self.carried is not None and self.carried.piece != piece:
            home = self.model.presenter.spots.get(self.carried.piece.key or ())
            if piece is None and home is not None:
                self.carried.item.show()
                self.carry.send_home(self.carried, home.rect)
                self.carried = None
            self._drop_carried()
        if piece is not None and self.carried is None:
            self.carried = self.carry.add(piece)
        self._move_carried()

    def _move_carried(self) -> None:
        if self.carried is not None:
            piece = self.carried.piece
            self.carried.put(piece.rect.moved(*self._pointer), piece.opacity)

    def _drop_carried(self) -> None:
        if self.carried is not None:
            self.carry.remove(self.carried)
            self.carried = None

    def _is_snapped(self) -> bool:
        """Whether the preview shows the carried piece in its place, so that it need not be."""
        ways = self.hand.targets.get(self.pointed or ())
        return bool(ways and self.hand.preview(ways[0]).shows_source)

    def _under_pointer(self) -> Piece | None:
        """What can be played comes before what merely lies on it."""
        reachable = set(self.hand.reachable())
        under = [piece for piece in self._pieces if piece.key and piece.rect.holds(self._pointer)]
        playable = [piece for piece in under if piece.key in reachable and not self._dragging]
        return piece_at(playable, self._pointer) or piece_at(under, self._pointer)

    def _aim(self) -> Key | None:
        """The spot that a click or a drop at the pointer means."""
        presenter = self.model.presenter
        if self._question:
            under = piece_at(self._question, self._pointer)
            return under.key if under else None
        under = self._under_pointer()
        if under and not self._dragging and under.key in self.hand.reachable():
            return under.key
        if under and under.key in self.hand.footprints and under.key not in self.hand.targets:
            covering = self.hand.footprints[under.key]
            here = Rect.around(*self._pointer, 1)
            return min(covering, key=lambda key: presenter.spots[key].rect.distance(here))
        targets = [presenter.spots[key] for key in self.hand.targets]
        # A piece with a lifted look of its own is aimed by the pointer alone.
        snaps = self.carried and not presenter.lifted(self.hand.held or (), self.hand.turn)
        carried = self.carried.rect if self.carried and snaps else None
        return snapped_target(targets, self._pointer, carried) or (under.key if under else None)

    def _point(self, key: Key | None, again: bool = False) -> None:
        if key == self.pointed and not again:
            return
        self.pointed = key
        marks, note = ([], "") if key is None else pointed_marks(self.hand, key, self.spot(key))
        spot = self.spot(key) if self.by_keys and key is not None else None
        self._pointed_marks.show(self._lettered([brackets(spot.rect), *marks] if spot else marks))
        self.noted.emit(note)
        self.cursor_moved.emit(*(spoken(self.hand, spot, note) if spot else ("", "")))
        self.tooltips.rest_on(None if again else key)
        if self.carried is not None:
            self.carried.item.setVisible(not self._is_snapped())
        clickable = bool(marks) or (key is not None and key[0] == RIVAL)
        shape = Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        self.pointer_changed.emit(Qt.CursorShape.ClosedHandCursor if self._dragging else shape)

    def _track(self, position: QPointF) -> None:
        self.by_keys = False
        self._pointer = Point(position.x() / self.zoom.scale, position.y() / self.zoom.scale)

    def _after_pointer(self) -> None:
        """No tooltip comes up until the pointer moves on: it would hide what comes next."""
        self._redraw_hand()
        self._point(self._aim(), again=True)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()
        self._track(event.scenePos())
        if event.button() == Qt.MouseButton.LeftButton:
            # A drag takes the topmost piece that can be lifted, even one that cannot be played.
            liftable = [p for p in self._pieces if p.key and self.hand.can_lift(p.key)]
            under = None if self._question else piece_at(liftable, self._pointer)
            self._press = (self._pointer, under)
        elif event.button() == Qt.MouseButton.RightButton:
            if len(self.model.presenter.gestures.turns(self.hand.held)) > 1:
                self._rotate(1)
            else:
                self.let_go()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The second click only sends off what the first has lifted.

        If the first played a move or raised a question, the second was not meant for what follows.
        """
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
            return
        event.accept()
        self._track(event.scenePos())
        if self.hand.held is not None and self.hand.held == self._aim():
            self.hand.send_held()
            self._after_pointer()

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._track(event.scenePos())
        if self._press is not None and not event.buttons() & Qt.MouseButton.LeftButton:
            self.let_go()  # The release went to another window.
        if self._press is not None and not self._dragging:
            start, under = self._press
            moved = abs(start.x - self._pointer.x) + abs(start.y - self._pointer.y) > _DRAG_START
            if moved and under is not None and under.key and self.hand.can_lift(under.key):
                self._dragging = True
                self.hand.lift(under.key)
                self._redraw_hand()
        self._move_carried()
        self._point(self._aim())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._press is None:
            return
        self._track(event.scenePos())
        self._move_carried()
        key, dragged = self._aim(), self._dragging
        self._press, self._dragging = None, False
        if self.carried is not None:
            self._dropped = replace(self.carried.piece, rect=self.carried.rect)
        if dragged:
            self.hand.drop(key)
        else:
            self.hand.click(key)
        self._dropped = None
        self._after_pointer()

    def wheelEvent(self, event: QGraphicsSceneWheelEvent) -> None:
        event.accept()
        if notches := self._wheel.notches(event):
            self._rotate(notches)

    def _rotate(self, steps: int) -> None:
        self.hand.rotate(steps)
        if self.by_keys:
            self._redraw_hand()
        else:
            self._after_pointer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        view = self.model.presenter.view
        if key in ARROW_KEYS and not self._dragging:
            self.by_keys = True
            reading = event.modifiers() & Qt.KeyboardModifier.ControlModifier and not self._question
            spots = readable_spots(self.model.presenter) if reading else self.hand.reachable()
            self._put_cursor(next_spot(self._places(spots), self.pointed, *ARROW_KEYS[key]))
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space) and not self._dragging:
            self.by_keys = True
            if self.pointed is not None and not event.isAutoRepeat():
                self.hand.click(self.pointed)
            self._redraw_hand()
        elif 0 <= key - Qt.Key.Key_1 < view.state.seats and not self._dragging:
            self.hand.board_wanted.emit(key - Qt.Key.Key_1)
        elif key == Qt.Key.Key_E and not (self._dragging or event.isAutoRepeat()):
            end_turn(self.hand)
            self._redraw_hand()
        elif key == Qt.Key.Key_R:
            self._rotate(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif key == Qt.Key.Key_Escape:
            if self.hand.held is None and self.hand.question is None:
                self.escaped.emit()
            self.let_go()
        else:
            event.ignore()

    def _places(self, keys: list[Key]) -> dict[Key, Rect]:
        return {key: self.spot(key).rect for key in keys}

    def _put_cursor(self, key: Key | None, again: bool = False) -> None:
        if key is not None:
            place = self.spot(key).rect
            self._pointer = Point(place.cx, place.cy)
            self._move_carried()
        self._point(key, again)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.by_keys = True
            self._redraw_hand()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._press is not None:
            self.let_go()
        super().focusOutEvent(event)
