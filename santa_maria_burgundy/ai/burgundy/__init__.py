"""Burgundy's bots."""

from functools import partial
from typing import Final

from santa_maria_burgundy.ai.burgundy.adapter import BurgundyAdapter, ExpansionAdapter, SoloAdapter
from santa_maria_burgundy.ai.burgundy.bot import EasyBot, NormalBot, RoundBot
from santa_maria_burgundy.ai.learning.bots import Level
from santa_maria_burgundy.ai.learning.lookahead import GLANCE, Depth

ADAPTER: Final = BurgundyAdapter()
VARIANTS: Final = {"solo": SoloAdapter(), "expansions": ExpansionAdapter()}

_DEEP: Final = Depth(positions=10_500, plans=16, reach=5.0)
BOTS: Final = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": partial(RoundBot, Level(width=12, rescored=48, depth=GLANCE)),
    "expert": partial(RoundBot, Level(width=12, rescored=48, depth=_DEEP, plays_to_win=True)),
}
