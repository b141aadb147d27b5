"""The move list, with what can be done to the line that is on the table."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.policies import Exploring
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.widgets import column, on_delete_key, push_button, row, tell
from santa_maria_burgundy.ui.features.analysis.moves import MoveListModel
from santa_maria_burgundy.ui.features.analysis.note_dialog import NoteDialog
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.parts.side_panel import text_list


class MovePanel(QWidget):
    position_chosen = Signal(object)

    def __init__(self, model: GameModel, policy: Exploring) -> None:
        super().__init__()
        self._model, self._game = model, model.game
        self._following = True
        self.moves = MoveListModel(model)
        self.list = text_list(self.moves, lambda: tr("Moves"), headed=True)
        self.promote = push_button(lambda: tr("Promote"), self._promote, "compact")
        self.delete = push_button(lambda: tr("Delete"), self._ask_to_delete, "compact")
        self.annotate = push_button(lambda: tr("Note…"), self._ask_for_note, "compact")
        self.other_luck = QCheckBox()
        self.other_luck.setChecked(policy.other_luck)
        self.other_luck.toggled.connect(lambda on: setattr(policy, "other_luck", on))
        word(self, self.other_luck.setText, lambda: tr("Roll other dice"))
        for control, tip in (
            (
                self.promote,
                lambda: tr("Put this variation before the others. The game stays first."),
            ),
            (self.delete, lambda: tr("Delete this line of the list, and all that follows it.")),
            (self.annotate, lambda: tr("Write a note on the position on the table.")),
            (self.other_luck, lambda: tr("Otherwise a variation gets the game’s dice and tiles.")),
        ):
            word(control, control.setToolTip, tip)
        buttons = row(self.promote, self.delete, self.annotate, gap=6)
        layout = column(self.list, buttons, self.other_luck, gap=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.list.selectionModel().currentChanged.connect(self._choose)
        self.list.clicked.connect(self._choose)
        self.moves.dataChanged.connect(self.list.scheduleDelayedItemsLayout)
        on_delete_key(self.list, self.delete.click)
        model.changed.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        game, here = self._game, self._game.position
        self._following = True
        self.moves.follow()
        self.list.setCurrentIndex(self.moves.index(self.moves.row_of(here)))
        self.list.scrollTo(self.list.currentIndex())
        self._following = False
        in_variation = not game.end.follows(here)
        reordered = game.variations.promoted(here, game.end) != game.variations.tips
        self.promote.setEnabled(in_variation and (reordered or not self.moves.is_kept(here)))
        self.delete.setEnabled(in_variation)
        self.annotate.setEnabled(self.moves.row_of(here) >= 0)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self.position_chosen.emit(self.moves.entry(index.row()).positions[-1])

    def _change(self, act: Callable[[], object]) -> None:
        try:
            act()
        except BadInput as error:
            self._model.troubled.emit(sentence(explain(error)))
        self._model.commit()

    def _promote(self) -> None:
        """A line of the coach's is kept from now on."""
        game, variations = self._game, self._game.variations

        def promote() -> None:
            variations.keep(game.line[-1], game.end)
            variations.tips = variations.promoted(game.position, game.end)

        self._change(promote)

    def _ask_to_delete(self) -> None:
        """It asks only if more would go than what the list shows in that one line."""
        game, variations = self._game, self._game.variations
        positions = self.moves.entry(self.moves.row_of(game.position)).positions
        first, last = positions[0], positions[-1]
        lost = [tip for tip in variations.tips if tip is not last and tip.follows(first)]
        if lost or any(at.follows(first) for at in variations.notes):
            question = tr("Delete these moves, with all the moves and notes that follow them?")
            tell(self, tr("Delete"), question, tr("Delete"), lambda: self._delete(first))
        else:
            self._delete(first)

    def _delete(self, first: Position) -> None:
        game, expected = self._game, self.moves.expected
        if self.moves.is_kept(first):
            game.variations.delete(first, game.end)
        if expected is not None and expected.follows(first):
            self.moves.expected = None
        assert first.parent is not None
        self._model.go_to(first.parent)
        game.forget_redo()
        self._model.commit()

    def _ask_for_note(self) -> None:
        game, here = self._game, self._game.position
        dialog = NoteDialog(game.variations.notes.get(here, ""), self)
        dialog.accepted.connect(
            lambda: self._change(lambda: game.variations.annotate(here, dialog.note, game.end))
        )
        dialog.open()
