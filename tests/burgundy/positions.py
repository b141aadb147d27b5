"""Builds Burgundy positions for tests.

Unless told otherwise, everyone plays board 2011-1 with a castle on 18 and owns nothing else.
Each space below is its cell, then its colour and die number:

                 0:A6   1:C5   2:C4   3:K3
              4:A2   5:A1   6:C6   7:K5   8:B4
          9:A5  10:A4  11:B3  12:K1  13:B2  14:B3
      15:S6  16:S1  17:S2  18:C6  19:S5  20:S4  21:S1
         22:B2  23:B5  24:M4  25:B3  26:B1  27:A2
             28:B6  29:M1  30:K2  31:B5  32:B6
                33:M3  34:K4  35:K1  36:B3
"""

import pytest

from santa_maria_burgundy.burgundy import goods, placing
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.tiles import BLANK, NO_COLOUR, TILE_NAMED
from santa_maria_burgundy.core.errors import IllegalMove

EDITIONS = ("2011", "2019", "special")
LAST_ROUND = 24
DEPOTS = {
    "black": "k7 cow4 bank bank",
    1: "bank ship",
    2: "k1 castle",
    3: "cow2 church",
    4: "ship market",
    5: "mine k2",
    6: "watchtower pig3",
}


def tiles(names):
    return tuple(BLANK if name == "blank" else TILE_NAMED[name] for name in names.split())


def new_game(seats=2, board="2011-1", seed=1, rules=None, **options):
    setup = GAME.setup([GAME.boards()[board]] * seats, options, rules=rules)
    return GAME.start(setup, GAME.deal(setup, seed))


def position(
    *,
    seats=2,
    board="2011-1",
    castle=18,
    round=0,
    edition="2011",
    tie_break="fewest-empty",
    jettison=False,
    rules=None,
    options=None,
    depots=None,
    depot_goods=None,
    **owned,
):
    """Seat 0 at the start of its turn in a round from 0 to 24, owning what `equip` gives it.

    `depots` replaces entries of `DEPOTS`. `depot_goods` maps a depot to a list of goods types.
    """
    options = {"edition": edition, "tie_break": tie_break, "jettison": jettison} | (options or {})
    state = new_game(seats, board, rules=rules, **options)
    play(state, *[f"start at {castle}"] * seats)
    state.round = round
    state.depots = tuple(tiles(names) for names in (DEPOTS | (depots or {})).values())
    state.depot_goods = tuple(goods.pile_of((depot_goods or {}).get(n, ())) for n in range(7))
    for player in state.players:
        equip(player)
    equip(state.players[0], **owned)
    return state


def equip(
    player, *, dice=(3, 5), storage="", placed=None, knows=(), silver=0, workers=0, hold=(), sold=()
):
    """Set what a player owns. `placed` maps cells to tiles, which have no effect and no points.

    The knowledge tiles in `knows` work as if placed, but take up no space.
    """
    player.dice = dice
    player.storage = tiles(storage)
    player.silver = silver
    player.workers = workers
    player.hold = goods.pile_of(hold)
    player.sold = goods.pile_of(sold)
    for cell, name in (placed or {}).items():
        tile = TILE_NAMED[name]
        fits = tile.colour in (player.duchy.colours[cell], NO_COLOUR)
        assert fits, f"{cell} is no space for {name}"
        placing.fill(player, tile, cell)
    for number in knows:
        player.knowledge |= 1 << number


def play(state, *moves):
    """Play the moves and return all their events."""
    return [event for move in moves for event in state.apply(move)]


def pass_turn(state):
    """End the mover's turn with the dice unused, so that nothing else changes."""
    state.players[state.mover].dice = ()
    return state.apply("end")


def finish_round(state):
    return [event for _ in range(state.seats - state.turn) for event in pass_turn(state)]


def legal(state, prefix=""):
    return {move.notation for move in state.legal_moves() if move.notation.startswith(prefix)}


def refusal(state, move):
    """The message with which a move is refused."""
    before = state.fingerprint()
    with pytest.raises(IllegalMove) as caught:
        state.apply(move)
    assert state.fingerprint() == before
    return str(caught.value)


def points(state, seat=0):
    return {reason: points for reason, points in state.breakdown(seat).items() if points}


def purse(state, seat=0):
    """Silver and workers."""
    return state.players[seat].silver, state.players[seat].workers


def stored(state, seat=0):
    return " ".join(state.holdings(seat)["storage"])


def held(state, seat=0):
    return state.holdings(seat)["goods"]


def depot(state, number):
    return " ".join(tile.name for tile in state.depots[number])


def goods_in(state, number):
    return goods.listed(state.depot_goods[number])
