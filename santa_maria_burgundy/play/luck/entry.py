"""Entering the luck of one reveal, piece by piece."""

from collections import Counter
from collections.abc import Sequence

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.luck.slots import DIE, Known, Luck, Slot, Value


class Entry:
    def __init__(self, luck: Luck, slots: Sequence[Slot], known: Known) -> None:
        self._luck, self.slots, self.known = luck, slots, known
        self._earlier: list[tuple[Known, Slot]] = []
        self.current = slots[0]
        """The slot that the next value goes to."""
        self._go_on()

    @property
    def complete(self) -> bool:
        return all(slot in self.known for slot in self.slots)

    @property
    def can_go_back(self) -> bool:
        return bool(self._earlier)

    def options(self) -> dict[Value, int]:
        """What the current slot can get, with how many the bag has of each. A die has 0.

        A slot that is filled can also change places with another of this reveal.
        """
        bags, slot = self._luck.bags, self.current
        left = self._left(slot)
        if bags[slot] == DIE:
            return dict.fromkeys(left, 0)
        others = (other for other in self.slots if bags[other] == bags[slot])
        swaps = {self.known.get(other) for other in others if slot in self.known}
        return {value: count for value, count in left.items() if count > 0 or value in swaps}

    def put(self, value: Value) -> None:
        slot, changes = self.current, {self.current: value}
        if self._left(slot)[value] <= 0:
            bags = self._luck.bags
            holders = (each for each in self.slots if self.known.get(each) == value)
            changes[next(each for each in holders if bags[each] == bags[slot])] = self.known[slot]
        self._change(self.known | changes)

    def draw_rest(self, rng: Rng, of_the_game: bool = False) -> None:
        drawn = self._luck.filled(self.known, rng)
        self._change(drawn if of_the_game else self.known | {s: drawn[s] for s in self.slots})

    def go_back(self) -> None:
        self.known, self.current = self._earlier.pop()

    def _change(self, known: Known) -> None:
        self._earlier.append((self.known, self.current))
        self.known = known
        self._go_on()

    def _left(self, slot: Slot) -> Counter[Value]:
        others = {other: value for other, value in self.known.items() if other != slot}
        return self._luck.left(others)[self._luck.bags[slot]]

    def _go_on(self) -> None:
        """To the first open slot. One that can get only one thing, such as a ship, gets it."""
        for slot in self.slots:
            if slot not in self.known and len(left := +self._left(slot)) == 1:
                self.known = self.known | {slot: next(iter(left))}
        self.current = next((slot for slot in self.slots if slot not in self.known), self.current)
