"""The way between the home screen, the course and a lesson."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import OptionValue
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.play.lesson import Lesson
from santa_maria_burgundy.storage.lessons.progress import (
    Bookmarks,
    load_progress,
    progress_path,
    resumed_walk,
)
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.storage.settings import set_aside_if_unusable
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.widgets import tell
from santa_maria_burgundy.ui.features.home.screen import HomeScreen
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.solo_words import profile_name
from santa_maria_burgundy.ui.new_records import Choices, SeatChoice, record_from_choices

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.shell.window import MainWindow

_FIRST_RIVAL = "easy"


class LearnNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def offer_on(self, home: HomeScreen) -> None:
        """Connect a new home screen's way in."""
        home.learn.clicked.connect(lambda: self.show_course())
        home.learn.inviting = not load_progress().lessons

    def show_course(self, expanded: str = "") -> None:
        """`expanded` is a game whose expansions' lessons are listed."""
        from santa_maria_burgundy.ui.features.learn.course import CourseScreen

        window = self._window
        unusable = set_aside_if_unusable(Bookmarks, progress_path())
        try:
            screen = CourseScreen(load_progress(), expanded)
        except BadInput as error:
            tell(window, tr("The lessons cannot be opened"), explain(error))
            return
        screen.left.connect(window.show_home)
        screen.lesson_chosen.connect(self.open_lesson)
        screen.game_wanted.connect(self.play_first_game)
        screen.expansions_wanted.connect(self.show_course)
        window.close_table()
        window.show_screen(screen, theme.WINE, partial(self.show_course, expanded))
        if unusable is not None:
            words = tr(
                "Your place in the lessons could not be read, so they start afresh. "
                "The file is kept as {file}.\n{cause}",
                file=unusable.kept_as.name,
                cause=explain(unusable.cause),
            )
            tell(window, tr("Learn"), words)

    def open_lesson(self, lesson: Lesson) -> None:
        from santa_maria_burgundy.storage.lessons.files import course
        from santa_maria_burgundy.ui.features.learn.table import LessonScreen

        window, game_id = self._window, lesson.opening.game.id
        expansions = lesson.opening.setup.options.get("expansions")
        later = [each for each in course(game_id) if each.order > lesson.order and not expansions]
        show_course = partial(self.show_course, game_id if expansions else "")

        def way_on() -> str:
            return tr("Next lesson") if later else tr("Play a game")

        actions = [action for action in window.menu_actions if action is not window.save_as]
        table = LessonScreen(resumed_walk(lesson), way_on, actions)
        table.rules_wanted.connect(window.show_rules)
        table.course_wanted.connect(show_course)
        table.completed.connect(
            lambda: (
                self.open_lesson(later[0]) if later else self.play_first_game(game_id, expansions)
            )
        )
        window.lay_table(table, show_course)
        window.save_as.setEnabled(False)
        table.start()

    def play_first_game(self, game_id: str, expansions: OptionValue | None = None) -> None:
        """A practice game on the default boards, in which the newcomer moves first."""
        seats = [
            SeatChoice(name=profile_name(load_profiles().name)),
            SeatChoice(name=bot_title(_FIRST_RIVAL), bot=_FIRST_RIVAL),
        ]
        options = get_frontend(game_id).preselected_options()
        options |= {"expansions": expansions} if expansions else {}
        choices = Choices(seats=seats, options=options, random_first=False)
        self._window.play(record_from_choices(get_game(game_id), choices, ""))
