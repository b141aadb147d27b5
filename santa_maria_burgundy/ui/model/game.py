"""The model that the table's scene shows: one row a piece."""

from PySide6.QtCore import QAbstractListModel, Qt

from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.model.presenter import Presenter


class PieceModel(QAbstractListModel):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.presenter = presenter
        self.animated = False
        """Whether the last change moved pieces, as opposed to rearranging the whole table."""
        self.cause: Step | None = None
        """The move that made the last change, if one did."""

    def present(self, presenter: Presenter, cause: Step | None = None) -> None:
        before, after = self.presenter.view, presenter.view
        self.beginResetModel()
        self.animated = (before.focus, before.area) == (after.focus, after.area)
        self.presenter = presenter
        self.cause = cause
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.presenter.pieces)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        piece = self.presenter.pieces[index.row()]
        if role == Qt.ItemDataRole.UserRole:
            return piece
        tip = None if piece.key is None else self.presenter.tip(piece.key)
        if tip is not None and role == Qt.ItemDataRole.DisplayRole:
            return tip.title
        return tip.rule if tip is not None and role == Qt.ItemDataRole.ToolTipRole else None
