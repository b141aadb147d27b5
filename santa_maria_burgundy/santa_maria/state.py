"""A Santa Maria position."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final

from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import (
    actions,
    automatic,
    goods,
    legal,
    pending,
    refusals,
    scoring,
    spaces,
)
from santa_maria_burgundy.santa_maria.components import DOCKS, ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.deal import SantaMariaDeal, redraw
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS, Effect
from santa_maria_burgundy.santa_maria.events import Gained, OverflowSold, Paid, ScoredAt
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import NO_CELL
from santa_maria_burgundy.santa_maria.notation import parse_move
from santa_maria_burgundy.santa_maria.open_table import open_table
from santa_maria_burgundy.santa_maria.pending import Decision, Line
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.text import describe
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile
from santa_maria_burgundy.santa_maria.variant import Variant

_FULL_STOCK: Final = 0x33333


class SantaMariaState(State):
    """Apart from the players, every field is immutable and replaced whole."""

    def __init__(self, variant: Variant, deal: SantaMariaDeal, players: list[Player]) -> None:
        super().__init__(len(players))
        self.variant: Final = variant
        self.components: Final[ComponentSet] = variant.components
        self.deal = deal
        self.players: Final = players
        self.spaces: tuple[int, ...] = deal.opening.spaces
        """The ten monk spaces: three scholars, three bishops and the four stations."""
        self.year = 1
        self.starter = 0
        self.white: tuple[int, ...] = ()
        """The pool, lowest first."""
        self.blue: tuple[int, ...] = ()
        """The pool of the shared blue dice variant, lowest first."""
        self.blue_seen = 0
        """The deal's blue rolls that have come to light, by `deal.blue_bit`."""
        self.doubles: tuple[Tile, ...] = ()
        self.triples: tuple[Tile, ...] = ()
        self.offers: tuple[Shipment | None, ...] = deal.opening.offers
        """The shipment offered for each dock."""
        self.drawn = 0
        """How many shipments have left the stack."""
        self.conquistadors: tuple[int, ...] = ()
        """The seats past space 0: furthest first, and the earlier arrival on a shared space."""
        self.spare_boards: tuple[ColonyBoard, ...] = ()
        """What is left to choose from during set-up; likewise `halls`."""
        self.halls: tuple[Tile, ...] = ()
        self.acted = False
        """The mover's main action has begun."""
        self.pending: tuple[Decision, ...] = ()
        self.line: Line | None = None
        self.next_dock = DOCKS
        """While the mover retires, the first dock whose income has not begun."""

    @property
    def owed(self) -> int:
        """The kind of decision that must be made next, or `pending.NOTHING`."""
        return self.pending[-1].kind if self.pending else pending.NOTHING

    @property
    def setting_up(self) -> bool:
        owed = self.owed
        return owed == pending.BOARD or owed == pending.DRAFT

    def retired_on(self, space: int) -> int | None:
        """The seat on a retirement space."""
        for player in self.players:
            if player.retired == space:
                return player.seat
        return None

    def hall_scholar(self, hall: Tile) -> int:
        """The scholar paired with a town hall tile."""
        names = [tile.name for tile in self.components.halls]
        return self.deal.opening.hall_scholars[names.index(hall.name)]

    def push(self, decision: Decision) -> None:
        self.pending = (*self.pending, decision) if self.pending else (decision,)

    def owe(self, kind: int) -> None:
        self.push(pending.PLAIN[kind])

    def owe_effects(self, effects: tuple[Effect, ...], source: str, place: int) -> None:
        self.push(Decision(pending.EFFECTS, effects, source, place))

    def settle(self) -> Decision:
        decision = self.pending[-1]
        self.pending = self.pending[:-1]
        return decision

    def award(self, player: Player, reason: str, points: int, cell: int = NO_CELL) -> None:
        if not points:
            return
        player.ledger = player.ledger.plus(reason, points)
        if self.events is None:
            return
        if cell == NO_CELL:
            self.events.append(Scored(player.seat, reason, points))
        else:
            self.events.append(ScoredAt(player.seat, reason, points, cell))

    def give(self, player: Player, gain: Goods, cause: str, cell: int = NO_CELL) -> None:
        player.stock += gain.pile
        player.coins += gain.coins
        if self.events is not None and (gain.pile or gain.coins):
            self.events.append(Gained(player.seat, Goods(gain.pile, gain.coins), cause, cell))
        if goods.overflows(player.stock):
            excess = goods.beyond(player.stock, _FULL_STOCK)
            player.stock -= excess
            player.coins += goods.worth(excess)
            if self.events is not None:
                self.events.append(OverflowSold(player.seat, Goods(excess), goods.worth(excess)))
        if gain.points:
            self.award(player, scoring.REASON_OF_CAUSE[cause], gain.points, cell)

    def charge(
        self, player: Player, pile: int, coins: int, cause: str, cell: int = NO_CELL
    ) -> None:
        player.stock -= pile
        player.coins -= coins
        if self.events is not None and (pile or coins):
            self.events.append(Paid(player.seat, Goods(pile, coins), cause, cell))

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self)

    def advance(self, move: Move) -> None:
        actions.play(self, move)

    def automatic(self) -> Move | None:
        return automatic.automatic(self)

    def parse(self, notation: str) -> Move:
        return parse_move(notation, self.components)

    def refusal(self, move: Move) -> IllegalMove:
        return refusals.refusal(self, move)

    def clone(self) -> SantaMariaState:
        copy = SantaMariaState(self.variant, self.deal, [player.clone() for player in self.players])
        copy.mover = self.mover
        copy.reveals = self.reveals
        copy.spaces = self.spaces
        copy.year = self.year
        copy.starter = self.starter
        copy.white = self.white
        copy.blue = self.blue
        copy.blue_seen = self.blue_seen
        copy.doubles = self.doubles
        copy.triples = self.triples
        copy.offers = self.offers
        copy.drawn = self.drawn
        copy.conquistadors = self.conquistadors
        copy.spare_boards = self.spare_boards
        copy.halls = self.halls
        copy.acted = self.acted
        copy.pending = self.pending
        copy.line = self.line
        copy.next_dock = self.next_dock
        return copy

    def redealt(self, rng: Rng) -> SantaMariaState:
        copy = self.clone()
        copy.deal = redraw(self.deal, self.components, self.year, self.drawn, self.blue_seen, rng)
        return copy

    def fingerprint(self) -> Hashable:
        return (
            (self.year, self.mover, self.acted, self.next_dock, self.conquistadors),
            (self.white, self.blue, self.doubles, self.triples, self.offers, self.drawn),
            (self.spare_boards, self.halls),
            None if self.line is None else self.line.fingerprint(),
            tuple([decision.fingerprint() for decision in self.pending]),
            tuple([player.fingerprint() for player in self.players]),
        )

    def score(self, seat: int) -> int:
        return self.players[seat].ledger.total

    def breakdown(self, seat: int) -> dict[str, int]:
        return self.players[seat].ledger.by_reason(scoring.REASONS)

    def closing_points(self, seat: int) -> dict[str, int]:
        return {} if self.over else {scoring.CONQUISTADORS: scoring.conquistador_awards(self)[seat]}

    def final_points(self, seat: int) -> dict[str, int]:
        return {} if self.over else scoring.final_points(self.players[seat], self.components)

    def holdings(self, seat: int) -> dict[str, object]:
        player = self.players[seat]
        owned: dict[str, object] = {"coins": player.coins}
        for resource, name in enumerate(goods.RESOURCES):
            owned[name] = player.held(resource)
        owned["blue_dice"] = list(player.blue)
        owned["conquistador"] = player.conquistador
        owned["religion"] = player.religion
        owned["scholars"] = [spaces.NAMES[scholar] for scholar in player.scholars()]
        owned["bishops"] = [spaces.NAMES[bishop] for bishop in player.bishops()]
        owned["docks"] = [[shipment.name for shipment in dock] for dock in player.docks]
        owned["colony"] = [None if face is None else str(face) for face in player.colony.faces]
        return owned

    def table(self) -> dict[str, object]:
        return open_table(self)

    def describe(self, names: list[str]) -> list[str]:
        return list(describe(self, names))

    def ranking(self) -> list[int]:
        standings = []
        for player in self.players:
            space = len(RETIREMENT_REWARDS) if player.retired == ACTIVE else player.retired
            standings.append((-player.ledger.total, space, player.seat))
        return [seat for _, _, seat in sorted(standings)]

    def winners(self) -> list[int]:
        if self.variant.solo and self.score(0) < scoring.SOLO_WIN:
            return []
        return super().winners()
