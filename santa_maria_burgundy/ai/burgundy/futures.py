"""Sampled futures whose next rolls are spread evenly, so that fewer of them tell as much."""

from collections.abc import Iterator
from typing import Final

from santa_maria_burgundy.burgundy.deal import ROUNDS, BurgundyDeal, Roll
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

_FACES: Final = [1, 2, 3, 4, 5, 6]


def even_futures(root: State, rng: Rng) -> Iterator[State]:
    """In each six of them, each die of the next roll shows each face once."""
    assert isinstance(root, BurgundyState)
    following = root.round + 1
    while True:
        white = rng.shuffled(_FACES)
        pairs = [(rng.shuffled(_FACES), rng.shuffled(_FACES)) for _ in range(root.seats)]
        for place in range(len(_FACES)):
            future = root.redealt(rng)
            deal, rolls = future.deal, list(future.deal.rolls)
            if following < ROUNDS:
                dice = [(one[place], other[place]) for one, other in pairs]
                rolls[following] = Roll(white[place], tuple(dice))
            future.deal = BurgundyDeal(deal.start_goods, deal.supplies, tuple(rolls), deal.lots)
            yield future
