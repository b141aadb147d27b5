"""Santa Maria on the table."""

from santa_maria_burgundy.ui.games.santa_maria.frontend import SantaMariaFrontend

FRONTEND = SantaMariaFrontend()
