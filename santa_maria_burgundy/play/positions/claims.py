"""Finds a deal that could have put a position's pieces on the table.

The bots draw the future from what the past has left in the bags, so a position needs a past.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from santa_maria_burgundy.core.errors import BadInput, Phrase
from santa_maria_burgundy.play.luck.slots import DIE, Bag, Known, Luck, Slot, Value


@dataclass(frozen=True)
class Claim:
    """The value must have been dealt to one of the slots."""

    value: Value
    slots: Sequence[Slot]
    piece: object
    """What to call it in an error."""
    too_early: Phrase | None = None
    """The likely cause, if no deal at all has a slot left for it."""
    bag: Bag | None = None
    """For a number, which stands for another piece in each bag."""


class Allotment:
    """Gives each claim a slot of its own, beside the slots that are `fixed`."""

    def __init__(self, luck: Luck, fixed: Known, claims: Sequence[Claim]) -> None:
        self._luck, self._fixed = luck, fixed
        self._left = luck.left(fixed)
        self._holders: dict[Slot, Claim] = {}
        narrowest_first = sorted(claims, key=lambda claim: len(claim.slots))
        self.unmet = [claim for claim in narrowest_first if not self._place(claim, set())]
        self.known = fixed | {slot: claim.value for slot, claim in self._holders.items()}
        self._claimed = Counter(str(claim.piece) for claim in claims)

    def error(self, claim: Claim) -> BadInput:
        """Why a claim is unmet."""
        bags = self._luck.contents()
        copies = sum(bag[claim.value] for name, bag in bags.items() if claim.bag in (None, name))
        is_a_die = bool(claim.slots) and self._luck.bags[claim.slots[0]] == DIE
        if not is_a_die and self._claimed[str(claim.piece)] > copies:
            return BadInput("{piece} is there more often than the box has it", piece=claim.piece)
        if claim.too_early and not self._fixed:
            return BadInput("{place}", place=claim.too_early)
        return BadInput("the deal cannot have given {piece} by now", piece=claim.piece)

    def _place(self, claim: Claim, tried: set[Slot]) -> bool:
        """If need be, by moving another claim elsewhere."""
        slots = [slot for slot in claim.slots if slot not in tried and self._fits(claim, slot)]
        free = [slot for slot in slots if slot not in self._holders]
        if free:
            self._hold(next((slot for slot in free if slot in self._fixed), free[0]), claim)
            return True
        for slot in slots:
            if slot not in tried:
                tried.add(slot)
                if self._place(self._holders[slot], tried):
                    self._count(slot, self._holders[slot], 1)
                    self._hold(slot, claim)
                    return True
        return False

    def _fits(self, claim: Claim, slot: Slot) -> bool:
        if slot in self._fixed:
            return self._fixed[slot] == claim.value
        return self._left[self._luck.bags[slot]][claim.value] > 0

    def _hold(self, slot: Slot, claim: Claim) -> None:
        self._holders[slot] = claim
        self._count(slot, claim, -1)

    def _count(self, slot: Slot, claim: Claim, change: int) -> None:
        if slot not in self._fixed and (bag := self._luck.bags[slot]) != DIE:
            self._left[bag][claim.value] += change
