"""The expansions' part of the random-play test."""

from collections import Counter
from itertools import combinations, product

from santa_maria_burgundy.burgundy import goods, moves, pending
from santa_maria_burgundy.burgundy.events import PhaseBegan, TileStored
from santa_maria_burgundy.burgundy.expansions import events as reported
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.tiles import ADDED_TILES, INN, KNOWLEDGE, TILE_NAMED
from santa_maria_burgundy.core.bits import cells_in
from tests.burgundy import invariants as base
from tests.burgundy.positions import EDITIONS, tiles

unrevealed = base.unrevealed

MIXES = [
    *combinations(EXPANSION_IDS, 1),
    *combinations(EXPANSION_IDS, 2),
    EXPANSION_IDS,
]
WAYS = ("free", "same", "deal", "random")

_CASTLE = TILE_NAMED["castle"]
_OPEN_RARE_MOVES = (3, 5, 14, 15)
_ADDED = {
    "extra-tiles": tiles("k27 k28 crane geese"),
    "white-castles": tiles("k29" + " white-castle" * 8),
}


def name_of(mix, seats, edition, way):
    return f"{'all' if mix == EXPANSION_IDS else '+'.join(mix) or 'none'}-{seats}p-{edition}-{way}"


def _setups():
    """Every mix with every number of players, edition and way of choosing boards."""
    duchies = [board for name, board in GAME.boards().items() if not name.startswith("solo")]
    linked = [GAME.boards()[f"se-{number}"] for number in range(11, 19)]
    for number, case in enumerate(product([(), *MIXES], (2, 3, 4), EDITIONS, WAYS)):
        mix, seats, edition, way = case
        turn = number // len(WAYS)
        options = {"expansions": mix, "edition": edition, "boards": way, "jettison": turn % 5 == 0}
        if "border-posts" in mix:
            options["posts"] = ("edition", "lines", "edition", "chain")[(number + turn) % 4]
        if "trade-routes" in mix and turn % 2:
            options["route_order"] = "chosen"
            options["route_tiles"] = "5: 1 warehouse, 2 city-hall, 3 warehouse"
        if way != "free" and turn % 2:
            options["without_board_8"] = True
            if edition == "special" and "castle-link" not in mix:
                options["board_groups"] = "11-18,19-22"
        pool = linked if "castle-link" in mix else duchies
        boards = [pool[(turn + seat) % len(pool)] for seat in range(seats)]
        yield name_of(*case), GAME.setup(boards if way == "free" else [None] * seats, options)


SETUPS = dict(_setups())


def weight(state, move):
    """Fill the duchy, with the new tiles above all, and keep the shields that can be paid for."""
    player = state.players[state.mover]
    if isinstance(move, moves.Take | moves.Buy):
        if not open_cells(player, move.tile):
            return 0.3
        return 100 if move.tile in ADDED_TILES or move.tile is _CASTLE else 6
    if move.kind == "shield" and move.shield in _OPEN_RARE_MOVES and not move.replaced:
        return 100
    favoured = {"place": 40, "claim": 20, "pay": 30, "sell": 6, "shield": 5, "recover": 5}
    return (favoured | {"skip": 0.3, "hire": 0.5}).get(move.kind, 1)


def check_conserved(state, events):
    mix = state.edition.options["expansions"]
    added = [tile for name in mix for tile in _ADDED.get(name, ())]
    piled_inns = 0
    if "inns" in mix and state.edition.name == "2011":
        added += [INN] * 5
    elif "inns" in mix and not state.setting_up:
        piled_inns = state.phase + 1
    base.check_tiles(state, events, added, piled_inns)
    base.check_goods(state, events)
    _check_shields(state, events)
    if "castle-link" in mix:
        _check_castle_pile(state, events)
    bonuses = sorted(player.border_bonus for player in state.players if player.border_bonus)
    assert bonuses in ([], [1], [1, 2])
    assert state.owed <= pending.ANY_TAKE
    for player in state.players:
        _check_player(state, player)


def _check_player(state, player):
    assert min(player.silver, player.workers, player.ledger.total) >= 0
    assert len(goods.kinds(player.hold)) <= 3
    discards = [each for each in state.pending if each in (pending.DISCARD, pending.DISCARD_ANY)]
    if discards and player.seat == state.mover:
        assert len(player.storage) == 3 + len(discards)
    else:
        assert len(player.storage) <= 3 or player.holds(4)
    assert len(cells_in(player.shields)) <= player.placed.count(_CASTLE)

    known = {tile.variety for tile in player.tiles(KNOWLEDGE)}
    if player.mentor >= 0:
        assert player.holds(6)
        known |= {tile.variety for tile in state.players[player.mentor].tiles(KNOWLEDGE)} - {27}
    assert set(cells_in(player.knowledge)) == known
    if 27 in known:
        stack = [seat for seat in state.track_order if state.players[seat].track == player.track]
        assert stack[0] == player.seat

    if state.edition.name != "2011":
        inns = [cell for cell, tile in enumerate(player.placed) if tile is INN]
        assert len({player.duchy.region_of[cell] for cell in inns}) == len(inns)
    if not state.pending or player.seat != state.mover:
        assert len(player.route_goods) == min(goods.total(player.sold), 3 * len(player.route))
    assert Counter(player.route_goods) <= Counter(goods.listed(player.sold))


def _check_shields(state, events):
    found = [shield for row in state.shields for shield in row]
    found += [shield for player in state.players for shield in cells_in(player.shields)]
    found += [event.shield for event in events if isinstance(event, reported.ShieldLost)]
    assert sorted(found) == sorted(set(state.deal.lots.get("shields", ())))


def _check_castle_pile(state, events):
    supplies = state.deal.supplies[: state.phase]
    pile = sum(depot.count(_CASTLE) for supply in supplies for depot in supply.depots)
    phase = 0
    for event in events:
        if isinstance(event, PhaseBegan):
            phase = event.phase
        elif isinstance(event, TileStored | reported.TileSeized):
            pile -= event.tile is _CASTLE and phase < state.phase
        elif isinstance(event, reported.CastleRecovered):
            pile -= 1
    assert state.castle_pile == pile >= 0
