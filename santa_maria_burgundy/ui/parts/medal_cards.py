"""What the Solo screen's cards share."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from santa_maria_burgundy.play.challenge import Goal
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.totals import best
from santa_maria_burgundy.storage.history.results import result_path
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import paragraph_height
from santa_maria_burgundy.ui.base.pieces import Align, Paragraph, Piece, label
from santa_maria_burgundy.ui.base.widgets import push_button, row, tell
from santa_maria_burgundy.ui.model import solo_words as words
from santa_maria_burgundy.ui.model.frontend import Exhibit, Frontend


class PlayButtons(QWidget):
    """Begins a given deal, or goes on with the attempt at it that is under way."""

    begun = Signal(object)
    resumed = Signal(object)
    given_up = Signal(object)
    result_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._opening: Record | None = None
        self._unfinished: Record | None = None
        self._result: Result | None = None
        self.result = push_button(tr("Result"), self._show_result)
        self.restart = push_button(tr("Start afresh"), self._ask_to_restart)
        self.play = push_button("", self._play, "primary")
        self.setLayout(row(self.result, self.restart, self.play, gap=8))

    def offer(
        self, opening: Record | None, unfinished: Record | None, result: Result | None
    ) -> None:
        self._opening, self._unfinished, self._result = opening, unfinished, result
        self.result.setVisible(result is not None and unfinished is None)
        self.restart.setVisible(unfinished is not None)
        fresh = tr("Play") if result is None else tr("Try again")
        self.play.setText(fresh if unfinished is None else tr("Continue"))

    def _play(self) -> None:
        if self._unfinished is None:
            self.begun.emit(self._opening)
        else:
            self.resumed.emit(self._unfinished)

    def _ask_to_restart(self) -> None:
        question = tr("Give up the attempt under way? The new one will be marked as repeated.")
        give_up = partial(self.given_up.emit, self._unfinished)
        tell(self, self.restart.text(), question, self.restart.text(), give_up)

    def _show_result(self) -> None:
        assert self._result is not None
        self.result_chosen.emit(result_path(self._result))


class Badge(Drawing):
    """An achievement."""

    def __init__(self, about: Exhibit, earned: Result | None = None) -> None:
        super().__init__(self._pieces, 48)
        self._about = about
        self.earned = earned
        self.setAccessibleName(about.name)
        self.setToolTip(about.status)

    def _pieces(self, area: Rect) -> Iterator[Piece]:
        earned = self.earned
        spot, rest = area.inset(4, 8).cut_left(area.h - 16, 4)
        yield art.well(area.inset(1), theme.GOLD if earned else "")
        yield Piece(self._about.look, spot, opacity=1.0 if earned else 0.3)
        colour = theme.GOLD if earned else theme.MUTED
        yield label(rest, self._about.name, size=13, colour=colour, align=Align.LEFT)
        if earned is not None:
            yield from art.try_mark(earned, spot)


def badge_rows(badges: list[Badge]) -> list[QLayout]:
    return [row(*badges[at : at + 3], gap=6) for at in range(0, len(badges), 3)]


def record_words(results: list[Result], under_way: bool) -> str:
    """The best result, and apart from it the best clean one."""
    top = best(results)
    if top is None:
        return tr("A game is under way") if under_way else tr("Not played yet")
    shown = dict.fromkeys((top, best(each for each in results if each.clean) or top))
    return "\n".join(
        tr(
            "{attempt}: {medal}, {score}",
            attempt=words.try_name(each),
            medal=words.award_name(each),
            score=words.result_words(each),
        )
        for each in shown
    )


def goal_boxes(
    goals: tuple[Goal, ...], earned: Result | None, frontend: Frontend, area: Rect
) -> Iterator[Piece]:
    """Side by side, with the medal that is held outlined."""
    for goal, box in zip(goals, area.inset(1).columns(len(goals), 8), strict=True):
        held = earned is not None and earned.medal == goal.medal
        emblem, rest = box.inset(6, 4).cut_left(min(40, box.h - 10), 6)
        asked = " · ".join(words.condition_words(each, frontend) for each in goal.conditions)
        paragraph = Paragraph(asked, 14, bold=True)
        if paragraph_height(paragraph, rest.w) > rest.h:
            paragraph = Paragraph(asked, 12)
        height = min(paragraph_height(paragraph, rest.w), rest.h)
        yield art.well(box, theme.GOLD if held else "")
        yield Piece(art.medal_sprite(goal.medal), emblem)
        yield Piece(paragraph, Rect.around(rest.cx, rest.cy, rest.w, height))
