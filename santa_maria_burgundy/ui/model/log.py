"""The game so far: an entry for each act, in words and in pictures."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.pieces import Key, shield, signed
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.base.rows import Index, RowsModel
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.model.ceremony import before_final_scoring
from santa_maria_burgundy.ui.model.frontend import SEQUEL, LogLine, Pictured, run_together
from santa_maria_burgundy.ui.model.game import GameModel

MOVES_ROLE = Qt.ItemDataRole.UserRole
"""How many moves had been played once the line had happened."""
ENTRY_ROLE = Qt.ItemDataRole.UserRole + 2


class Entry(NamedTuple):
    moves: int
    seat: int
    text: str
    """All of it in plain words."""
    opening: Pictured
    deals: tuple[Pictured, ...]
    places: tuple[Key, ...]


class LogModel(RowsModel[Entry]):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._told: list[Step] = []
        self._written: list[list[tuple[int, LogLine]]] = []
        self._withholds = False
        model.changed.connect(self._follow_game)
        model.laid_out.connect(self._follow_count)
        on_rewording(self, self._retell)
        self._follow_game()

    def _follow_count(self) -> None:
        """The final scoring is kept back until the score sheet has its turn."""
        if self._withholds != self._model.count_due:
            self._withholds = self._model.count_due
            self._follow_game()

    def _follow_game(self) -> None:
        model = self._model
        steps, names = model.game.position.steps(), model.names
        if self._withholds and steps and steps[-1].after.over:
            steps = [*steps[:-1], replace(steps[-1], events=tuple(before_final_scoring(steps[-1])))]
        common = min(len(steps), len(self._told))
        while common and steps[common - 1] is not self._told[common - 1]:
            common -= 1
        self._told = steps
        # Only the last lines can change: those that were undone, and the one that is added to.
        while self._written and self._written[-1][-1][0] > common:
            self._written[-1].pop()
            if not self._written[-1]:
                self._written.pop()
        settled = max(len(self._written) - 1, 0)
        for moves, step in enumerate(steps[common:], start=common + 1):
            for line in model.frontend.narrate(step, names):
                if not self._joins_last(line):
                    self._written.append([])
                self._written[-1].append((moves, line))
        self._show(self._rows[:settled] + [_as_one(group) for group in self._written[settled:]])

    def _joins_last(self, line: LogLine) -> bool:
        same_seat = bool(self._written) and self._written[-1][-1][1].seat == line.seat
        return same_seat and (line.follows or line.opening == ())

    def _identity(self, row: Entry) -> tuple[int, str]:
        """Pictures are slow to hash."""
        return row.moves, row.text

    def _retell(self) -> None:
        """In the present language."""
        self._told, self._written = [], []
        self._follow_game()

    def latest(self) -> str:
        """For one line of the header, so a long entry keeps only its start and its end."""
        parts = self._rows[-1].text.split(SEQUEL) if self._rows else []
        return SEQUEL.join([parts[0], "…", parts[-1]] if len(parts) > 4 else parts)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        line = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return line.text
        if role == Qt.ItemDataRole.DecorationRole and line.seat != NOBODY:
            return icon(shield(line.seat))
        if role == Qt.ItemDataRole.ForegroundRole and line.seat == NOBODY:
            return QColor(theme.GOLD)
        if role == ENTRY_ROLE:
            return line
        return line.moves if role == MOVES_ROLE else None


def _as_one(group: list[tuple[int, LogLine]]) -> Entry:
    lines = [line for _, line in group]
    first = lines[0]
    deals: dict[str, tuple[Pictured, ...]] = {}
    sums: Counter[str] = Counter()
    for index, line in enumerate(lines):
        if line.tally is not None:
            sums[line.tally.topic] += line.tally.amount
            deals[line.tally.topic] = ((signed(sums[line.tally.topic]), line.tally.icon),)
        elif line.opening is None and line is not first:
            deals[str(index)] = ((line.text,),)
        else:
            deals[str(index)] = line.deals
    return Entry(
        group[-1][0],
        first.seat,
        run_together(lines),
        first.opening or (first.text,),
        tuple(each for some in deals.values() for each in some),
        tuple(dict.fromkeys(key for line in lines for key in line.places)),
    )
