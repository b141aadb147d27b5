"""Which steps a table plays unasked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, funding, goods, legal, moves, pending
from santa_maria_burgundy.santa_maria.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState


def automatic(state: SantaMariaState) -> Move | None:
    if state.over:
        return None
    owed = state.owed
    if owed == pending.NOTHING:
        # Nothing is lost by ending: every free action is as good at the start of the next turn,
        # and final scoring sells the stock.
        return moves.END if state.acted else None
    if owed == pending.EFFECTS:
        return _next_effect(state)
    if owed in (pending.EXTRA_STEP, pending.MONK):
        return None if _has_choice(state) else moves.SKIP
    if owed == pending.BOARD and len(state.spare_boards) == 1:
        return moves.ChooseBoard(state.spare_boards[0].name)
    return None


def _next_effect(state: SantaMariaState) -> Move | None:
    """Gains go first, unless one would overflow while another effect could make room for it."""
    player = state.players[state.mover]
    overflowing: Move | None = None
    religion = False
    for effect in state.pending[-1].effects:
        step: Move
        if effect.kind == effects.PRODUCTION:
            step, pile = state.variant.catalogue.gain(effect), effect.gains[0].pile
        elif effect.kind == effects.CONQUISTADOR:
            step, pile = moves.CONQUER, _gold_ahead(state, player)
        else:
            religion = religion or effect.kind == effects.RELIGION
            continue
        if not goods.overflows(player.stock + pile):
            return step
        if overflowing is None:
            overflowing = step
    if _has_choice(state):
        return None
    if overflowing is not None:
        return None if religion else overflowing
    return moves.PRAY if religion else moves.SKIP


def _gold_ahead(state: SantaMariaState, player: Player) -> int:
    return goods.one(goods.GOLD) if player.conquistador + 1 in state.components.tracks.gold else 0


def _has_choice(state: SantaMariaState) -> bool:
    """Whether something with a price or a place is on offer, if need be by selling and buying."""
    basket = legal.Basket(state.players[state.mover])
    legal.collect(state, basket)
    for move in basket.moves:
        if not isinstance(move, (moves.Skip, moves.Gain, moves.Conquer, moves.Pray)):
            return True
    return len(funding.fundings(state)) > 0
