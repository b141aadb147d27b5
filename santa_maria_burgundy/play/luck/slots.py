"""Each piece of luck has a slot in the deal, which is filled from a bag or by a die."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, Final

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Deal, Game, Setup
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

Slot = tuple[str | int, ...]
"""The way to it in a record's `deal`, such as `("phases", 0, "goods", 2)`."""
Value = str | int
"""A piece's name, or a number."""
Known = dict[Slot, Value]
Bag = Hashable

DIE: Final = "die"
"""The one bag that is never used up."""


class Luck(ABC):
    """The slots of one set-up. A game's module in this package holds its kind as `LUCK`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.bags = dict(self._slots())
        """Where each slot is filled from."""

    @abstractmethod
    def _slots(self) -> Iterator[tuple[Slot, Bag]]:
        """In the order in which a person is asked for them."""

    @abstractmethod
    def contents(self) -> dict[Bag, Counter[Value]]:
        """What each bag holds before anything is dealt."""

    @abstractmethod
    def tree(self, deal: Deal) -> dict[str, Any]:
        """The deal as it stands in a record."""

    @abstractmethod
    def deal(self, values: Known) -> Deal:
        """From a value for every slot."""

    @abstractmethod
    def has_seen(self, state: State, slot: Slot) -> bool:
        """Whether the slot has come to light in that position."""

    def values(self, deal: Deal) -> Known:
        return dict(slots_in(self.tree(deal)))

    def seen(self, state: State) -> list[Slot]:
        return [slot for slot in self.bags if self.has_seen(state, slot)]

    def left(self, known: Mapping[Slot, Value]) -> dict[Bag, Counter[Value]]:
        """What can still come from each bag. A piece that is dealt too often counts below 0."""
        left = self.contents()
        left[DIE] = Counter(range(1, 7))
        for slot, value in known.items():
            if self.bags[slot] != DIE:
                left[self.bags[slot]][value] -= 1
        return left

    def filled(self, known: Known, rng: Rng, liked: Mapping[Slot, Value] | None = None) -> Known:
        """Every other slot gets the value that is `liked` while the bag has it, or a random one."""
        values = dict(known)
        left = self.left(values)

        def put(slot: Slot, value: Value) -> None:
            values[slot] = value
            left[self.bags[slot]][value] -= self.bags[slot] != DIE

        for slot, value in (liked or {}).items():
            if slot not in values and left[self.bags[slot]][value] > 0:
                put(slot, value)
        for slot, bag in self.bags.items():
            if slot not in values:
                # Only an impossible position, which an editor must still draw, empties a bag.
                put(slot, rng.choice([*left[bag].elements()] or [*left[bag]]))
        return values

    def stand_in(self, known: Known) -> tuple[Deal, frozenset[Slot]]:
        """The rules need a whole deal. This gives one, and the slots that are only made up."""
        unknown = frozenset(self.bags.keys() - known.keys())
        return self.deal(self.filled(known, Rng(0, "stand-in")) if unknown else known), unknown


def luck_of(game: Game, setup: Setup) -> Luck:
    luck: Luck = game_part("play.luck", game.id).LUCK(setup)
    return luck


def slot_name(slot: Slot) -> str:
    """
    >>> slot_name(("phases", 0, "goods", 2))
    'phases[0].goods[2]'
    """
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in slot)
    return "".join(steps).removeprefix(".")


def slots_in(tree: object, way: Slot = ()) -> Iterator[tuple[Slot, Value]]:
    """The values in nested lists and dictionaries. None stands for an unknown one."""
    if isinstance(tree, str | int):
        yield way, tree
    elif tree is not None:
        assert isinstance(tree, dict | list | tuple)
        for step, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from slots_in(branch, (*way, step))


def listed(values: Known, *way: str | int) -> list[Value]:
    """The list at the end of that way."""
    found: list[Value] = []
    while (value := values.get((*way, len(found)))) is not None:
        found.append(value)
    return found


def numbers(values: Known, *way: str | int) -> tuple[int, ...]:
    return tuple(map(int, listed(values, *way)))


def refuse_unknown(awaited: Sequence[Slot]) -> None:
    if awaited:
        raise BadInput("it needs {slot}, which the deal does not have", slot=slot_name(awaited[0]))
