"""Santa Maria's bots."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.bot import NormalBot

BOTS: Final = {"normal": NormalBot}
