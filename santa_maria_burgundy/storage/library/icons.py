"""Santa Maria's effects and costs as the row of icons that enters them, whether finished or not.

>>> icons_of("wood/gem -> 2 coins")
['wood', '/', 'gem', '->', 'coin', 'coin']
>>> text_of(["religion", "wood", "wood", "->"])
'religion, 2 wood ->'
"""

import re
from collections import Counter
from itertools import groupby
from typing import Final

from santa_maria_burgundy.santa_maria import effects
from santa_maria_burgundy.santa_maria.goods import RESOURCES

GOODS: Final = (*RESOURCES, "coin", "point")
ACTIONS: Final = (effects.SHIPPING, effects.CONQUISTADOR, effects.RELIGION)
FOR, OR, ALSO = "->", "/", ","

_ICON: Final = re.compile(rf"(?:([0-9]{{1,2}}) ?)?({'|'.join(GOODS + ACTIONS)})|(->|/|,)")


def icons_of(text: str) -> list[str]:
    """Words that stand for no icon are left out."""
    icons = []
    for amount, name, sign in _ICON.findall(re.sub(r"\band\b", ALSO, text.replace("→", FOR))):
        icons += [sign] if sign else [name] * int(amount or 1)
    # An action needs no sign to part it from its neighbours.
    return [
        icon
        for at, icon in enumerate(icons)
        if icon != ALSO or not set(icons[max(at - 1, 0) : at + 2]).intersection(ACTIONS)
    ]


def text_of(icons: list[str]) -> str:
    text = ""
    for are_goods, run in groupby(icons, GOODS.__contains__):
        if are_goods:
            text += " + ".join(_amount(*each) for each in Counter(run).items())
        else:
            text += "".join({FOR: " -> ", OR: OR, ALSO: ", "}.get(i, f", {i}, ") for i in run)
    text = re.sub(r"(?:, )+", ", ", text).removeprefix(", ")
    return (text if icons[-1:] == [ALSO] else text.removesuffix(", ")).strip()


def _amount(name: str, count: int) -> str:
    return (
        f"{count} {name}s" if count > 1 and name in ("gem", "coin", "point") else f"{count} {name}"
    )
