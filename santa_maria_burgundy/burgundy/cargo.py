"""Loading, selling and throwing away goods."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import goods, knowledge, pending, scoring
from santa_maria_burgundy.burgundy.events import GoodsJettisoned, GoodsLoaded, GoodsSold
from santa_maria_burgundy.burgundy.legal import goods_on_offer
from santa_maria_burgundy.burgundy.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState


def load_everything(state: BurgundyState, player: Player, depots: tuple[int, ...]) -> None:
    """Load into a hold that has no limit."""
    state.loading = depots
    for kind in goods_on_offer(state):
        _bring_aboard(state, player, kind)
    state.loading = ()


def load(state: BurgundyState, player: Player, depots: tuple[int, ...]) -> None:
    state.loading = depots
    for kind in goods_on_offer(state):
        if goods.count(player.hold, kind):
            _bring_aboard(state, player, kind)
    _fill_hold(state, player)


def keep(state: BurgundyState, player: Player, kind: int) -> None:
    _bring_aboard(state, player, kind)
    _fill_hold(state, player)


def jettison(state: BurgundyState, player: Player, kind: int) -> None:
    if state.events is not None:
        state.events.append(GoodsJettisoned(player.seat, kind, goods.count(player.hold, kind)))
    player.hold -= goods.only(player.hold, kind)


def sell(state: BurgundyState, player: Player, kind: int) -> None:
    count = goods.count(player.hold, kind)
    batch = goods.only(player.hold, kind)
    player.hold -= batch
    player.sold += batch
    if state.events is not None:
        state.events.append(GoodsSold(player.seat, kind, count))
    silver, points = sale_proceeds(player, state.seats, count)
    state.give(player, silver, 1 if player.knows(knowledge.SALE_GIVES_WORKER) else 0)
    state.award(player, scoring.SALES, points)
    for expansion in state.expansions:
        expansion.goods_sold(state, player, kind, count)


def sale_proceeds(player: Player, seats: int, count: int) -> tuple[int, int]:
    """The silver and the points for selling so many goods at once."""
    silver = 2 if player.knows(knowledge.SALE_GIVES_SILVER) else 1
    points = scoring.sale_points(seats, count)
    for expansion in player.expansions:
        silver, points = expansion.sale_proceeds(player, count, silver, points)
    return silver, points


def gather(state: BurgundyState, player: Player, kind: int) -> None:
    """Load one type from all six depots."""
    state.loading = (1, 2, 3, 4, 5, 6)
    _bring_aboard(state, player, kind)
    state.loading = ()


def _fill_hold(state: BurgundyState, player: Player) -> None:
    """Load the new types if they all fit; otherwise ask which, while there is room."""
    new_kinds = goods_on_offer(state)
    room = goods.HOLD_TYPES - len(goods.kinds(player.hold))
    if len(new_kinds) <= room:
        for kind in new_kinds:
            _bring_aboard(state, player, kind)
    elif room > 0:
        state.owe(pending.KEEP)
        return
    state.loading = ()


def _bring_aboard(state: BurgundyState, player: Player, kind: int) -> None:
    piles = list(state.depot_goods)
    loaded = 0
    for depot in state.loading:
        batch = goods.only(piles[depot], kind)
        piles[depot] -= batch
        loaded += batch
    state.depot_goods = tuple(piles)
    player.hold += loaded
    if state.events is not None:
        state.events.append(GoodsLoaded(player.seat, kind, goods.count(loaded, kind)))
