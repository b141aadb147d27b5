"""Burgundy's bots."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.bot import NormalBot

BOTS: Final = {"normal": NormalBot}
