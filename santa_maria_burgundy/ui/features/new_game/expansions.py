"""The page on which expansions are ticked, and the button behind which it is folded away."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLayout, QSizePolicy, QWidget

from santa_maria_burgundy.core.game import Game, OptionValue, entries_of
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.painting import paragraph_height
from santa_maria_burgundy.ui.base.pieces import TOP, Align, Panel, Paragraph, Piece, Sprite, label
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, frame, push_button, row, text
from santa_maria_burgundy.ui.features.new_game.fields import Field, field_for, show_value, value_of
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.offers import EXPANSIONS, ExpansionOffer

_LINE_SIZE = 14


class ExpansionCard(DrawnButton):
    def __init__(self, offer: ExpansionOffer) -> None:
        super().__init__(offer.name, 88)
        self.offer = offer
        self.setCheckable(True)
        self.setAccessibleDescription(offer.line)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        yield art.well(area.inset(1), self.outline)
        picture, words = area.inset(10, 6).cut_left(area.h - 12, 12)
        yield Piece(self.offer.look, picture)
        head, below = words.cut_top(28)
        tick, name = head.cut_right(28, 6)
        colour = self.outline or theme.TEXT
        yield label(name, self.offer.name, size=17, colour=colour, align=Align.LEFT)
        fill = theme.GOLD if self.isChecked() else ""
        yield Piece(Panel(fill, self.outline or theme.MUTED, 4), tick.inset(3))
        if self.isChecked():
            yield Piece(Sprite("common/icon-check", theme.INK), tick.inset(5), TOP)
        sizes = range(round(_LINE_SIZE * theme.text_size()), _LINE_SIZE - 1, -1)
        lines = [Paragraph(self.offer.line, size, theme.MUTED) for size in sizes]
        fitting = (each for each in lines if paragraph_height(each, below.w) <= below.h)
        yield Piece(next(fitting, lines[-1]), below)


class Fold(DrawnButton):
    """It shows the pictures of the expansions that are ticked, and is down while the page shows."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 36)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._ticked: list[ExpansionOffer] = []

    def show_ticked(self, ticked: list[ExpansionOffer]) -> None:
        self._ticked = ticked
        names = listing([each.name for each in ticked]) or tr("None chosen")
        self.setAccessibleDescription(names)
        self.setToolTip(names)
        self.update()

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        yield Piece(Panel(theme.WINE.table, self.outline or theme.WINE.line, 6), area.inset(0.5))
        arrow, room = area.inset(8, 3).cut_right(16, 4)
        yield Piece(Sprite(f"common/icon-chevron-{'up' if self.isChecked() else 'down'}"), arrow)
        for each in self._ticked:
            picture, room = room.cut_left(room.h, 4)
            yield Piece(each.look, picture)
        if len(self._ticked) < 2:
            yield label(room, self.accessibleDescription(), size=15, bold=False, align=Align.LEFT)


class ExpansionPage(QWidget):
    changed = Signal()
    correction_wanted = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._frontend = get_frontend(game.id)
        self._options = {option.name: option for option in game.all_options}
        self.words = self._frontend.option_text(EXPANSIONS)
        self.cards = {name: ExpansionCard(it) for name, it in self._frontend.expansions().items()}
        self.options: dict[str, Field] = {}
        self.fold = Fold(self.words.name)
        self.done = push_button(tr("Done"), self.fold.click)
        self.correct = push_button(tr("Correct them…"), self.correction_wanted.emit, "small")
        self._details = QFormLayout(verticalSpacing=8, horizontalSpacing=14)
        self._note = text(role="muted", wrap=True)
        heading = row(
            text(self.words.name, "heading"), text(self.words.help, "muted"), STRETCH, self.done
        )
        heading.setSpacing(16)
        page = column(heading, self._grid(), self._details, self._note, STRETCH, margin=16, gap=8)
        self.setLayout(column(frame(page)))
        for card in self.cards.values():
            card.toggled.connect(self._follow_ticks)
            self._add_details(card.offer)
        self.restore({})

    def chosen(self) -> dict[str, OptionValue]:
        """Only what matters to those that are ticked, so nothing at all for the base game."""
        ticked = {name: card.offer for name, card in self.cards.items() if card.isChecked()}
        names = (name for offer in ticked.values() for name in offer.options)
        options = {name: value_of(self.options[name]) for name in names}
        return {EXPANSIONS: tuple(ticked), **options} if ticked else {}

    def restore(self, options: dict[str, OptionValue]) -> None:
        for name, card in self.cards.items():
            card.setChecked(name in entries_of(options.get(EXPANSIONS, ()), ","))
        for name, field in self.options.items():
            show_value(field, options.get(name, self._options[name].choices[0]))
        self._follow_ticks()

    def _grid(self) -> QLayout:
        cells: list[QWidget] = []
        for card in self.cards.values():
            cells.append(card)
            if card.offer.stand_ins:
                said = text(card.offer.stand_ins, "muted", wrap=True)
                self.correct.setAccessibleDescription(card.offer.stand_ins)
                cells.append(frame(column(said, row(self.correct, STRETCH), gap=6, margin=4), ""))
        grid = QGridLayout()
        grid.setSpacing(8)
        for index, cell in enumerate(cells):
            grid.addWidget(cell, index // 2, index % 2, Qt.AlignmentFlag.AlignVCenter)
            grid.setColumnStretch(index % 2, 1)
        return grid

    def _add_details(self, offer: ExpansionOffer) -> None:
        for name in offer.options:
            words = self._frontend.option_text(name)
            self.options[name] = field_for(self._options[name], words)
            self._details.addRow(words.name, self.options[name])

    def _follow_ticks(self) -> None:
        ticked = [card.offer for card in self.cards.values() if card.isChecked()]
        for name, field in self.options.items():
            self._details.setRowVisible(field, any(name in each.options for each in ticked))
        self._note.setText("\n".join(each.note for each in ticked if each.note))
        self.fold.show_ticked(ticked)
        self.changed.emit()
