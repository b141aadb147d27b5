"""Draws what all players share: phases, goods to come, depots, the track and the bonus tiles."""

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
from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT, Rect, Shape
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
from santa_maria_burgundy.ui.kit.furniture import stack

_NUMBER_WIDTH = 46
_TILE_WIDTH = 62
_QUAY_WIDTH = 124


def shared_board(state: BurgundyState, area: Rect) -> list[Piece]:
    *supply, track, bonuses = area.inset(8).stack([48, *[73] * 6, 68, 52, 48], 3.5)
    return supply_pieces(state, area, supply) + _track(state, track) + _bonuses(state, bonuses)


def supply_pieces(state: BurgundyState, area: Rect, rows: list[Rect]) -> list[Piece]:
    """The board, with rows for the calendar, the six depots and the black one."""
    calendar, *depots, black = rows
    pieces = [Piece(Panel(theme.WINE.panel, theme.WINE.raised, 12), area, BOARD)]
    phases, queue = calendar.inset(0, 1).columns(2, 10)
    pieces += _phases(state, phases) + _queue(state, queue)
    for number, rect in enumerate(depots, start=1):
        pieces += _depot(state, number, rect)
    return pieces + _black_depot(state, black)


def _phases(state: BurgundyState, area: Rect) -> list[Piece]:
    pieces = []
    for phase, rect in enumerate(area.columns(PHASES, 2)):
        now = phase == state.phase
        plate = Panel(theme.WINE.accent, theme.GOLD, 6) if now else Panel(theme.WINE.raised, "", 6)
        ink = theme.TEXT if phase >= state.phase else "#858898"
        letter, bonus = rect.inset(0, 3).rows(2)
        points = f"+{scoring.phase_points(phase)}"
        pieces += [
            Piece(plate, rect, key=(spots.PHASE, phase)),
            label(letter, PHASE_LETTERS[phase], size=17, heading=True, colour=ink),
            label(bonus, points, size=13, colour=theme.GOLD if now else ink, bold=now),
        ]
    return pieces


def _queue(state: BurgundyState, area: Rect) -> list[Piece]:
    """A round that has begun shows its white die, where its goods tile lay."""
    pieces = []
    for place, column in enumerate(area.columns(ROUNDS_PER_PHASE, 2)):
        rect, key = column.fit(1, 1), (spots.QUEUE, place)
        round_number = state.phase * ROUNDS_PER_PHASE + place
        if state.round < 0:
            pieces.append(Piece(Sprite("burgundy/goods-back"), rect, key=key))
        elif round_number <= state.round:
            white = die(state.deal.rolls[round_number].white)
            opacity = 1.0 if round_number == state.round else 0.22
            pieces.append(Piece(white, rect.scaled(0.86), opacity=opacity, key=key))
        else:
            kind = state.deal.supplies[state.phase].goods[place]
            pieces += stack(art.goods_sprite(kind, True), 1, rect, key)
    return pieces


def _depot(state: BurgundyState, depot: int, area: Rect) -> list[Piece]:
    number, rest = area.cut_left(_NUMBER_WIDTH)
    width = min(rest.w - _QUAY_WIDTH - 8, table_size(state.seats) * (area.h / HEX_HEIGHT + 8))
    slots, quay = rest.cut_left(width, 4)
    quay = quay.inset(2, 4).moved(-2, 0)
    return [
        Piece(Panel("#43303b", radius=9), area, BOARD),
        Piece(die(depot), number.inset(6).fit(1, 1), key=(spots.DEPOT, depot)),
        *_slots(state, depot, slots),
        Piece(Panel(radius=7, backdrop="burgundy/quay"), quay, key=(spots.QUAY, depot)),
        *_cargo(state, depot, quay.inset(4, 2)),
    ]


def _slots(state: BurgundyState, depot: int, area: Rect) -> list[Piece]:
    bags = slot_bags(depot, state.seats, state.phase)
    tiles = spots.supply_slots(state, depot) or [None] * len(bags)
    pieces = []
    for slot, column in enumerate(area.inset(0, 1.5).columns(len(bags), 2)):
        rect, key, tile = column.fit(1, HEX_HEIGHT), (spots.SUPPLY, depot, slot), tiles[slot]
        black = bags[slot] == BLACK_BAG
        space = Sprite("burgundy/space-black") if black else art.space_sprite(bags[slot])
        pieces.append(Piece(space, rect, opacity=1.0 if black else 0.25, key=key, shape=Shape.HEX))
        if tile is not None:
            pieces.append(art.tile_piece(tile, state.edition, rect, key, True, state.phase))
    return pieces


def _cargo(state: BurgundyState, depot: int, area: Rect) -> list[Piece]:
    pile = state.depot_goods[depot]
    kinds = goods.kinds(pile)
    roomy = len(kinds) <= max(3, area.w // 40)
    if roomy:
        places = area.inset(0, area.h * 0.14).columns(max(3, len(kinds)), 2)
    else:
        places = [place for line in area.rows(2) for place in line.columns(3, 2)]
    pieces = []
    for kind, place in zip(kinds, places, strict=False):
        sprite = art.goods_sprite(kind, True)
        pieces += stack(
            sprite, goods.count(pile, kind), place.fit(1, 1), (spots.CARGO, depot, kind)
        )
    return pieces


def _black_depot(state: BurgundyState, area: Rect) -> list[Piece]:
    price, slots = area.cut_left(_NUMBER_WIDTH - 8)
    needed = 2 * table_size(state.seats) * (_TILE_WIDTH + 4)
    slots = slots.inset(3, 0)._replace(w=min(slots.w - 6, needed))
    return [
        Piece(Panel("#101015", "#4a4d5c", 9), area, BOARD),
        Piece(art.SILVER, Rect.around(price.cx + 2, price.cy - 9, 27)),
        Piece(art.SILVER, Rect.around(price.cx + 2, price.cy + 9, 27)),
        Piece(Blank(), price, key=(spots.DEPOT, BLACK_DEPOT)),
        *_slots(state, BLACK_DEPOT, slots),
    ]


def _track(state: BurgundyState, area: Rect) -> list[Piece]:
    ship, spaces = area.cut_left(_NUMBER_WIDTH)
    pieces = [
        Piece(Panel("#30101828", radius=9, backdrop="burgundy/river"), area, BOARD),
        Piece(Sprite("burgundy/order-ship"), ship.inset(4), key=(spots.TRACK, 0)),
    ]
    for space, rect in enumerate(spaces.inset(3, 4).columns(LAST_TRACK_SPACE + 1, 3)):
        pieces.append(Piece(Panel("#38081428", radius=7), rect, key=(spots.TRACK, space)))
        here = [seat for seat in state.track_order if state.players[seat].track == space]
        # Whoever plays first lies on top, and furthest along.
        for height, seat in enumerate(reversed(here)):
            shift = height - (len(here) - 1) / 2
            place = Rect.around(rect.cx + shift * 9, rect.cy - shift * 5.5, 28)
            pieces.append(Piece(shield(seat), place, PIECE, token=("marker", seat)))
    return pieces


def _bonuses(state: BurgundyState, area: Rect) -> list[Piece]:
    pieces = []
    for colour, column in enumerate(area.columns(len(COLOURS))):
        points = next_bonus(state, colour)
        look, key = art.medal(colour, points), (spots.BONUS, colour)
        opacity = 1.0 if points else 0.2
        pieces.append(Piece(look, column.fit(1, 1), PIECE, opacity, key=key, token=look))
    return pieces
