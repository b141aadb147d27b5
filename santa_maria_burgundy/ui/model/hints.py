"""A hint's plans in plain words, each with how far it falls short of the best."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.tree import take_step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.model.frontend import Frontend, LogLine, run_together


def plan_words(
    frontend: Frontend, names: list[str], state: State, moves: Sequence[Move]
) -> list[str]:
    """What ending the turn would bring is left out: it is not known yet."""
    groups: list[list[LogLine]] = []
    for move in (move for move in moves if move.kind != "end"):
        step = take_step(state, move)
        for line in frontend.narrate(step, names):
            if line.seat == step.seat:
                if not (line.follows and groups):
                    groups.append([])
                groups[-1].append(line)
        state = step.after
    return [run_together(group) for group in groups] or [tr("Do nothing more here.")]


class HintModel(QAbstractListModel):
    def __init__(self, frontend: Frontend, names: list[str], in_spaces: bool) -> None:
        super().__init__()
        self._frontend = frontend
        self._names = names
        self._in_spaces = in_spaces
        self._texts: list[str] = []
        self._warned: dict[int, str] = {}

    def follow(self, origin: State, plans: Sequence[Plan], warnings: Sequence[str] = ()) -> None:
        """A plan's warning, unless it is empty, takes the place of its verdict."""
        self.beginResetModel()
        self._warned = {rank: words for rank, words in enumerate(warnings) if words}
        self._texts = []
        for rank, plan in enumerate(plans):
            verdict = self._warned.get(rank) or self._verdict(plans[0].value - plan.value, rank)
            words = plan_words(self._frontend, self._names, origin, plan.moves)
            self._texts.append("\n".join([verdict, *words]))
        self.endResetModel()

    def _verdict(self, loss: float, rank: int) -> str:
        if rank == 0:
            return tr("Best")
        if loss < 0.05:
            return tr("As good")
        if self._in_spaces:
            return tr("{spaces} spaces fewer", spaces=f"{loss:.1f}")
        return tr("{points} points less", points=f"{loss:.1f}")

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._texts)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.ForegroundRole and index.row() in self._warned:
            return QColor(theme.WARNING)
        if role == Qt.ItemDataRole.ForegroundRole and index.row() == 0:
            return QColor(theme.ADVICE)
        return self._texts[index.row()] if role == Qt.ItemDataRole.DisplayRole else None
