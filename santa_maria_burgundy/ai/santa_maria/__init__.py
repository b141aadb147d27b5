"""Santa Maria's bots."""

from functools import partial
from typing import Final

from santa_maria_burgundy.ai.learning.bots import Level
from santa_maria_burgundy.ai.learning.lookahead import Depth
from santa_maria_burgundy.ai.santa_maria.bot import NormalBot, YearBot
from santa_maria_burgundy.ai.santa_maria.student import SantaMariaStudent

GENERATION: Final = 1
"""Raise it with any change to how these bots play, such as a new net."""

STUDENT: Final = SantaMariaStudent()
BOTS: Final = {
    "easy": partial(YearBot, Level(width=2, rescored=8, noise=12.0)),
    "normal": NormalBot,
    "hard": partial(YearBot, Level(width=6, rescored=16)),
    "expert": partial(YearBot, Level(width=8, rescored=16, depth=Depth(positions=8_000, plans=8))),
}
