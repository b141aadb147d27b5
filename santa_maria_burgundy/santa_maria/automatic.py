"""Which steps a table plays unasked."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, funding, goods, legal, moves, pending
from santa_maria_burgundy.santa_maria.costs import NOT_FOR_SALE, monk_fee, purchase_price
from santa_maria_burgundy.santa_maria.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

_PAY_FOR_A_STEP: Final = (goods.GRAIN, goods.GOLD)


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
    step_makes_room = False
    unused = state.pending[-1].effects
    religion = any(effect.kind == effects.RELIGION for effect in unused)
    for effect in unused:
        step: Move
        if effect.kind == effects.PRODUCTION:
            step, pile = state.variant.catalogue.gain(effect), effect.gains[0].pile
        elif effect.kind == effects.CONQUISTADOR:
            step, pile = moves.CONQUER, _gold_ahead(state, player)
        else:
            continue
        after = player.stock + pile
        if not goods.overflows(after):
            return step
        if religion and any(goods.count(after, kind) > goods.STORAGE for kind in _PAY_FOR_A_STEP):
            step_makes_room = True
        elif overflowing is None:
            overflowing = step
    if _has_choice(state):
        return None
    if overflowing is not None:
        return overflowing
    if not religion:
        return moves.SKIP
    return None if step_makes_room or _monk_would_be_lost(state, player) else moves.PRAY


def _monk_would_be_lost(state: SantaMariaState, player: Player) -> bool:
    """Declining the step keeps the symbol for a time when a fee can be paid."""
    if player.religion + 1 not in state.components.tracks.monks:
        return False
    means = player.coins + goods.worth(player.stock)
    return all(player.has(space) or monk_fee(state, space) > means for space in state.spaces)


def _gold_ahead(state: SantaMariaState, player: Player) -> int:
    return goods.one(goods.GOLD) if player.conquistador + 1 in state.components.tracks.gold else 0


def _has_choice(state: SantaMariaState) -> bool:
    """Whether something with a price or a place is on offer, if need be by selling and buying."""
    basket = legal.Basket(state.players[state.mover])
    legal.collect(state, basket)
    for move in basket.moves:
        if not isinstance(move, (moves.Skip, moves.Gain, moves.Conquer, moves.Pray)):
            return True
    for short in funding.fundings(state):
        # What a sale would pay for is always asked, worthwhile or not.
        if isinstance(short.plans[0][0], moves.Sell):
            return True
        if not all(_gains_nothing(basket.player, move) for move in short.moves):
            return True
    return False


def _gains_nothing(player: Player, move: Move) -> bool:
    """Whether the market alone does as well as buying what a trade lacks and then trading."""
    if not isinstance(move, moves.Trade) or move.gain.points:
        return False
    missing = goods.beyond(move.pay.pile, player.stock)
    profit = move.gain.coins - move.pay.coins - goods.worth(move.pay.pile - missing)
    for resource in range(5):
        gained, each = goods.count(move.gain.pile, resource), purchase_price(player, resource)
        if gained and each == NOT_FOR_SALE:
            return False
        profit += (gained - goods.count(missing, resource)) * each
    return profit <= 0
