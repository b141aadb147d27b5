"""Burgundy's bots."""

from functools import partial
from typing import Final

from santa_maria_burgundy.ai.burgundy.adapter import BurgundyAdapter, ExpansionAdapter, SoloAdapter
from santa_maria_burgundy.ai.burgundy.bot import EasyBot, HardBot, NormalBot
from santa_maria_burgundy.ai.learning.bots import Level, NetBot
from santa_maria_burgundy.ai.learning.lookahead import Depth

ADAPTER: Final = BurgundyAdapter()
VARIANTS: Final = {"solo": SoloAdapter(), "expansions": ExpansionAdapter()}

_EXPERT: Final = Level(width=12, rescored=48, depth=Depth(16_000), plays_to_win=True)
BOTS: Final = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "expert": partial(NetBot, "burgundy", _EXPERT),
}
