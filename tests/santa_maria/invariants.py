"""Santa Maria's part of the random-play test."""

from collections import Counter

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import events as ev
from santa_maria_burgundy.santa_maria import goods, moves, spaces
from santa_maria_burgundy.santa_maria.deal import blue_bit
from santa_maria_burgundy.santa_maria.game import GAME
from tests.santa_maria.positions import PIECES

# The moves that need one scholar depend on the deal, so test_scholars.py has those.
MUST_OCCUR = (
    r"board \S+",
    r"hall \S+ at \S+ turn \d",
    r"expand \S+ at \S+ turn \d pay 2 wood",
    r"expand \S+ at \S+ turn \d pay 2 wood 1 grain",
    r".* pay .*gold",
    r"activate \S+",
    r"line column \d white \d",
    r"line row \d blue \d",
    *(f"retire {space}" for space in range(1, 6)),
    r"gain .+",
    r"trade .+ for .+",
    r"ship dock \d pay .+",
    r"conquistador",
    r"religion",
    r"step pay 1 grain",
    r"monk on station-\d",
    r"monk on (?!station).+",
    r"road at \S+",
    r"sell \S+",
    r"buy \S+",
    r"skip",
    r"end",
)


def _setups():
    yield "1p", GAME.setup([None])
    yield "1p-shared", GAME.setup([None], {"blue_dice": "shared"}, PIECES)
    for seats in (2, 3, 4):
        for index, setup in enumerate(("standard", "choose", "advanced")):
            blue = ("own", "shared")[(seats + index) % 2]
            options = {"setup": setup, "blue_dice": blue, "hide_scores": seats == 3}
            pieces = None if seats == 3 else PIECES
            boards = [None] * seats
            if seats == 2 and setup != "advanced":
                boards[1] = GAME.boards(pieces)["a2"]
            yield f"{seats}p-{setup}-{blue}", GAME.setup(boards, options, pieces)


SETUPS = dict(_setups())

_WEIGHTS = {"retire": 0.1, "skip": 0.05, "sell": 0.03, "buy": 0.03, "shift": 0.3, "activate": 0.3}


def weight(state, move):
    """Use the dice and the effects, and spend gold when there is some."""
    pays_gold = hasattr(move, "pay") and goods.count(move.pay.pile, goods.GOLD)
    return 10 if pays_gold else _WEIGHTS.get(move.kind, 1)


def unrevealed(state):
    deal, shown = state.deal, 5 * state.year
    stacks = (deal.doubles[shown:], deal.triples[shown:], deal.shipments[state.drawn :])
    blue = [
        die
        for year, roll in enumerate(deal.rolls, start=1)
        for seat, dice in enumerate(roll.blue)
        for ordinal, die in enumerate(dice)
        if not state.blue_seen & blue_bit(year, seat, ordinal)
    ]
    names = [[piece.name for piece in stack] for stack in stacks]
    return names, [roll.white for roll in deal.rolls[state.year :]], blue


def check_conserved(state, events):
    _check_stacks(state, events)
    _check_purses(state, events)
    for player in state.players:
        _check_colony(state, player, events)
        passed = sum(space <= player.religion for space in state.components.tracks.monks)
        assert bits.count(player.monks) <= passed <= spaces.MONKS
        assert player.blue_unlocked == 1 + (passed >= 1) + (passed >= 3)
        assert all(space in state.spaces for space in bits.cells_in(player.monks))
    if not state.over and not state.setting_up:
        _check_dice(state)


def _check_stacks(state, events):
    pieces, deal = state.components, state.deal
    assert Counter(deal.doubles + deal.triples) == Counter(pieces.doubles + pieces.triples)
    shown = slice(5 * state.year - 5, 5 * state.year)
    placed = [event.tile for event in events if isinstance(event, ev.TilePlaced)]
    assert len(set(placed)) == len(placed)
    left = [tile for tile in deal.doubles[shown] + deal.triples[shown] if tile not in placed]
    assert list(state.doubles + state.triples) == left

    found = [*deal.shipments[state.drawn :], *filter(None, state.offers)]
    found += [shipment for player in state.players for dock in player.docks for shipment in dock]
    assert Counter(found) == Counter(pieces.starting_shipments + pieces.shipments)


def _check_purses(state, events):
    """The events alone account for every resource and coin."""
    purses = [Counter(wood=2, coin=3 + seat) for seat in range(state.seats)]
    for event in events:
        purse = purses[event.seat]
        match event:
            case ev.Gained():
                purse.update(dict(event.goods.items()))
            case ev.Paid():
                purse.subtract(dict(event.goods.items()))
            case ev.OverflowSold():
                purse.subtract(dict(event.goods.items()))
                purse["coin"] += event.coins
            case ev.Sold():
                purse.update({goods.RESOURCES[event.resource]: -1, "coin": event.coins})
            case ev.Bought():
                purse.update({goods.RESOURCES[event.resource]: 1, "coin": -event.coins})
            case ev.FeePaid():
                purse["coin"] -= event.coins
                purses[event.receiver]["coin"] += event.coins
    for player, purse in zip(state.players, purses, strict=True):
        assert player.coins == purse["coin"] >= 0
        for resource, name in enumerate(goods.RESOURCES):
            assert player.held(resource) == purse[name] <= 3


def _check_colony(state, player, events):
    faces = list(player.board.colony.faces)
    for event in events:
        if event.seat == player.seat and isinstance(event, ev.TilePlaced | ev.RoadPlaced):
            road = isinstance(event, ev.RoadPlaced)
            pairs = (
                [(event.cell, event.face)]
                if road
                else event.tile.covered(event.cell, event.rotation)
            )
            for cell, face in pairs:
                assert faces[cell] is None
                faces[cell] = face
    assert player.colony.faces == tuple(faces)
    occupied = [*player.coin_cells, *(die.cell for die in player.resting)]
    assert sorted(occupied) == bits.cells_in(player.blocked)
    assert not player.blocked & ~player.colony.buildings


def _check_dice(state):
    in_hand = [] if state.line is None else [state.line.colour]
    used = in_hand + [die.colour for player in state.players for die in player.resting]
    assert len(state.white) + used.count(moves.WHITE) == 3 * state.seats
    unused = len(state.blue) + sum(len(player.blue) for player in state.players)
    assert unused + used.count(moves.BLUE) == sum(p.blue_unlocked for p in state.players)
    for player in state.players:
        assert player.white_used <= 3
        assert player.blue_used <= player.blue_unlocked
