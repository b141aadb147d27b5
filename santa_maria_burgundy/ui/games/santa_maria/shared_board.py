"""Draws what all players share: dice, tiles, ships, monk spaces, tracks and retirement."""

from collections.abc import Sequence

from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.components import DISPLAY, DOCKS
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS, ROAD_TILE
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import DOUBLE_COST, TRIPLE_COST, Tile
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    TOP,
    Align,
    Key,
    Panel,
    Phrase,
    Piece,
    Sprite,
    caption,
    label,
    shield,
)
from santa_maria_burgundy.ui.games.santa_maria import art, spots

UPRIGHT = 1
"""The turn at which doubles lie in the display."""

_WELL = Panel("#50000000", radius=9)
_STEPS = {spots.CONQUEST: ("#6b4630", "#7d553a"), spots.FAITH: ("#45386b", "#53447e")}


def shared_board(state: SantaMariaState, area: Rect) -> list[Piece]:
    pool_height = 66 if state.variant.shared_blue else 42
    pool, display, ships, monks, conquest, faith, rest = area.inset(8).stack(
        [pool_height, 242, 78, 126, 46, 50, 50], 6
    )
    return [
        Piece(Panel(theme.SEA.panel, theme.SEA.raised, 12), area, BOARD),
        *_pool(state, pool),
        *_display(state, display),
        *_ships(state, ships),
        *_monk_spaces(state, monks),
        *_conquistador_track(state, conquest),
        *_religion_track(state, faith),
        *_retirement(state, rest),
    ]


def pool_slots(state: SantaMariaState, colour: int) -> list[int | None]:
    """The pool's dice. White ones keep the places that they were rolled into."""
    if colour == moves.BLUE:
        return list(state.blue)
    left = list(state.white)
    rolled = sorted(state.deal.rolls[state.year - 1].white)
    return [left.pop(0) if left and left[0] == face else None for face in rolled]


def die_piece(state: SantaMariaState, colour: int, face: int, rect: Rect, key: Key) -> Piece:
    sprite = art.die_sprite(colour, face, shadow=True)
    return Piece(sprite, rect, TOP, key=key, token=("die", colour, state.year), grip=True)


def _pool(state: SantaMariaState, area: Rect) -> list[Piece]:
    colours = (moves.WHITE, moves.BLUE) if state.variant.shared_blue else (moves.WHITE,)
    pieces = [Piece(_WELL, area, BOARD)]
    for colour, line in zip(colours, area.inset(5, 3).rows(len(colours), 1), strict=True):
        places = line.fit(3 * state.seats * 1.15, 1) if state.seats < 4 else line
        for slot, face in enumerate(pool_slots(state, colour)):
            rect = places.columns(3 * state.seats, 2)[slot].fit(1, 1)
            if face is None:
                pieces.append(Piece(Panel("#18ffffff", radius=6), rect.scaled(0.8)))
            else:
                pieces.append(die_piece(state, colour, face, rect, (spots.POOL, colour, slot)))
    return pieces


def tile_piece(tile: Tile, rotation: int, rect: Rect) -> Piece:
    look = art.tile_look(tile, rotation)
    return Piece(look, rect, PIECE, key=(spots.TILE, tile), token=tile, grip=True)


def _display(state: SantaMariaState, area: Rect) -> list[Piece]:
    """Four triples lie above the fifth and the upright doubles, each in a place of its own."""
    prices, shelves = area.inset(7, 5).cut_bottom(20, 3)
    top, bottom = shelves.rows(2, 7)
    side = min(top.h / 2, (top.w - 24) / 8)
    fifth, doubles = bottom.cut_left(top.columns(4, 8)[0].w, 8)
    end = state.year * DISPLAY
    dealt = state.deal.triples[end - DISPLAY : end] + state.deal.doubles[end - DISPLAY : end]
    places = [*top.columns(4, 8), fifth, *doubles.columns(DISPLAY, 8)]
    left, right = prices.columns(2)
    pieces = [
        Piece(Panel("#2f4a44", radius=9), area, BOARD),
        label(left, tr("A triple costs"), *art.amounts(TRIPLE_COST), size=13, bold=False),
        label(right, tr("A double costs"), *art.amounts(DOUBLE_COST), size=13, bold=False),
    ]
    for tile, place in zip(dealt, places, strict=True):
        rect = Rect.around(place.cx, place.cy, side * (tile.size - 1), 2 * side)
        turn = UPRIGHT if tile.size == 2 else 0
        pieces.append(Piece(art.outline_look(tile.size, turn), rect))
        if tile in state.doubles or tile in state.triples:
            pieces.append(tile_piece(tile, turn, rect))
    return pieces


def _ships(state: SantaMariaState, area: Rect) -> list[Piece]:
    pieces = [Piece(Panel(radius=9, backdrop="santa_maria/harbour"), area, BOARD)]
    for dock, column in enumerate(area.inset(4).columns(DOCKS, 5)):
        shipment = state.offers[dock]
        if shipment is not None:
            look = art.shipment_look(shipment, state.components.docks[dock])
            rect, key = column.fit(look.w, look.h), (spots.OFFER, dock)
            pieces.append(Piece(look, rect, PIECE, key=key, token=shipment, grip=True))
    return pieces


def _monk_spaces(state: SantaMariaState, area: Rect) -> list[Piece]:
    scholars, bishops, stations = state.spaces[:3], state.spaces[3:6], state.spaces[6:]
    order = [*scholars, *stations[:2], *bishops, *stations[2:]]
    places = [place for line in area.rows(2, 3) for place in line.columns(5, 3)]
    pieces = []
    for space, place in zip(order, places, strict=True):
        rect = place.fit(art.CARD.w, art.CARD.h)
        pieces.append(
            Piece(art.space_look(space, state.components), rect, key=(spots.SPACE, space))
        )
        owners = [player.seat for player in state.players if player.monks >> space & 1]
        for order_there, seat in enumerate(owners):
            # Two abreast on the portrait, so that they never hide what the card gives.
            back, right = divmod(order_there, 2)
            monk = Rect.around(rect.x + 9 + 16 * right, rect.bottom - 12 - 27 * back, 27)
            pieces.append(Piece(art.monk_look(seat), monk, PIECE, token=("monk", seat)))
    return pieces


def _track(
    name: str, area: Rect, symbols: dict[int, Phrase], markers: Sequence[Sequence[int]]
) -> list[Piece]:
    """`markers` has the seats on each space, the lowest in the pile first."""
    pieces = []
    for space, rect in enumerate(area.columns(len(markers), 2)):
        top, bottom = rect.inset(0, 2).cut_top(rect.h * 0.42)
        pieces.append(
            Piece(Panel(_STEPS[name][space % 2], "#50000000", 8), rect, key=(name, space))
        )
        if space in symbols:
            pieces.append(label(top, *symbols[space], size=14))
        if not markers[space] and (rect.w > 18 or space % 5 == 0):
            pieces.append(label(bottom.inset(-6, 0), str(space), size=13, bold=False))
        for height, seat in enumerate(markers[space]):
            lean = (height - (len(markers[space]) - 1) / 2) * (rect.w - 16) / 4
            place = Rect.around(rect.cx + lean, bottom.cy + 1 - 8.5 * height, 22)
            pieces.append(Piece(shield(seat), place, TOP, token=(name, seat)))
    return pieces


def _conquistador_track(state: SantaMariaState, area: Rect) -> list[Piece]:
    tracks = state.components.tracks
    prize, steps = area.cut_left(92, 4)
    symbols: dict[int, Phrase] = {space: (art.sprite("gold"),) for space in tracks.gold}
    if state.variant.solo:
        tree = tracks.trees[state.year - 1]
        symbols[tree] = (*symbols.get(tree, ()), art.sprite("tree"))
    waiting = [seat for seat in range(state.seats) if seat not in state.conquistadors]
    markers = [
        [s for s in (*state.conquistadors, *waiting) if state.players[s].conquistador == space]
        for space in range(tracks.last_conquistador + 1)
    ]
    awards = "/".join(str(points) for points in tracks.awards[state.seats][state.year - 1])
    emblem, numbers = prize.inset(3).cut_left(30, 2)
    return [
        Piece(_WELL, prize, key=spots.AWARDS),
        Piece(art.sprite("conquistador"), emblem),
        label(numbers.rows(2)[0], art.POINTS),
        label(numbers.rows(2)[1], awards, colour=theme.GOLD),
        *_track(spots.CONQUEST, steps, symbols, markers),
    ]


def _religion_track(state: SantaMariaState, area: Rect) -> list[Piece]:
    tracks = state.components.tracks
    emblem, steps = area.cut_left(30, 2)
    symbols: dict[int, Phrase] = {tracks.last_religion: (art.POINTS,)}
    symbols |= {space: (Sprite("santa_maria/monk", "#a07850"),) for space in tracks.monks}
    markers = [
        [player.seat for player in state.players if player.religion == space]
        for space in range(tracks.last_religion + 1)
    ]
    pieces = [Piece(art.sprite("religion"), emblem, key=(spots.FAITH, 0))]
    for space, rect in enumerate(steps.columns(len(markers), 2)):
        if tracks.unlocks_die(space) and not markers[space]:
            place = Rect.around(rect.cx, rect.bottom - 14, 19)
            pieces.append(Piece(art.die_sprite(moves.BLUE, 5), place, TOP))
    return _track(spots.FAITH, steps, symbols, markers) + pieces


def _retirement(state: SantaMariaState, area: Rect) -> list[Piece]:
    square, rest = area.cut_left(140, 4)
    words, waiting = square.inset(6, 2).cut_top(17)
    places = rest.columns(len(RETIREMENT_REWARDS), 3)
    pieces = [Piece(_WELL, square), caption(words, tr("Drag yours to retire"), Align.LEFT)]
    for space, (reward, rect) in enumerate(zip(RETIREMENT_REWARDS, places, strict=True)):
        pieces.append(Piece(Panel(theme.SEA.paper, radius=8), rect, key=(spots.RETIRE, space)))
        if state.retired_on(space) is None and reward.kind == ROAD_TILE:
            pieces.append(Piece(art.face_look(state.components.road_tile), rect.inset(6).fit(1, 1)))
        elif state.retired_on(space) is None:
            pieces.append(label(rect, *art.effect_phrase(reward), size=19, colour=theme.INK))
    for player in state.players:
        place = waiting.columns(4)[player.seat].fit(1, 1)
        if player.retired != ACTIVE:
            place = places[player.retired].inset(7).fit(1, 1)
        key = (spots.MARKER, player.seat)
        pieces.append(Piece(shield(player.seat), place, PIECE, key=key, token=key))
    return pieces
