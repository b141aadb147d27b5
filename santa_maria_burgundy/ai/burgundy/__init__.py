"""Burgundy's bots."""

from functools import partial
from typing import Final

from santa_maria_burgundy.ai.burgundy.bot import HardBot, NormalBot
from santa_maria_burgundy.ai.burgundy.student import BurgundyStudent
from santa_maria_burgundy.ai.learning.bots import Level, NetBot
from santa_maria_burgundy.ai.learning.lookahead import Depth

STUDENT: Final = BurgundyStudent()

_net_bot: Final = partial(NetBot, "burgundy")
BOTS: Final = {
    "easy": partial(_net_bot, Level(width=2, rescored=4, noise=12.0)),
    "normal": NormalBot,
    "hard": HardBot,
    "expert": partial(_net_bot, Level(width=24, rescored=24, depth=Depth(positions=42_000))),
}
