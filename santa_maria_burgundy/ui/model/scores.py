"""The score sheet: a row a reason, a column a seat. Its figures are the ledger's."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QFont

from santa_maria_burgundy.play.counting.parts import Part, coming_parts, scored_parts
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look, shield
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import plain_tip
from santa_maria_burgundy.ui.model.counting import Item
from santa_maria_burgundy.ui.model.game import GameModel


@dataclass(frozen=True)
class Row:
    name: str
    points: list[int]
    reason: str = ""
    """Empty for the sum of the rows above."""
    coming: bool = False
    """The points are not in the ledger yet."""
    item: Item | None = None
    """Where the row is only one part of its reason."""

    @property
    def total(self) -> bool:
        return not self.reason


class ScoreModel(QAbstractTableModel):
    """Of the position that the table shows; or if `final`, of the game's end, with the names."""

    def __init__(self, model: GameModel, final: bool = False) -> None:
        super().__init__(model)
        self._model, self._frontend, self._final = model, model.frontend, final
        self._headings = model.names if final else [""] * len(model.names)
        self._hidden: Collection[int] = ()
        self._conceded = final and model.game.conceded
        self.rows: list[Row] = []
        if final:
            self._show(model.game.end, ())
            self._split_spaces()
        else:
            model.laid_out.connect(self._follow_table)
            self._follow_table()

    def _follow_table(self) -> None:
        model = self._model
        self._show(model.looked_at or model.game.position, model.presenter.view.hidden_scores)

    def _show(self, position: Position, hidden: Collection[int]) -> None:
        self._position, self.state = position, position.state
        self._parts: dict[tuple[int, bool], list[Part]] = {}
        state, seats = self.state, range(self.state.seats)
        rows = self._reason_rows([state.breakdown(seat) for seat in seats])
        rows.append(Row(tr("Total") if state.over else tr("Score now"), state.scores()))
        if not state.over:
            to_come = state.final_points if self._conceded else state.points_to_come
            rows += self._reason_rows([to_come(seat) for seat in seats], coming=True)
            ended = [state.score(seat) + sum(to_come(seat).values()) for seat in seats]
            rows.append(Row(tr("Total") if self._conceded else tr("If it ended now"), ended))
        if (rows, hidden) != (self.rows, self._hidden):
            self.beginResetModel()
            self.rows, self._hidden = rows, hidden
            self.endResetModel()

    def _reason_rows(self, sheets: list[dict[str, int]], coming: bool = False) -> list[Row]:
        name, reasons = self._frontend.reason_name, dict.fromkeys(r for s in sheets for r in s)
        return [
            Row(name(reason), [sheet.get(reason, 0) for sheet in sheets], reason, coming)
            for reason in reasons
            if any(sheet.get(reason) for sheet in sheets)
        ]

    def _split_spaces(self) -> None:
        """A score of filled spaces has only one reason, so its parts become the rows."""
        whole, *rest = self.rows
        if counts_spaces(self._model.game.record.game, self.state.seats) and not whole.total:
            items = self.items(0, 0)
            parts = [replace(whole, name=i.title, points=[i.points], item=i) for i in items]
            self.rows = [*parts, rest[-1]]

    def emblem(self, number: int) -> Look:
        row, counting = self.rows[number], self._frontend.counting()
        if row.item is not None:
            return row.item.look
        return counting.points if row.total else counting.emblem(row.reason)

    def items(self, number: int, seat: int) -> list[Item]:
        """What the seat's figure in that row is made of."""
        row = self.rows[number]
        if seat in self._hidden:
            return []
        if row.item is not None:
            return [row.item]
        if row.total:
            above = (n for n in range(number) if self.rows[n].reason and self.rows[n].points[seat])
            return [self._as_one_item(each, seat) for each in above]
        parts, counting = self._parts_of(seat, row.coming), self._frontend.counting()
        return [counting.item(p, self.state, seat) for p in parts if p.reason == row.reason]

    def _as_one_item(self, number: int, seat: int) -> Item:
        row = self.rows[number]
        lit = frozenset(place for item in self.items(number, seat) for place in item.lit)
        return Item(self.emblem(number), row.name, "", row.points[seat], lit)

    def _parts_of(self, seat: int, coming: bool) -> list[Part]:
        if (seat, coming) not in self._parts:
            game_id = self._model.game.record.game.id
            self._parts[seat, coming] = (
                coming_parts(game_id, self.state, seat, self._conceded)
                if coming
                else scored_parts(game_id, self._position, seat)
            )
        return self._parts[seat, coming]

    def leads(self, number: int, seat: int) -> bool:
        points = self.rows[number].points
        rivals = [each for other, each in enumerate(points) if other != seat]
        return bool(rivals) and not self._hidden and points[seat] > max(0, *rivals)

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
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and seat >= 0:
            return "\n".join(map(str, self.items(index.row(), seat)))
        if role == Qt.ItemDataRole.ToolTipRole and seat >= 0 and not self._final:
            return plain_tip("\n".join(map(str, self.items(index.row(), seat))))
        marked = row.total or (seat >= 0 and self.leads(index.row(), seat))
        if role == Qt.ItemDataRole.ForegroundRole and marked:
            return QColor(theme.GOLD if row.total else theme.TARGET)
        if role == Qt.ItemDataRole.FontRole and marked:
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
