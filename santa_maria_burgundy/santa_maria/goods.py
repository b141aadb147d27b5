"""Resources, coins and points. A *pile* packs a count of each resource into four bits."""

import re
from functools import cache
from typing import Final

from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.errors import BadInput

WOOD: Final = 0
GRAIN: Final = 1
SUGAR: Final = 2
GEM: Final = 3
GOLD: Final = 4
RESOURCES: Final[tuple[str, ...]] = ("wood", "grain", "sugar", "gem", "gold")
STORAGE: Final = 3

_GUARDS: Final = 0x88888
_BEYOND_STORAGE: Final = 0xCCCCC
_MOST_OF_A_RESOURCE: Final = 6
_COINS: Final = 5
_POINTS: Final = 6
_WORDS: Final[tuple[str, ...]] = (*RESOURCES, "coin", "point")
_AMOUNT: Final = re.compile(r"\s*(?:([0-9]{1,2})\s*)?([a-z]+)\s*(?:\+(?=\s*\S))?")


def one(resource: int) -> int:
    return 1 << (4 * resource)


def count(pile: int, resource: int) -> int:
    return (pile >> (4 * resource)) & 15


def covers(stock: int, pile: int) -> bool:
    return ((stock | _GUARDS) - pile) & _GUARDS == _GUARDS


def overflows(pile: int) -> bool:
    return pile & _BEYOND_STORAGE != 0


def beyond(pile: int, other: int) -> int:
    """What `pile` has more than `other`. Of a cost and its payment: what gold stands in for."""
    rest = 0
    for resource in range(5):
        rest += max(count(pile, resource) - count(other, resource), 0) * one(resource)
    return rest


def sale_price(resource: int) -> int:
    return 1 if resource <= GRAIN else 2


def worth(pile: int) -> int:
    """The coins that selling the pile brings."""
    coins = 0
    for resource in range(5):
        coins += count(pile, resource) * sale_price(resource)
    return coins


class Goods(Copyable):
    """Something gained or paid."""

    def __init__(self, pile: int = 0, coins: int = 0, points: int = 0) -> None:
        self.pile: Final = pile
        self.coins: Final = coins
        self.points: Final = points

    def items(self) -> list[tuple[str, int]]:
        """Each resource's name, `coin` and `point` with its amount, leaving out the zeros."""
        amounts = [count(self.pile, resource) for resource in range(5)] + [self.coins, self.points]
        return [(_WORDS[index], amount) for index, amount in enumerate(amounts) if amount]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Goods)
            and other.pile == self.pile
            and other.coins == self.coins
            and other.points == self.points
        )

    def __hash__(self) -> int:
        return hash((self.pile, self.coins, self.points))

    def __str__(self) -> str:
        words = []
        for name, amount in self.items():
            plural = amount > 1 and name in ("gem", "coin", "point")
            words.append(f"{amount} {name}s" if plural else f"{amount} {name}")
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<Goods {self}>"


NOTHING: Final = Goods()
ONE_OF: Final[tuple[Goods, ...]] = tuple([Goods(one(resource)) for resource in range(5)])


def parse_goods(text: str) -> Goods:
    """Read amounts such as `2 wood + gem`; the plus signs may be left out."""
    amounts = [0] * len(_WORDS)
    rest = text.lower().strip()
    if not rest:
        raise BadInput("an amount is missing; one looks like '2 wood'")
    while rest:
        found = _AMOUNT.match(rest)
        if found is None:
            raise BadInput("{text} is not an amount such as '2 wood'", text=repr(text.strip()))
        word = found.group(2).removesuffix("s")
        if word not in _WORDS:
            raise BadInput(
                "{word} is none of {names}", word=repr(found.group(2)), names=", ".join(_WORDS)
            )
        amount = int(found.group(1) or "1")
        if amount == 0:
            raise BadInput("the amount of {word} cannot be 0", word=word)
        amounts[_WORDS.index(word)] += amount
        rest = rest[found.end() :]
    if max(amounts[:5]) > _MOST_OF_A_RESOURCE:
        raise BadInput("an amount has at most {most} of one resource", most=_MOST_OF_A_RESOURCE)
    pile = sum([amounts[resource] * one(resource) for resource in range(5)])
    return Goods(pile, amounts[_COINS], amounts[_POINTS])


def parse_cost(text: str) -> Goods:
    cost = parse_goods(text)
    if cost.points:
        raise BadInput("points cannot be paid")
    if not payments(cost):
        raise BadInput("nobody can store enough to pay {cost}", cost=cost)
    return cost


@cache
def payments(cost: Goods) -> tuple[Goods, ...]:
    """Every way to pay a cost that a stock could hold, with the least gold first."""
    piles = [cost.pile]
    for resource in range(GOLD):
        swap = one(GOLD) - one(resource)
        piles = [
            pile + swap * swaps for pile in piles for swaps in range(count(pile, resource) + 1)
        ]
    # Gold is the highest field, so sorting orders by it and a carry out of it stays visible.
    held = sorted([pile for pile in piles if pile < 4 * one(GOLD) and not overflows(pile)])
    return tuple([Goods(pile, cost.coins) for pile in held])
