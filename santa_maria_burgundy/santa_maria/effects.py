"""What a building, a dock, a mission station or a retirement space does."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from santa_maria_burgundy.core.copying import Shared, shared
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria.goods import Goods, parse_cost, parse_goods

PRODUCTION: Final = "production"
TRADE: Final = "trade"
SHIPPING: Final = "shipping"
CONQUISTADOR: Final = "conquistador"
RELIGION: Final = "religion"
ROAD_TILE: Final = "road-tile"

MOST_EFFECTS: Final = 20
"""Of one face or reward. The bots weigh the orders in which they can be taken."""
_ACTION: Final = re.compile(r"(?:([1-3]) ?)?(shipping|conquistador|religion)s?")


class Effect(Shared):
    def __init__(
        self, kind: str, gains: tuple[Goods, ...] = (), costs: tuple[Goods, ...] = ()
    ) -> None:
        self.kind: Final = kind
        self.gains: Final = gains
        """The one thing that a production gives, or those that a trade picks from."""
        self.costs: Final = costs
        """What a trade can be paid with: any one of them."""

    def __str__(self) -> str:
        gains = "/".join([str(gain) for gain in self.gains])
        if self.kind == TRADE:
            return "/".join([str(cost) for cost in self.costs]) + " -> " + gains
        return gains or self.kind

    def __repr__(self) -> str:
        return f"<Effect {self}>"


def parse_effects(text: str) -> tuple[Effect, ...]:
    """Read a list such as `conquistador, 1 grain` or `wood/gem -> 3 coins`."""
    effects: list[Effect] = []
    for clause in text.lower().replace("→", "->").split(","):
        joined: list[Effect] = []
        for part in re.split(r"\band\b", clause):
            joined += _parse_effect(" ".join(part.split()))
        if {TRADE, PRODUCTION} <= {effect.kind for effect in joined}:
            raise BadInput(
                "'and' is unclear beside a trade: write '+' for goods that belong to the trade, "
                "or a comma for goods that are gained anyway"
            )
        effects += joined
        if len(effects) > MOST_EFFECTS:
            raise BadInput("there can be at most {limit} effects", limit=MOST_EFFECTS)
    if len([effect for effect in effects if effect.kind == TRADE]) > 1:
        raise BadInput("there can be only one trade; a slash gives it alternatives")
    return tuple([shared(effect) for effect in effects])


def _parse_effect(text: str) -> list[Effect]:
    if not text:
        raise BadInput("an effect is missing; one looks like '2 wood' or 'shipping'")
    action = _ACTION.fullmatch(text)
    if action is not None:
        return [Effect(action.group(2))] * int(action.group(1) or "1")
    paid, arrow, gained = text.partition("->")
    if arrow:
        costs = tuple([parse_cost(option) for option in paid.split("/")])
        return [Effect(TRADE, tuple([parse_goods(option) for option in gained.split("/")]), costs)]
    if "/" in text:
        raise BadInput("a slash belongs in a trade, such as 'wood/gem -> 3 coins'")
    try:
        return [Effect(PRODUCTION, (parse_goods(text),))]
    except BadInput as error:
        raise error.within(
            "{text} is not shipping, conquistador, religion, a trade or goods", text=repr(text)
        ) from None


def summed(effects: Sequence[Effect]) -> tuple[list[tuple[str, int]], list[tuple[Effect, int]]]:
    """How much of each good is produced, and how often each other effect comes, in their order."""
    produced: Counter[str] = Counter()
    for effect in effects:
        if effect.kind == PRODUCTION:
            produced.update(dict(effect.gains[0].items()))
    others = Counter([effect for effect in effects if effect.kind != PRODUCTION])
    return list(produced.items()), list(others.items())


RETIREMENT_REWARDS: Final[tuple[Effect, ...]] = (
    *parse_effects("2 coins, religion, conquistador, shipping"),
    shared(Effect(ROAD_TILE)),
)
"""From the top space down."""
