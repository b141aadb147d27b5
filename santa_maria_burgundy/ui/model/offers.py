"""What a game offers on the new-game screen, beyond its plain options and boards."""

from dataclasses import dataclass

from santa_maria_burgundy.core.game import OptionValue
from santa_maria_burgundy.ui.base.pieces import Look

EXPANSIONS = "expansions"
"""The option that holds the ids of those in play."""


@dataclass(frozen=True)
class ExpansionOffer:
    name: str
    line: str
    look: Look
    options: tuple[str, ...] = ()
    """Those that matter only with this expansion."""
    note: str = ""
    """What else changes once it is ticked."""
    stand_ins: str = ""
    """Says which of its pieces are not the printed ones, and so can be corrected."""


@dataclass(frozen=True)
class BoardDraw:
    """A way in which the rules draw every seat's board. It stands among the boards."""

    name: str
    details: str
    look: Look
    options: dict[str, OptionValue]
