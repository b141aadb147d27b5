"""Corrects the faces of Burgundy's trade-route tiles."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from santa_maria_burgundy.burgundy.expansions.route_tiles import (
    REWARDS,
    SPACES,
    Face,
    stand_ins,
    stock_faces,
)
from santa_maria_burgundy.storage.library.drafts import Place
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import paragraph, tr
from santa_maria_burgundy.ui.base.pieces import Align, Group, Piece, label
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, frame, push_button, row, text
from santa_maria_burgundy.ui.features.library.canvas import Canvas
from santa_maria_burgundy.ui.features.library.draft import Edits
from santa_maria_burgundy.ui.features.library.editor import Editor, IconKey
from santa_maria_burgundy.ui.games.burgundy import art, words
from santa_maria_burgundy.ui.games.burgundy.expansions.looks import reward_sprite
from santa_maria_burgundy.ui.games.burgundy.expansions.route_faces import (
    route_tile_look,
)
from santa_maria_burgundy.ui.games.burgundy.expansions.words import reward_text

_KINDS = range(1, 7)
_SHEET = Rect(0, 0, 800, 630)


def _origin(number: int, face: Face) -> tuple[str, str]:
    """With the colour to say it in."""
    if face != stock_faces()[number]:
        return tr("Corrected"), theme.TARGET
    if number in stand_ins():
        return tr("Our stand-in"), theme.WARNING
    return tr("As printed"), theme.MUTED


def _sheet(faces: dict[int, Face]) -> tuple[Group, list[Rect]]:
    """All tiles, and where each space lies."""
    pieces, spaces = [], []
    boxes = (box for line in _SHEET.rows(4, 10) for box in line.columns(3, 22))
    for (number, face), box in zip(faces.items(), boxes, strict=True):
        heading, body = box.cut_top(22, 2)
        look = route_tile_look(face)
        body, (origin, colour) = body.fit(look.w, look.h), _origin(number, face)
        heading = heading._replace(x=body.x, w=body.w)
        pieces += [
            label(heading, tr("Tile {number}", number=number), size=15, align=Align.LEFT),
            label(heading, origin, colour=colour, bold=False, align=Align.RIGHT),
            Piece(look, body),
        ]
        spaces += body.columns(SPACES)
    return Group(_SHEET.w, _SHEET.h, tuple(pieces)), spaces


class RouteEditor(Editor):
    def __init__(self, draft: Edits) -> None:
        super().__init__(draft)
        self.canvas = self.first_focus = Canvas(draft.name, Shape.BOX)
        self.canvas.part = (stand_ins()[0] - 1) * SPACES
        self.canvas.pressed.connect(self._select)
        self.canvas.walked.connect(self._select)
        self.goods = {
            kind: IconKey(words.goods_name(kind), art.goods_sprite(kind), partial(self._ask, kind))
            for kind in _KINDS
        }
        self.rewards = {
            name: IconKey(reward_text(name), reward_sprite(name), partial(self._give, name), "", 84)
            for name in REWARDS
        }
        rewards = QGridLayout()
        for index, key in enumerate(self.rewards.values()):
            rewards.addWidget(key, *divmod(index, 3))
        self.chosen = text(role="heading", wrap=True)
        self.reset = push_button(tr("Reset this tile"), lambda: self._reset([self._number]))
        self.reset_all = push_button(tr("Reset all"), lambda: self._reset([*stock_faces()]))
        advice = [
            tr("Click a space, then its goods and its reward. The next space is then marked."),
            tr("The tiles’ order does not matter. Games that have begun keep their tiles."),
        ]
        tools = column(
            self.chosen,
            text(tr("Goods wanted"), "section"),
            row(*self.goods.values(), gap=6),
            text(tr("Reward"), "section"),
            rewards,
            text(paragraph(advice), "muted", wrap=True),
            STRETCH,
            row(self.reset, self.reset_all),
            margin=14,
        )
        body = row(frame(column(self.canvas, margin=8)), frame(tools), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 1)
        draft.stepped.connect(self.go_to)
        self.arrange(body)

    @property
    def _faces(self) -> dict[int, Face]:
        return {int(number): face for number, face in self.draft.table.items()}

    @property
    def _number(self) -> int:
        return self.canvas.part // SPACES + 1

    @property
    def _space(self) -> tuple[int, str]:
        return self._faces[self._number][self.canvas.part % SPACES]

    @property
    def place(self) -> Place:
        return (str(self.canvas.part),)

    def go_to(self, place: Place) -> None:
        self._select(int(place[0]))

    def refresh(self) -> None:
        super().refresh()
        faces, (kind, reward) = self._faces, self._space
        self.canvas.show_look(*_sheet(faces), self.canvas.part)
        space = self.canvas.part % SPACES + 1
        self.chosen.setText(tr("Tile {number}, space {space}", number=self._number, space=space))
        for key in (*self.goods.values(), *self.rewards.values()):
            key.lit = key in (self.goods[kind], self.rewards[reward])
            key.update()
        self.reset.setEnabled(faces[self._number] != stock_faces()[self._number])
        self.reset_all.setEnabled(faces != stock_faces())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and int(event.text()) in _KINDS:
            self._ask(int(event.text()))
        else:
            super().keyPressEvent(event)

    def _select(self, part: int) -> None:
        self.canvas.part = part
        self.refresh()
        kind, reward = self._space
        said = (self.chosen.text(), words.goods_name(kind), reward_text(reward))
        announce(self.canvas, "\n".join(said))

    def _ask(self, kind: int) -> None:
        self._change(kind, self._space[1])

    def _give(self, reward: str) -> None:
        self._change(self._space[0], reward)
        self._select((self.canvas.part + 1) % (SPACES * len(stock_faces())))

    def _change(self, kind: int, reward: str) -> None:
        face = list(self._faces[self._number])
        face[self.canvas.part % SPACES] = kind, reward
        self.draft.edit(self.draft.table | {str(self._number): tuple(face)}, self.place)

    def _reset(self, numbers: list[int]) -> None:
        self.draft.edit(self.draft.table | {str(n): stock_faces()[n] for n in numbers}, self.place)
