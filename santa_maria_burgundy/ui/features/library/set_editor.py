"""Enters the pieces of a box of Santa Maria, one after another, from icons."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QProgressBar

from santa_maria_burgundy.storage.library import santa_maria as sets
from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.storage.library.icons import ACTIONS, ALSO, FOR, GOODS, OR
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Shape
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import ARROW, Label, Look, Sprite
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, frame, push_button, row, text
from santa_maria_burgundy.ui.features.library import set_words as words
from santa_maria_burgundy.ui.features.library.canvas import Canvas
from santa_maria_burgundy.ui.features.library.draft import Draft
from santa_maria_burgundy.ui.features.library.editor import Editor, IconKey
from santa_maria_burgundy.ui.features.library.set_entry import (
    BUILDINGS,
    EMPTY,
    ERASE,
    LESS,
    LONGEST_TRACK,
    MORE,
    ROADS,
    Entry,
    Key,
    keys_for,
    with_status,
)
from santa_maria_burgundy.ui.features.library.set_pictures import face_look, picture_of
from santa_maria_burgundy.ui.games.santa_maria import art
from santa_maria_burgundy.ui.parts.picture_grid import FAULTY, SOUND, Card, PictureGrid

_KEY_ROWS: tuple[tuple[Key, ...], ...] = (
    (*BUILDINGS, *ROADS, EMPTY),
    (*GOODS, ERASE),
    (*ACTIONS, FOR, OR, ALSO),
    tuple(range(11)),
    tuple(range(11, 22)),
    tuple(range(22, LONGEST_TRACK + 1)),
    (LESS, MORE, sets.NO_CAP),
)
_SIGNS: dict[Key, str] = {OR: "/", ALSO: "·", LESS: "\N{MINUS SIGN}1", MORE: "+1"}


def _key_look(key: Key) -> Look:
    if key in ROADS:
        return face_look(str(key))
    if key in (*BUILDINGS, *GOODS, *ACTIONS, EMPTY):
        return art.sprite(str(key).replace(" ", "-"))
    if key in (FOR, ERASE):
        return ARROW if key == FOR else Sprite("common/icon-chevron-left")
    return Label((_SIGNS.get(key) or words.key_name(key),), 20)


class SetEditor(Editor):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._pieces = sets.pieces_of(draft.table)
        self.entry = Entry(self._next_unchecked(-1) or self._pieces[0])
        self._shown = draft.table
        sections = defaultdict(list)
        for piece in self._pieces:
            sections[words.section_name(piece)].append(self._card(piece))
        self.shelf = PictureGrid(tr("Pieces"), sections, 5, 88, named=False)
        self.shelf.chosen.connect(self.go_to)
        self.count, self._bar = text(role="strong"), QProgressBar(textVisible=False)
        self._bar.setRange(0, len(self._pieces))
        self.title, self._advice = text(role="heading"), text(role="muted", wrap=True)
        self.canvas = Canvas(tr("The piece"), Shape.BOX)
        self.canvas.pressed.connect(self._choose_part)
        self.canvas.walked.connect(self._choose_part)
        self.keys = {key: self._key(key) for line in _KEY_ROWS for key in line}
        self.checked = QCheckBox(tr("Checked"))
        self.checked.clicked.connect(self._mark)
        self.skip = push_button(tr("Skip"), self._go_on)
        self.confirm = push_button(tr("As in my box: next"), self._confirm, "primary")
        self.first_focus = self.confirm
        draft.stepped.connect(self.go_to)
        self.arrange(self._body())
        self.go_to(self.entry.piece)

    @property
    def place(self) -> Place:
        return self.entry.piece

    def place_name(self, place: Place) -> str:
        return words.piece_name(self.draft.table, place)

    def go_to(self, place: Place) -> None:
        self.entry = Entry(place)
        self.shelf.choose(place)
        self.title.setText(self.place_name(place))
        self._advice.setText(words.advice(place))
        wanted = keys_for(place)
        for key, button in self.keys.items():
            button.setVisible(key in wanted)
        self._show_piece()
        announce(self.title, self.title.text())

    def refresh(self) -> None:
        super().refresh()
        table, faulty = self.draft.table, {problem.place for problem in self.draft.problems}
        for piece, button in self.shelf.buttons.items():
            assert isinstance(piece, tuple)
            same = sets.entry_at(table, piece) == sets.entry_at(self._shown, piece)
            if (
                not same
                or piece[0] == "boards"
                or (piece in faulty) != (button.card.mark == FAULTY)
            ):
                button.show_card(self._card(piece))
        self._shown = table
        done = sum(sets.is_checked(table, piece) for piece in self._pieces)
        self._bar.setValue(done)
        self.count.setText(
            tr("Checked against the box: {count} of {all}", count=done, all=len(self._pieces))
        )
        self._show_piece()

    def _body(self) -> QLayout:
        pieces = frame(column(row(self.count, self._bar, gap=14), self.shelf, gap=8, margin=12))
        left = column(pieces, self.problem_card, gap=12)
        left.setStretch(0, 4)
        left.setStretch(1, 1)
        keypad = column(*(row(*map(self.keys.get, line), gap=4) for line in _KEY_ROWS), gap=4)
        foot = row(self.checked, STRETCH, self.skip, self.confirm)
        bench = column(self.title, self.canvas, self._advice, keypad, foot, gap=8, margin=14)
        body = row(left, frame(bench), gap=14)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        return body

    def _key(self, key: Key) -> IconKey:
        name, look, press = words.key_name(key), _key_look(key), partial(self._press, key)
        if isinstance(key, int) or key in (LESS, MORE, sets.NO_CAP):
            return IconKey(name, look, press, height=42)
        caption = tr("Road {count}", count=ROADS.index(key)) if key in ROADS else name
        return IconKey(name, look, press, caption, 62)

    def _is_faulty(self, piece: Place) -> bool:
        return any(problem.place == piece for problem in self.draft.problems)

    def _card(self, piece: Place) -> Card:
        table, mark, state = self.draft.table, None, tr("Not checked yet")
        if self._is_faulty(piece):
            mark, state = FAULTY, tr("Unfinished")
        elif sets.is_checked(table, piece):
            mark, state = SOUND, tr("Checked")
        details = f"{words.piece_words(table, piece)}\n{state}"
        return Card(piece, self.place_name(piece), picture_of(table, piece)[0], mark, details)

    def _show_piece(self) -> None:
        table, entry = self.draft.table, self.entry
        self.canvas.show_look(*picture_of(table, entry.piece), entry.part)
        self.canvas.setAccessibleDescription(words.piece_words(table, entry.piece))
        lit = entry.numbers(table)
        for key in keys_for(entry.piece):
            self.keys[key].setEnabled(entry.accepts(table, key))
            self.keys[key].lit = key in lit
            self.keys[key].update()
        self.checked.setChecked(sets.is_checked(table, entry.piece))
        self.checked.setEnabled(self.checked.isChecked() or not self._is_faulty(entry.piece))
        self.confirm.setEnabled(not self._is_faulty(entry.piece))

    def _choose_part(self, part: int) -> None:
        self.entry = Entry(self.entry.piece, part)
        self._show_piece()
        if faces := sets.faces_of(self.draft.table, self.entry.piece):
            announce(self.canvas, words.face_words(faces.get(part)))

    def _press(self, key: Key) -> None:
        self.draft.edit(self.entry.press(self.draft.table, key), self.entry.piece)
        self._show_piece()  # The marked part may move on even when nothing changes.

    def _mark(self, checked: bool) -> None:
        piece, status = self.entry.piece, sets.CHECKED if checked else sets.UNCHECKED
        self.draft.edit(with_status(self.draft.table, piece, status), piece)

    def _confirm(self) -> None:
        self._mark(True)
        self._go_on()

    def _go_on(self) -> None:
        here = self.entry.piece
        self.go_to(self._next_unchecked(self._pieces.index(here)) or here)

    def _next_unchecked(self, after: int) -> Place | None:
        onwards = self._pieces[after + 1 :] + self._pieces[: after + 1]
        return next((each for each in onwards if not sets.is_checked(self.draft.table, each)), None)
