"""The main window: it moves between the screens, and opens and saves files.

Each screen but the first is imported when it is shown, so that the window is up sooner.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.records import read_record, write_record
from santa_maria_burgundy.storage.reviews.files import review_files
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import explain, tr, use_language
from santa_maria_burgundy.ui.base.sound import use_volume
from santa_maria_burgundy.ui.base.widgets import (
    ask_to_delete,
    offer,
    pick_file,
    pick_new_file,
    tell,
)
from santa_maria_burgundy.ui.features.home.screen import HomeScreen
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.new_records import POSITION, RECORD, Choices, resumed, to_be_recorded
from santa_maria_burgundy.ui.parts.profile_screen import ProfileScreen
from santa_maria_burgundy.ui.shell.double_clicks import DoubleClickGuard
from santa_maria_burgundy.ui.shell.learn_navigation import LearnNavigation
from santa_maria_burgundy.ui.shell.library_navigation import LibraryNavigation
from santa_maria_burgundy.ui.shell.position_navigation import PositionNavigation
from santa_maria_burgundy.ui.shell.result_navigation import ResultNavigation
from santa_maria_burgundy.ui.shell.review_navigation import ReviewNavigation
from santa_maria_burgundy.ui.shell.settings_writer import SettingsWriter
from santa_maria_burgundy.ui.shell.stage import Stage

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.features.history.screen import HistoryScreen
    from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
    from santa_maria_burgundy.ui.features.solo.screen import SoloScreen
    from santa_maria_burgundy.ui.features.table.live import LiveScreen
    from santa_maria_burgundy.ui.parts.table import TableScreen


_SOLO = "solo"
"""Among the settings' last set-ups: the choices of the Solo screen."""


class MainWindow(Stage):
    def __init__(self, settings: Settings) -> None:
        theme.use_text_size(settings.text_size)
        use_volume(0 if settings.muted else settings.volume)
        super().__init__()
        DoubleClickGuard(self)
        self.settings = settings
        self._settings_writer = SettingsWriter(settings, self)
        self.table: TableScreen | None = None
        self.learn = LearnNavigation(self)
        self.reviews = ReviewNavigation(self)
        self.library = LibraryNavigation(self)
        self.positions = PositionNavigation(self)
        self.results = ResultNavigation(self)
        keys = QKeySequence.StandardKey
        self.save_as = self._action(lambda: tr("Save as…"), self._save_as, keys.Save)
        self.save_as.setEnabled(False)
        solo = self._action(lambda: tr("Solo"), self.back_to_solo)
        self.table_actions = [solo, self.save_as]
        """Those that need a game on the table."""
        self.menu_actions = [
            self._action(lambda: tr("Rules and pieces"), self.show_rules, "F1", keys.HelpContents),
            self._action(lambda: tr("Home"), self.show_home),
            solo,
            self._action(lambda: tr("Open a game…"), self._pick_and_open, keys.Open),
            self.save_as,
            self._action(lambda: tr("Settings…"), self._show_settings, "Ctrl+,", keys.Preferences),
            self._action(lambda: tr("Full screen"), self._toggle_full_screen, keys.FullScreen),
            self._action(lambda: tr("Quit"), self.close, "Ctrl+Q", keys.Quit),
        ]

    @property
    def unsaved(self) -> bool:
        """Whether the game on the table has moves that could not be written."""
        return bool(self.table and self.table.autosave and self.table.autosave.unsaved)

    def show_as_last_time(self) -> None:
        self.show_at(self.settings.window_geometry)

    def show_home(self) -> None:
        self.leave_table(self._build_home)

    def show_new_game(self, game_id: str, earlier: NewGameScreen | None = None) -> None:
        """It goes on from what has been entered on an `earlier` screen."""
        from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen

        remembered = Choices.remembered(self.settings.last_setup.get(game_id))
        screen = NewGameScreen(get_game(game_id), earlier.choices() if earlier else remembered)
        if earlier is not None:
            screen.take_over(earlier)
        screen.left.connect(self.show_home)
        screen.started.connect(self._start_chosen)
        self.library.offer_in_set_up(screen)
        again = partial(self.show_new_game, game_id, screen)
        self.show_screen(screen, get_frontend(game_id).palette, again)

    def show_rules(self) -> None:
        """Of the game on the table, or else of the one whose colours the screen wears."""
        from santa_maria_burgundy.ui.parts.reference import ReferenceDialog

        if self.table is not None:
            setup = self.table.game.setup
            ReferenceDialog(self.table.frontend, self, setup).open()
        else:
            games = map(get_frontend, GAME_IDS)
            ReferenceDialog(next(g for g in games if g.palette == self._palette), self).open()

    def show_solo(self, game_id: str = "", challenge: str = "") -> None:
        self.leave_table(lambda: self._build_solo(game_id, challenge))

    def show_history(self) -> None:
        self.leave_table(self._build_history)

    def show_record(self, record: Record) -> LiveScreen:
        """Lay out the table, with nobody playing yet."""
        from santa_maria_burgundy.ui.features.table.live import LiveScreen

        table = LiveScreen(record, self.menu_actions)
        self.reviews.offer_on(table)
        self.lay_table(table, self.results.show)
        return table

    def play(self, record: Record) -> None:
        def start() -> None:
            table, self.results.from_history = self.show_record(record), False
            table.start()

        self.leave_table(start)

    def open_file(self, path: Path) -> None:
        self.with_record(path, lambda record: self.play(resumed(record)))

    def with_record(self, path: Path, use: Callable[[Record], object]) -> None:
        """Use a file's record, or say why it cannot be opened."""
        try:
            use(read_record(path))
        except BadInput as error:
            tell(self, tr("This game cannot be opened"), explain(error))

    def show_screen(
        self, screen: QWidget, palette: theme.Palette, again: Callable[[], object] | None = None
    ) -> None:
        """The table stays behind the score sheet; any other screen is thrown away.

        `again` builds the screen anew, after a change of language or text size.
        """
        old = self.current
        if isinstance(old, ProfileScreen):
            old.profile_results.close()
        if old is not None and old is not self.table and old is not screen:
            self._discard(old)
        self._raise(screen, palette, again)

    def lay_table(self, table: TableScreen, on_leaving: Callable[[], object]) -> None:
        self.close_table()
        self.table = table
        table.use_settings(self.settings)
        table.left.connect(on_leaving)
        table.settings_changed.connect(self.change_settings)
        table.scene.by_keys = self.focus.by_keys
        self.save_as.setEnabled(True)
        self.show_screen(table, table.frontend.palette)

    def close_table(self) -> None:
        if self.table is not None:
            self.table.shut_down()
            self._discard(self.table)
            self.table = None
            self.save_as.setEnabled(False)

    def leave_table(self, then: Callable[[], object]) -> None:
        if self.unsaved:
            question = tr("The last moves could not be saved. Use “Save as…” to keep them.")
            box = tell(self, tr("Unsaved game"), question, tr("Leave anyway"), then)
            offer(box, tr("Save as…"), lambda: self._save_as() and then())
        else:
            then()

    def back_to_solo(self) -> None:
        """At the page and the challenge of the game on the table."""
        assert self.table is not None
        record = self.table.game.record
        self.show_solo(record.game.id, record.meta.challenge.id if record.meta.challenge else "")

    def _build_home(self) -> None:
        self.close_table()
        home = HomeScreen()
        home.game_chosen.connect(self.show_new_game)
        home.own_table_wanted.connect(self._show_own_table)
        home.save_chosen.connect(self.open_file)
        home.save_discarded.connect(self._ask_to_delete)
        home.open_wanted.connect(self._pick_and_open)
        home.settings_wanted.connect(self._show_settings)
        home.solo.clicked.connect(lambda: self.show_solo())
        home.history.clicked.connect(self.show_history)
        self.learn.offer_on(home)
        self.show_screen(home, theme.WINE, self._build_home)
        home.show_saves()

    def _build_history(self, earlier: HistoryScreen | None = None) -> None:
        from santa_maria_burgundy.ui.features.history.screen import HistoryScreen

        screen = HistoryScreen()
        if earlier is not None:
            screen.take_over(earlier)
        self.reviews.offer_in_history(screen)
        self._show_profile_screen(screen, theme.WINE, partial(self._build_history, screen))

    def _build_solo(self, game_id: str, challenge: str, earlier: SoloScreen | None = None) -> None:
        from santa_maria_burgundy.ui.features.solo.screen import SoloScreen

        last = self.settings.last_setup.get(_SOLO, {})
        if earlier is not None:
            last, challenge = last | earlier.official.choices, earlier.challenges.chosen_id
        game_id = game_id or (last["game"] if last.get("game") in GAME_IDS else GAME_IDS[0])
        screen = SoloScreen(get_game(game_id), challenge, last)
        screen.code.setText(earlier.code.text() if earlier else "")

        def start(record: Record) -> None:
            self._remember(_SOLO, last | screen.official.choices | {"game": game_id})
            self.play(record)

        screen.started.connect(start)
        screen.page_wanted.connect(self.show_solo)
        self.library.offer_in_solo(screen)
        again = partial(self._build_solo, game_id, "", screen)
        self._show_profile_screen(screen, get_frontend(game_id).palette, again)

    def _show_profile_screen(
        self, screen: ProfileScreen, palette: theme.Palette, again: Callable[[], object]
    ) -> None:
        from santa_maria_burgundy.ui.features.history.screen import HistoryScreen

        self.close_table()
        self.results.from_history = isinstance(screen, HistoryScreen)
        screen.left.connect(self.show_home)
        screen.result_chosen.connect(lambda path: self.with_record(path, self.reopen))
        self.show_screen(screen, palette, again)

    def _remember(self, screen: str, choices: dict[str, object]) -> None:
        self.change_settings({"last_setup": self.settings.last_setup | {screen: choices}})

    def _start_chosen(self, record: Record, choices: Choices) -> None:
        from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen

        self._remember(record.game.id, choices.model_dump())
        screen = self.current
        assert isinstance(screen, NewGameScreen)
        if screen.purpose.currentData() == POSITION:
            self.positions.edit(record, partial(self._show_own_table, record.game.id, POSITION))
        else:
            self.play(to_be_recorded(record) if screen.purpose.currentData() == RECORD else record)

    def _show_own_table(self, game_id: str, purpose: str) -> None:
        from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen

        self.show_new_game(game_id)
        assert isinstance(self.current, NewGameScreen)
        self.current.purpose.choose(purpose)

    def reopen(self, record: Record) -> None:
        self.results.reopen(record)

    def _pick_and_open(self) -> None:
        path = pick_file(self, tr("Open a game"), tr("Game records (*.json)"))
        if path is not None:
            self.open_file(path)

    def _save_as(self) -> bool:
        """Whether the game was saved."""
        assert self.table is not None
        table, record = self.table, self.table.game.record
        suggestion = f"{record.game.id}-{record.meta.created.astimezone():%Y-%m-%d}.json"
        kinds = tr("Game records (*.json)")
        path = pick_new_file(self, tr("Save as"), kinds, suggestion)
        if path is not None:
            try:
                write_record(record, path, table.game.ended)
                if table.autosave is not None:
                    table.autosave.unsaved = False
                return True
            except BadInput as error:
                tell(self, tr("The game could not be saved"), explain(error))
        return False

    def _ask_to_delete(self, path: Path) -> None:
        question = tr("Delete this unfinished game for good?")
        ask_to_delete(self, path, question, self.show_home, tr("Delete"), review_files(path))

    def _show_settings(self) -> None:
        from santa_maria_burgundy.ui.shell.settings_dialog import SettingsDialog

        dialog = SettingsDialog(self.settings, self)
        dialog.changed.connect(self.change_settings)
        dialog.open()

    def change_settings(self, changes: dict[str, object]) -> None:
        before, self.settings = self.settings, self.settings.model_copy(update=changes)
        if self.settings.language != before.language:
            use_language(self.settings.language)
        theme.use_text_size(self.settings.text_size)
        use_volume(0 if self.settings.muted else self.settings.volume)
        if (self.settings.language, self.settings.text_size) != (before.language, before.text_size):
            self.renew()
        if self.table is not None:
            self.table.use_settings(self.settings)
        self._settings_writer.keep(self.settings)

    def _quit_anyway(self) -> None:
        self.close_table()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.unsaved:
            event.ignore()
            self.leave_table(self._quit_anyway)
            return
        self.close_table()
        self.change_settings({"window_geometry": self.saveGeometry().toBase64().toStdString()})
        super().closeEvent(event)
