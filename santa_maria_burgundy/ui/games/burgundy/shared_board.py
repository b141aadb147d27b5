"""Lays out what all players share: phases, goods to come, depots, the track and the bonus tiles."""

from santa_maria_burgundy.burgundy import goods, scoring
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, PHASES, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.placing import next_bonus
from santa_maria_burgundy.burgundy.player import LAST_TRACK_SPACE
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import (
    BLACK_BAG,
    BLACK_DEPOT,
    COLOURS,
    slot_bags,
    table_size,
)
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    Blank,
    Panel,
    Piece,
    Sprite,
    die,
    label,
    shield,
)
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.town import scenery
from santa_maria_burgundy.ui.games.burgundy.town_plan import Plan, is_west, plan
from santa_maria_burgundy.ui.kit.furniture import stack

_QUAY = Panel(border="#5a3a20", radius=2, backdrop="burgundy/planks")
_BOLLARD = Sprite("burgundy/bollard")
_QUAY_FOOT = 12
"""Planks left in sight below the goods."""
_LARGEST_GOODS = 38
_EMPTY_QUAY = 30


def town_plan(state: BurgundyState, area: Rect) -> Plan:
    return plan(area, table_size(state.seats))


def shared_board(state: BurgundyState, town: Plan) -> list[Piece]:
    return supply_pieces(state, town) + _track(state, town) + _bonuses(state, town)


def supply_pieces(state: BurgundyState, town: Plan) -> list[Piece]:
    """The town with its calendar and depots. The bridge is left bare."""
    pieces = [Piece(scenery(town), town.area, BOARD)]
    pieces += _phases(state, town.phases) + _queue(state, town.wagon)
    for number, depot in enumerate(town.depots):
        if number == BLACK_DEPOT:
            pieces += _price(depot.sign)
        else:
            pieces.append(Piece(die(number), depot.sign, key=(spots.DEPOT, number)))
            pieces += _quay(state, number, town)
        pieces += _slots(state, number, depot.slots)
    return pieces + _boats(town, [piece.rect for piece in pieces if piece.look is _QUAY])


def _boats(town: Plan, quays: list[Rect]) -> list[Piece]:
    """They keep to water that the quays leave free."""
    middle, upper, lower = town.river.cx, town.depots[2].house.y, town.depots[3].house.y
    boats = [
        Piece(Sprite("burgundy/skiff"), Rect.around(middle, upper + 34, 42)),
        Piece(Sprite("burgundy/ducks"), Rect.around(middle, lower + 30, 30, 14)),
    ]
    return [boat for boat in boats if not any(map(boat.rect.overlap, quays))]


def _phases(state: BurgundyState, area: Rect) -> list[Piece]:
    """A flag for each: faded once it is over, and wine-red while it lasts."""
    pieces = []
    for phase, rect in enumerate(area.columns(PHASES)):
        cloth, ink = "#fbf3dc", theme.INK
        if phase == state.phase:
            cloth, ink = theme.WINE.accent, "#ffe9a8"
        elif phase < state.phase:
            cloth, ink = "#b9ab98", "#54463e"
        letter, bonus = Rect.around(rect.cx, rect.cy - 4, rect.w, 36).rows(2)
        pieces += [
            Piece(Sprite("burgundy/phase-flag", cloth), rect, key=(spots.PHASE, phase)),
            label(letter, PHASE_LETTERS[phase], size=17, heading=True, colour=ink),
            label(bonus, f"+{scoring.phase_points(phase)}", size=13, colour=ink),
        ]
    return pieces


def _queue(state: BurgundyState, wagon: Rect) -> list[Piece]:
    """A round that has begun shows its white die, where its goods tile lay."""
    pieces = []
    load = Rect(wagon.x + 11, wagon.y + 3, wagon.w - 14, 36)
    for place, column in enumerate(load.columns(ROUNDS_PER_PHASE, 2)):
        rect, key = column.fit(1, 1), (spots.QUEUE, place)
        round_number = state.phase * ROUNDS_PER_PHASE + place
        if state.round < 0:
            pieces.append(Piece(art.ANY_GOODS, rect, key=key))
        elif round_number == state.round:
            white = die(state.deal.rolls[round_number].white)
            pieces.append(Piece(white, rect.scaled(0.92), key=key))
        elif round_number < state.round:
            white = die(state.deal.rolls[round_number].white)
            pieces.append(Piece(white, rect.scaled(0.52).moved(0, 8), opacity=0.55, key=key))
        else:
            kind = state.deal.supplies[state.phase].goods[place]
            pieces += stack(art.goods_sprite(kind, True), 1, rect, key)
    return pieces


def _slots(state: BurgundyState, depot: int, rects: tuple[Rect, ...]) -> list[Piece]:
    bags = slot_bags(depot, state.seats, state.phase)
    tiles = spots.supply_slots(state, depot) or [None] * len(bags)
    pieces = []
    for slot, rect in enumerate(rects):
        key, tile, black = (spots.SUPPLY, depot, slot), tiles[slot], bags[slot] == BLACK_BAG
        space = Sprite("burgundy/space-black") if black else art.space_sprite(bags[slot])
        pieces.append(Piece(space, rect, opacity=1.0 if black else 0.3, key=key, shape=Shape.HEX))
        if tile is not None:
            pieces.append(art.tile_piece(tile, state.edition, rect, key, True, state.phase))
    return pieces


def _quay(state: BurgundyState, depot: int, town: Plan) -> list[Piece]:
    """A jetty beside the depot, which is as long as its goods need."""
    pile, house = state.depot_goods[depot], town.depots[depot].house
    kinds = goods.kinds(pile)
    across = 1 if len(kinds) <= 3 else 2
    down = -(-len(kinds) // across)
    side = min(_LARGEST_GOODS, (town.river.w / 2 - 5) / across)
    w, h = side * across + (8 if across == 1 else 4), down * (side + 1) + _QUAY_FOOT
    if not kinds:
        w, h = town.river.w / 3, _EMPTY_QUAY
    x = town.river.x - 2 if is_west(depot) else town.river.right + 2 - w
    jetty = Rect(x, house.bottom - 8 - h, w, h)
    end = jetty.right if is_west(depot) else jetty.x
    pieces = [
        Piece(Panel("#400c2c48", radius=2), jetty.moved(0, 5)),
        Piece(_QUAY, jetty, key=(spots.QUAY, depot)),
        *(Piece(_BOLLARD, Rect.around(end, y, 8, 16)) for y in (jetty.y - 1, jetty.bottom)),
    ]
    for index, kind in enumerate(kinds):
        row, column = divmod(index, across)
        left = jetty.cx + (column - across / 2) * side
        place = Rect(left, jetty.y + 4 + row * (side + 1), side, side)
        sprite, key = art.goods_sprite(kind, True), (spots.CARGO, depot, kind)
        pieces += stack(sprite, goods.count(pile, kind), place, key)
    return pieces


def _price(sign: Rect) -> list[Piece]:
    return [
        Piece(art.SILVER, Rect.around(sign.cx - 6, sign.cy - 5, 26)),
        Piece(art.SILVER, Rect.around(sign.cx + 6, sign.cy + 6, 26)),
        Piece(Blank(), sign, key=(spots.DEPOT, BLACK_DEPOT)),
    ]


def _track(state: BurgundyState, town: Plan) -> list[Piece]:
    """The flagstones on the bridge's road. Each bears a ship, which is what moves a marker on."""
    pieces = []
    for space, pier in enumerate(town.piers(LAST_TRACK_SPACE + 1)):
        rect = Rect(pier.x, pier.y + 5, pier.w, 28)
        pieces.append(Piece(Sprite("burgundy/bridge-step"), rect, key=(spots.TRACK, space)))
        here = [seat for seat in state.track_order if state.players[seat].track == space]
        if not here:
            ship = Rect.around(rect.cx + 1, rect.cy, 20)
            pieces.append(Piece(Sprite("burgundy/order-ship"), ship, opacity=0.4))
        # Whoever plays first lies on top, and furthest along.
        for height, seat in enumerate(reversed(here)):
            shift = (height - (len(here) - 1) / 2) * min(18, 33 / max(len(here) - 1, 1))
            place = Rect.around(rect.cx + shift, rect.cy - 1, 32)
            pieces.append(Piece(shield(seat), place, PIECE, token=("marker", seat)))
    return pieces


def arches(town: Plan) -> list[Rect]:
    """Where each colour's medal hangs."""
    return [Rect.around(arch.cx, arch.bottom - 25, 45) for arch in town.piers(len(COLOURS))]


def _bonuses(state: BurgundyState, town: Plan) -> list[Piece]:
    pieces = []
    for colour, rect in enumerate(arches(town)):
        points = next_bonus(state, colour)
        look, key = art.medal(colour, points), (spots.BONUS, colour)
        pieces.append(Piece(look, rect, PIECE, 1.0 if points else 0.25, key=key, token=look))
    return pieces
