"""Builds positions with expansions. `tests.burgundy.positions` has the map of the board."""

from santa_maria_burgundy.burgundy import placing
from santa_maria_burgundy.burgundy.deal import BurgundyDeal, Roll
from santa_maria_burgundy.burgundy.expansions import shield_holding
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from tests.burgundy import positions
from tests.burgundy.positions import tiles

END_OF_A = 4
_SOME_TILE = ("castle", "ship", "cow2", "mine", "k1", "bank")


def position(expansions, *, options=None, white=None, shields=(), offer=None, **others):
    """Seat 0 holds `shields`, whatever castles it has. `offer` maps depots to their shields."""
    options = {"expansions": expansions} | (options or {})
    if "castle-link" in expansions:
        others = {"board": "se-11", "castle": 6} | others
    state = positions.position(options=options, **others)
    if white is not None:
        deal, rolls = state.deal, list(state.deal.rolls)
        rolls[state.round] = Roll(white, rolls[state.round].dice)
        state.deal = BurgundyDeal(deal.start_goods, deal.supplies, tuple(rolls), deal.lots)
    if "shields" in expansions:
        state.shields = tuple(tuple((offer or {}).get(depot, ())) for depot in range(7))
        give_shields(state, 0, *shields)
    return state


def give_shields(state, seat, *shields):
    player = state.players[seat]
    player.shields = sum(1 << shield for shield in shields)
    shield_holding.refresh(state, player)


def fill(state, *cells, seat=0):
    """Fill spaces with tiles of their colours, which have no effect and no points."""
    player = state.players[seat]
    for cell in cells:
        known = player.knowledge
        placing.fill(player, TILE_NAMED[_SOME_TILE[player.duchy.colours[cell]]], cell)
        player.knowledge = known


def placement(state, tile, cell):
    """Hand the mover the tile and two dice that fit, and return the move that places it."""
    player = state.players[state.mover]
    number = player.duchy.numbers[cell]
    player.storage += tiles(tile)
    player.dice = (number, number)
    return f"place {tile} at {cell} die {number}"


def place(state, tile, cell):
    """The points that the mover scores by placing the tile."""
    seat, before = state.mover, state.score(state.mover)
    state.apply(placement(state, tile, cell))
    return state.score(seat) - before


def sell(state, kind):
    state.players[state.mover].dice = (kind, kind)
    return state.apply(f"sell {kind} die {kind}")


def shields_of(state, seat=0):
    return state.holdings(seat)["shields"]
