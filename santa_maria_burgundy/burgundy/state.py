"""A Burgundy position."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final

from santa_maria_burgundy.burgundy import (
    actions,
    cargo,
    goods,
    legal,
    pending,
    placing,
    refusals,
    scoring,
)
from santa_maria_burgundy.burgundy.deal import (
    ROUNDS_PER_PHASE,
    BurgundyDeal,
    draw_rest,
    revealed_part,
)
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.events import Gained, Paid, TilePlaced
from santa_maria_burgundy.burgundy.moves import parse_move
from santa_maria_burgundy.burgundy.open_table import open_table
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.text import describe
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State

_NO_TILES: Final[tuple[tuple[Tile, ...], ...]] = ((),) * 7
_NO_GOODS: Final[tuple[int, ...]] = (0,) * 7


class BurgundyState(State):
    """Apart from the players, every field is immutable and replaced whole.

    `award`, `lay`, `place`, `load` and `round_began` are the hooks where the solo game differs.
    Those of the expansions are in `expansions.hooks`.
    """

    def __init__(self, edition: Edition, deal: BurgundyDeal, players: list[Player]) -> None:
        super().__init__(len(players))
        self.edition: Final = edition
        self.expansions: Final = edition.expansions
        self.deal = deal
        self.players: Final = players
        self.round = -1
        """From 0 to 24; -1 while the first castles are placed."""
        self.track_order: tuple[int, ...] = ()
        """The seats on the track: furthest first, and top first on a shared space."""
        self.round_order: tuple[int, ...] = ()
        self.turn = 0
        """The mover's place in `round_order`."""
        self.depots = _NO_TILES
        self.depot_goods = _NO_GOODS
        self.pending: tuple[int, ...] = ()
        self.loading: tuple[int, ...] = ()
        """The depots of a ship that waits for `keep`."""
        self.bought = False
        self.fetched = False
        self.closing = 0
        """The step of a phase's end (see `rounds`) that waits for a decision, or 0."""
        self.waiting: tuple[int, ...] = ()
        """The seats that have yet to finish that step, the mover first."""
        self.used = 0
        """Bit n: shield n has had its one use in this turn or step. Bit 0: tribute is paid."""
        self.shields: tuple[tuple[int, ...], ...] = ()
        """The shields on offer, by depot number."""
        self.castle_pile = 0

    @property
    def phase(self) -> int:
        return max(self.round, 0) // ROUNDS_PER_PHASE

    @property
    def setting_up(self) -> bool:
        return self.round < 0

    @property
    def owed(self) -> int:
        """The decision that must be made next, or `pending.NOTHING`."""
        return self.pending[-1] if self.pending else pending.NOTHING

    def owe(self, decision: int) -> None:
        self.pending = (*self.pending, decision)

    def settle(self) -> None:
        self.pending = self.pending[:-1]

    def report(self, event: Event) -> None:
        """For what is rare. The base rules do not even build an event during a search."""
        if self.events is not None:
            self.events.append(event)

    def award(self, player: Player, reason: str, points: int) -> None:
        if points:
            player.ledger = player.ledger.plus(reason, points)
            if self.events is not None:
                self.events.append(Scored(player.seat, reason, points))

    def lay(self, player: Player, tile: Tile, cell: int) -> None:
        """Put a tile into the duchy, without its effect."""
        placing.fill(player, tile, cell)
        if self.events is not None:
            self.events.append(TilePlaced(player.seat, tile, cell))

    def place(self, player: Player, tile: Tile, cell: int) -> None:
        placing.place(self, player, tile, cell)

    def load(self, player: Player, depots: tuple[int, ...]) -> None:
        cargo.load(self, player, depots)

    def round_began(self) -> None:
        """Follows the roll, before the first turn."""

    def give(self, player: Player, silver: int, workers: int) -> None:
        player.silver += silver
        player.workers += workers
        if self.events is not None:
            self.events.append(Gained(player.seat, silver, workers))
        if workers:
            for expansion in self.expansions:
                expansion.workers_gained(self, player)

    def charge(self, player: Player, silver: int, workers: int) -> None:
        player.silver -= silver
        player.workers -= workers
        if self.events is not None and (silver or workers):
            self.events.append(Paid(player.seat, silver, workers))

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self)

    def advance(self, move: Move) -> None:
        actions.play(self, move)

    def parse(self, notation: str) -> Move:
        return parse_move(notation)

    def refusal(self, move: Move) -> IllegalMove:
        return refusals.refusal(self, move)

    def clone(self) -> BurgundyState:
        copy = BurgundyState(self.edition, self.deal, [player.clone() for player in self.players])
        self.copy_table(copy)
        return copy

    def copy_table(self, copy: BurgundyState) -> None:
        copy.mover = self.mover
        copy.reveals = self.reveals
        copy.round = self.round
        copy.track_order = self.track_order
        copy.round_order = self.round_order
        copy.turn = self.turn
        copy.depots = self.depots
        copy.depot_goods = self.depot_goods
        copy.pending = self.pending
        copy.loading = self.loading
        copy.bought = self.bought
        copy.fetched = self.fetched
        if self.expansions:
            copy.closing = self.closing
            copy.waiting = self.waiting
            copy.used = self.used
            copy.shields = self.shields
            copy.castle_pile = self.castle_pile

    def redealt(self, rng: Rng) -> BurgundyState:
        copy = self.clone()
        copy.deal = draw_rest(revealed_part(self.deal, self.round + 1), self.expansions, rng, rng)
        return copy

    def fingerprint(self) -> Hashable:
        return (
            (self.round, self.mover, self.track_order, self.round_order),
            (self.depots, self.depot_goods, self.pending, self.loading, self.bought, self.fetched),
            tuple([player.fingerprint() for player in self.players]),
            self.expansion_fingerprint() if self.expansions else None,
        )

    def expansion_fingerprint(self) -> Hashable:
        owned = tuple([player.expansion_fingerprint() for player in self.players])
        return self.closing, self.waiting, self.used, self.shields, self.castle_pile, owned

    def score(self, seat: int) -> int:
        return self.players[seat].ledger.total

    def breakdown(self, seat: int) -> dict[str, int]:
        return self.players[seat].ledger.by_reason(scoring.reasons(self.edition))

    def closing_points(self, seat: int) -> dict[str, int]:
        return {} if self.over else scoring.mine_points(self.players[seat])

    def final_points(self, seat: int) -> dict[str, int]:
        return {} if self.over else scoring.final_points(self.players[seat], self.edition)

    def holdings(self, seat: int) -> dict[str, object]:
        player = self.players[seat]
        owned: dict[str, object] = {
            "silver": player.silver,
            "workers": player.workers,
            "dice": list(player.dice),
            "storage": [tile.name for tile in player.storage],
            "goods": goods.listed(player.hold),
            "sold": goods.listed(player.sold),
            "duchy": [None if tile is None else tile.name for tile in player.placed],
        }
        for expansion in self.expansions:
            owned.update(expansion.holdings(self, player))
        return owned

    def table(self) -> dict[str, object]:
        return open_table(self)

    def describe(self, names: list[str]) -> list[str]:
        return list(describe(self, names))

    def ranking(self) -> list[int]:
        def standing(seat: int) -> tuple[int, int, int]:
            filled = bits.count(self.players[seat].filled)
            spaces = -filled if self.edition.most_empty_wins_tie else filled
            return (self.score(seat), spaces, self.track_order.index(seat))

        return sorted(range(self.seats), key=standing, reverse=True)
