"""Burgundy's bots."""

from functools import partial
from typing import Final

from santa_maria_burgundy.ai.burgundy.bot import EasyBot, HardBot, NormalBot
from santa_maria_burgundy.ai.burgundy.student import BurgundyStudent
from santa_maria_burgundy.ai.learning.bots import Level, NetBot
from santa_maria_burgundy.ai.learning.lookahead import Depth

STUDENT: Final = BurgundyStudent()

_EXPERT: Final = Level(width=24, rescored=24, depth=Depth(positions=42_000))
BOTS: Final = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "expert": partial(NetBot, "burgundy", _EXPERT),
}
