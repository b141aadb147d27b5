"""The finished games, a row each. It sorts and filters by itself: a proxy model would call
Python for every comparison."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDate, QLocale, Qt
from PySide6.QtGui import QColor

from santa_maria_burgundy.play.challenge import medal_rank
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.storage.schema import plain
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.i18n import challenge_text, listing, tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.rows import ROOT, Index
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import plain_tip
from santa_maria_burgundy.ui.model import solo_words as words
from santa_maria_burgundy.ui.model.frontend import get_frontend

DATE, GAME, OCCASION, SCORE, OUTCOME, ATTEMPT = range(6)
SOLO, DAILY, CHALLENGE, MATCH = "solo", "daily", "challenge", "match"
BY_HAND = "by hand"
"""A filter across those kinds: the games that were recorded, or began from a position."""


def kind_of(result: Result) -> str:
    if result.challenge:
        return CHALLENGE
    if result.daily:
        return DAILY
    return MATCH if result.rivals else SOLO


@dataclass(frozen=True)
class Filter:
    """An empty field lets all through."""

    game: str = ""
    kind: str = ""
    clean: bool | None = None
    words: str = ""

    def passed(self, results: list[Result]) -> list[Result]:
        if self.game:
            results = [each for each in results if each.game == self.game]
        if self.kind == BY_HAND:
            results = [each for each in results if not each.counts]
        elif self.kind:
            results = [each for each in results if kind_of(each) == self.kind]
        if self.clean is not None:
            results = [each for each in results if each.counts and each.clean == self.clean]
        if wanted := plain(self.words):
            # Most games are described alike, so each description is worded only once.
            keys = list(map(_DESCRIBED_BY, results))
            examples = dict(zip(keys, results, strict=True))
            found = {key for key, result in examples.items() if wanted in _searched(result)}
            results = list(compress(results, map(found.__contains__, keys)))
        return results


_DESCRIBED_BY = attrgetter(
    *("game", "board", "challenge", "title", "daily", "code", "rivals", "won", "resigned"),
    *("medal", "pieces", "counts", "expansions"),
)


def _searched(result: Result) -> str:
    return plain(
        " ".join((_occasion(result), _outcome(result), *(each[0] for each in result.rivals)))
    )


def _occasion(result: Result) -> str:
    if result.challenge:
        return tr("Challenge: {title}", title=challenge_text(result.title))
    if result.daily:
        day = QDate.fromString(result.daily, Qt.DateFormat.ISODate)
        return tr("Daily deal, {day}", day=QLocale().toString(day, tr("d MMM yyyy")))
    if result.rivals:
        rivals = [
            bot_title(bot) if bot else name.strip() or tr("Rival") for name, bot, _ in result.rivals
        ]
        what = tr("Against {rivals}", rivals=listing(rivals))
    elif result.code:
        what = tr("Shared deal")
    elif result.pieces:
        what = tr("Solo: {board}", board=result.pieces)
    elif result.board:
        what = tr("Solo: {board}", board=get_frontend(result.game).solo_board_name(result.board))
    else:
        what = tr("Solo")
    return " · ".join(filter(None, (what, result.code, _expansions(result))))


def _expansions(result: Result) -> str:
    if not result.expansions:
        return ""
    offers = get_frontend(result.game).expansions()
    return listing([offers[each].name for each in result.expansions.split(",") if each in offers])


def _outcome(result: Result) -> str:
    if result.resigned:
        return tr("Resigned")
    if result.challenge or not result.rivals:
        return words.award_name(result)
    return tr("Won") if result.won else tr("Lost")


def _date(result: Result) -> str:
    return words.moment(result.played)


def summary(result: Result) -> str:
    return " · ".join((_date(result), _occasion(result), _outcome(result)))


def _outcome_sprite(result: Result) -> Sprite | None:
    if result.medal:
        return art.medal_sprite(result.medal)
    return (
        Sprite("common/trophy")
        if result.won and result.counts and kind_of(result) == MATCH
        else None
    )


_TEXTS: dict[int, Callable[[Result], str]] = {
    DATE: _date,
    GAME: lambda result: get_frontend(result.game).title(),
    OCCASION: _occasion,
    SCORE: lambda result: str(result.score),
    OUTCOME: _outcome,
    ATTEMPT: words.try_name,
}
_SORT_KEYS: dict[int, Callable[[Result], Any]] = {
    DATE: attrgetter("played"),
    GAME: lambda result: result.game,
    OCCASION: lambda result: result.daily or _occasion(result),
    SCORE: lambda result: result.merit,
    OUTCOME: lambda result: (medal_rank(result.medal), result.won, not result.resigned),
    ATTEMPT: lambda result: (
        result.recorded,
        result.from_position,
        result.assisted,
        result.repeated,
    ),
}


class HistoryModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.passed: list[Result] = []
        """What the filter lets through, oldest first."""
        self.rows: list[Result] = []
        self._order = (DATE, Qt.SortOrder.DescendingOrder)

    def show(self, results: list[Result], wanted: Filter) -> None:
        self.passed = wanted.passed(results)
        self.sort(*self._order)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._order = (column, order)
        self.rows = sorted(self.passed, key=_SORT_KEYS[column])
        if order == Qt.SortOrder.DescendingOrder:
            self.rows.reverse()
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_TEXTS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        result, column = self.rows[index.row()], index.column()
        if role == Qt.ItemDataRole.DisplayRole:
            return _TEXTS[column](result)
        if role == Qt.ItemDataRole.ToolTipRole and column == OCCASION:
            return plain_tip(_occasion(result))
        if role == Qt.ItemDataRole.DecorationRole and column in (GAME, OUTCOME):
            emblem = Sprite(get_frontend(result.game).emblem)
            sprite = emblem if column == GAME else _outcome_sprite(result)
            return None if sprite is None else icon(sprite)
        if role == Qt.ItemDataRole.TextAlignmentRole and column == SCORE:
            return Qt.AlignmentFlag.AlignCenter
        if role == Qt.ItemDataRole.ForegroundRole and column == ATTEMPT:
            return QColor(theme.TARGET if result.clean else theme.MUTED)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        names = tr("Date"), tr("Game"), tr("Played as"), tr("Score"), tr("Result"), tr("Attempt")
        return names[section]
