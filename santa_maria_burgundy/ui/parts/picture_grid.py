"""Pictures to choose one from, under headings."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QScrollArea, QSizePolicy, QWidget

from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.eliding import wrappable
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.painting import label_width, paragraph_height
from santa_maria_burgundy.ui.base.pieces import TOP, Label, Look, Paragraph, Piece, Sprite, label
from santa_maria_burgundy.ui.base.widgets import plain_tip, text

SOUND, FAULTY = Sprite("common/check"), Sprite("common/cross")
_NAME_SIZE = 13


class Card(NamedTuple):
    value: Hashable
    name: str
    look: Look
    mark: Sprite | None = None
    details: str = ""


class CardButton(DrawnButton):
    def __init__(self, card: Card, height: float, named: bool) -> None:
        super().__init__(card.name, height)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._named = named
        self.show_card(card)

    def show_card(self, card: Card) -> None:
        self.card = card
        self.setAccessibleDescription(card.details)
        self.setToolTip(plain_tip(f"{card.name}\n{card.details}"))
        self.update()

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        picture = area.inset(7)
        yield art.well(area.inset(1), self.outline)
        if self.isChecked():
            yield art.well(area.inset(2.5), self.outline)
        if self._named:
            words, colour = wrappable(self.card.name), self.outline or theme.TEXT
            if label_width(Label((words,), _NAME_SIZE)) <= picture.w:
                name, picture = picture.cut_bottom(20, 2)
                yield label(name, words, size=_NAME_SIZE, colour=colour)
            else:
                lines = Paragraph(words, _NAME_SIZE, colour, bold=True)
                name, picture = picture.cut_bottom(paragraph_height(lines, picture.w), 2)
                yield Piece(lines, name)
        yield Piece(self.card.look, picture)
        if self.card.mark is not None:
            yield art.disc(Rect(3, 3, 26, 26), theme.INK, theme.TEXT)
            yield Piece(self.card.mark, Rect(7, 7, 18, 18), TOP)


class PictureGrid(QScrollArea):
    chosen = Signal(object)
    """With the card's value."""

    def __init__(
        self,
        name: str,
        sections: Mapping[str, Sequence[Card]],
        across: int,
        height: float,
        named: bool = True,
    ) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.buttons: dict[Hashable, CardButton] = {}
        self._group = QButtonGroup(self)
        self._group.buttonClicked.connect(self._take)
        page = QWidget()
        grid = QGridLayout(page)
        grid.setSpacing(6)
        grid.setContentsMargins(0, 0, 6, 0)
        for heading, cards in sections.items():
            top = grid.rowCount()
            if cards:
                grid.addWidget(text(heading, "section"), top, 0, 1, across)
            for index, card in enumerate(cards):
                button = self.buttons[card.value] = CardButton(card, height, named)
                self._group.addButton(button)
                grid.addWidget(button, top + 1 + index // across, index % across)
        for index in range(across):
            grid.setColumnStretch(index, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        self.setWidget(page)

    def choose(self, value: Hashable) -> None:
        self.buttons[value].setChecked(True)
        self._reveal()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, self._reveal)  # By then the cards have their places.

    def _reveal(self) -> None:
        if (button := self._group.checkedButton()) is not None:
            self.ensureWidgetVisible(button, 0, button.height() // 2)

    def _take(self, button: CardButton) -> None:
        self.ensureWidgetVisible(button, 0, 0)
        self.chosen.emit(button.card.value)
