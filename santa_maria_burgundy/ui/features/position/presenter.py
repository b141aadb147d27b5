"""A draft on the table, with a palette in place of the rivals and the log."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.positions.composer import Fault
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    TOP,
    Blank,
    Glow,
    Key,
    Panel,
    Piece,
    Sprite,
    button,
    label,
)
from santa_maria_burgundy.ui.kit.furniture import GAP
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview
from santa_maria_burgundy.ui.model.presenter import RIVAL, Presenter, Tip
from santa_maria_burgundy.ui.model.workbench import MAIN_BOARD, Item, Place, Workbench

PALETTE = "palette"
"""The key `(PALETTE, *item)` is a piece there."""
PAGE = "page"
"""The key `(PAGE, number)` is one of its tabs."""
BOX = ("box",)

_LARGEST_PIECE = 92
_TABS_IN_A_ROW = 3


class Edit(NamedTuple):
    source: Key | None
    target: Key
    turn: int = 0


class DraftPresenter(Presenter):
    """The move of each gesture is the number of one of its `edits`."""

    def __init__(
        self, table: Presenter, bench: Workbench[Any], page: int, faults: Sequence[Fault]
    ) -> None:
        super().__init__(replace(table.view, playable=True))
        self.table, self._bench, self._page, self._faults = table, bench, page, faults
        self.large_board = table.large_board
        self.side_panel = table.side_panel._replace(y=GAP, h=table.side_panel.bottom - GAP)
        self._pages = bench.pages()
        self._stock = [*self._pages.values()][page]

    @cached_property
    def _places(self) -> dict[Key, Place]:
        return {p.key: p for p in self._bench.places(self.table) if p.key in self.spots}

    @cached_property
    def edits(self) -> list[Edit]:
        places = self._places.values()
        sources = [(PALETTE, *item) for item in self._stock] + [p.key for p in places if p.item]
        edits = [Edit(None, (PAGE, number)) for number in range(len(self._pages))]
        for source in sources:
            item = self.item_at(source)
            for turn in self._bench.turns(item):
                edits += [
                    Edit(source, place.key, turn)
                    for place in places
                    if place.accepts(item, turn) and (place.key != source or turn != place.turn)
                ]
                if source in self._places and self._places[source].removable:
                    edits.append(Edit(source, BOX, turn))
        return edits

    def item_at(self, source: Key) -> Item:
        return source[1:] if source[0] == PALETTE else self._places[source].item or ()

    def lay_out(self) -> list[Piece]:
        main_board = self.view.area.inset(GAP).cut_left(self.large_board.x - 2 * GAP)[0]
        pieces = [Piece(Blank(), main_board, BOARD, key=MAIN_BOARD)]
        for piece in self.table.pieces:
            covered = self.side_panel.inset(-GAP / 2).holds(Point(piece.rect.cx, piece.rect.cy))
            if not covered and not (piece.key and piece.key[0] == RIVAL):
                pieces.append(replace(piece, grip=False))
        for fault in self._faults:
            if fault.cell is not None and fault.seat == self.view.focus:
                spot = self.table.spots[self._bench.cell_key(fault.cell)]
                pieces.append(Piece(Glow(spot.shape, theme.WARNING, 3), spot.rect, TOP))
                pieces.append(Piece(Sprite("common/grade-mistake"), spot.rect.scaled(0.4), TOP))
        return [*pieces, *self._palette()]

    def _palette(self) -> Iterator[Piece]:
        across = 2 if len(self._pages) > _TABS_IN_A_ROW else len(self._pages)
        lines = ceil(len(self._pages) / across)
        tabs, rest = self.side_panel.inset(8).cut_top(36 * lines - 4, 8)
        box, shelf = rest.cut_bottom(58, 8)
        yield Piece(Panel("#f0201a18", "#40ffffff", 12), self.side_panel, BOARD)
        places = (place for line in tabs.rows(lines, 4) for place in line.columns(across, 4))
        for number, (name, rect) in enumerate(zip(self._pages, places, strict=False)):
            yield button(rect, (PAGE, number), name, primary=number == self._page, size=17)
        stock = {item: self._bench.depict(item) for item in self._stock}
        aspect = max(min((shown.aspect for shown in stock.values()), default=1), 1)
        for (item, shown), rect in zip(
            stock.items(), _grid(shelf, len(stock), aspect), strict=True
        ):
            place = rect.inset(3).fit(shown.aspect, 1)
            yield Piece(shown.look, place, PIECE, key=(PALETTE, *item), grip=True)
        yield Piece(Panel("#60000000", "#50ffffff", 9), box, key=BOX)
        yield label(box.inset(6), Sprite("common/icon-trash"), tr("Back in the box"), size=17)

    def find_gestures(self) -> list[Gesture]:
        return [
            Gesture(
                (Move(str(number)),),
                edit.source,
                edit.target,
                turn=edit.turn,
                aside=not edit.source,
            )
            for number, edit in enumerate(self.edits)
        ]

    def footprint(self, gesture: Gesture) -> list[Key]:
        if gesture.source is None:
            return []
        return self._bench.footprint(self.item_at(gesture.source), gesture.target, gesture.turn)

    def resting_turn(self, source: Key) -> int:
        return self._places[source].turn if source in self._places else 0

    def lifted(self, source: Key, turn: int) -> Piece | None:
        item = self.item_at(source)
        shown = self._bench.depict(item, turn)
        cell = self.spots[self._bench.cell_key(0)].rect
        size = cell.h * (1.4 if len(self._bench.turns(item)) > 1 else 0.8)
        rect = Rect.around(0, 0, size).fit(shown.aspect, 1)
        return Piece(shown.look, rect, TOP, 0.8, key=source)

    def preview(self, gesture: Gesture) -> Preview:
        covered = [self.spots[key].rect for key in self.footprint(gesture)]
        if not covered or gesture.source is None:
            return Preview()
        left, top = min(rect.x for rect in covered), min(rect.y for rect in covered)
        right, bottom = max(rect.right for rect in covered), max(rect.bottom for rect in covered)
        look = self._bench.depict(self.item_at(gesture.source), gesture.turn).look
        ghost = Piece(look, Rect(left, top, right - left, bottom - top), TOP, 0.9)
        return Preview(marks=(ghost,), shows_source=True)

    def why_not(self, source: Key, target: Key | None, tool: Key | None, turn: int) -> str:
        if not self.gestures.starting_at(source):
            return tr("There is no room for that piece. Put another back in the box first.")
        return tr("It cannot go there. Drop it on one of the places that light up.")

    def tip(self, key: Key) -> Tip | None:
        return self.describe(key)

    def describe(self, key: Key) -> Tip | None:
        if key[0] == PALETTE:
            shown = self._bench.depict(key[1:])
            return Tip(shown.name, shown.rule)
        if key[0] == PAGE:
            return Tip([*self._pages][key[1]], "")
        if key == BOX:
            return Tip(tr("Back in the box"), tr("Drop a piece here to take it off the table."))
        return None if key == MAIN_BOARD else self.table.tip(key)

    def prompt(self) -> tuple[str, str]:
        return tr("Set up a position"), tr("Set the round first. Then drag pieces onto the boards.")

    def turn_order(self) -> list[int]:
        return self.table.turn_order()

    def traces(self, step: Step) -> Iterator[Piece]:
        return iter(())


def _grid(area: Rect, count: int, aspect: float) -> list[Rect]:
    """As large as so many places of that shape can be."""

    def side(columns: int) -> float:
        height = area.h / max(ceil(count / columns), 1)
        return min(area.w / columns / aspect, height, _LARGEST_PIECE)

    columns = max(range(12, 0, -1), key=side)
    rows = (Rect(area.x, area.y + n * side(columns), area.w, side(columns)) for n in range(count))
    return [place for line in rows for place in line.columns(columns)][:count]
