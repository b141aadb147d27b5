"""The way from a set-up screen to the library and its editors, and back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.ui.model.frontend import get_frontend

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.features.library.draft import Draft
    from santa_maria_burgundy.ui.features.library.editor import Editor
    from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
    from santa_maria_burgundy.ui.features.solo.screen import SoloScreen
    from santa_maria_burgundy.ui.shell.window import MainWindow

WayBack = Callable[[Item | None], object]
"""It is given the item to play with, if one was chosen."""


class LibraryNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def offer_in_set_up(self, screen: NewGameScreen) -> None:
        screen.library_wanted.connect(lambda: self.show(screen.game, self._way_back(screen)))
        screen.route_tiles_wanted.connect(lambda: self.correct_route_tiles(self._way_back(screen)))

    def offer_in_solo(self, screen: SoloScreen) -> None:
        screen.official.library_wanted.connect(lambda: self._leave_solo(screen))

    def show(self, game: Game, back: WayBack, chosen: str = "") -> None:
        from santa_maria_burgundy.ui.features.library.draft import Draft
        from santa_maria_burgundy.ui.features.library.screen import LibraryScreen

        screen = LibraryScreen(game, chosen)
        screen.left.connect(lambda: back(None))
        screen.play_wanted.connect(back)
        screen.route_tiles_wanted.connect(
            lambda: self.correct_route_tiles(lambda _: self.show(game, back))
        )
        screen.edit_wanted.connect(lambda item: self._edit(Draft(item), back))
        screen.list_changed.connect(partial(self.show, game, back))
        palette = get_frontend(game.id).palette
        self._window.show_screen(screen, palette, lambda: self.show(game, back, screen.chosen))

    def _edit(self, draft: Draft, back: WayBack, earlier: Editor | None = None) -> None:
        from santa_maria_burgundy.ui.features.library.workshops import workshop

        game = draft.item.game
        editor = workshop(game.id).editor(draft)
        draft.setParent(editor)
        if earlier is not None and earlier.place:
            editor.go_to(earlier.place)
        editor.left.connect(lambda: self.show(game, back, str(draft.item.path)))
        again = partial(self._edit, draft, back, editor)
        self._window.show_screen(editor, get_frontend(game.id).palette, again)

    def correct_route_tiles(self, back: WayBack, earlier: Editor | None = None) -> None:
        from santa_maria_burgundy.ui.features.library.draft import RouteDraft
        from santa_maria_burgundy.ui.features.library.route_editor import RouteEditor

        editor = RouteEditor(earlier.draft if earlier else RouteDraft())
        editor.draft.setParent(editor)
        if earlier is not None:
            editor.go_to(earlier.place)
        editor.left.connect(lambda: back(None))
        again = partial(self.correct_route_tiles, back, editor)
        self._window.show_screen(editor, get_frontend("burgundy").palette, again)

    def _way_back(self, screen: NewGameScreen) -> WayBack:
        from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen

        game, choices, seed = screen.game, screen.choices(), screen.seed.text()
        purpose, unfolded = screen.purpose.currentData(), screen.unfolded

        def back(item: Item | None) -> None:
            self._window.show_new_game(game.id)
            again = self._window.current
            assert isinstance(again, NewGameScreen)
            again.restore(choices)
            again.seed.setText(seed)
            again.purpose.choose(purpose)
            again.unfold(unfolded and item is None)
            if item is not None:
                again.play_with(item)

        return back

    def _leave_solo(self, screen: SoloScreen) -> None:
        from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
        from santa_maria_burgundy.ui.features.solo.screen import SoloScreen

        game, choices, challenge = screen.game, screen.official.choices, screen.challenges.chosen_id

        def back(item: Item | None) -> None:
            self._window.show_solo(game.id, challenge)
            again = self._window.current
            assert isinstance(again, SoloScreen)
            again.official.restore(choices)
            if item is not None and not again.official.play_with(item):
                self._window.show_new_game(game.id)
                assert isinstance(self._window.current, NewGameScreen)
                self._window.current.play_with(item)

        self.show(game, back)
