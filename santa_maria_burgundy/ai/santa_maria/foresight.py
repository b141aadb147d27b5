"""Playing ahead without the unrevealed deal."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.yields import Yields
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.deal import SantaMariaDeal
from santa_maria_burgundy.santa_maria.grid import COLUMNS
from santa_maria_burgundy.santa_maria.legal import usable_dice
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.resolving import without
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Tile

# A rival takes a white die, and a tile, about once in so many turns.
_TURNS_PER_DIE: Final = 3
_TURNS_PER_TILE: Final = 5


def without_stack(state: SantaMariaState) -> SantaMariaState:
    """A copy in which a shipment taken is not replaced, so that planning can go on after it."""
    copy = state.clone()
    deal = state.deal
    drawn = deal.shipments[: state.drawn]
    copy.deal = SantaMariaDeal(deal.opening, deal.doubles, deal.triples, drawn, deal.rolls)
    return copy


def advance_blind(state: SantaMariaState, move: Move) -> None:
    """Play a move, but leave new blue dice unrolled and keep the turn with the mover."""
    if move is moves.END:
        state.acted = False
        return
    seat, pool = state.mover, state.blue
    own, reveals = state.players[seat].blue, state.reveals
    setting_up = state.setting_up
    state.advance(move)
    state.mover = seat
    if state.reveals != reveals:
        state.blue = pool
        if setting_up:
            for player in state.players:
                player.blue = ()
        state.players[seat].blue = own


def let_rivals_take(state: SantaMariaState, turn: int, yields: Yields) -> None:
    """Stand in for the rivals' turns: now and then each takes a white die or a rich tile."""
    for place in range(1, state.seats):
        rival = state.players[(state.mover + place) % state.seats]
        if rival.retired != ACTIVE:
            continue
        dice = usable_dice(state, rival, moves.WHITE)
        if dice and (turn + place) % _TURNS_PER_DIE == 1:
            fullest = max([(bits.count(rival.vacant & COLUMNS[die - 1]), die) for die in dice])
            state.white = without(state.white, fullest[1])
            rival.white_used += 1
        if (turn + 2 * place) % _TURNS_PER_TILE == 3:
            if len(state.doubles) > len(state.triples):
                state.doubles = _without_richest(state.doubles, yields)
            elif state.triples:
                state.triples = _without_richest(state.triples, yields)


def _without_richest(tiles: tuple[Tile, ...], yields: Yields) -> tuple[Tile, ...]:
    worths = [0.0] * len(tiles)
    for index, tile in enumerate(tiles):
        for face in tile.faces:
            worths[index] += yields.face(face) + face.colonists / 2
    return without(tiles, tiles[worths.index(max(worths))])
