"""What a game wants seen of a step that has just been played."""

from dataclasses import dataclass, field

from santa_maria_burgundy.ui.model.presenter import Flourish


@dataclass
class Ceremony:
    flourishes: list[Flourish] = field(default_factory=list)
