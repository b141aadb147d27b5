"""Playing ahead without the unrevealed deal."""

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.deal import SantaMariaDeal
from santa_maria_burgundy.santa_maria.state import SantaMariaState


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
    own = [player.blue for player in state.players]
    reveals = state.reveals
    state.advance(move)
    state.mover = seat
    if state.reveals != reveals:
        state.blue = pool
        for player in state.players:
            player.blue = own[player.seat]
