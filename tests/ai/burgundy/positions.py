"""Burgundy positions for bots to think about."""

from santa_maria_burgundy.burgundy import goods, placing
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED


def new_game(boards=("2011-1", "2011-1"), seed=1, **options):
    setup = GAME.setup([GAME.boards()[name] for name in boards], options)
    return GAME.start(setup, GAME.deal(setup, seed))


def turn(dice, *, round=0, last=False, storage=(), placed=None, depots=None, hold=(), **purse):
    """Seat 0 to move on board 2011-1 from the centre, owning and offered only what is named."""
    state = new_game()
    state.apply("start at 18")
    state.apply("start at 18")
    state.round = round
    if last:
        state.round_order, state.turn = (1, 0), 1
    state.depots = tuple(_tiles((depots or {}).get(depot, ())) for depot in range(7))
    state.depot_goods = (0,) * 7
    player = state.players[0]
    player.dice = dice
    player.storage = _tiles(storage)
    player.hold = goods.pile_of(hold)
    player.silver = purse.pop("silver", 0)
    player.workers = purse.pop("workers", 0)
    assert not purse
    for cell, name in (placed or {}).items():
        placing.fill(player, TILE_NAMED[name], cell)
    return state


def _tiles(names):
    return tuple(TILE_NAMED[name] for name in names)
