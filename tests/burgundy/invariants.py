"""Burgundy's part of the random-play test."""

from collections import Counter
from itertools import cycle, product

from santa_maria_burgundy.burgundy import goods, moves, pending
from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.events import (
    BlankTaken,
    GoodsCleared,
    GoodsExchanged,
    GoodsJettisoned,
    PhaseBegan,
    TileClaimed,
    TileDiscarded,
    TileRemoved,
    TileStored,
)
from santa_maria_burgundy.burgundy.expansions.events import CastleRecovered, TileSeized
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.islands import built_in_islands
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.tiles import BAGS, BLANK, INN, TILE_NAMED

MUST_OCCUR = (
    r"start at \d+",
    r"take \S+ depot \d die \d",
    r"take \S+ depot \d",
    r"place \S+ at \d+ die \d",
    r"place \S+ at \d+",
    r"sell \d die \d",
    r"sell \d",
    r"workers die \d",
    r"workers",
    r"buy \S+ depot black",
    r"buy \S+ depot \d",
    r"buy \S+ depot \S+ workers 1",
    r"buy \S+ depot \S+ workers 2",
    r"fetch \S+ depot \d",
    r"discard \S+",
    r"load \d",
    r"load \d\+\d",
    r"keep \d",
    r"jettison \d",
    r"exchange \S+",
    r"place blank at \d+ die \d",
    r"claim \S+ at \d+",
    r"points \d+",
    r"resolve effect",
    r"resolve region",
    r"resolve phase",
    r"resolve colour",
    r"skip",
    r"end",
)

_BOX = Counter(tile for bag in BAGS for tile in bag)
_CASTLE = TILE_NAMED["castle"]
_LOSSES = (TileDiscarded, TileRemoved, BlankTaken)
_OPENS_RARE_MOVES = ("k5", "k6")


def _setups():
    boards = cycle(built_in_duchies().values())
    targets = cycle(range(45, 56))
    house_rules = cycle(product(("fewest-empty", "most-empty"), (False, True)))
    for seats, edition in product((2, 3, 4), ("2011", "2019", "special")):
        tie_break, jettison = next(house_rules)
        options = {"edition": edition, "tie_break": tie_break, "jettison": jettison}
        options["target"] = next(targets)
        name = f"{seats}p-{edition}-{tie_break}{'-jettison' if jettison else ''}"
        yield name, GAME.setup([next(boards) for _ in range(seats)], options)
    for board, edition in product(built_in_islands().values(), ("2011", "2019", "special")):
        options = {"edition": edition, "target": next(targets)}
        yield f"{board.name}-{edition}", GAME.setup([board], options)
        yield f"{board.name}-{edition}-revision-1", GAME.setup([board], options, rules=1)
    yield "2p-revision-1", GAME.setup([None] * 2, rules=1)
    yield "3p-printed-first-castle", GAME.setup([None] * 3, {"first_castle": "printed"})


SETUPS = dict(_setups())


def weight(state, move):
    """Fill the duchy, and get the tiles that open the rare moves into it."""
    wanted = hasattr(move, "tile") and move.tile.name in _OPENS_RARE_MOVES
    if isinstance(move, moves.Discard):
        return 0.001 if wanted else 1
    if wanted:
        return 1000
    if state.seats == 1:
        return _solo_weight(state, move)
    if isinstance(move, moves.Take):
        return 4 if len(state.players[state.mover].storage) < 3 else 1
    return {"place": 20, "skip": 0.3}.get(move.kind, 1)


def _solo_weight(state, move):
    """Hoard goods for a blank, and take only tiles that have a space to go to."""
    player = state.player
    if move == moves.RESOLVE_COLOUR:
        return 100
    if isinstance(move, moves.Take | moves.Buy):
        if not open_cells(player, move.tile) or len(player.storage) == 3:
            return 0.05
        return 100 if move.tile.name in ("castle", "ship", "mine") else 10
    if isinstance(move, moves.Load):
        return 0.01 + sum(goods.total(state.depot_goods[depot]) for depot in move.depots) ** 3
    return {"place": 50, "skip": 0.1, "sell": 0.05}.get(move.kind, 1)


def unrevealed(state):
    begun = state.round + 1
    supplies = state.deal.supplies[state.phase + 1 if begun else 0 :]
    return (
        [(supply.depots, supply.goods) for supply in supplies],
        [(roll.white, roll.dice) for roll in state.deal.rolls[begun:]],
    )


def check_conserved(state, events):
    check_tiles(state, events)
    check_goods(state, events)
    if state.seats == 1:
        _check_solo(state)
    for player in state.players:
        assert player.silver >= 0
        assert player.workers >= 0
        assert len(goods.kinds(player.hold)) <= 3 or state.seats == 1
        discarding = state.owed == pending.DISCARD and player.seat == state.mover
        assert len(player.storage) == 4 if discarding else len(player.storage) <= 3


def _check_solo(state):
    assert 0 <= state.counter < state.target
    assert state.score(0) == sum(tile is not None for tile in state.player.placed)
    assert len(state.parts) == state.pending.count(pending.NEXT_PART)
    if not state.edition.phase_scores_apart:
        assert not any(parts.left & pending.PHASE for parts in state.parts)
        assert pending.FURTHER_CLAIM not in state.pending
    assert bool(state.offered) == (pending.KEEP_FROM_EXCHANGE in state.pending)
    assert state.winners() == ([0] if state.score(0) == 37 else [])


def _tiles_of(supplies):
    return Counter(tile for supply in supplies for depot in supply.depots for tile in depot)


def check_tiles(state, events, added=(), piled_inns=0):
    """`added` are the expansions' tiles in the bags, and `piled_inns` have come in beside them."""
    assert _tiles_of(state.deal.supplies) + Counter({_CASTLE: state.seats}) <= _BOX + Counter(added)
    founded = sum(player.filled != 0 for player in state.players)
    entered = _tiles_of(state.deal.supplies[: state.phase + 1] if state.round >= 0 else ())
    entered[_CASTLE] += founded + sum(isinstance(event, CastleRecovered) for event in events)
    entered[INN] += piled_inns

    found = Counter(tile for depot in state.depots for tile in depot)
    found.update(event.tile for event in events if isinstance(event, _LOSSES))
    entered[BLANK] += sum(isinstance(event, BlankTaken) for event in events)
    for player in state.players:
        found.update(player.storage)
        found.update(tile for tile in player.placed if tile is not None)
    assert found + _cleared_away(state, events, piled_inns) == entered


def _cleared_away(state, events, piled_inns):
    """The tiles of past phases that nobody took."""
    left = _tiles_of(state.deal.supplies[: state.phase])
    for event in events:
        if isinstance(event, PhaseBegan) and event.phase == state.phase:
            break
        if isinstance(event, TileStored | TileRemoved | TileClaimed | BlankTaken | TileSeized):
            left[event.tile] -= 1
    if piled_inns:
        del left[INN]
    assert min(left.values(), default=0) >= 0
    return left


def check_goods(state, events):
    at_start = [kind for hand in state.deal.start_goods for kind in hand]
    queue = [kind for supply in state.deal.supplies for kind in supply.goods]
    assert max(Counter(at_start + queue).values()) <= 7

    piles = [*state.depot_goods]
    for player in state.players:
        piles += [player.hold, player.sold]
    found = Counter(kind for pile in piles for kind in goods.listed(pile))
    for event in events:
        if isinstance(event, GoodsJettisoned):
            found[event.goods] += event.count
        elif isinstance(event, GoodsCleared | GoodsExchanged):
            found.update(goods.listed(event.pile))
    assert found == Counter(at_start + queue[: state.round + 1])
