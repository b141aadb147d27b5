"""The account of one figure: its parts as a list, and lit on that seat's board."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import area_of, unit
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    Align,
    Label,
    Panel,
    Piece,
    label,
    shield,
    signed,
)
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.base.stamping import in_units, stamp
from santa_maria_burgundy.ui.features.table.lit_boards import Boards
from santa_maria_burgundy.ui.model.counting import Item
from santa_maria_burgundy.ui.model.scores import ScoreModel

_LEAST_LINE, _MOST_LINE = 33, 92
_FEW = 2
_BOARD_SHARES = (0.7, 0.53)
"""Of the height, above a few parts and above more. Each size of a board is slow to draw once."""
_LEAST_WIDTH = 215
"""Of a card, where two stand side by side."""


class ItemModel(RowsModel[Item]):
    def show_items(self, items: Sequence[Item]) -> None:
        self.beginResetModel()
        self._rows = list(items)
        self.endResetModel()

    @property
    def items(self) -> list[Item]:
        return self._rows

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return str(self._rows[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None


def _card(item: Item, area: Rect, chosen: bool) -> Iterator[Piece]:
    card, roomy = area.inset(2, 1.5), area.h >= 46
    yield Piece(Panel("#22ffffff", theme.GOLD if chosen else "", 7), card, BOARD)
    picture, rest = card.inset(5, 2).cut_left(min(card.h * 1.15, card.w * 0.2), 6)
    points = Label((signed(item.points),), 24 if roomy else 17, theme.GOLD, Align.RIGHT)
    figure, words = rest.inset(0, -2).cut_right(label_width(points) + 6)
    yield from (Piece(item.look, picture), Piece(points, figure))
    size = 19 if area.h >= 64 else 16 if roomy else 14
    if item.detail:
        words, detail = words.inset(0, max(0, words.h - size * 2.7) / 2).rows(2)
        yield _fitted(detail, item.detail, size - 1, theme.MUTED, bold=False)
    yield _fitted(words, item.title, size, theme.TEXT)


def _fitted(rect: Rect, words: str, size: int, colour: str, bold: bool = True) -> Piece:
    """In smaller letters, if that saves it from being cut short."""
    looks = (Label((words,), each, colour, Align.LEFT, bold) for each in range(size, 11, -1))
    least = Label((words,), 12, colour, Align.LEFT, bold)
    return Piece(next((look for look in looks if label_width(look) <= rect.w), least), rect)


class _Cards(QStyledItemDelegate):
    def __init__(self, view: "PartList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, size = self._view, unit(self._view)
        item, chosen = view.parts.items[index.row()], index == view.currentIndex()
        stamp(painter, _card(item, in_units(option.rect, size), chosen), size)


class PartList(QListView):
    """Resting the pointer on a part, or walking to it by keys, lights that one alone."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, flow=QListView.Flow.LeftToRight, isWrapping=True)
        self.parts = ItemModel(self)
        self.setModel(self.parts)
        self.setItemDelegate(_Cards(self))
        self.setAccessibleName(tr("The parts of this figure"))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.entered.connect(self.setCurrentIndex)
        self.parts.modelReset.connect(self._arrange)

    def _arrange(self) -> None:
        size, count = unit(self), max(1, self.parts.rowCount())
        width, height = self.width() - round(12 * size), self.height() - 1
        crowded = count * 42 * size > height
        across = 2 if crowded and width >= 2 * _LEAST_WIDTH * size else 1
        line = max(_LEAST_LINE * size, min(_MOST_LINE * size, height / -(-count // across)))
        self.setGridSize(QSize(width // across, int(line)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.selectionModel().clear()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.selectionModel().clear()


class Account(QWidget):
    def __init__(self, scores: ScoreModel, boards: Boards, names: list[str]) -> None:
        super().__init__()
        self._scores, self._boards, self._names = scores, boards, names
        self._number = self.seat = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.list = PartList(self)
        self.list.selectionModel().currentChanged.connect(lambda: self.update())

    def show_figure(self, number: int, seat: int) -> None:
        self._number, self.seat = number, seat
        self.list.parts.show_items(self._scores.items(number, seat))
        self._place_list()
        self.update()

    def board_pieces(self) -> list[Piece]:
        """A total lights nothing until one of its parts is chosen: nearly all would be lit."""
        items, chosen = self.list.parts.items, self.list.currentIndex()
        if chosen.isValid():
            items = [items[chosen.row()]]
        elif self._scores.rows[self._number].total:
            items = []
        return list(self._boards.pieces(self.seat, self._places()[1], items, small=False))

    def _places(self) -> tuple[Rect, Rect, Rect, Rect]:
        """For the heading, the board, the rule and the list."""
        heading, rest = area_of(self).inset(12, 8).cut_top(32, 10)
        look = self._boards.look(self.seat, small=False)
        count = max(1, len(self.list.parts.items))
        share = _BOARD_SHARES[count > _FEW]
        high = min(rest.w * look.h / look.w, rest.h * share)
        spare = max(0, rest.h - high - 30 - count * _MOST_LINE - 2)
        board, rest = rest.inset(0, spare / 2).cut_top(high, 6)
        rule, parts = rest.cut_top(22, 2)
        return heading, board, rule, parts

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_list()

    def _place_list(self) -> None:
        place = self._places()[-1]
        place = place._replace(x=place.x - 2, w=place.w + 14)
        self.list.setGeometry(*(round(side * unit(self)) for side in place))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            stamp(painter, [*self._frame(), *self.board_pieces()], unit(self))

    def _frame(self) -> Iterator[Piece]:
        heading, _, rule, parts = self._places()
        row, counting = self._scores.rows[self._number], self._boards.counting
        rim = theme.SEAT_COLOURS[self.seat]
        yield Piece(Panel("#f4141218", rim, 12), area_of(self).inset(1), BOARD)
        emblem, rest = heading.cut_left(28, 6)
        points = signed(figure) if (figure := row.points[self.seat]) < 0 else str(figure)
        title = Label((row.name, "", points), 22, theme.GOLD, Align.RIGHT, heading=True)
        figures, name = rest.cut_right(min(label_width(title) + 4, rest.w * 0.7), 6)
        yield from (Piece(shield(self.seat), emblem), Piece(title, figures))
        yield label(name, self._names[self.seat], size=20, align=Align.LEFT, heading=True)
        words = tr("Point at a part to see it on the board.")
        if not row.total:
            words = counting.rule(row.reason, self._scores.state)
        yield _fitted(rule, words, 14, theme.TEXT, bold=False)
        if not self.list.parts.items:
            yield label(parts, tr("Nothing scored here"), size=16, colour=theme.MUTED, bold=False)
