"""The card with a lesson's words. It lies beside the boards, so it covers nothing."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from santa_maria_burgundy.play.lesson import LEARNER
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing, area_of, unit
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import lesson_text, tr
from santa_maria_burgundy.ui.base.painting import paragraph_height
from santa_maria_burgundy.ui.base.pieces import Panel, Paragraph, Piece, Sprite
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, scrolling, text

_TASK, _PRAISE, _REFUSAL = "#14506e", "#1d6238", "#93261a"
_ROOMY = 340
"""From this width on, the card has room for larger type."""
_LEAST_TYPE = 0.85
_LEGEND_ROW, _TALLEST_LEGEND_ROW = 25, 58


class LessonCard(QWidget):
    back_wanted = Signal()
    next_wanted = Signal()
    showing_wanted = Signal()

    def __init__(self, walk: Walk, palette: theme.Palette, way_on: Callable[[], str]) -> None:
        """`way_on` is what the button says at the lesson's last step."""
        super().__init__()
        self._walk, self._palette, self._way_on = walk, palette, way_on
        self.title = text(role="heading", wrap=True)
        self.words = text(wrap=True)
        self.task = text(role="strong", wrap=True)
        self._refusing = False
        self._legend = Drawing(self._lay_out_legend, grows=True)
        self._entries: dict[str, str] = {}
        page = QWidget()
        parts = column(self.title, self.words, self.task, self._legend, gap=7)
        parts.setStretch(3, 1)
        page.setLayout(parts)
        self.page = scrolling(page, lambda: tr("Lesson"))
        paper = QFrame()
        paper.setObjectName("paper")
        paper.setStyleSheet(
            f"#paper {{ background: {palette.paper}; border-radius: 8px; }}"
            f"QLabel {{ color: {theme.INK}; }}"
        )
        paper.setLayout(column(self.page, margin=9))
        self._beads = Drawing(self._lay_out_beads, 6)
        self.back = push_button(lambda: tr("Back", "to the step before"), self.back_wanted.emit)
        self.show_me = push_button(lambda: tr("Show me"), self.showing_wanted.emit, picture="hint")
        self.next = push_button("", self.next_wanted.emit, "primary")
        buttons = row(self.back, STRETCH, self.show_me, self.next, gap=4)
        layout = column(self._beads, paper, buttons, gap=6)
        layout.setContentsMargins(0, 6, 0, 0)
        self.setLayout(layout)

    def follow(self, playable: bool, refusal: str) -> None:
        """A refusal takes the text's place for the time being, and the task stays."""
        walk, step = self._walk, self._walk.step
        praised = walk.done and bool(step.result)
        asking = bool(step.task) and not praised
        title = lesson_text(step.title)
        self.title.setText(tr("Well played") if praised else title)
        self.title.setStyleSheet(f"color: {_PRAISE}" if praised else "")
        self.words.setText(refusal or lesson_text(step.result if praised else step.text))
        waiting = walk.due() is not None and walk.state.mover != LEARNER
        self.task.setText(tr("First your rival plays…") if waiting else lesson_text(step.task))
        self._refusing = bool(refusal)
        self._entries = {} if praised or refusal else step.legend
        self.task.setVisible(asking)
        self._set_type()
        self.back.setEnabled(walk.can_go_back)
        self.show_me.setVisible(asking)
        self.show_me.setEnabled(playable)
        self.next.setText(self._way_on() if walk.at_last_step else tr("Next"))
        self.next.setVisible(not asking)
        self._beads.update()
        self._legend.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_type()

    def _set_type(self) -> None:
        """A step that would only just need scrolling is set a little smaller."""
        self._legend.setMinimumHeight(round(self._legend_rows * _LEGEND_ROW * unit(self)))
        size = round(unit(self) * max(15 * theme.text_size(), 18 * (area_of(self).w > _ROOMY)))
        room, page = self.page.maximumViewportSize(), self.page.widget()
        assert page is not None
        for smaller in range(size, round(size * _LEAST_TYPE) - 1, -1):
            self._use_size(smaller)
            if page.heightForWidth(room.width()) <= room.height():
                return
        self._use_size(size)

    def _use_size(self, size: int) -> None:
        inks = {self.words: _REFUSAL if self._refusing else theme.INK, self.task: _TASK}
        for part, ink in inks.items():
            sheet = f"color: {ink}; font-size: {size}px"
            if part.styleSheet() != sheet:
                part.setStyleSheet(sheet)

    @property
    def _legend_rows(self) -> int:
        return (len(self._entries) + 1) // 2

    def _lay_out_legend(self, area: Rect) -> Iterator[Piece]:
        rows = self._legend_rows
        lines = area._replace(h=min(area.h, rows * _TALLEST_LEGEND_ROW)).rows(rows)
        places = [place for line in lines for place in line.columns(2, 4)]
        for (name, words), place in zip(self._entries.items(), places, strict=False):
            picture, rest = place.inset(0, 1).cut_left(min(place.h, place.w / 4), 5)
            yield Piece(Sprite(name), picture)
            caption = Paragraph(lesson_text(words), 14, theme.INK)
            height = paragraph_height(caption, rest.w)
            yield Piece(caption, Rect.around(rest.cx, rest.cy, rest.w, height))

    def _lay_out_beads(self, area: Rect) -> Iterator[Piece]:
        for number, rect in enumerate(area.columns(len(self._walk.lesson.steps), 3)):
            reached = number <= self._walk.number
            yield Piece(Panel(theme.GOLD if reached else self._palette.line, radius=3), rect)
