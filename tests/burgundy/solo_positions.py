"""Builds positions of the solo game for tests.

Unless told otherwise, the board is solo-a with a castle on 17. Its rivers are 0-30, 30-32, 15-32,
9-15 and 9-19.

       24:A6  25:B4                 0:S6   1:M5   2:B6   3:B2
    26:C2  27:K3  28:C2                4:B4   5:A2   6:C4   7:K3
       29:M5  30:S1                       8:B6   9:S3  10:B1

       31:B2  32:S4                11:K5  12:K3  13:K5  14:A1
    33:B5  34:B4                15:S1  16:B2  17:C4  18:A6  19:S1
 35:A1  36:K3                      20:B6  21:M5  22:B1  23:A2
"""

from santa_maria_burgundy.burgundy.deal import BurgundyDeal, Roll, Supply
from santa_maria_burgundy.burgundy.tiles import BLANK
from tests.burgundy.positions import position, tiles

OTHER_MINES = {1: "mine", 29: "mine"}
OTHER_SHIPS = dict.fromkeys((0, 9, 15, 30, 32), "ship")


def solo(*, counter=0, target=50, white=3, placed=None, **arranged):
    """As `position`, with a deal that repeats its depots, its dice and the white die."""
    state = position(seats=1, **{"board": "solo-a", "castle": 17} | arranged)
    state.counter, state.target, state.removed = counter, target, None
    for cell, name in (placed or {}).items():
        (tile,) = tiles(name)
        assert tile is BLANK or tile.colour == state.player.duchy.colours[cell], (cell, name)
        state.lay(state.player, tile, cell)
    deal = state.deal
    supplies = tuple(Supply(state.depots, supply.goods) for supply in deal.supplies)
    rolls = (Roll(white, (arranged.get("dice", (3, 5)),)),) * len(deal.rolls)
    state.deal = BurgundyDeal(deal.start_goods, supplies, rolls)
    return state


def all_but(*cells):
    """For `placed`: blanks everywhere, except on these cells and the castle."""
    return {cell: "blank" for cell in range(37) if cell not in (17, *cells)}


def track(state):
    """The counter and the target."""
    owned = state.holdings(0)
    return owned["counter"], owned["target"]
