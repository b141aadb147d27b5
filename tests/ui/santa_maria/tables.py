"""Santa Maria positions for the window. Colonies are drawn as in `tests.santa_maria.positions`."""

from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.deal import Roll, SantaMariaDeal
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.goods import RESOURCES
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.pieces import Group, Label
from santa_maria_burgundy.ui.games.santa_maria import spots
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.presenter import View
from tests.santa_maria.positions import PIECES, entry, position, run, table
from tests.ui.records import NAMES, arranged

FRONTEND = get_frontend(GAME.id)
DOUBLE, TRIPLE = (spots.TILE, PIECES.doubles[0]), (spots.TILE, PIECES.triples[0])
COINS, MARKER, BLUE_ONE = (spots.COINS, 0), (spots.MARKER, 0), (spots.BLUE, 0, 0)


def cell(name):
    return (spots.CELL, 0, parse_cell(name))


def stock(name):
    return (spots.STOCK, 0, RESOURCES.index(name))


def white(face):
    return (spots.POOL, moves.WHITE, face - 1)


def column(value):
    return (spots.HEAD, True, value)


def row(value):
    return (spots.HEAD, False, value)


def dealt(picture="", owns="", *played, religion=0, **more):
    """A `position` whose deal agrees with its dice and tiles, since the table draws from both."""
    state, player = position(picture, owns, **more)
    player.religion = religion
    state.white = (*state.white, *[6] * 6)[: 3 * state.seats]
    deal = state.deal
    rolls = (Roll(state.white, deal.rolls[0].blue), *deal.rolls[1:])
    state.deal = SantaMariaDeal(deal.opening, PIECES.doubles, PIECES.triples, deal.shipments, rolls)
    run(state, *played)
    return state


def sit(launch, state, **window):
    return launch(arranged(state, GAME.id), **window)


def plain_game(seats, seed=1, pieces=PIECES, **options):
    """A record between people, which can be saved and resumed."""
    setup = GAME.setup([None] * seats, options, pieces)
    return new_record(GAME, setup, [Seat(name) for name in NAMES[:seats]], seed)


def presenter_of(state, record=None):
    area = Rect(0, 0, TABLE_WIDTH, TABLE_HEIGHT)
    return FRONTEND.presenter(
        View(record or plain_game(state.seats), state, area, state.mover, True)
    )


def spoken(phrase):
    """Each icon is given by its name."""
    return " ".join(p if isinstance(p, str) else p.name.rpartition("/")[2] for p in phrase)


def texts_of(pieces):
    for piece in pieces:
        if isinstance(piece.look, Label):
            yield spoken(piece.look.parts)
        elif isinstance(piece.look, Group):
            yield from texts_of(piece.look.pieces)


def question(user):
    """The open question's text and its answers."""
    asked = user.table.scene.hand.question
    return asked.text, [spoken(answer.words) for answer in asked.answers]


def extreme_table():
    """A valid set with the longest names, the most effects and the oddest tracks."""
    trade = "wood/grain/sugar/gem/9 coins -> 3 gold/2 sugar + gem/grain/99 coins/99 points"
    busy = f"3 shipping, 3 religion, conquistador, 2 wood + grain + 99 coins, {trade}"
    pieces = table() | {"name": "W" * 60, "road-tile": entry(face="road 2")}
    pieces["printed"]["r1c1"] = entry(face=f"city: {busy}")
    pieces["boards"] = {f"{name}-{'w' * 27}": cells for name, cells in pieces["boards"].items()}
    for tile in pieces["triples"].values():
        tile["faces"] = [f"farm: {trade}", "road 2", f"mountain: {busy}"]
    for shipment in pieces["shipments"].values():
        shipment.update(cost="3 wood + 3 grain + 3 sugar + 3 gems + 99 coins", points=99)
    pieces["docks"]["1"] = entry(income=f"shipping, {trade}")
    pieces["stations"]["1"] = entry(reward=busy)
    pieces["conquistador"] = {
        "gold": entry(spaces=[]),
        "trees": entry(spaces=[1, 29, 30]),
        "last": entry(space=30),
    }
    pieces["religion"] = {"monks": entry(spaces=[1, 2, 3, 4, 5, 6]), "last": entry(space=6)}
    pieces["awards"]["four-players"]["year-1"] = entry(points=[99, 99, 99])
    return pieces
