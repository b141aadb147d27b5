"""The Castles of Burgundy on the table."""

from santa_maria_burgundy.ui.games.burgundy.frontend import BurgundyFrontend

FRONTEND = BurgundyFrontend()
