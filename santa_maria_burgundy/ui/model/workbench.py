"""What a game tells the position editor: its pieces, where they can lie, and its numbers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, MutableSequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from santa_maria_burgundy.play.positions.composer import MOST_POINTS, Composer, Draft
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.model.luck_display import Depiction
from santa_maria_burgundy.ui.model.presenter import Presenter

Item = tuple[Any, ...]
"""A piece that can be carried, such as `("tile", "ship")`."""

MAIN_BOARD = ("main-board",)
"""The editor's spot for all of the shared board."""


@dataclass(frozen=True)
class Place:
    """A spot, and how the draft changes when a piece comes to it or leaves."""

    key: Key
    accepts: Callable[[Item, int], bool] = lambda _item, _turn: False
    put: Callable[[Item, int], object] = lambda _item, _turn: None
    item: Item | None = None
    """What can be lifted off it."""
    take: Callable[[], object] = bool
    turn: int = 0
    removable: bool = True


@dataclass(frozen=True)
class Field:
    name: str
    value: Any
    change: Callable[[Any], object]
    choices: range | Mapping[Any, str]


class Workbench(ABC, Generic[Draft]):
    """Its places and fields change the draft that it was made with."""

    def __init__(self, composer: Composer[Draft], draft: Draft, seat: int) -> None:
        self.composer, self.draft, self.seat = composer, draft, seat
        self.names = seat_names(composer.record)

    @abstractmethod
    def pages(self) -> dict[str, list[Item]]:
        """The palette, under short headings."""

    @abstractmethod
    def depict(self, item: Item, turn: int = 0) -> Depiction: ...

    @abstractmethod
    def places(self, table: Presenter) -> Iterator[Place]:
        """`table` shows the draft as it was before any change."""

    @abstractmethod
    def table_fields(self) -> list[Field]: ...

    @abstractmethod
    def seat_fields(self) -> list[Field]: ...

    @abstractmethod
    def cell_key(self, cell: int) -> Key: ...

    def turns(self, item: Item) -> range:
        return range(1)

    def footprint(self, item: Item, target: Key, turn: int) -> list[Key]:
        """For a piece that covers several spots."""
        return []

    def seat_field(self, name: str, attribute: str) -> Field:
        return field_of(name, self.draft, attribute, dict(enumerate(self.names)))


def field_of(name: str, owner: object, attribute: str, choices: range | Mapping[Any, str]) -> Field:
    return Field(name, getattr(owner, attribute), partial(setattr, owner, attribute), choices)


def points_field(points: dict[str, int], first_reason: str) -> Field:
    """Points that are added count under the first reason, and the first ones go first."""

    def change(total: int) -> None:
        missing = total - sum(points.values())
        for reason in (first_reason, *points):
            before = points.get(reason, 0)
            points[reason] = max(before + missing, min(before, 0))
            missing -= points[reason] - before

    return Field(tr("Points"), sum(points.values()), change, range(MOST_POINTS + 1))


def order_field(name: str, order: list[int], seat: int, places: int) -> Field:
    def change(place: int) -> None:
        if seat in order:
            order.remove(seat)
            order.insert(place - 1, seat)

    return Field(
        name, order.index(seat) + 1 if seat in order else places, change, range(1, places + 1)
    )


def among(items: Collection[Item]) -> Callable[[Item, int], bool]:
    return lambda item, _turn: item in items


def slot(
    key: Key, kind: str, values: MutableSequence[Any], index: int, fitting: Collection[Item]
) -> Place:
    """One of a fixed number, which can stand empty."""
    return Place(
        key,
        among(fitting),
        lambda item, _turn: values.__setitem__(index, item[-1]),
        None if values[index] is None else (kind, values[index]),
        lambda: values.__setitem__(index, None),
    )
