"""The score sheet: a row a reason, a column a seat. It only reads the ledger."""

from collections.abc import Collection
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QFont

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import shield
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.model.game import GameModel


@dataclass(frozen=True)
class Row:
    name: str
    points: list[int]
    total: bool = False


class ScoreModel(QAbstractTableModel):
    """Of the position that the table shows; or if `final`, of the game's end, with the names."""

    def __init__(self, model: GameModel, final: bool = False) -> None:
        super().__init__(model)
        self._model, self._frontend = model, model.frontend
        self._headings = model.names if final else [""] * len(model.names)
        self._hidden: Collection[int] = ()
        self.rows: list[Row] = []
        if final:
            self._show(model.game.end.state, (), model.game.conceded)
        else:
            model.laid_out.connect(self._follow_table)
            self._follow_table()

    def _follow_table(self) -> None:
        view = self._model.presenter.view
        self._show(view.state, view.hidden_scores)

    def _show(self, state: State, hidden: Collection[int], conceded: bool = False) -> None:
        seats = range(state.seats)
        rows = self._reason_rows([state.breakdown(seat) for seat in seats])
        rows.append(Row(tr("Total") if state.over else tr("Score now"), state.scores(), True))
        if not state.over:
            to_come = state.final_points if conceded else state.points_to_come
            rows += self._reason_rows([to_come(seat) for seat in seats])
            ended = [state.score(seat) + sum(to_come(seat).values()) for seat in seats]
            rows.append(Row(tr("Total") if conceded else tr("If it ended now"), ended, True))
        if (rows, hidden) != (self.rows, self._hidden):
            self.beginResetModel()
            self.rows, self._hidden = rows, hidden
            self.endResetModel()

    def _reason_rows(self, sheets: list[dict[str, int]]) -> list[Row]:
        reasons = dict.fromkeys(reason for sheet in sheets for reason in sheet)
        return [
            Row(self._frontend.reason_name(reason), [sheet.get(reason, 0) for sheet in sheets])
            for reason in reasons
            if any(sheet.get(reason) for sheet in sheets)
        ]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        row, seat = self.rows[index.row()], index.column() - 1
        if role == Qt.ItemDataRole.DisplayRole:
            if seat < 0:
                return row.name
            return "?" if seat in self._hidden else str(row.points[seat])
        if role == Qt.ItemDataRole.TextAlignmentRole and seat >= 0:
            return Qt.AlignmentFlag.AlignCenter
        rivals = [points for other, points in enumerate(row.points) if other != seat]
        leads = seat >= 0 and not self._hidden and rivals and row.points[seat] > max(rivals)
        if role == Qt.ItemDataRole.ForegroundRole and (row.total or leads):
            return QColor(theme.GOLD if row.total else theme.TARGET)
        if role == Qt.ItemDataRole.FontRole and (row.total or leads):
            bold = QFont()
            bold.setBold(True)
            return bold
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or section == 0:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._headings[section - 1]
        return icon(shield(section - 1)) if role == Qt.ItemDataRole.DecorationRole else None
