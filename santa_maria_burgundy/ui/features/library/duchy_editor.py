"""Paints the colours and die numbers of a Burgundy board."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup

from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy
from santa_maria_burgundy.burgundy.tiles import COLOURS
from santa_maria_burgundy.storage.library.burgundy import (
    Space,
    ground_of,
    needed,
    spaces_of,
    with_spaces,
)
from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Group, Piece, die
from santa_maria_burgundy.ui.base.widgets import column, frame, row, text
from santa_maria_burgundy.ui.features.library.canvas import Canvas
from santa_maria_burgundy.ui.features.library.draft import Draft
from santa_maria_burgundy.ui.features.library.editor import Editor, IconKey
from santa_maria_burgundy.ui.games.burgundy import art, words

_FACES = range(1, 7)


def painted(ground: Duchy, spaces: list[Space]) -> tuple[Group, list[Rect]]:
    """The spaces laid over a board of their shape, and where each one lies."""
    under = art.printed_duchy(ground)
    box = Rect(0, 0, under.w, under.h)
    pieces, rects = [Piece(under, box)], art.cell_rects(ground, box)
    for (colour, number), rect in zip(spaces, rects, strict=True):
        pieces.append(Piece(art.space_sprite(colour), rect))
        pieces.append(Piece(die(number), rect.fit(1, 1).scaled(0.4).moved(0, rect.h * 0.08)))
    return Group(box.w, box.h, tuple(pieces)), rects


def _spaces_name(colour: int) -> str:
    return tr("Spaces for {colour} tiles", colour=words.colour_name(colour))


class DuchyEditor(Editor):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._ground = ground_of(draft.table)
        self._brush: tuple[int | None, int | None] = (0, None)
        self._stroke = 0
        self.canvas = self.first_focus = Canvas(tr("The board"), Shape.HEX)
        self.canvas.pressed.connect(self._begin_stroke)
        self.canvas.swept.connect(self._paint)
        self.canvas.hovered.connect(self._point_at)
        self.canvas.walked.connect(self._walk_to)
        self.colours = [
            IconKey(_spaces_name(at), art.space_sprite(at), partial(self._dip, at, None), "", 84)
            for at in range(len(COLOURS))
        ]
        self.numbers = {
            face: IconKey(
                tr("Die number {face}", face=face), die(face), partial(self._dip, None, face)
            )
            for face in _FACES
        }
        brushes = QButtonGroup(self)
        for key in (*self.colours, *self.numbers.values()):
            key.setCheckable(True)
            brushes.addButton(key)
        self.colours[0].setChecked(True)
        advice = tr(
            "Pick a colour or a die, then click or drag over the spaces. "
            "Typing a digit numbers the marked space and goes on to the next."
        )
        tools = column(
            text(tr("Colours"), "section"),
            row(*self.colours, gap=6),
            text(tr("Die numbers"), "section"),
            row(*self.numbers.values(), gap=6),
            text(advice, "muted", wrap=True),
            margin=14,
        )
        side = column(frame(tools), self.problem_card, gap=12)
        side.setStretch(1, 1)
        body = row(frame(column(self.canvas, margin=8)), side, gap=14)
        body.setStretch(0, 5)
        body.setStretch(1, 3)
        self.arrange(body)

    def place_name(self, place: Place) -> str:
        return _spaces_name(COLOURS.index(place[0]))

    def go_to(self, place: Place) -> None:
        self.colours[COLOURS.index(place[0])].click()

    def refresh(self) -> None:
        super().refresh()
        colours = [colour for colour, _ in spaces_of(self.draft.table)]
        for colour, key in enumerate(self.colours):
            key.caption = tr("{held}/{most}", held=colours.count(colour), most=needed(colour))
            key.setAccessibleDescription(key.caption)
            key.update()
        self._point_at(self.canvas.part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and int(event.text()) in _FACES:
            self._stroke += 1
            self._change(self.canvas.part, None, int(event.text()))
            self._walk_to((self.canvas.part + 1) % CELLS)
        else:
            super().keyPressEvent(event)

    def _dip(self, colour: int | None, number: int | None) -> None:
        self._brush = (colour, number)

    def _point_at(self, cell: int) -> None:
        self.canvas.show_look(*painted(self._ground, spaces_of(self.draft.table)), cell)

    def _walk_to(self, cell: int) -> None:
        self._point_at(cell)
        colour, face = spaces_of(self.draft.table)[cell]
        name = words.colour_name(colour)
        said = tr("Space {number}: {colour}, die {face}", number=cell + 1, colour=name, face=face)
        announce(self.canvas, said)

    def _begin_stroke(self, cell: int) -> None:
        self._stroke += 1
        self._paint(cell)

    def _paint(self, cell: int) -> None:
        self._point_at(cell)
        self._change(cell, *self._brush)

    def _change(self, cell: int, colour: int | None, number: int | None) -> None:
        spaces = spaces_of(self.draft.table)
        spaces[cell] = (spaces[cell][0] if colour is None else colour, number or spaces[cell][1])
        self.draft.edit(with_spaces(self.draft.table, spaces), stroke=self._stroke)
