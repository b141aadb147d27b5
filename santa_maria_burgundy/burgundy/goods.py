"""Piles of goods. A pile is an integer with four bits a type, so piles add and copy for free."""

from collections.abc import Iterable
from typing import Final

GOODS_COPIES: Final = 7
HOLD_TYPES: Final = 3


def single(kind: int) -> int:
    return 1 << (4 * kind)


def pile_of(kinds: Iterable[int]) -> int:
    return sum(single(kind) for kind in kinds)


def count(pile: int, kind: int) -> int:
    return (pile >> (4 * kind)) & 15


def only(pile: int, kind: int) -> int:
    """The part of the pile that is of one type."""
    return pile & (15 << (4 * kind))


def kinds(pile: int) -> list[int]:
    return [kind for kind in range(1, 7) if count(pile, kind)]


def total(pile: int) -> int:
    tiles = 0
    while pile:
        tiles += pile & 15
        pile >>= 4
    return tiles


def listed(pile: int) -> list[int]:
    """The type of each tile, in order."""
    return [kind for kind in range(1, 7) for _ in range(count(pile, kind))]
