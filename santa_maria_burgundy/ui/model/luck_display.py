"""How a game shows the pieces of its luck, one by one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from santa_maria_burgundy.play.luck.slots import Known, Slot, Value
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.ui.base.pieces import Look
from santa_maria_burgundy.ui.base.seat_names import seat_names


@dataclass(frozen=True)
class Depiction:
    look: Look
    name: str
    aspect: float = 1.0
    """Its width over its height."""
    rule: str = ""


class LuckDisplay(ABC):
    def __init__(self, record: Record) -> None:
        self.record, self.names = record, seat_names(record)
        self.known: Known = {}
        """What has been entered so far, for a piece whose look depends on another."""

    @abstractmethod
    def heading(self, slot: Slot) -> str:
        """Slots with the same one stand together."""

    @abstractmethod
    def depict(self, slot: Slot, value: Value) -> Depiction: ...

    def empty(self, slot: Slot) -> Look | None:
        """What the slot looks like before it is filled, if that tells what belongs there."""
        return None

    def is_typed(self, slot: Slot, value: Value) -> bool:
        """Whether a digit key enters it."""
        return isinstance(value, int)

    def advice(self, slot: Slot) -> str:
        """For a slot whose piece may be hard to find on the palette."""
        return ""
