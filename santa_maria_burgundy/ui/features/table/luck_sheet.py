"""The card on which luck is entered: the slots of one reveal above, and what they can get below."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.luck.entry import Entry
from santa_maria_burgundy.play.luck.slots import Slot, Value
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.drawn import Drawing, DrawnButton, unit
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import Align, Label, Look, Panel, Piece, caption, label
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, plain_tip, push_button, row, text
from santa_maria_burgundy.ui.kit.furniture import counter
from santa_maria_burgundy.ui.model.luck_display import Depiction, LuckDisplay
from santa_maria_burgundy.ui.new_records import fresh_seed

_WIDEST = 1180
_NARROWEST = 560
_SLOT, _OPTION, _CAPTION = 58, 76, 20
"""Heights."""
_WIDEST_CAPTION = 300


class PieceButton(DrawnButton):
    def show_piece(self, name: str, look: Look | None, faint: bool = False, count: int = 0) -> None:
        self._look, self._faint, self._count = look, faint, count
        self.setAccessibleName(name)
        self.update()

    def retire(self) -> None:
        """It may be in the middle of its own click, so it lingers a moment, without its words."""
        self.hide()
        self.setAccessibleName("")
        self.setToolTip("")
        self.deleteLater()

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        fill = "#50e9be5c" if self.isChecked() else "#30000000"
        yield Piece(Panel(fill, self.outline or "#20ffffff", 8), area.inset(1))
        if self._look is not None:
            yield Piece(self._look, area.inset(4), opacity=0.35 if self._faint else 1.0)
        if self._count > 1:
            yield counter(Rect.around(area.right - 12, area.bottom - 11, 24, 16), self._count)


def _flowed(widths: Sequence[float], height: float, gap: float) -> list[Rect]:
    """In rows, which are about equally long."""
    total = sum(widths) + gap * len(widths)
    room = min(_WIDEST, total / -(-total // _WIDEST) + max(widths) + gap)
    rects, x, y = [], 0.0, 0.0
    for width in widths:
        if x and x + width > room:
            x, y = 0.0, y + height + min(gap, 6)
        rects.append(Rect(x, y, width, height))
        x += width + gap
    return rects


def _width(depiction: Depiction, height: float) -> float:
    return (height - 8) * depiction.aspect + 8


class LuckSheet(QFrame):
    entered = Signal()
    closed = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setProperty("role", "luck")
        self._table = table
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.entry: Entry | None = None
        self.slots: dict[Slot, PieceButton] = {}
        self.options: dict[Value, PieceButton] = {}
        self._places: dict[PieceButton, Rect] = {}
        self._captions: list[Piece] = []
        self._extent = Rect(0, 0, 0, 0)
        self._typed = False
        """Whether the digit keys stand for the options."""
        self.title = text(role="heading")
        self.advice = text(role="muted", wrap=True)
        self.reveals = Chooser("", {})
        self._board = Drawing(lambda _: self._captions)
        self._board.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.back = push_button(lambda: tr("Take back"), self._go_back, picture="undo")
        self.draw = push_button(lambda: tr("Draw the rest for me"), self._draw, picture="shuffle")
        self.draw_all = push_button(lambda: tr("…for the whole game"), partial(self._draw, True))
        self.done = push_button(lambda: tr("Done"), self.closed.emit, "primary")
        buttons = row(self.back, STRETCH, self.draw, self.draw_all, self.done)
        heading = row(self.title, STRETCH, self.reveals)
        self.setLayout(column(heading, self._board, self.advice, buttons, margin=14))
        for digit in range(1, 7):
            QShortcut(QKeySequence(str(digit)), self, partial(self._type, digit))
        QShortcut(QKeySequence("Backspace"), self, self._go_back)
        table.installEventFilter(self)
        self.hide()

    def present(self, title: str, entry: Entry, display: LuckDisplay, correcting: bool) -> None:
        self.entry, self._display = entry, display
        self.title.setText(title)
        self.setAccessibleName(title)
        self.reveals.setAccessibleName(tr("The luck to correct"))
        for widget in (self.reveals, self.done):
            widget.setVisible(correcting)
        for widget in (self.draw, self.draw_all):
            widget.setVisible(not correcting)
        self.show()
        self.raise_()
        self._refill()

    def put_away(self) -> None:
        if self.entry is not None:
            self.entry = None
            self._table.setFocus()
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and self.entry:
            self._arrange()
        return False

    def _refill(self) -> None:
        entry = self.entry
        assert entry is not None
        self.setFocus()  # Or it would wander off with the buttons that go.
        self._display.known = entry.known
        typed = all(self._display.is_typed(entry.current, value) for value in entry.options())
        # A second click on a die counts even if it is quick, since two dice can be alike.
        kept = self.options if typed and self._typed else {}
        old, self._typed = [*self._places], typed
        self.slots, self.options, self._places, self._captions = {}, {}, {}, []
        bottom = self._add_slots(entry)
        self._add_options(entry, bottom + 8, kept)
        for button in (each for each in old if each not in self._places):
            button.retire()
        rects = self._places.values()
        width = max(
            _NARROWEST, *(rect.right for rect in rects), *(c.rect.right for c in self._captions)
        )
        self._extent = Rect(0, 0, width, max(rect.bottom for rect in rects))
        self.back.setEnabled(entry.can_go_back)
        self._arrange()
        first = next(iter(self.options.values()))
        self.setTabOrder(self.reveals, next(iter(self.slots.values())))
        for one, other in pairwise([*self._places, self.back, self.draw, self.draw_all, self.done]):
            self.setTabOrder(one, other)
        first.setFocus()
        announce(self, self.slots[entry.current].accessibleName())

    def _add_slots(self, entry: Entry) -> float:
        display = self._display
        sample = display.record.luck.values(display.record.deal)
        groups = [(name, [*slots]) for name, slots in groupby(entry.slots, display.heading)]
        widths = {slot: _width(display.depict(slot, sample[slot]), _SLOT) for slot in entry.slots}
        needed = [
            max(sum(map(widths.__getitem__, slots)), _caption_width(name)) for name, slots in groups
        ]
        boxes = _flowed(needed, _CAPTION + _SLOT, 16)
        for (name, slots), box in zip(groups, boxes, strict=True):
            words, rest = box.cut_top(_CAPTION)
            self._captions.append(caption(words, name, Align.LEFT))
            for number, slot in enumerate(slots, 1):
                place, rest = rest.cut_left(widths[slot])
                self.slots[slot] = self._slot_button(entry, slot, f"{name} ({number})")
                self._places[self.slots[slot]] = place
        return boxes[-1].bottom

    def _slot_button(self, entry: Entry, slot: Slot, name: str) -> PieceButton:
        button = self._button(partial(self._choose, slot))
        if slot in entry.known:
            shown = self._display.depict(slot, entry.known[slot])
            button.show_piece(tr("{place}: {cause}", place=name, cause=shown.name), shown.look)
            button.setToolTip(plain_tip(shown.name))
        else:
            button.show_piece(name, self._display.empty(slot), faint=True)
        button.setCheckable(True)
        button.setChecked(slot == entry.current)
        return button

    def _add_options(self, entry: Entry, top: float, kept: Mapping[Any, PieceButton]) -> None:
        options = entry.options()
        shown = [self._display.depict(entry.current, value) for value in options]
        words = (
            tr("Click one, or type its number:") if self._typed else tr("Click the one that came:")
        )
        ask = label(
            Rect(0, top, _NARROWEST, _CAPTION + 4), words, colour=theme.GOLD, align=Align.LEFT
        )
        self._captions.append(ask)
        places = _flowed([_width(each, _OPTION) for each in shown], _OPTION, 4)
        for (value, count), each, place in zip(options.items(), shown, places, strict=True):
            button = self.options[value] = kept.get(value) or self._button(
                partial(self._put, value)
            )
            button.show_piece(each.name, each.look, count=count)
            button.setToolTip(plain_tip(f"{each.name}\n{each.rule}".strip()))
            self._places[button] = place.moved(0, ask.rect.bottom)
        self.advice.setText(self._display.advice(entry.current))
        self.advice.setVisible(bool(self.advice.text()))

    def _button(self, act: Callable[[], object]) -> PieceButton:
        button = PieceButton("", 0)
        button.setParent(self._board)
        button.clicked.connect(lambda: act())
        button.show()
        return button

    def _arrange(self) -> None:
        scale, room = unit(self._board), self._table.rect()
        self._board.setFixedSize(round(self._extent.w * scale), round(self._extent.h * scale))
        for button, place in self._places.items():
            button.setGeometry(QRect(*(round(side * scale) for side in place)))
        self._board.update()
        self.adjustSize()
        self.move(max((room.width() - self.width()) // 2, 0), round(10 * scale))

    def _choose(self, slot: Slot) -> None:
        assert self.entry is not None
        self.entry.current = slot
        self._refill()

    def _type(self, digit: int) -> None:
        if self._typed:
            self._put(digit)

    def _put(self, value: Value) -> None:
        if self.entry is not None and value in self.options:
            self.entry.put(value)
            self._follow_entry()

    def _draw(self, of_the_game: bool = False) -> None:
        assert self.entry is not None
        self.entry.draw_rest(Rng(fresh_seed()), of_the_game)
        self._follow_entry()

    def _go_back(self) -> None:
        if self.entry is not None and self.entry.can_go_back:
            self.entry.go_back()
            self._follow_entry()

    def _follow_entry(self) -> None:
        entry = self.entry
        self.entered.emit()
        if self.entry is entry:
            self._refill()


def _caption_width(words: str) -> float:
    return min(max(label_width(Label((words,), 13, bold=False)) + 4, _SLOT), _WIDEST_CAPTION)
