"""The move list: the game as played, with its variations under the moves that they replace."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.play.variations import Entry, outline
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.eliding import wrappable
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import shield
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.model.explainer import Explainer
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.parts.log_delegate import INDENT_ROLE

_DEEPEST_INDENT = 4


class MoveListModel(RowsModel[tuple[Entry, str]]):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._game = model, model.game
        self.expected: Position | None = None
        """The end of a line of the coach's. It is listed, but not kept unless it is built on."""
        self._words: dict[tuple[Position, ...], str] = {}
        on_rewording(self, self._retell)

    def entry(self, row: int) -> Entry:
        return self._rows[row][0]

    def row_of(self, position: Position) -> int:
        """Of the entry that leads to or through the position; -1 for the start."""
        return next(
            (row for row, (each, _) in enumerate(self._rows) if position in each.positions), -1
        )

    def is_kept(self, position: Position) -> bool:
        return any(tip.follows(position) for tip in (self._game.end, *self._game.variations.tips))

    def follow(self) -> None:
        game, variations = self._game, self._game.variations
        start = game.end.line()[game.record.given_moves]
        tips = [*variations.tips, *filter(None, [self.expected])]
        entries = outline(start, game.end, tips, list(variations.notes))
        explainer = Explainer(game.record)
        self._words = {
            each.positions: self._words.get(each.positions)
            or explainer.gist([at.step for at in each.positions if at.step])
            for each in entries
        }
        self._show([(entry, self._text(entry)) for entry in entries])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        entry, words = self._rows[index.row()]
        if role == Qt.ItemDataRole.DecorationRole and (step := entry.positions[0].step):
            return icon(shield(step.seat))
        if role == Qt.ItemDataRole.ForegroundRole and entry.level:
            return QColor(theme.PLAYED if self.is_kept(entry.positions[-1]) else theme.ADVICE)
        if role == INDENT_ROLE:
            return min(entry.level, _DEEPEST_INDENT)
        return words if role == Qt.ItemDataRole.DisplayRole else None

    def _identity(self, row: tuple[Entry, str]) -> Position:
        return row[0].positions[0]

    def _retell(self) -> None:
        self._words = {}
        self.follow()

    def _text(self, entry: Entry) -> str:
        first, last = entry.positions[0], entry.positions[-1]
        assert first.step is not None
        heading = self._model.frontend.progress(first.step.before)
        if entry.opens:
            heading = tr("Variation") if self.is_kept(last) else tr("Expected line")
        name = self._model.names[first.step.seat]
        words = self._words[entry.positions] or tr("Ends the turn.")
        lines = [tr("{name} · {stage}", name=name, stage=heading), words]
        if any(each.seed is not None for each in entry.positions):
            lines.append(tr("Other dice and tiles follow than in the game."))
        if note := self._game.variations.notes.get(last):
            lines.append(tr("“{note}”", note=wrappable(note)))
        return "\n".join(lines)
