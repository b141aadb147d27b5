"""What things cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import moves, spaces
from santa_maria_burgundy.santa_maria.goods import GOLD, GRAIN, NOTHING, Goods
from santa_maria_burgundy.santa_maria.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

MONK_FEE: Final = 2
SHIFT_PRICE: Final = 1
NOT_FOR_SALE: Final = 0


def purchase_price(player: Player, resource: int) -> int:
    if resource <= GRAIN:
        return 2 if player.has(spaces.BASIC_ECONOMIST) else 3
    if resource != GOLD and player.has(spaces.ADVANCED_ECONOMIST):
        return 3
    return NOT_FOR_SALE


def activation_price(player: Player) -> int:
    return len(player.coin_cells) + 1


def monk_fee(state: SantaMariaState, space: int) -> int:
    fee = 0
    for player in state.players:
        if player.seat != state.mover and player.monks & (1 << space):
            fee += MONK_FEE
    return fee


def price(state: SantaMariaState, move: Move) -> Goods:
    """All that a move would take from the mover's stock and coins."""
    player = state.players[state.mover]
    if isinstance(move, moves.Expand):
        return move.pay
    if isinstance(move, (moves.Trade, moves.ExtraStep)):
        return move.pay
    if isinstance(move, (moves.UseDie, moves.Ship)):
        return Goods(move.pay.pile, move.coins)
    if isinstance(move, moves.Activate):
        return Goods(0, activation_price(player))
    if isinstance(move, moves.PlaceMonk):
        return Goods(0, monk_fee(state, move.space))
    if isinstance(move, moves.Buy):
        return Goods(0, purchase_price(player, move.resource))
    return Goods(0, SHIFT_PRICE) if isinstance(move, moves.ShiftDie) else NOTHING
