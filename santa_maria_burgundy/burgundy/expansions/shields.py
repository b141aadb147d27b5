"""Shields: powers that stand on castles, cost a tribute each phase, and score at the end."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import pending, rounds, scoring, tiles
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions import (
    events,
    heraldry,
    pieces,
    shield_moves,
    shield_refusals,
)
from santa_maria_burgundy.burgundy.expansions import shield_holding as holding
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Lot
from santa_maria_burgundy.burgundy.expansions.moves import SHIELDS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.text import listed

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "shields"
REASON: Final = "shields"


@cache
def _printed_points() -> list[int]:
    return [0, *pieces.facts(ID)["vp"]]


def printed_points(shield: int) -> int:
    return _printed_points()[shield]


def shield_points(player: Player, shield: int) -> int:
    """What a shield would score at the end, beside the others that the player holds."""
    return printed_points(shield) * (2 if player.holds(heraldry.DOUBLE_SHIELDS) else 1)


def has_paid_tribute(state: BurgundyState, seat: int) -> bool:
    """For the phase that the state is in."""
    if state.closing != rounds.DUES:
        return False
    paid = state.used & shield_moves.TRIBUTE_PAID != 0
    return paid if seat == state.mover else seat not in state.waiting


class Shields(Expansion):
    def lots(self) -> list[Lot]:
        sizes = pieces.facts(ID)["per_depot"][str(self.seats)]
        return [Lot("shields", list(range(1, SHIELDS + 1)), sizes)]

    def lay_out(self, state: BurgundyState) -> None:
        lot = self.lots()[0]
        state.shields = ((), *[lot.numbers(state.deal.lots, depot) for depot in range(6)])

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        shield_moves.add_moves(found, state, player)

    def play(self, state: BurgundyState, player: Player, move: Move) -> bool:
        return shield_moves.play(state, player, move)

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        return shield_refusals.refusal(state, player, move)

    def what_is_owed(self, owed: int) -> IllegalMove | None:
        return shield_refusals.what_is_owed(owed)

    def tile_placed(self, state: BurgundyState, player: Player, tile: Tile, cell: int) -> None:
        for pupil in state.players:
            if pupil.mentor == player.seat:
                holding.borrow(state, pupil)

    def ship_launched(self, state: BurgundyState, player: Player) -> None:
        if player.holds(heraldry.GATHER_GOODS):
            state.owe(pending.GATHER)

    def workers_gained(self, state: BurgundyState, player: Player) -> None:
        for other in state.players:
            if other is not player and other.holds(heraldry.SHARE_WORKERS):
                state.report(events.ShieldUsed(other.seat, heraldry.SHARE_WORKERS))
                state.give(other, 0, 1)

    def phase_closing(self, state: BurgundyState, player: Player) -> None:
        if state.closing == rounds.DUES:
            if player.shields and not has_paid_tribute(state, player.seat):
                state.owe(pending.TRIBUTE)
        elif shield_moves.claims(state, player):
            state.owe(pending.SHIELD_CLAIM)
        else:
            for shield in shield_moves.CLAIMING:
                if shield_moves.is_ready(state, player, shield):
                    state.report(events.ShieldLapsed(player.seat, shield))

    def reasons(self) -> tuple[str, ...]:
        return (REASON,)

    def extra_size(self, player: Player, region: int) -> int:
        return 1 if player.holds(heraldry.LARGER_REGIONS) else 0

    def pasture(self, player: Player, cells: int) -> int:
        joined = player.holds(heraldry.ONE_PASTURE)
        return player.duchy.colour_masks[tiles.ANIMAL] if joined else cells

    def bonus_tile_points(self, player: Player, points: int) -> int:
        return 2 * points if player.holds(heraldry.DOUBLE_BONUS_TILES) else points

    def sale_proceeds(
        self, player: Player, count: int, silver: int, points: int
    ) -> tuple[int, int]:
        if player.holds(heraldry.SILVER_FOR_EACH_GOODS):
            silver += count - 1
        return silver, 2 * points if player.holds(heraldry.DOUBLE_SALES) else points

    def mine_silver(self, player: Player, silver: int) -> int:
        return 2 * silver if player.holds(heraldry.DOUBLE_MINES) else silver

    def add_final_points(self, player: Player, edition: Edition, points: dict[str, int]) -> None:
        points[REASON] = sum([shield_points(player, shield) for shield in holding.held(player)])
        if player.holds(heraldry.DOUBLE_KNOWLEDGE):
            own = player.knowledge & ~player.borrowed
            points[scoring.KNOWLEDGE] += scoring.knowledge_total(player, own, edition)

    def table(self, state: BurgundyState) -> dict[str, object]:
        return {"shields": [list(row) for row in state.shields[1:]]}

    def holdings(self, state: BurgundyState, player: Player) -> dict[str, object]:
        mentor = None if player.mentor == NOBODY else player.mentor
        return {"shields": holding.held(player), "follows": mentor}

    def table_lines(self, state: BurgundyState) -> list[str]:
        rows = [f"{listed(row)} at depot {depot}" for depot, row in enumerate(state.shields) if row]
        return ["Shields      " + ("; ".join(rows) or "none")]

    def seat_lines(self, state: BurgundyState, player: Player, names: list[str]) -> list[str]:
        follows = "" if player.mentor == NOBODY else f"; follows {names[player.mentor]}"
        return [f"shields {listed(holding.held(player))}{follows}"]
