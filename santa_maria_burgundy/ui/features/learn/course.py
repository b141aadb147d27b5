"""The Learn screen: both games' lessons, how far each has been taken, and a first real game."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.lesson import Lesson
from santa_maria_burgundy.storage.lessons.files import course, expansion_course
from santa_maria_burgundy.storage.lessons.progress import Bookmark, Bookmarks
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import lesson_text, tr
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, Sprite, caption, label
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    column,
    frame,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.parts.reference import ReferenceDialog


class LessonRow(DrawnButton):
    def __init__(self, lesson: Lesson, bookmark: Bookmark, is_next: bool) -> None:
        super().__init__(lesson_text(lesson.title), 60)
        self._lesson, self._bookmark, self._is_next = lesson, bookmark, is_next
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleDescription(self.status)

    @property
    def status(self) -> str:
        count = len(self._lesson.steps)
        if self._bookmark.under_way:
            number = min(self._bookmark.step + 1, count)
            return tr("Step {number} of {count}", number=number, count=count)
        return tr("Done") if self._bookmark.finished else tr("{count} steps", count=count)

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        lesson, colours = self._lesson, theme.WINE
        picture, rest = area.inset(10, 7).cut_left(46, 12)
        mark, rest = rest.cut_right(24, 6)
        status, words = rest.cut_right(96, 6)
        title, summary = words.cut_top(26)
        border = self.outline or (theme.GOLD if self._is_next else colours.raised)
        yield Piece(
            Panel(colours.line if self.outline else colours.raised, border, 10), area.inset(1)
        )
        yield Piece(Sprite(lesson.picture), picture)
        name = tr("{number}. {title}", number=lesson.order, title=lesson_text(lesson.title))
        yield label(title, name, size=19, heading=True, align=Align.LEFT)
        yield caption(summary, lesson_text(lesson.summary), Align.LEFT)
        yield caption(status, self.status, Align.RIGHT)
        done = self._bookmark.finished
        yield Piece(Sprite("common/check" if done else "common/icon-chevron-right"), mark)


class CourseScreen(QWidget):
    left = Signal()
    lesson_chosen = Signal(object)
    game_wanted = Signal(str)
    expansions_wanted = Signal(str)
    """With the game whose expansions' lessons to list, or "" for none."""

    def __init__(self, progress: Bookmarks, expanded: str = "") -> None:
        """The game `expanded` lists its expansions' lessons in place of its first ones."""
        super().__init__()
        self._progress, self._expanded = progress, expanded
        self.expansion_buttons: dict[str, QPushButton] = {}
        self.rows: dict[str, LessonRow] = {}
        self.continue_buttons: dict[str, QPushButton] = {}
        self.game_buttons: dict[str, QPushButton] = {}
        self.rules_buttons: dict[str, QPushButton] = {}
        self.home = push_button(tr("Home"), self.left.emit, picture="home")
        promise = tr("About ten minutes a game, on the real table. Stop whenever you like.")
        heading = row(text(tr("Learn"), "title"), text(promise), STRETCH, self.home, gap=22)
        courses = row(gap=18)
        for game_id in GAME_IDS:
            courses.addWidget(self._course_card(game_id), 1)
        layout = column(heading, courses, gap=14)
        layout.setContentsMargins(28, 16, 28, 22)
        self.setLayout(layout)
        self.home.setShortcut(Qt.Key.Key_Escape)
        self.first_focus = next(iter(self.continue_buttons.values()), self.home)

    def _course_card(self, game_id: str) -> QWidget:
        frontend, expanded = get_frontend(game_id), game_id == self._expanded
        lessons = expansion_course(game_id) if expanded else course(game_id)
        upcoming = self._progress.next_of(lessons)
        finished = sum(self._progress.of(lesson).finished for lesson in lessons)
        tally = tr("{done} of {count} lessons done", done=finished, count=len(lessons))
        rows = column(gap=6)
        for lesson in lessons:
            entry = LessonRow(lesson, self._progress.of(lesson), lesson is upcoming)
            entry.clicked.connect(partial(self._choose, lesson))
            self.rows[lesson.key] = entry
            rows.addWidget(entry)
        rules = push_button(tr("Rules"), lambda: ReferenceDialog(frontend, self).open())
        play = partial(self.game_wanted.emit, game_id)
        game = push_button(tr("Play against Easy"), play, "" if upcoming else "primary")
        self.rules_buttons[game_id], self.game_buttons[game_id] = rules, game
        buttons = row(rules, STRETCH, game)
        if expansion_course(game_id):
            words = tr("Base game") if expanded else tr("Expansions", "of a game")
            switch = partial(self.expansions_wanted.emit, "" if expanded else game_id)
            self.expansion_buttons[game_id] = push_button(words, switch)
            buttons.insertWidget(1, self.expansion_buttons[game_id])
        if upcoming is not None:
            begun = finished or self._progress.of(upcoming).under_way
            words = tr("Continue") if begun else tr("Start learning")
            go_on = push_button(words, partial(self._choose, upcoming), "primary")
            self.continue_buttons[game_id] = go_on
            buttons.addWidget(go_on)
        cover = Picture(Panel(backdrop=frontend.cover, radius=8))
        title = row(text(frontend.title(), "heading"), STRETCH, text(tally, "section"), margin=2)
        layout = column(cover, title, rows, buttons, margin=10)
        layout.setStretch(0, 1)
        return frame(layout)

    def _choose(self, lesson: Lesson, _checked: bool = False) -> None:
        self.lesson_chosen.emit(lesson)
