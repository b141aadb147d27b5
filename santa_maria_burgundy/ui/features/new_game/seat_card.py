"""One player on the new-game screen: who plays, under what name and crest, and on which board."""

from collections.abc import Iterator

from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QLineEdit, QSizePolicy, QWidget

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import Chooser, bot_title
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Piece, crest
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, frame, push_button, row
from santa_maria_burgundy.ui.features.new_game.boards import BoardButton
from santa_maria_burgundy.ui.model.liveries import livery_name
from santa_maria_burgundy.ui.new_records import SeatChoice

_NAME_LENGTH = 24


class _CrestButton(DrawnButton):
    def __init__(self, livery: int) -> None:
        super().__init__(livery_name(livery), 36)
        self.setCheckable(True)
        self.setToolTip(livery_name(livery))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._livery = livery

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        if self.isEnabled():
            yield art.well(area.inset(1), self.outline)
        worn = self.isChecked()
        yield Piece(crest(self._livery), area.inset(4 if worn else 7), opacity=1 if worn else 0.7)


class SeatCard(QWidget):
    def __init__(self, game: Game, number: int) -> None:
        super().__init__()
        self._number = number
        self.name = QLineEdit(maxLength=_NAME_LENGTH)
        self.name.setAccessibleName(tr("Name of player {number}", number=number))
        bots = {name: bot_title(name) for name in reversed(bot_names(game.id))}
        self.kind = Chooser(tr("Who plays"), {"": tr("Person"), **bots})
        self.kind.choose("" if number == 1 else "normal")
        self.board = BoardButton(tr("Board of player {number}", number=number))
        self.gallery = push_button(tr("Choose a board"), self.board.click, "small")
        self.crests = QButtonGroup(self)
        for livery in range(len(theme.LIVERY_COLOURS)):
            self.crests.addButton(_CrestButton(livery), livery)
        crests = row(*self.crests.buttons(), STRETCH, gap=4)
        fields = column(STRETCH, crests, self.name, self.kind, self.gallery, STRETCH, gap=6)
        self._row = row(self.board, fields, margin=10, gap=14)
        self.setLayout(column(frame(self._row)))

    def spread(self, alone: bool) -> None:
        """A card that has the screen to itself shows its board large, above the fields."""
        direction = QBoxLayout.Direction
        self._row.setDirection(direction.TopToBottom if alone else direction.LeftToRight)
        self._row.setStretch(0, 5)
        self._row.setStretch(1, 0 if alone else 4)

    def wear(self, livery: int, chooses: bool) -> None:
        """Only the profile's seat chooses."""
        self.crests.button(livery).setChecked(True)
        for button in self.crests.buttons():
            button.setEnabled(chooses)
            button.setVisible(chooses or button.isChecked())

    def restore(self, choice: SeatChoice) -> None:
        self.kind.choose(choice.bot)
        suggested = (
            tr("Player {number}", number=self._number),
            tr("Bot {number}", number=self._number),
            bot_title(choice.bot),
        )
        self.name.setText("" if choice.name in suggested else choice.name)
        self.board.choose(choice.board)

    def allow_board(self, allowed: bool) -> None:
        """Where the set-up decides the board, a named one gives way to the default."""
        self.board.setEnabled(allowed)
        self.gallery.setEnabled(allowed)
        if not allowed:
            self.board.choose(self.board.offer.default)

    def choice(self) -> SeatChoice:
        name = self.name.text().strip() or self.name.placeholderText()
        return SeatChoice(name=name, bot=self.kind.currentData(), board=self.board.value)
