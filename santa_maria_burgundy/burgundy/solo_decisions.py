"""The decisions that only the solo game has: their legal moves, their play and their refusals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import (
    goods,
    legal,
    moves,
    pending,
    refusals,
    solo_cargo,
    solo_placing,
    solo_target,
)
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.solo_state import SoloState


def is_own(decision: int) -> bool:
    """The target's action is not: it is answered like a castle's."""
    return pending.TARGET_ACTION < decision <= pending.FURTHER_CLAIM


def answers(state: SoloState, player: Player, owed: int) -> list[Move]:
    found: list[Move] = []
    if owed == pending.BUY_POINTS:
        found.append(moves.BUY_POINTS[state.missing])
        found.append(moves.SKIP)
    elif owed == pending.NEXT_PART:
        for move in moves.RESOLVE:
            if state.parts[-1].left & move.part:
                found.append(move)
    elif owed == pending.KEEP_FROM_EXCHANGE:
        for kind in goods.kinds(state.offered):
            found.append(moves.KEEP[kind])
    elif owed == pending.EXCHANGE:
        for tile in legal.distinct(state.depots[BLACK_DEPOT]):
            found.append(moves.EXCHANGE[tile.index])
        found.append(moves.SKIP)
    else:
        for tile in legal.distinct(state.depots[BLACK_DEPOT]):
            cells = legal.open_cells(player, tile)
            for cell in player.duchy.colour_cells[tile.colour]:
                if cells & (1 << cell):
                    found.append(moves.CLAIM[tile.index][cell])
        if owed == pending.FURTHER_CLAIM:
            found.append(moves.SKIP)
    return found


def answer(state: SoloState, player: Player, move: Move) -> None:
    """Settle the pending decision. `skip` does nothing else."""
    state.settle()
    if isinstance(move, moves.Resolve):
        solo_placing.resolve(state, player, move.part)
    elif isinstance(move, moves.BuyPoints):
        solo_target.buy(state, player, move.points)
    elif isinstance(move, moves.Claim):
        solo_placing.claim(state, player, move.tile, move.cell)
    elif isinstance(move, moves.Exchange):
        solo_cargo.exchange(state, player, move.tile)
    elif isinstance(move, moves.Keep):
        solo_cargo.keep(state, player, move.goods)


def refusal(state: SoloState, player: Player, move: Move) -> IllegalMove:
    owed = state.owed
    if owed == pending.BUY_POINTS:
        return IllegalMove(
            "the {points} points missing to the target must be bought or skipped first",
            points=state.missing,
        )
    if owed == pending.NEXT_PART:
        return IllegalMove("one of the parts that the placement still owes must be chosen first")
    if owed == pending.KEEP_FROM_EXCHANGE:
        return IllegalMove("goods must be kept back, one at a time, until five are left to give")
    if owed == pending.EXCHANGE:
        return IllegalMove(
            "five goods must be exchanged for a black-depot tile, or that be skipped"
        )
    if isinstance(move, moves.Claim):
        if move.tile not in state.depots[BLACK_DEPOT]:
            return IllegalMove("that tile is not in that depot")
        misplaced = refusals.refuse_space(player, move.tile, move.cell)
        if misplaced is not None:
            return misplaced
    if owed == pending.FURTHER_CLAIM:
        return IllegalMove("a further tile from the black depot must be placed, or that be skipped")
    return IllegalMove("a tile from the black depot must be placed first, for the colour filled")
