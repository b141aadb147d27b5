"""Positions with Burgundy's expansions, for the table to show."""

import os
from functools import cache

from santa_maria_burgundy.burgundy import goods, placing, tiles
from santa_maria_burgundy.burgundy.deal import BurgundyDeal, Roll, Supply
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.core import bits
from tests.burgundy.expansions.positions import give_shields, position
from tests.burgundy.positions import finish_round
from tests.ui.records import fresh, played_until

EVERYTHING = ",".join(EXPANSION_IDS)
THOROUGH = bool(os.environ.get("THOROUGH"))
PHASE_ENDS = "the phase ends"
_FILLERS = ("castle", "ship", "geese", "mine", "k28", "white-castle")
_KNOWLEDGE = (28, 29, 17, 8, 24, 13)


def dealt(expansions, *moves, **others):
    """`position` after some moves, with a deal that agrees with it. The white die shows 5."""
    state = position(expansions, **{"depot_goods": {2: [6], 4: [6, 1]}} | others)
    deal = state.deal
    piled = state.depots[0].count(tiles.INN) if state.edition.name != "2011" else 0
    depots = (state.depots[0][piled:], *state.depots[1:])
    if state.seats > 2:
        state.depots = depots = deal.supplies[0].depots
    supplies = tuple(Supply(depots, supply.goods) for supply in deal.supplies)
    rolls = (Roll(5, ((3, 5),) * state.seats),) * len(deal.rolls)
    state.deal = BurgundyDeal(deal.start_goods, supplies, rolls, deal.lots)
    for move in moves:
        finish_round(state) if move == PHASE_ENDS else state.apply(move)
    return state


@cache
def _late(seats, edition):
    record = fresh(*[None] * seats, options={"expansions": EVERYTHING, "edition": edition})
    return played_until(record, lambda state: state.round == 22).state()


def crowded(seats, edition="special"):
    """Late in a game with everything on, and fuller than any real one. Seat 0 is to move."""
    state = _late(seats, edition).clone()
    state.mover, state.turn = 0, state.round_order.index(0)
    state.depot_goods = (0, *[goods.pile_of(range(1, depot + 1)) for depot in range(1, 7)])
    state.depots = ((tiles.INN,) * 2 + state.depots[0], *state.depots[1:])
    state.castle_pile = 3
    for player in state.players:
        _fill(player, left_empty=(3, 13, 22, 25, 26, 32, 33))
        player.silver, player.workers, player.sold = 3, 12, goods.pile_of([1, 2, 2, 3, 4, 5, 6])
        player.hold, player.route_goods = goods.pile_of([1, 1, 1, 4, 6]), (1, 2, 3, 4)
        player.large_bonuses, player.border_bonus = 0b1111 >> player.seat, 1 - min(player.seat, 1)
    state.players[0].mentor = 1
    held = ((4, 6, 16, 17), (2, 10, 13), (12, 18), (1, 14, 15))
    state.shields = ((), (3, 5), (7,), (8,), (), (9,), (11,))
    for player, numbers in zip(state.players, held, strict=False):
        give_shields(state, player.seat, *numbers)
    state.players[0].knowledge |= 1 << 28
    state.players[0].storage = tuple(tiles.ADDED_TILES)
    return state


def _fill(player, left_empty):
    for cell in bits.cells_in(~player.filled & (1 << 37) - 1):
        colour = player.duchy.colours[cell]
        name = _FILLERS[colour]
        if colour == tiles.KNOWLEDGE:
            name = f"k{_KNOWLEDGE[len(player.tiles(colour))] - 7 * (player.seat > 0)}"
        if cell not in left_empty or colour == tiles.CASTLE:
            placing.fill(player, tiles.INN if cell == 27 else tiles.TILE_NAMED[name], cell)
