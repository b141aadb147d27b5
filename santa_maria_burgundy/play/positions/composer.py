"""What a game supplies so that a position can be set up. A *draft* is one, possible or not."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence, Sized
from dataclasses import asdict, dataclass, replace
from typing import Any, Final, Generic, TypeVar

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.game import Deal
from santa_maria_burgundy.core.ledger import EMPTY_LEDGER, Ledger
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.slots import Known
from santa_maria_burgundy.play.positions.claims import Allotment, Claim
from santa_maria_burgundy.play.record import Meta, Origin, Record, Seat

Draft = TypeVar("Draft", bound=Any)

SETTING_UP: Final = "setting_up"
"""The one key of a position before the first turn. It holds the moves that lead there."""
MOST_MONEY: Final = 99
MOST_POINTS: Final = 999


@dataclass(frozen=True)
class Fault:
    """Something that no game could lead to."""

    error: BadInput
    seat: int | None = None
    cell: int | None = None


class Composer(ABC, Generic[Draft]):
    """For the set-up of one record. A game's module in this package has its kind as `COMPOSER`."""

    draft_type: type[Draft]
    """A dataclass of JSON values."""

    def __init__(self, record: Record) -> None:
        self.record, self.luck, self.seats = record, record.luck, record.setup.seats

    @abstractmethod
    def at_turn_start(self, state: State) -> bool: ...

    @abstractmethod
    def captured(self) -> Draft:
        """The position after the record's moves, which is at the start of a turn."""

    @abstractmethod
    def check_shape(self, draft: Draft) -> None:
        """Refuses unknown names, and lengths or numbers out of range. The rest needs none."""

    @abstractmethod
    def tidy(self, draft: Draft) -> None:
        """After an edit, brings into line what follows from the rest."""

    @abstractmethod
    def broken_rules(self, draft: Draft) -> Iterator[Fault]: ...

    @abstractmethod
    def claims(self, draft: Draft) -> Iterator[Claim]: ...

    @abstractmethod
    def state(self, draft: Draft, deal: Deal) -> State:
        """It can be drawn in any case, but played only if the draft has no faults."""

    def written(self, draft: Draft) -> dict[str, Any]:
        """As it stands in a record."""
        return asdict(draft)

    def composed(self, draft: Draft, fixed: Known | None = None) -> tuple[Record, list[Fault]]:
        """A record that starts from the draft, and all that is impossible in it.

        The deal must have what is `fixed`, and leaves the rest of the future unknown. Without
        that, it is whole, and as like the record's own as the draft allows.
        """
        luck, record, claims = self.luck, self.record, list(self.claims(draft))
        liked = luck.values(record.deal)
        allotment = Allotment(luck, liked if fixed is None else fixed, claims)
        if allotment.unmet and fixed is None:
            allotment = Allotment(luck, {}, claims)
        # What lies open is drawn from the deal, so it must be there even if it is impossible.
        forced = {claim.slots[0]: claim.value for claim in allotment.unmet if len(claim.slots) == 1}
        known = allotment.known | forced
        deal = luck.deal(luck.filled(known, Rng(record.seed or 0, "position"), liked))
        state = self.state(draft, deal)
        future = (slot for slot in luck.bags if not luck.has_seen(state, slot))
        unknown = frozenset(() if fixed is None else (s for s in future if s not in known))
        faults = [*self.broken_rules(draft), *map(Fault, map(allotment.error, allotment.unmet))]
        started = starting_from(record, Origin(self.written(draft), state))
        distinct = {(str(fault.error), fault.seat, fault.cell): fault for fault in faults}
        return replace(started, deal=deal, unknown=unknown), list(distinct.values())


def composer_of(record: Record) -> Composer[Any]:
    composer: Composer[Any] = game_part("play.positions", record.game.id).COMPOSER(record)
    return composer


def starting_from(record: Record, origin: Origin | None) -> Record:
    """A game of its own with no moves, between those who have the seats now."""
    seats = tuple(Seat(seat.name, seat.bot) for seat in record.seats)
    fresh = record.afresh(Meta(mode=record.meta.mode, recorded=record.meta.recorded))
    return replace(fresh, seats=seats, moves=(), origin=origin, unknown=record.unknown)


def position_of(record: Record) -> Record:
    """A record that starts where this one ends, and has the same luck to come."""
    state, composer = record.state(), composer_of(record)
    if state.over:
        raise BadInput("the game is over")
    if record.awaited(state):
        raise BadInput("the luck of this position has not been entered")
    if not record.moves:
        return starting_from(record, record.origin)
    if state.setting_up:
        moves = [*set_up_moves(record), *map(str, record.moves)]
        return starting_from(record, Origin({SETTING_UP: moves}, state))
    if not composer.at_turn_start(state):
        raise BadInput("this is the middle of a turn, and a position needs the start of one")
    started, faults = composer.composed(composer.captured(), record.known)
    assert not faults, faults
    return started


def set_up_moves(record: Record) -> list[str]:
    """Those that the record's position stands for, if it is before the first turn."""
    return list(record.origin.text.get(SETTING_UP, ())) if record.origin else []


def ledger_of(points: dict[str, int]) -> Ledger:
    ledger = EMPTY_LEDGER
    for reason, amount in points.items():
        ledger = ledger.plus(reason, amount)
    return ledger


def check_length(place: str, entries: Sized, needed: int) -> None:
    if len(entries) != needed:
        with at_place(place):
            raise BadInput(
                "it lists {found}, but needs {needed}", found=len(entries), needed=needed
            )


def check_range(place: str, numbers: Sequence[int], least: int, most: int) -> None:
    with at_place(place):
        for number in numbers:
            if number < least:
                raise BadInput("must be at least {limit}, not {value}", limit=least, value=number)
            if number > most:
                raise BadInput("must be at most {limit}, not {value}", limit=most, value=number)


def check_names(place: str, names: Collection[str | None], known: Collection[str]) -> None:
    with at_place(place):
        for name in names:
            if name is not None and name not in known:
                raise BadInput("{name} is none of {names}", name=repr(name), names=", ".join(known))


def check_points(points: dict[str, int], reasons: Collection[str], price: str = "") -> None:
    """Only those under the reason `price` have been paid, and count below 0."""
    check_names("points", points, reasons)
    paid = points.get(price, 0)
    check_range(f"points.{price}", [paid], -MOST_POINTS, 0)
    check_range("points", [n for why, n in points.items() if why != price], 0, MOST_POINTS - paid)
    check_range("points", [sum(points.values())], 0, MOST_POINTS)


def nearest_turn_start(record: Record) -> Record:
    """Back to the start of the turn that it ends in, or on through the set-up to the first."""
    composer, state = composer_of(record), record.state()
    while state.setting_up:
        record = record.with_moves((*record.moves, state.legal_moves()[0]))
        state = record.state()
    while state.over or not composer.at_turn_start(state):
        record = record.with_moves(record.moves[:-1])
        state = record.state()
    return record
