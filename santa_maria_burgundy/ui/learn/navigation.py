"""The way between the home screen, the course and a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.ui.screens.home import HomeScreen

if TYPE_CHECKING:
    from santa_maria_burgundy.ui.window import MainWindow


class LearnNavigation:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def attend(self, home: HomeScreen) -> None:
        """Connect a new home screen's way in."""
