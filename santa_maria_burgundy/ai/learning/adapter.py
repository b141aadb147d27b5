"""What a game supplies in order to have a value net: `ADAPTER`, in its folder under `ai`."""

import gc
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Protocol

from santa_maria_burgundy.ai.search import Branch, Plan, Step
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import game_part
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State


class Encoder(Protocol):
    """Serves positions of one game, and so may remember what they share."""

    def encode(self, state: State, seat: int, rows: bytearray) -> float:
        """Append the position as one seat sees it, a byte a feature, and return its baseline.

        The baseline is any estimate of the seat's final score, be it only the points so far; the
        net learns what to add. The first bytes are the net's gates; all are 0 if the baseline is
        exact. The seat need not be the mover, and the game may be over.
        """


class Valuer(Protocol):
    def values(self, states: list[State], seat: int) -> list[float]:
        """The seat's expected final score in each position."""


class Values(Valuer, Protocol):
    @property
    def encoder(self) -> Encoder:
        """The encoder in use, whose memory a search may share."""


class Adapter(Hashable, Protocol):
    """Fits one game to the nets, their training and the bots that play with them."""

    @property
    def name(self) -> str:
        """The name of its net's file in `resources/nets`."""

    @property
    def generation(self) -> int:
        """Raise it with each new net, and with any other change to how the net's bots play."""

    @property
    def point(self) -> float:
        """What counts as much in its values as one point does in an ordinary game."""

    @property
    def gates(self) -> int:
        """How many outputs its net has."""

    @property
    def features(self) -> int:
        """The length of an encoded position."""

    @property
    def layout(self) -> list[int]:
        """Where each feature starts. A net's file keeps it, and fits no other layout."""

    @property
    def reasons(self) -> tuple[str, ...]:
        """Every ledger reason that one of its games can have."""

    def suits(self, state: State) -> bool:
        """Whether its net is for this game."""

    def encoder(self) -> Encoder: ...

    def plans(self, state: State, judge: Values, width: int) -> list[Plan]:
        """The mover's plans, best first by `judge`, each with its `path`.

        `width` is the effort, as a beam's: 1 is the quickest play that is still sensible.
        """

    def foreseen(self, state: State, moves: Step) -> Branch:
        """Where anyone's moves lead, as `plans` would see it. Only the last may reveal anything."""

    def far_enough(self, root: State, reached: State) -> bool:
        """Whether a look-ahead from `root` stops with a plan whose path ends at `reached`."""

    def opening(self, rng: Rng) -> State:
        """The start of a training game, with its seats, options, boards and deal drawn afresh."""


def adapter_of(game_id: str, variant: str = "") -> Adapter:
    """A game's `VARIANTS` have nets of their own. Any other variant plays with its usual net."""
    adapter: Adapter | None = getattr(game_part("ai", game_id), "ADAPTER", None)
    if adapter is None:
        raise BadInput("{game} has no value net to train", game=game_id)
    return _variants(game_id).get(variant, adapter)


def adapter_for(game_id: str, state: State) -> Adapter:
    suitable = (each for each in _variants(game_id).values() if each.suits(state))
    return next(suitable, adapter_of(game_id))


def _variants(game_id: str) -> dict[str, Adapter]:
    return getattr(game_part("ai", game_id), "VARIANTS", {})


@contextmanager
def searching() -> Iterator[None]:
    """Searching makes no cycles, and looking for them would take an eighth of the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def play(state: State, plan: Plan) -> int:
    """Advance by a plan as far as its first reveal, and return how many moves that took."""
    reveals = state.reveals
    for played, move in enumerate(plan.moves, 1):
        state.advance(move)
        if state.reveals != reveals:
            return played
    return len(plan.moves)
