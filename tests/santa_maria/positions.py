"""A plain component set for the rule tests, and ways to draw a position."""

import pytest

from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.santa_maria import pending, spaces
from santa_maria_burgundy.santa_maria.colony import EMPTY_COLONY
from santa_maria_burgundy.santa_maria.component_file import parse_components
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.goods import Goods, parse_goods
from santa_maria_burgundy.santa_maria.grid import cell_name, parse_cell
from santa_maria_burgundy.santa_maria.tiles import Shipment, parse_face


def entry(**fields):
    return {**fields, "status": "designed"}


def numbered(prefix, count, **fields):
    return {f"{prefix}{number}": entry(**fields) for number in range(1, count + 1)}


def awards(*years):
    return {f"year-{year}": entry(points=points) for year, points in enumerate(years, start=1)}


def rewards(field, *texts):
    return {str(number): entry(**{field: text}) for number, text in enumerate(texts, start=1)}


def table():
    """All doubles are alike, as are all triples, and every shipment costs wood and sugar."""
    printed = {
        "r1c1": "city: shipping",
        "r1c6": "mountain: conquistador, conquistador",
        "r2c3": "forest: 2 wood",
        "r3c5": "farm: conquistador, 1 grain",
        "r4c2": "farm: sugar",
        "r5c4": "city: 2 religion",
        "r6c1": "forest: wood/gem -> 3 coins",
        "r6c6": "city: religion",
    }
    caps = (10, 12, 12, 12, "none", 12)
    return {
        "name": "plain",
        "road-tile": entry(face="road 1"),
        "printed": {cell: entry(face=face) for cell, face in printed.items()},
        "boards": {f"a{n}": {f"r{n + 1}c6": entry(face="town hall: wood")} for n in range(1, 5)},
        "halls": numbered("h", 4, faces=["town hall: wood", "road 1"]),
        "doubles": numbered("d", 15, faces=["forest: 2 wood", "road 1"]),
        "triples": numbered("t", 15, faces=["farm: grain", "road 2", "mountain: gem"]),
        "starting-shipments": numbered("first", 4, cost="wood + sugar", points=2),
        "shipments": numbered("s", 30, cost="wood + sugar", points=4),
        "docks": rewards("income", "2 coins", "conquistador", "religion", "1 point"),
        "stations": rewards("reward", "3 points", "2 sugar", "2 gems", "4 coins"),
        "scholars": {spaces.NAMES[s]: entry(points=3 - s % 3) for s in spaces.SCHOLARS},
        "bishops": {spaces.NAMES[b]: entry(cap=caps[i]) for i, b in enumerate(spaces.BISHOPS)},
        "conquistador": {
            "gold": entry(spaces=[3, 5, 8]),
            "trees": entry(spaces=[2, 4, 6]),
            "last": entry(space=10),
        },
        "awards": {
            "solo": awards([4], [5], [6]),
            "two-players": awards([4], [5], [6]),
            "three-players": awards([5, 2], [7, 3], [9, 4]),
            "four-players": awards([6, 4, 2], [9, 6, 3], [12, 8, 4]),
        },
        "religion": {"monks": entry(spaces=[3, 5, 7, 10, 13, 16]), "last": entry(space=17)},
    }


PIECES = parse_components(table())

LEGEND = {
    "W": "forest: 1 wood",
    "G": "farm: 1 grain",
    "M": "mountain: 1 gem",
    "C": "city: 1 coin",
    "H": "town hall: 1 wood",
    "S": "city: shipping",
    "R": "city: religion",
    "Q": "mountain: conquistador",
    "T": "city: wood/gem -> 3 coins",
    "0": "road 0",
    "1": "road 1",
    "2": "road 2",
}


def start(seats=2, seed=1, pieces=PIECES, **options):
    setup = GAME.setup([None] * seats, options, pieces)
    return GAME.start(setup, GAME.deal(setup, seed))


def colony(picture, **legend):
    """Rows of `LEGEND` letters and dots, divided by spaces. What is left out is empty."""
    faces = LEGEND | legend
    return EMPTY_COLONY.built(
        [
            (6 * row + column, parse_face(faces[letter]))
            for row, letters in enumerate(picture.split())
            for column, letter in enumerate(letters)
            if letter != "."
        ]
    )


def position(picture="", owns="", seats=2, has=(), legend=None, **options):
    """Seat 0 is to move, with this colony, these goods, these monks and a die of every face."""
    state = start(seats, **options)
    while state.setting_up:
        state.apply(state.legal_moves()[0])
    player = state.players[0]
    player.colony = colony(picture, **(legend or {}))
    player.private_scholar = -1
    own(player, owns)
    player.monks = sum(1 << space for space in has)
    state.white = (1, 2, 3, 4, 5, 6)
    if not state.variant.shared_blue:
        player.blue = (1,)
    state.doubles, state.triples = PIECES.doubles[:5], PIECES.triples[:5]
    state.spaces = (0, 1, 2, 10, 11, 12, *spaces.STATIONS)
    return state, player


def own(player, text):
    goods = parse_goods(text) if text else Goods()
    player.stock, player.coins = goods.pile, goods.coins


def owned(player):
    return str(Goods(player.stock, player.coins))


def dock(player, *counts, points=0):
    shipment = Shipment("x", parse_goods("wood"), points, "designed")
    player.docks = tuple((shipment,) * count for count in counts)


def play(state, *notations):
    return [event for notation in notations for event in state.apply(notation)]


def run(state, *notations):
    """Play each move and the automatic steps after it, short of ending the turn."""
    events = []
    for notation in notations:
        events += state.apply(notation)
        while (step := state.automatic()) is not None and step.kind != "end":
            events += state.apply(step)
    return events


def again(state):
    """End the turn, and give the next to the same seat."""
    seat = state.mover
    state.apply("end")
    state.mover = seat


def legal(state, kind):
    return [move.notation for move in state.legal_moves() if move.kind == kind]


def refused(state, notation):
    before = state.fingerprint()
    with pytest.raises(IllegalMove) as refusal:
        state.apply(notation)
    assert state.fingerprint() == before
    return str(refusal.value)


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]


def dice_on(player):
    return [cell_name(die.cell) for die in player.resting]


def face_at(player, cell):
    return str(player.colony.faces[parse_cell(cell)])


def retire(state, space=None):
    """The mover retires, on the topmost free space by default, and declines everything."""
    events = state.apply(legal(state, "retire")[0] if space is None else f"retire {space}")
    while state.owed != pending.NOTHING:
        events += state.apply("skip")
    return events + state.apply("end")


def finish_year(state):
    year, events = state.year, []
    while not state.over and state.year == year:
        events += retire(state)
    return events


def finish_game(state):
    while not state.over:
        finish_year(state)


def at_monk(state):
    """Seat 0 steps onto the second monk symbol with the religion building at r1c1."""
    state.players[0].religion = 4
    play(state, "line column 1 white 1", "religion")
