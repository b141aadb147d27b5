"""Burgundy's bots."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.bot import NormalBot
from santa_maria_burgundy.ai.burgundy.student import BurgundyStudent

STUDENT: Final = BurgundyStudent()
BOTS: Final = {"normal": NormalBot}
