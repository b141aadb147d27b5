"""The solo game's ships: what they load, what is lost, and the exchange of goods for a blank."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import actions, cargo, goods, pending
from santa_maria_burgundy.burgundy.events import BlankTaken, GoodsCleared, GoodsExchanged
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, BLANK, Tile

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.solo_state import SoloState

BLANK_PRICE: Final = 5

_EMPTY_QUAYS: Final[tuple[int, ...]] = (0,) * 7


def load(state: SoloState, player: Player, depots: tuple[int, ...]) -> None:
    cargo.load_everything(state, player, depots)
    if state.events is not None and any(state.depot_goods):
        state.events.append(GoodsCleared(player.seat, sum(state.depot_goods)))
    state.depot_goods = _EMPTY_QUAYS
    if goods.total(player.hold) >= BLANK_PRICE and state.depots[BLACK_DEPOT]:
        state.owe(pending.EXCHANGE)


def exchange(state: SoloState, player: Player, tile: Tile) -> None:
    """All goods are put on offer, and the player takes back those beyond the price.

    A hold seldom has many more than five, so that is fewer decisions than naming the five.
    """
    actions.take_from_depot(state, tile, BLACK_DEPOT)
    if state.events is not None:
        state.events.append(BlankTaken(player.seat, tile))
    state.offered = player.hold
    _pay_if_settled(state, player)
    actions.add_to_storage(state, player, BLANK)


def keep(state: SoloState, player: Player, kind: int) -> None:
    state.offered -= goods.single(kind)
    _pay_if_settled(state, player)


def _pay_if_settled(state: SoloState, player: Player) -> None:
    kinds = goods.kinds(state.offered)
    if len(kinds) == 1:
        state.offered = BLANK_PRICE * goods.single(kinds[0])
    if goods.total(state.offered) > BLANK_PRICE:
        state.owe(pending.KEEP_FROM_EXCHANGE)
        return
    player.hold -= state.offered
    if state.events is not None:
        state.events.append(GoodsExchanged(player.seat, state.offered))
    state.offered = 0
