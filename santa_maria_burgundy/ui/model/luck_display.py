"""How a game shows the pieces of its luck, one by one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from santa_maria_burgundy.play.luck.slots import Slot, Value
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

    @abstractmethod
    def heading(self, slot: Slot) -> str:
        """Slots with the same one stand together."""

    @abstractmethod
    def depict(self, slot: Slot, value: Value) -> Depiction: ...

    def empty(self, slot: Slot) -> Look | None:
        """What the slot looks like before it is filled, if that tells what belongs there."""
        return None
