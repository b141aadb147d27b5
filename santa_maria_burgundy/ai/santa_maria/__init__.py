"""Santa Maria's bots."""

from functools import partial
from typing import Final

from santa_maria_burgundy.ai.learning.bots import Level
from santa_maria_burgundy.ai.learning.lookahead import GLANCE, Depth
from santa_maria_burgundy.ai.santa_maria.adapter import SantaMariaAdapter
from santa_maria_burgundy.ai.santa_maria.bot import NormalBot, YearBot

ADAPTER: Final = SantaMariaAdapter()

_DEEP: Final = Depth(positions=8_000, plans=12, reach=4.0, turns=4)
BOTS: Final = {
    "easy": partial(YearBot, Level(width=2, rescored=8, noise=12.0)),
    "normal": NormalBot,
    "hard": partial(YearBot, Level(width=6, rescored=16, depth=GLANCE)),
    "expert": partial(YearBot, Level(width=8, rescored=24, depth=_DEEP, plays_to_win=True)),
}
