"""Burgundy set-ups with expansions, by name. THOROUGH=1 adds each one alone in every edition."""

import os

from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.game import GAME

THOROUGH = bool(os.environ.get("THOROUGH"))
UNLINKED = [name for name in EXPANSION_IDS if name != "castle-link"]


def _setup(seats, expansions=EXPANSION_IDS, **options):
    return GAME.setup([None] * seats, {"expansions": expansions} | options)


WITH_EXPANSIONS = {
    "everything-2p-dealt": _setup(2, boards="deal", route_order="chosen"),
    "unlinked-3p-random": _setup(3, UNLINKED, boards="random", edition="2019"),
    "everything-4p-special": _setup(4, edition="special"),
}
if THOROUGH:
    WITH_EXPANSIONS["same-board"] = _setup(3, (), boards="same")
    for seats, edition in ((4, "2011"), (2, "2019"), (3, "special")):
        for name in EXPANSION_IDS:
            WITH_EXPANSIONS[f"{name}-{edition}"] = _setup(seats, name, edition=edition)
