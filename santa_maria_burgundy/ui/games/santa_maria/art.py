"""Pictures of Santa Maria's pieces, composed from what each one does."""

from collections.abc import Sequence
from functools import lru_cache

from santa_maria_burgundy.santa_maria import effects, goods, moves, spaces, tiles
from santa_maria_burgundy.santa_maria.bishops import BISHOP_COST
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import CELLS, SIDE
from santa_maria_burgundy.santa_maria.tiles import Face, Shipment, Tile
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    BOARD,
    Group,
    Panel,
    Phrase,
    Piece,
    Sprite,
    die,
    label,
    shield,
    signed,
)
from santa_maria_burgundy.ui.kit.furniture import DARK

UNIT = 100
"""A cell's side, inside the groups made here."""
CARD = Rect(0, 0, 140, 100)

BLUE = "#2f6fd0"
_PLAQUE = Panel("#f6edd6", "#2b1c1c", 9)
_SUN = Panel("#ffd23e", "#2b1c1c", 15)
_LOSS = Panel("#8c2230", "#2b1c1c", 15)
_CELL = Rect(0, 0, UNIT, UNIT)


def sprite(name: str, shadow: bool = False) -> Sprite:
    return Sprite(f"santa_maria/{'happiness' if name == 'point' else name}", shadow=shadow)


COIN = sprite("coin")
POINTS = sprite("point")


def resource_sprite(resource: int) -> Sprite:
    return sprite(goods.RESOURCES[resource])


def die_sprite(colour: int, face: int, shadow: bool = False) -> Sprite:
    return die(face, BLUE if colour == moves.BLUE else None, shadow)


def amounts(what: Goods) -> Phrase:
    """One or two of a resource are shown as that many pictures; the rest with a number."""
    parts: list[str | Sprite] = []
    for name, count in what.items():
        pictured = count == 1 or (count == 2 and name in goods.RESOURCES)
        parts += [sprite(name)] * count if pictured else [str(count), sprite(name)]
    return tuple(parts)


def change(what: Goods, sign: int) -> Phrase:
    return tuple(part for name, n in what.items() for part in (signed(sign * n), sprite(name)))


def _alternatives(options: Sequence[Goods]) -> Phrase:
    return tuple(part for option in options for part in ("/", *amounts(option)))[1:]


def effect_phrase(effect: Effect) -> Phrase:
    if effect.kind == effects.TRADE:
        return (*_alternatives(effect.costs), ARROW, *_alternatives(effect.gains))
    return amounts(effect.gains[0]) if effect.gains else (sprite(effect.kind),)


def effects_phrase(all_effects: Sequence[Effect]) -> Phrase:
    return tuple(part for effect in all_effects for part in effect_phrase(effect))


def _inked(rect: Rect, parts: Phrase, size: int, icon: float = 1.25) -> Piece:
    return label(rect, *parts, size=size, colour=theme.INK, icon=icon)


def _plaque(face: Face) -> list[Piece]:
    """A trade takes two lines: what is paid above what is gained."""
    trade = next((effect for effect in face.effects if effect.kind == effects.TRADE), None)
    plain = effects_phrase([effect for effect in face.effects if effect is not trade])
    if trade is None:
        plaque = Rect(6, 55, 88, 41)
        return [Piece(_PLAQUE, plaque), _inked(plaque.inset(3, 0), plain, 29)]
    plaque = Rect(4, 35, 92, 62)
    pay, gain = plaque.inset(3, 2).rows(2)
    pieces = [
        Piece(_PLAQUE, plaque),
        Piece(Panel("#38c0392b", radius=7), pay),
        _inked(pay, _alternatives(trade.costs), 27, 0.98),
        _inked(gain, (ARROW, *_alternatives(trade.gains)), 27, 0.98),
    ]
    if plain:
        pieces += [Piece(_PLAQUE, Rect(4, 3, 92, 30)), _inked(Rect(7, 3, 86, 30), plain, 22)]
    return pieces


def emblems(all_effects: Sequence[Effect]) -> list[Sprite]:
    """The pictures of what these effects give, without numbers. A trade's follow an arrow."""
    phrase: Phrase = ()
    for effect in all_effects:
        trade = effect.kind == effects.TRADE
        phrase += (ARROW, amounts(effect.gains[0])[-1]) if trade else effect_phrase(effect)
    return [part for part in phrase if isinstance(part, Sprite)]


def brief(all_effects: Sequence[Effect]) -> Phrase:
    """For a sail or a niche, on which a long phrase would be specks. Its tooltip tells all."""
    phrase = effects_phrase(all_effects)
    return phrase if len(phrase) <= 3 else tuple(dict.fromkeys(emblems(all_effects)))[:3]


def _small_plaque(face: Face) -> list[Piece]:
    pictures = emblems(face.effects)
    if len(pictures) > 2:
        pictures = list(dict.fromkeys(pictures))
    plaque = Rect(5, 34, 90, 62)
    pieces = [Piece(_PLAQUE, plaque)]
    if len(phrase := effects_phrase(face.effects)) == 2 and isinstance(phrase[0], str):
        return [*pieces, _inked(plaque.inset(2), phrase, 54, 0.92)]
    side = max(min(62, 102 / len(pictures)), 36)
    step = min(side, (96 - side) / max(len(pictures) - 1, 1))
    for place, picture in enumerate(pictures):
        x = plaque.cx + step * (place - (len(pictures) - 1) / 2)
        pieces.append(Piece(picture, Rect.around(x, plaque.cy, side)))
    return pieces


@lru_cache(maxsize=512)
def face_look(face: Face, small: bool = False) -> Group:
    """A small building shows only the pictures of what it gives."""
    pieces = [Piece(sprite(tiles.KINDS[face.kind]), _CELL, BOARD)]
    size = 76 if small else 58
    for index in range(face.colonists):
        x = UNIT / 2 + (index - (face.colonists - 1) / 2) * 38
        pieces.append(Piece(sprite("colonist"), Rect.around(x, UNIT / 2, size)))
    if face.effects and small:
        pieces += _small_plaque(face)
    elif face.effects:
        pieces += _plaque(face)
    return Group(UNIT, UNIT, tuple(pieces))


def tile_bounds(tile: Tile, rotation: int) -> Rect:
    """In cells, with the anchor's centre at (0, 0)."""
    steps = tiles.offsets(tile.size, rotation)
    rows, columns = [down for down, _ in steps], [right for _, right in steps]
    width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    return Rect(min(columns) - 0.5, min(rows) - 0.5, width, height)


@lru_cache(maxsize=512)
def tile_look(tile: Tile, rotation: int) -> Group:
    """The tile turns, but its pictures stay upright."""
    bounds = tile_bounds(tile, rotation)
    pieces = []
    for face, (down, right) in zip(tile.faces, tiles.offsets(tile.size, rotation), strict=True):
        rect = Rect.around((right - bounds.x) * UNIT, (down - bounds.y) * UNIT, UNIT)
        pieces.append(Piece(Panel("#1c1410", radius=5, shadow=True), rect.inset(-2.5), BOARD))
        pieces.append(Piece(face_look(face), rect))
    return Group(bounds.w * UNIT, bounds.h * UNIT, tuple(pieces))


def cell_rect(grid: Rect, cell: int) -> Rect:
    side = grid.w / SIDE
    return Rect(grid.x + cell % SIDE * side, grid.y + cell // SIDE * side, side, side)


@lru_cache(maxsize=1)
def bare_land() -> Group:
    box = Rect(0, 0, SIDE * UNIT, SIDE * UNIT)
    grounds = [sprite(name) for name in ("empty", "empty-2", "empty-3")]
    pieces = [Piece(Panel("#3c5e34", "#24381e", 6), box.inset(-2), BOARD)]
    for cell in range(CELLS):
        pieces.append(Piece(grounds[(cell + cell // SIDE) % 3], cell_rect(box, cell).inset(1.5)))
    return Group(box.w, box.h, tuple(pieces))


def colony_look(colony: Colony, small: bool = False) -> Group:
    box = Rect(0, 0, SIDE * UNIT, SIDE * UNIT)
    pieces = [Piece(bare_land(), box)]
    for cell, face in enumerate(colony.faces):
        if face is not None:
            pieces.append(Piece(face_look(face, small), cell_rect(box, cell)))
    return Group(box.w, box.h, tuple(pieces))


@lru_cache(maxsize=256)
def shipment_look(shipment: Shipment, dock: tuple[Effect, ...] = ()) -> Group:
    pieces = [
        Piece(sprite("shipment", True), CARD, BOARD),
        _inked(Rect(8, 57, 124, 36), amounts(shipment.cost), 24),
        label(Rect(66, 4, 72, 30), str(shipment.points), POINTS, size=24, pill=DARK, icon=1.1),
    ]
    if dock:
        income = Rect(5, 5, 44, 32)
        pieces += [Piece(_PLAQUE, income), _inked(income.inset(2), effects_phrase(dock), 20)]
    return Group(CARD.w, CARD.h, tuple(pieces))


@lru_cache(maxsize=128)
def space_look(space: int, components: ComponentSet, small: bool = False) -> Group:
    """The card of a scholar, a bishop or a mission station."""
    if space in spaces.STATIONS:
        reward = effects_phrase(components.stations[space - spaces.FIRST_STATION])
        pieces = [Piece(sprite("mission"), CARD), _inked(Rect(56, 8, 76, 84), reward, 30)]
    elif space in spaces.BISHOPS:
        pieces = [Piece(sprite(f"bishop-{spaces.NAMES[space]}"), CARD)]
        if not small:
            badge = Rect(106, -2, 36, 30)
            pieces += [Piece(_LOSS, badge), label(badge, signed(-BISHOP_COST), size=22)]
    else:
        pieces = [Piece(sprite(f"scholar-{spaces.NAMES[space]}"), CARD)]
        if not small:
            badge, points = Rect(112, -2, 30, 30), components.scholar_points[space]
            pieces += [Piece(_SUN, badge), _inked(badge, (str(points),), 22)]
    return Group(CARD.w, CARD.h, tuple(pieces))


def monk_look(seat: int) -> Group:
    monk = Sprite("santa_maria/monk", theme.SEAT_COLOURS[seat], shadow=True)
    return Group(UNIT, UNIT, (Piece(monk, _CELL), Piece(shield(seat), Rect(24, 48, 52, 52))))
